"""Every pair of words above some cosine, which counter-fitting needs before it starts."""

import numpy as np

from lexcore.compute import Ints, Progress, map_blocks, row_lengths
from lexcore.compute.pairs import distinct_keys, key_pairs
from lexcore.data import Vectors
from lexcore.errors import LexcoreError
from lexcore.space.products import pair_products
from lexcore.space.projection import principal_axes

MOST_WORDS = 500_000
MOST_NEIGHBOURS = 100
_AXES = 95
_ROWS = 256
_COLUMNS = 2048
_ROUNDING = 1e-4


def close_pairs(vectors: Vectors, cosine: float, progress: Progress) -> Ints:
    """Sorted (m, 2) rows. In a crowded table, a word keeps only its first `MOST_NEIGHBOURS` among later rows."""
    if len(vectors) > MOST_WORDS:
        raise LexcoreError(
            f"Counter-fitting compares every pair of words, so it takes at most {MOST_WORDS:,}, but there are "
            f"{len(vectors):,}. Load fewer words, or choose another model."
        )
    points = vectors.unit(slice(None))
    # The leading principal axes and the length of what is left bound a cosine from above, at a third of the work.
    axes = principal_axes(points, _AXES)[0]
    leading = points @ axes.T.astype(np.float32)
    sketch = np.c_[leading, np.sqrt(np.maximum(1 - row_lengths(leading) ** 2, 0))]

    def search(block: slice) -> Ints:
        found = []
        room = np.full(block.stop - block.start, MOST_NEIGHBOURS)
        for start in range(block.start, len(points), _COLUMNS):
            bounds = sketch[block] @ sketch[start : start + _COLUMNS].T
            bounds[room <= 0] = -1
            rows, columns = np.divmod(np.flatnonzero(bounds > cosine - _ROUNDING), bounds.shape[1])
            pairs = np.c_[rows + block.start, columns + start]
            close = (pair_products(points, pairs) > cosine) & (pairs[:, 0] < pairs[:, 1])
            rows = rows[close]
            rank_in_row = np.arange(len(rows)) - np.searchsorted(rows, rows)
            found.append(pairs[close][rank_in_row < room[rows]])
            room -= np.bincount(rows, minlength=len(room))
        return np.concatenate(found)

    pairs = np.concatenate(map_blocks(search, len(points), _ROWS, progress))
    return key_pairs(distinct_keys(pairs))
