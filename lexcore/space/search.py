"""Top-k search. Results come best first, and the earlier row first on a tie."""

from collections.abc import Sequence

import numpy as np

from lexcore.compute import Floats, Ints, Progress, map_blocks, silent

_SCORES_AT_ONCE = 32_000_000
_QUERIES_AT_ONCE = (32, 256)  # Fewer read the matrix too often, and more leave threads idle.


def best_rows(scores: Floats, top: int, exclude: Ints | Sequence[int] = ()) -> Ints:
    """For one query that is already scored, the rows with the highest scores. A score of -inf never counts."""
    wanted = min(top + len(exclude), len(scores))
    rows = np.sort(np.argpartition(scores, -wanted)[len(scores) - wanted :])
    rows = rows[np.argsort(-scores[rows], kind="stable")]
    rows = rows[scores[rows] > -np.inf]
    if len(exclude):
        rows = rows[~np.isin(rows, exclude)]
    return rows[:top]


def nearest_rows(
    queries: Floats,
    matrix: Floats,
    top: int,
    *,
    lengths: Floats | None = None,
    barred: Ints | None = None,
    progress: Progress = silent,
) -> tuple[Ints, Floats]:
    """For many queries and a small `top`, the rows with the highest dot products, and those products.

    `lengths` divides each row's products. `barred` has the (query, row) pairs that do not count.
    """
    from lexcore.space.scans import highest

    top = min(top, len(matrix))
    rows = np.empty((len(queries), top), dtype=np.int64)
    products = np.empty((len(queries), top), dtype=np.result_type(queries, matrix))

    def search(block: slice) -> None:
        scores = queries[block] @ matrix.T
        if lengths is not None:
            scores /= lengths
        if barred is not None:
            here = barred[(barred[:, 0] >= block.start) & (barred[:, 0] < block.stop)]
            scores[here[:, 0] - block.start, here[:, 1]] = -np.inf
        rows[block] = highest(scores, top)
        products[block] = np.take_along_axis(scores, rows[block], axis=1)

    if top:
        block_size = int(np.clip(_SCORES_AT_ONCE // len(matrix), *_QUERIES_AT_ONCE))
        map_blocks(search, len(queries), block_size, progress)
    return rows, products


def neighbour_sets(
    matrix: Floats, lengths: Floats, rows: Ints, top: int, barred: Ints, progress: Progress = silent
) -> Ints:
    """`nearest_rows` for rows of the matrix itself, none of which is its own neighbour."""
    barred = np.r_[barred, np.c_[np.arange(len(rows)), rows]]
    found, _ = nearest_rows(matrix[rows], matrix, top, lengths=lengths, barred=barred, progress=progress)
    return found
