"""Gathers the rows of a file, block by block, into one matrix."""

import numpy as np

from lexcore.compute import Floats, frozen
from lexcore.errors import LexcoreError
from lexcore.io.sources import Stream
from lexcore.io.vectors.limits import MOST_WORDS, ReadOptions
from lexcore.wording import counted, quoted

_SPARE_ROOM = 1.5
_TELLING_SHARE = 1 / 50


class MatrixBuilder:
    """A growing table within the limits of a request. `promised` is the count in the file's first line, if any."""

    def __init__(self, stream: Stream, options: ReadOptions, dimensions: int, promised: int | None) -> None:
        self.words: list[bytes] = []
        self.count, self._has_more = 0, False
        self._stream, self._options, self._promised, self._letters = stream, options, promised, 0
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

    def notes(self) -> list[str]:
        if self.full:
            self._options.note_cut(self._promised if self._has_more or self._stream.peek().strip() else self.count)
        if self._promised in (None, self.count) or self.full:
            return []
        return [f"The first line promises {counted(self._promised or 0, 'word')}, but the file holds {self.count:,}."]

    def _grow(self, needed: int) -> None:
        """Double the room at first, and then make room for the whole file. Room that stays unused costs no memory."""
        options, dimensions = self._options, self._matrix.shape[1]
        share = max(self._stream.share_read(), 1e-9)
        likely = int(needed / share)
        surely = max(needed, min(likely, self._promised or 0))
        options.check_matrix(self._stream.name, options.wanted(surely), dimensions)
        room = int(likely * _SPARE_ROOM) if share > _TELLING_SHARE else 2 * needed
        room = min(options.wanted(room), options.most_bytes // (4 * dimensions))
        grown = np.empty((room, dimensions), np.float32)
        grown[: self.count] = self._matrix[: self.count]
        self._matrix = grown
