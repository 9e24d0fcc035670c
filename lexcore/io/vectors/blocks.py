"""Working through a matrix a block of rows at a time."""

from collections.abc import Iterator
from typing import IO

import numpy as np
from numpy.typing import DTypeLike

from lexcore.compute import Floats, Progress
from lexcore.errors import LexcoreError
from lexcore.io.vectors.limits import BLOCK_BYTES
from lexcore.wording import quoted


def row_blocks(matrix: np.ndarray, progress: Progress, most_rows: int = BLOCK_BYTES) -> Iterator[slice]:
    """Slices that cover the rows, with progress reported after each."""
    size = min(most_rows, BLOCK_BYTES // matrix[:1].nbytes + 1)
    for start in range(0, len(matrix), size):
        end = min(start + size, len(matrix))
        yield slice(start, end)
        progress(end / len(matrix))


def read_exactly(stream: IO[bytes], size: int, name: str) -> bytes:
    if len(content := stream.read(size)) < size:
        raise LexcoreError(f"{quoted(name)} is cut short. Download or save it again.")
    return content


def read_into(matrix: Floats, stream: IO[bytes], name: str, progress: Progress, stored: DTypeLike = "<f4") -> None:
    """Fill a matrix from packed numbers of the type `stored`."""
    for block in row_blocks(matrix, progress):
        rows = matrix[block]
        numbers = np.frombuffer(read_exactly(stream, rows.size * np.dtype(stored).itemsize, name), stored)
        with np.errstate(over="ignore", invalid="ignore"):
            rows[:] = numbers.reshape(rows.shape)
