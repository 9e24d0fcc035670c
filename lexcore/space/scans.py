"""The compiled loops of searches. Import this only when needed, since numba is slow to load."""

import numpy as np

from lexcore.compute import Floats, Ints, kernel

_STRETCH = 64


@kernel
def count_disagreements(planes: Ints, signs: Ints, heeded: Ints) -> Ints:
    """For each column of `planes`, how many of its heeded bits differ from `signs`."""
    total = np.zeros(planes.shape[1], dtype=np.uint16)
    for plane in range(len(planes)):
        bits = planes[plane]
        sign = signs[plane]
        mask = heeded[plane]
        for word in range(len(bits)):
            total[word] += _set_bits((bits[word] ^ sign) & mask)
    return total


@kernel
def _set_bits(bits: np.uint64) -> np.uint16:
    """The compiler knows this loop, and puts the processor's own instruction in its place."""
    count = 0
    while bits:
        bits &= bits - np.uint64(1)
        count += 1
    return np.uint16(count)


@kernel
def row_products(matrix: Floats, rows: Ints, direction: Floats) -> Floats:
    """`matrix[rows] @ direction`, without the copy. Four rows at a time share the wait for memory."""
    products = np.empty(len(rows) + 3, dtype=np.float32)
    last = len(rows) - 1
    for at in range(0, len(rows), 4):
        first = matrix[rows[at]]
        second = matrix[rows[min(at + 1, last)]]
        third = matrix[rows[min(at + 2, last)]]
        fourth = matrix[rows[min(at + 3, last)]]
        one = two = three = four = np.float32(0)
        for column in range(len(direction)):
            one += first[column] * direction[column]
            two += second[column] * direction[column]
            three += third[column] * direction[column]
            four += fourth[column] * direction[column]
        products[at] = one
        products[at + 1] = two
        products[at + 2] = three
        products[at + 3] = four
    return products[: len(rows)]


@kernel
def highest(scores: Floats, top: int) -> Ints:
    """The columns of each row's `top` highest scores, the best first. `top` is at least one."""
    columns = np.zeros((len(scores), top), dtype=np.int64)
    best = np.empty(top, dtype=scores.dtype)
    for row in range(len(scores)):
        best[:] = np.finfo(scores.dtype).min
        found = columns[row]
        for start in range(0, scores.shape[1], _STRETCH):
            stretch = scores[row, start : start + _STRETCH]
            least = best[-1]
            # Counting has no branches, and so skips most stretches at the speed of memory.
            better = 0
            for at in range(len(stretch)):
                better += stretch[at] > least
            if not better:
                continue
            for at in range(len(stretch)):
                if stretch[at] > best[-1]:
                    place = top - 1
                    while place and best[place - 1] < stretch[at]:
                        best[place] = best[place - 1]
                        found[place] = found[place - 1]
                        place -= 1
                    best[place] = stretch[at]
                    found[place] = start + at
    return columns
