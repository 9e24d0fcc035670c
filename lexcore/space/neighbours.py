"""The words nearest to a word or a direction."""

from collections.abc import Sequence

import numpy as np

from lexcore.arguments import check_count, checked
from lexcore.compute import Floats, Ints, Progress, map_blocks, silent, unit_rows
from lexcore.data import ScoredWords, Vectors
from lexcore.language.matching import row_of

_SCORES_AT_ONCE = 8_000_000


def cosines(vectors: Vectors, direction: Floats) -> Floats:
    """The cosine of every word to one direction."""
    return vectors.matrix @ unit_rows(direction).astype(np.float32) / vectors.lengths


def best_rows(scores: Floats, top: int, exclude: Ints | Sequence[int] = ()) -> Ints:
    """The rows with the highest scores, best first, the earlier row on a tie. A score of -inf never counts."""
    wanted = min(top + len(exclude), len(scores))
    rows = np.sort(np.argpartition(scores, -wanted)[len(scores) - wanted :])
    rows = rows[np.argsort(-scores[rows], kind="stable")]
    return rows[~np.isin(rows, exclude) & (scores[rows] > -np.inf)][:top]


@checked
def neighbours(vectors: Vectors, word: str, top: int = 10) -> ScoredWords:
    """The words nearest to one word, and their cosines to it."""
    check_count("The number of neighbours", top, 1)
    row = row_of(vectors, word)
    scores = cosines(vectors, vectors.matrix[row])
    rows = best_rows(scores, top, exclude=[row])
    return ScoredWords([vectors.words[near] for near in rows], rows, scores[rows])


def neighbour_sets(
    matrix: Floats, lengths: Floats, rows: Ints, top: int, barred: Ints, progress: Progress = silent
) -> Ints:
    """For each of `rows`, its `top` nearest other rows in no order. `barred` has (position in `rows`, row) pairs."""

    def search(block: slice) -> Ints:
        scores = matrix[rows[block]] @ matrix.T
        scores /= lengths
        scores[np.arange(len(scores)), rows[block]] = -np.inf
        here = barred[(barred[:, 0] >= block.start) & (barred[:, 0] < block.stop)]
        scores[here[:, 0] - block.start, here[:, 1]] = -np.inf
        return highest(scores, top)

    return np.concatenate(map_blocks(search, len(rows), min(max(32, _SCORES_AT_ONCE // len(matrix)), 200), progress))


def highest(scores: Floats, top: int) -> Ints:
    """The columns of each row's highest scores."""
    bins = scores.shape[1] // 64
    if bins <= top:
        return np.argpartition(scores, -top, axis=1)[:, -top:]
    # The best columns lie in the bins with the best maxima, and a maximum is far cheaper than a partition.
    best_bins = highest(scores[:, : bins * 64].reshape(len(scores), 64, bins).max(axis=1), top)
    columns = (best_bins[:, :, None] + bins * np.arange(64)).reshape(len(scores), -1)
    columns = np.hstack([columns, np.tile(np.arange(bins * 64, scores.shape[1]), (len(scores), 1))])
    shortlist = np.take_along_axis(scores, columns, axis=1)
    return np.take_along_axis(columns, np.argpartition(shortlist, -top, axis=1)[:, -top:], axis=1)
