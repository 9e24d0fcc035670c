"""Reading and writing a block at a time, so that little memory is needed beside the matrix."""

import codecs
from collections.abc import Iterator
from functools import partial
from itertools import chain, filterfalse, islice
from typing import IO

import numpy as np
from numpy.typing import DTypeLike

from lexcore.compute import Floats, Progress, frozen
from lexcore.errors import LexcoreError
from lexcore.io.reading import Reading
from lexcore.io.sources import Stream, size_in_words
from lexcore.io.text import codec_named, detect_encoding
from lexcore.io.vectors.limits import LONGEST_LINE, MOST_WORDS, ReadOptions
from lexcore.wording import counted, examples, quoted

BLOCK_BYTES = 1 << 20
UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_SPARE_ROOM = 1.5
_TELLING_SHARE = 1 / 50
_MOST_SAMPLED_WORDS = 20_000


class MatrixBuilder:
    """A growing table within the limits of a request. `promised` is the count in the file's first line, if any."""

    def __init__(self, stream: Stream, options: ReadOptions, dimensions: int, promised: int | None) -> None:
        self.words: list[bytes] = []
        self.count = 0
        self._stream = stream
        self._options = options
        self._promised = promised
        self._letters = 0
        self._has_more = False
        # A lesser promise may come from a file that was cut down, so that one waits for the rows to bear it out.
        if promised and options.wanted(promised) > MOST_WORDS:
            options.check_words(stream.name, promised)
        options.check_matrix(stream.name, 0, dimensions)
        self._matrix = np.empty((0, dimensions), np.float32)

    @property
    def full(self) -> bool:
        return self.count == self._options.first

    def room_for(self, count: int) -> int:
        """How many of so many more rows are still wanted."""
        room = self._options.wanted(self.count + count) - self.count
        self._has_more = room < count
        return room

    def add(self, words: list[bytes], rows: Floats) -> None:
        end = self.count + len(rows)
        self._letters += sum(map(len, words))
        self._options.check_words(self._stream.name, end, self._letters)
        if end > len(self._matrix):
            self._grow(end)
        self._matrix[self.count : end] = rows
        self.words += words
        self.count = end
        self._options.progress(max(self._stream.share_read(), end / (self._options.first or np.inf)))

    def matrix(self) -> Floats:
        if not self.count:
            raise LexcoreError(f"{quoted(self._stream.name)} has no vectors in it. Save or download it again.")
        self._matrix.resize((self.count, self._matrix.shape[1]), refcheck=False)
        return frozen(self._matrix)

    def note_count(self) -> None:
        if self.full:
            self._options.note_cut(self._promised if self._has_more or self._stream.peek().strip() else self.count)
        elif self._promised is not None and self._promised != self.count:
            promise = f"The first line promises {counted(self._promised, 'word')}"
            self._options.reading.notes.append(f"{promise}, but the file holds {self.count:,}.")

    def _grow(self, needed: int) -> None:
        """Double the room at first, and then make room for the whole file. Room that stays unused costs no memory."""
        options = self._options
        dimensions = self._matrix.shape[1]
        share = max(self._stream.share_read(), 1e-9)
        likely = int(needed / share)
        surely = max(needed, min(likely, self._promised or 0))
        options.check_matrix(self._stream.name, options.wanted(surely), dimensions)
        room = int(likely * _SPARE_ROOM) if share > _TELLING_SHARE else 2 * needed
        room = min(options.wanted(room), options.most_bytes // (4 * dimensions))
        grown = np.empty((room, dimensions), np.float32)
        grown[: self.count] = self._matrix[: self.count]
        self._matrix = grown


def row_blocks(matrix: np.ndarray, progress: Progress, most_rows: int = BLOCK_BYTES) -> Iterator[slice]:
    """Slices that cover the rows, with progress reported after each."""
    size = min(most_rows, BLOCK_BYTES // matrix[:1].nbytes + 1)
    for start in range(0, len(matrix), size):
        end = min(start + size, len(matrix))
        yield slice(start, end)
        progress(end / len(matrix))


def read_exactly(stream: IO[bytes], size: int, name: str) -> bytes:
    content = stream.read(size)
    if len(content) < size:
        raise LexcoreError(f"{quoted(name)} is cut short. Download or save it again.")
    return content


def read_into(matrix: Floats, stream: IO[bytes], name: str, progress: Progress, stored: DTypeLike = "<f4") -> None:
    """Fill a matrix from packed numbers of the type `stored`."""
    for block in row_blocks(matrix, progress):
        rows = matrix[block]
        numbers = np.frombuffer(read_exactly(stream, rows.size * np.dtype(stored).itemsize, name), stored)
        with np.errstate(over="ignore", invalid="ignore"):
            rows[:] = numbers.reshape(rows.shape)


def line_blocks(stream: Stream, size: int = BLOCK_BYTES) -> Iterator[list[bytes]]:
    """Lists of whole lines from the top, without their line feeds. UTF-16 comes as UTF-8."""
    stream.seek(0)
    chunks: Iterator[bytes] = iter(partial(stream.read, size), b"")
    if stream.peek().startswith(UTF16_MARKS):
        chunks = map(str.encode, codecs.iterdecode(chunks, "utf-16", "replace"))
    head = next(chunks, b"").removeprefix(codecs.BOM_UTF8)
    line_end = b"\r" if b"\r" in head and b"\n" not in head else b"\n"
    begun = b""
    done = 0
    for chunk in chain([head], chunks):
        lines = chunk.split(line_end)
        lines[0] = begun + lines[0]
        if len(lines[0]) > LONGEST_LINE:
            raise LexcoreError(
                f"Line {done + 1:,} of {quoted(stream.name)} is longer than the limit of "
                f"{size_in_words(LONGEST_LINE)}. Put each word on a line of its own."
            )
        begun = lines.pop()
        done += len(lines)
        if lines:
            yield lines
    if begun:
        yield [begun]


def decode_words(raw: list[bytes], reading: Reading, may_be_cut: bool = False) -> list[str]:
    """The words as text. In binary files a word `may_be_cut` inside a letter, so one alone shows no encoding."""
    accented = list(filterfalse(bytes.isascii, raw))
    odd = [word for word in accented if word.decode(errors="replace").encode() != word]
    encoding = reading.choices.encoding
    if not encoding and len(odd) > may_be_cut:
        encoding = detect_encoding(reading.name, b" ".join(islice(accented, _MOST_SAMPLED_WORDS)))
    # UTF-16 has become UTF-8 on the way here.
    reading.encoding = codec_named(encoding) if encoding and not encoding.lower().startswith("utf") else "utf-8"
    if odd:
        repair = "with � for the broken characters" if reading.encoding == "utf-8" else f"as {reading.encoding}"
        shown = examples(word.decode(reading.encoding, "replace") for word in odd)
        reading.notes.append(f"Read {counted(len(odd), 'word')} {repair}, since the bytes are not UTF-8: {shown}.")
    return [word.decode(reading.encoding, "replace") for word in raw]
