"""NumPy's .npy, holding a matrix or a list of words. Sizes are checked first, and nothing is unpickled."""

import io
import sys
from dataclasses import dataclass
from tokenize import TokenError
from typing import IO

import numpy as np
from numpy.lib import format as npy_format

from lexcore.compute import Floats, frozen, silent
from lexcore.errors import LexcoreError
from lexcore.io.vectors.blocks import BLOCK_BYTES, decode_words, read_exactly, read_into
from lexcore.io.vectors.limits import LONGEST_LINE, ReadOptions
from lexcore.wording import quoted

NPY_MAGIC = npy_format.MAGIC_PREFIX
_LONGEST_HEADER = 10_000


@dataclass(frozen=True)
class Array:
    """An array whose header has been read, and whose content comes next in `stream`."""

    stream: IO[bytes]
    name: str
    shape: tuple[int, ...]
    by_column: bool
    dtype: np.dtype

    @property
    def is_matrix(self) -> bool:
        return len(self.shape) == 2 and self.dtype.kind in "fiu"

    @property
    def is_words(self) -> bool:
        return len(self.shape) == 1 and self.dtype.kind in "US" and 0 < self.dtype.itemsize <= LONGEST_LINE

    def matrix(self, options: ReadOptions) -> Floats:
        stored, dimensions = self.shape
        if not stored:
            raise LexcoreError(f"{quoted(self.name)} has no rows. Save it again.")
        options.check_matrix(self.name, options.wanted(stored), dimensions)
        matrix = np.empty((options.wanted(stored), dimensions), np.float32)
        if not self.by_column:
            read_into(matrix, self.stream, self.name, options.progress, self.dtype)
            return frozen(matrix)
        options.check_words(self.name, stored)
        start = self.stream.tell()
        for column in range(dimensions):
            self.stream.seek(start + column * stored * self.dtype.itemsize)
            read_into(matrix[:, column], self.stream, self.name, silent, self.dtype)
            options.progress((column + 1) / dimensions)
        return frozen(matrix)

    def words(self, options: ReadOptions) -> list[str]:
        wanted = options.wanted(self.shape[0])
        width = self.dtype.itemsize
        words: list[str] = []
        letters = 0
        while len(words) < wanted:
            count = min(wanted - len(words), BLOCK_BYTES // width + 1)
            # Padding costs no memory, but it takes time to unpack.
            options.check_words(self.name, wanted, max(letters, wanted * width // 8))
            options.progress(0)
            cells = np.frombuffer(read_exactly(self.stream, count * width, self.name), self.dtype)
            if self.dtype.kind == "S":
                block = decode_words(cells.tolist(), options.reading, may_be_cut=True)
            elif cells.view(self.dtype.str[0] + "u4").max() <= sys.maxunicode:
                block = cells.tolist()
            else:
                raise _damaged(self.name)
            words += block
            letters += sum(map(len, block))
        return words


def open_array(stream: IO[bytes], name: str) -> Array:
    try:
        old = npy_format.read_magic(stream) == (1, 0)
        # NumPy would read as long a header as the file asks for.
        stated = stream.read(2 if old else 4)
        header = io.BytesIO(stated + stream.read(min(int.from_bytes(stated, "little"), _LONGEST_HEADER)))
        read_header = npy_format.read_array_header_1_0 if old else npy_format.read_array_header_2_0
        shape, by_column, dtype = read_header(header)
    except (ValueError, TypeError, SyntaxError, TokenError, RecursionError, IndexError, OverflowError) as error:
        raise _damaged(name) from error
    if any(length < 0 for length in shape):
        raise _damaged(name)
    return Array(stream, name, shape, by_column, dtype)


def unusable(array: Array) -> LexcoreError:
    if array.dtype.hasobject:
        return LexcoreError(
            f"{quoted(array.name)} holds pickled Python objects, which can run code and are never opened. "
            "Export the words as np.array(words, dtype=str) and the matrix as float32."
        )
    return LexcoreError(
        f"{quoted(array.name)} holds {array.dtype.name} in the shape {array.shape}. "
        "Save a matrix with one row for each word, and the words beside it."
    )


def _damaged(name: str) -> LexcoreError:
    return LexcoreError(f"{quoted(name)} is a damaged NumPy file. Save it again.")
