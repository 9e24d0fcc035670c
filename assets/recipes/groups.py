"""Build assets/starter/groups.txt: python -m assets.recipes.groups WORDNET_FOLDER"""

import sys
from hashlib import sha256
from pathlib import Path

from assets.recipes.wordnet import read_synsets
from lexcore.resources.starter import STARTER_FOLDER, starter_vectors

COMMON_WORDS = 30_000
SIZES = range(4, 9)


def build(folder: Path) -> None:
    common = set(starter_vectors().words[:COMMON_WORDS])
    groups = (common.intersection(synset.words) for synset in read_synsets(folder).values())
    lines = {" ".join(sorted(group)) + "\n" for group in groups if len(group) in SIZES}
    # Ordered by digest, so that any part of the file is a fair sample.
    shuffled = sorted(lines, key=lambda line: sha256(line.encode()).digest())
    (STARTER_FOLDER / "groups.txt").write_bytes("".join(shuffled).encode())


if __name__ == "__main__":
    build(Path(sys.argv[1]))
