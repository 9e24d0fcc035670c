"""Build assets/starter/atlas.npz: python -m assets.recipes.atlas

Run it again whenever the vectors, the lexicon or the default tuning change.
The map before tuning is kept if the vectors are the same. Delete atlas.npz to make it anew.
"""

import lexcore
from lexcore.maps.atlas import store_atlases
from lexcore.maps.starter import ATLAS_FILE, stamp, starter_atlas


def main() -> None:
    vectors = lexcore.starter_vectors()
    tuned_by = (lexcore.starter_lexicon(), lexcore.Settings())
    stored = starter_atlas(vectors) if ATLAS_FILE.exists() else None
    before = stored or lexcore.atlas(vectors)
    after = lexcore.atlas(lexcore.tune(vectors, *tuned_by).vectors, like=before)
    store_atlases(ATLAS_FILE, {stamp(): before, stamp(tuned_by): after})


if __name__ == "__main__":
    main()
