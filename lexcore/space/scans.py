"""The compiled loops of a search through a sketch. Import this only when needed, since numba is slow to load."""

import numpy as np

from lexcore.compute import Floats, Ints, kernel


@kernel
def count_disagreements(planes: Ints, signs: Ints, heeded: Ints) -> Ints:
    """For each column of `planes`, how many of its heeded bits differ from `signs`."""
    total = np.zeros(planes.shape[1], dtype=np.uint16)
    for plane in range(len(planes)):
        bits, sign, mask = planes[plane], signs[plane], heeded[plane]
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
    products, last = np.empty(len(rows) + 3, dtype=np.float32), len(rows) - 1
    for at in range(0, len(rows), 4):
        first, second = matrix[rows[at]], matrix[rows[min(at + 1, last)]]
        third, fourth = matrix[rows[min(at + 2, last)]], matrix[rows[min(at + 3, last)]]
        one = two = three = four = np.float32(0)
        for column in range(len(direction)):
            one += first[column] * direction[column]
            two += second[column] * direction[column]
            three += third[column] * direction[column]
            four += fourth[column] * direction[column]
        products[at], products[at + 1], products[at + 2], products[at + 3] = one, two, three, four
    return products[: len(rows)]
