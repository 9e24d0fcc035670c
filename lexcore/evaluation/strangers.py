"""Neighbours that come out of nowhere: the mistakes that people notice first."""

import numpy as np

from lexcore.compute import Floats, Ints, Progress, map_blocks, row_lengths, silent, unit_rows
from lexcore.space.search import neighbour_sets

NEIGHBOURS = 10
COMMON_WORDS = 5000
FAMILIAR = 2000


class Strangers:
    """A tuned neighbour of a common word is a stranger if it was not among the 2,000 nearest before, once centred."""

    def __init__(self, matrix: Floats, words: int, progress: Progress = silent) -> None:
        self._matrix = matrix
        centred = unit_rows(self._matrix)
        self._centre = centred.mean(axis=0)
        centred -= self._centre
        centred /= np.maximum(row_lengths(centred), 1e-30)[:, None]
        common = min(len(centred), COMMON_WORDS)
        self._rows = np.unique(np.linspace(0, common - 1, min(words, common)).astype(int))
        familiar = min(FAMILIAR, len(centred) // 3) + 1  # and the word itself

        def least_familiar(block: slice) -> Floats:
            cosines = centred[self._rows[block]] @ centred.T
            cosines.partition(-familiar)
            return cosines[:, -familiar].copy()

        self._least_cosines = np.concatenate(map_blocks(least_familiar, len(self._rows), 125, progress))

    def share(self, tuned: Floats, progress: Progress = silent) -> float:
        top = min(NEIGHBOURS, len(tuned) // 3)
        barred: Ints = np.empty((0, 2), dtype=int)
        nearest = neighbour_sets(tuned, np.maximum(row_lengths(tuned), 1e-30), self._rows, top, barred, progress)
        cosines = np.vecdot(self._centred(self._rows[:, None]), self._centred(nearest))
        return float(np.sum(cosines < self._least_cosines[:, None] - 1e-6) / max(cosines.size, 1))

    def _centred(self, rows: Ints) -> Floats:
        return unit_rows(unit_rows(self._matrix[rows]) - self._centre)
