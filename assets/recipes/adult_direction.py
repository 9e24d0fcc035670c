"""Build assets/starter/adult_direction.npy: python -m assets.recipes.adult_direction

The vectors were learnt from the web, and one direction in them comes from adult sites. Everyday words such as asian,
teen and hot lie far along it. Loading the starter cuts that part of every word down.
"""

import numpy as np

from lexcore.compute import unit_rows
from lexcore.resources.starter import STARTER_FOLDER, stored_vectors

# Model-labelled as typical of those sites.
TYPICAL = """nude nudes naked topless hardcore fetish erotic naughty amateur webcam cams voyeur stripper bondage
    spanking orgasm nipples panties pantyhose lingerie schoolgirl interracial lesbian blonde brunette ebony latina
    sexting"""


def build() -> None:
    words, matrix = stored_vectors()
    points = unit_rows(matrix.astype(np.float64))
    direction = points[[words.index(word) for word in TYPICAL.split()]].mean(axis=0) - points.mean(axis=0)
    np.save(STARTER_FOLDER / "adult_direction.npy", unit_rows(direction).astype(np.float32))


if __name__ == "__main__":
    build()
