"""Rows of cells held as arrays, so that each distinct text is looked at once however long the file is."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count

import numpy as np

from lexcore.compute import Ints
from lexcore.io.tables import limits

Row = list[str]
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

    @cached_property
    def widths(self) -> Ints:
        return np.diff(self.starts)

    @cached_property
    def filled(self) -> Ints:
        """How many cells of each row are not empty."""
        rows_of_empty = np.searchsorted(self.starts, np.flatnonzero(self.ids == EMPTY), side="right") - 1
        return self.widths - np.bincount(rows_of_empty, minlength=len(self.widths))

    def row(self, number: int) -> Row:
        """Without the empty cells at its end."""
        ids = self.ids[self.starts[number] : self.starts[number + 1]].tolist()
        while ids and ids[-1] == EMPTY:
            ids.pop()
        return list(map(self.texts.__getitem__, ids))

    def column(self, number: int, rows: Ints) -> Ints:
        """The ids of these rows' cells in one column."""
        ids = self.ids.take(self.starts.take(rows) + number, mode="clip")
        ids[self.widths.take(rows) <= number] = EMPTY
        return ids
