"""How far apart two words are."""

from typing import Literal

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Floats, Ints, map_blocks, row_lengths
from lexcore.data import Vectors
from lexcore.language.matching import row_of

Distance = Literal["cosine", "euclidean"]


@checked
def similarity(vectors: Vectors, first: str, second: str) -> float:
    """The cosine between two words."""
    return float(1 - distances(*vectors.matrix[[row_of(vectors, first), row_of(vectors, second)]]))


def distances(first: Floats, second: Floats, kind: Distance = "cosine") -> Floats:
    """From each row to the matching row. Cosine distance runs from 0, the same direction, to 2, the opposite."""
    if kind == "euclidean":
        return row_lengths(first - second)
    lengths = np.maximum(row_lengths(first) * row_lengths(second), 1e-30)
    return np.clip(1 - np.einsum("...i,...i->...", first, second) / lengths, 0, 2)


def pair_distances(matrix: Floats, pairs: Ints, kind: Distance = "cosine") -> Floats:
    """The distance within each of the (m, 2) pairs of rows, without gathering them all at once."""
    parts = map_blocks(
        lambda block: distances(matrix[pairs[block, 0]], matrix[pairs[block, 1]], kind), len(pairs), size=512
    )
    return np.concatenate([np.empty(0, dtype=np.float32), *parts])
