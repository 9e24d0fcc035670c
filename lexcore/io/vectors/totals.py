"""The row of totals that a spreadsheet may have below its table."""

import numpy as np

from lexcore.compute import Floats

# With fewer numbers in a column, or fewer columns, a word could be the sum of the others by chance or by design.
_FEWEST = 3
_ROUNDING = 0.01


def ends_in_totals(matrix: Floats) -> bool:
    """Told by its numbers, since its label may be in any language, and “total” is a word too."""
    if min(matrix.shape) < _FEWEST:
        return False
    with np.errstate(invalid="ignore"):
        sums = matrix[:-1].sum(axis=0, dtype=np.float64)
        is_sum = np.linalg.norm(matrix[-1] - sums) < _ROUNDING * np.linalg.norm(sums)
    return bool(is_sum and np.count_nonzero(matrix[:-1], axis=0).min() >= _FEWEST)
