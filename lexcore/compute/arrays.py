"""Array types and the row arithmetic that every layer needs."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

_Array = TypeVar("_Array", bound=np.ndarray)

_TINY = 1e-30


def frozen(array: _Array) -> _Array:
    """The same array, read-only from now on."""
    array.flags.writeable = False
    return array


def row_lengths(rows: Floats) -> Floats:
    return np.sqrt(np.einsum("...i,...i->...", rows, rows))


def unit_rows(rows: Floats) -> Floats:
    """A copy with every row at length one. A zero row stays zero."""
    return rows / np.maximum(row_lengths(rows), _TINY)[..., None]
