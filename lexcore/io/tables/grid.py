"""Rows of cells held as arrays, so that each distinct text is looked at once however long the file is."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count

import numpy as np

from lexcore.compute import Ints, Progress, map_blocks
from lexcore.io.tables import limits

Row = list[str]
_BLOCK_CHARACTERS = 1 << 20
EMPTY = 0  # the id of an empty cell


@dataclass(frozen=True)
class Grid:
    texts: list[str]  # each distinct text once
    ids: Ints  # for each cell, row after row, its position in `texts`
    starts: Ints  # for each row, and for the end, its position in `ids`

    @classmethod
    def of(cls, texts: Iterable[str], ids: Ints, widths: Ints) -> "Grid":
        """Texts may repeat here, since trimming makes some alike."""
        index: dict[str, int] = defaultdict(count(EMPTY + 1).__next__, {"": EMPTY})
        new_ids = np.fromiter(map(index.__getitem__, texts), np.int32)
        starts = np.zeros(len(widths) + 1, dtype=np.int32)
        np.cumsum(widths, out=starts[1:])
        return cls(list(index), new_ids.take(ids), starts)

    @classmethod
    def from_rows(cls, rows: Iterable[Sequence[str]], clean: Callable[[str], str], place: str) -> "Grid":
        index: dict[str, int] = defaultdict(count().__next__)
        widths = array("i")

        def measured() -> Iterator[Sequence[str]]:
            total = 0
            for row in rows:
                widths.append(len(row))
                total += len(row) + 1
                limits.CELLS.check(total, place)
                yield row

        ids = np.fromiter(map(index.__getitem__, chain.from_iterable(measured())), np.int32)
        return cls.of(map(clean, index), ids, np.asarray(widths))

    @classmethod
    def from_long_text(
        cls, text: str, separator: str | None, clean: Callable[[str], str], place: str, progress: Progress
    ) -> "Grid":
        """What `line.split(separator)` gives for each line. Arrow spares making a Python string of each cell."""
        import pyarrow
        import pyarrow.compute

        pool = pyarrow.system_memory_pool()  # Arrow's own would hold on to the memory.

        spans = list(_spans(text))
        counts: list[int] = []

        def split(which: slice) -> pyarrow.ListArray:
            rows = cells_in(text[spans[which.start]])
            counts.append(len(rows) + len(rows.values))
            limits.CELLS.check(sum(counts), place)
            return rows

        def cells_in(block: str) -> pyarrow.ListArray:
            lines = pyarrow.compute.split_pattern(
                pyarrow.array([block], memory_pool=pool), "\n", memory_pool=pool
            ).values
            if separator:
                return pyarrow.compute.split_pattern(lines, separator, memory_pool=pool)
            trimmed = pyarrow.compute.utf8_trim_whitespace(lines, memory_pool=pool)
            return pyarrow.compute.utf8_split_whitespace(trimmed, memory_pool=pool)

        blocks = map_blocks(split, len(spans), size=1, progress=progress)
        cells = pyarrow.chunked_array([rows.values for rows in blocks])
        encoded = pyarrow.compute.dictionary_encode(cells, memory_pool=pool).chunks
        ids = np.concatenate([chunk.indices for chunk in encoded])
        widths = np.concatenate([np.diff(rows.offsets) for rows in blocks])
        return cls.of(map(clean, encoded[-1].dictionary.to_pylist()), ids, widths)

    @cached_property
    def widths(self) -> Ints:
        return np.diff(self.starts)

    @cached_property
    def filled(self) -> Ints:
        """How many cells of each row are not empty."""
        rows_of_empty = np.searchsorted(self.starts, np.flatnonzero(self.ids == EMPTY), side="right") - 1
        return self.widths - np.bincount(rows_of_empty, minlength=len(self.widths))

    @cached_property
    def _common_width(self) -> int:
        """0 unless all rows have one width."""
        return int(self.widths[0]) if self.widths.min() == self.widths.max() else 0

    def row(self, number: int) -> Row:
        """Without the empty cells at its end."""
        ids = self.ids[self.starts[number] : self.starts[number + 1]].tolist()
        while ids and ids[-1] == EMPTY:
            ids.pop()
        return list(map(self.texts.__getitem__, ids))

    def column(self, number: int, rows: Ints) -> Ints:
        """The ids of these rows' cells in one column."""
        is_one_stretch = len(rows) and rows[-1] - rows[0] + 1 == len(rows)
        if is_one_stretch and number < self._common_width:  # A slice spares the copy.
            return self.ids[self.starts[rows[0]] + number : self.starts[rows[-1] + 1] : self._common_width]
        ids = self.ids.take(self.starts.take(rows) + number, mode="clip")
        ids[self.widths.take(rows) <= number] = EMPTY
        return ids


def _spans(text: str) -> Iterator[slice]:
    """Runs of whole lines."""
    stop = len(text) - text.endswith("\n")
    start = 0
    while start <= stop:
        end = text.find("\n", start + _BLOCK_CHARACTERS, stop)
        end = stop if end < 0 else end
        yield slice(start, end)
        start = end + 1


def ranges(starts: Ints | int, lengths: Ints) -> Ints:
    """`range(start, start + length)` for each start and length, end to end."""
    offsets = (starts + lengths - np.cumsum(lengths, dtype=np.int32)).astype(np.int32, copy=False)
    return np.repeat(offsets, lengths) + np.arange(lengths.sum(), dtype=np.int32)
