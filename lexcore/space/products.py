"""Dot products within millions of pairs of rows."""

import numpy as np

from lexcore.compute import Floats, Ints, frozen, kernel, map_blocks
from lexcore.data import Vectors

_PAIRS_PER_BLOCK = 32_768


def pair_cosines(vectors: Vectors, pairs: Ints) -> Floats:
    return pair_products(vectors.matrix, pairs) / vectors.lengths[pairs[:, 0]] / vectors.lengths[pairs[:, 1]]


def pair_products(points: Floats, pairs: Ints) -> Floats:
    """The dot product of the two rows of each pair."""
    products = np.empty(len(pairs), dtype=np.float32)
    # One layout for every caller, or the kernel would be compiled again for each.
    readable = frozen(points.view())
    ends = np.array(pairs, dtype=np.int32, order="C")
    map_blocks(lambda block: _multiply(readable, ends[block], products[block]), len(pairs), _PAIRS_PER_BLOCK)
    return products


@kernel
def _multiply(points: Floats, pairs: Ints, products: Floats) -> None:
    for pair in range(len(pairs)):
        first = points[pairs[pair, 0]]
        second = points[pairs[pair, 1]]
        total = np.float32(0)
        for axis in range(len(first)):
            total += first[axis] * second[axis]
        products[pair] = total
