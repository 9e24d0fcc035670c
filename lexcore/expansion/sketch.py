"""One bit for each number of a table: a first pass that reads a thirty-second of the memory."""

from math import ceil

import numpy as np

from lexcore.compute import Floats, Ints

_BITS = 64
_WEAKEST_HEEDED = 0.6  # of a direction's root mean square; smaller numbers add more noise than news
_SAMPLING = 8


def sign_bits(rows: Floats) -> Ints:
    """Which numbers are positive, 64 to an integer."""
    packed = np.packbits(rows > 0, axis=1)
    integers = ceil(rows.shape[1] / _BITS)
    padded = np.zeros((len(rows), 8 * integers), dtype=np.uint8)
    padded[:, : packed.shape[1]] = packed
    return padded.view(np.uint64)


class Sketch:
    def __init__(self, bits: Ints) -> None:
        self._planes = np.ascontiguousarray(bits.T)

    def disagreements(self, direction: Floats) -> Ints:
        """For each word, in how many of a direction's larger numbers it has the other sign."""
        from lexcore.space.scans import count_disagreements

        least = _WEAKEST_HEEDED * np.sqrt(direction @ direction / len(direction))
        signs, heeded = sign_bits(np.array([direction, np.abs(direction) - least]))
        return count_disagreements(self._planes, signs, heeded)


def fewest(disagreements: Ints, count: int) -> Ints:
    """About `count` rows with the fewest disagreements, in row order. A sample sets the limit, to spare a sort."""
    rank = count // _SAMPLING
    limit = np.partition(disagreements[::_SAMPLING], rank)[rank]
    return np.flatnonzero(disagreements <= limit)
