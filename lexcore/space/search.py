"""The nearest rows for many words at once."""

import numpy as np

from lexcore.compute import Floats, Ints, Progress, kernel, map_blocks, silent

_SCORES_AT_ONCE = 8_000_000
_STRETCH = 64


def neighbour_sets(
    matrix: Floats, lengths: Floats, rows: Ints, top: int, barred: Ints, progress: Progress = silent
) -> Ints:
    """For each of `rows`, its `top` nearest other rows. `barred` has (position in `rows`, row) pairs."""

    def search(block: slice) -> Ints:
        scores = matrix[rows[block]] @ matrix.T
        scores /= lengths
        scores[np.arange(len(scores)), rows[block]] = -np.inf
        here = barred[(barred[:, 0] >= block.start) & (barred[:, 0] < block.stop)]
        scores[here[:, 0] - block.start, here[:, 1]] = -np.inf
        return highest(scores, top)

    return np.concatenate(map_blocks(search, len(rows), min(max(32, _SCORES_AT_ONCE // len(matrix)), 200), progress))


@kernel
def highest(scores: Floats, top: int) -> Ints:
    """The columns of each row's highest scores, the best first."""
    columns, best = np.zeros((len(scores), top), dtype=np.int64), np.empty(top, dtype=scores.dtype)
    for row in range(len(scores)):
        best[:], found = np.finfo(scores.dtype).min, columns[row]
        for start in range(0, scores.shape[1] if top else 0, _STRETCH):
            stretch, least, rivals = scores[row, start : start + _STRETCH], best[-1], 0
            # Counting has no branches, and so skips most stretches at the speed of memory.
            for at in range(len(stretch)):
                rivals += stretch[at] > least
            for at in range(len(stretch) if rivals else 0):
                if stretch[at] > best[-1]:
                    place = top - 1
                    while place and best[place - 1] < stretch[at]:
                        best[place], found[place] = best[place - 1], found[place - 1]
                        place -= 1
                    best[place], found[place] = stretch[at], start + at
    return columns
