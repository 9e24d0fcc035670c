"""Map the starter vectors, before and after the default tuning. Run it again whenever either changes."""

import lexcore
from lexcore.space.atlas import store_atlases
from lexcore.space.starter_atlas import ATLAS_FILE, stamp


def main() -> None:
    vectors, tuned_by = lexcore.starter_vectors(), (lexcore.starter_lexicon(), lexcore.Settings())
    before = lexcore.atlas(vectors)
    after = lexcore.atlas(lexcore.tune(vectors, *tuned_by).vectors, like=before)
    store_atlases(ATLAS_FILE, {stamp(): before, stamp(tuned_by): after})


if __name__ == "__main__":
    main()
