"""Neighbours that come out of nowhere: the mistakes that people notice first."""

import numpy as np

from lexcore.compute import Floats, Ints, Progress, map_blocks, row_lengths, silent, unit_rows
from lexcore.evaluation.damage import NEIGHBOURS
from lexcore.space.search import neighbour_sets

COMMON_WORDS = 5000
FAMILIAR = 2000
_SEARCHED = 100_000


class Strangers:
    """A tuned neighbour of a common word is a stranger if it was not among the 2,000 nearest before, once centred."""

    def __init__(self, matrix: Floats, words: int, progress: Progress = silent) -> None:
        points = unit_rows(matrix[:_SEARCHED])
        self._centred = centred = unit_rows(points - points.mean(axis=0))
        common = min(len(points), COMMON_WORDS)
        self._rows = np.unique(np.linspace(0, common - 1, min(words, common)).astype(int))
        familiar = min(FAMILIAR, len(points) // 3) + 1  # and the word itself

        def least_familiar(block: slice) -> Floats:
            return np.partition(centred[self._rows[block]] @ centred.T, -familiar)[:, -familiar].copy()

        self._least_cosines = np.concatenate(map_blocks(least_familiar, len(self._rows), 100, progress))

    def share(self, tuned: Floats, progress: Progress = silent) -> float:
        searched, top = tuned[:_SEARCHED], min(NEIGHBOURS, len(tuned) // 3)
        barred: Ints = np.empty((0, 2), dtype=int)
        nearest = neighbour_sets(searched, np.maximum(row_lengths(searched), 1e-30), self._rows, top, barred, progress)
        cosines = np.vecdot(self._centred[self._rows, None], self._centred[nearest])
        return float(np.sum(cosines < self._least_cosines[:, None] - 1e-6) / max(cosines.size, 1))
