"""Rows of cells held as arrays, so that each distinct text is looked at once however long the file is."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, count

import numpy as np

from lexcore.compute import Flags, Ints
from lexcore.io.tables import limits

SAMPLE_SIZE = 200


@dataclass(frozen=True)
class Cells:
    """The cells that are not empty, in reading order. `widths` counts each row's cells, the empty ones too."""

    texts: list[str]
    ids: Ints
    rows: Ints
    columns: Ints
    widths: Ints

    @classmethod
    def of(cls, texts: list[str], ids: Ints, widths: Ints) -> "Cells":
        """From every cell's position in `texts`, row after row."""
        rows, widest = np.repeat(np.arange(len(widths), dtype=np.int32), widths), widths.max(initial=0)
        all_columns = np.arange(widest, dtype=np.min_scalar_type(widest))
        is_full = len(ids) == len(all_columns) * len(widths)
        cells = cls(texts, ids, rows, np.tile(all_columns, len(widths)) if is_full else ranges(0, widths), widths)
        return cells if all(texts) else cells.where(np.fromiter(map(bool, texts), bool, len(texts))[ids])

    @classmethod
    def from_rows(cls, rows: Iterable[Sequence[str]], clean: Callable[[str], str], place: str) -> "Cells":
        index: dict[str, int] = defaultdict(count().__next__)
        widths = array("i")

        def measured() -> Iterator[Sequence[str]]:
            total, limit = 0, limits.CELLS
            for row in rows:
                widths.append(len(row))
                if (total := total + len(row) + 1) > limit.most:
                    limit.check(total, place)
                yield row

        ids = np.fromiter(map(index.__getitem__, chain.from_iterable(measured())), np.int32)
        return cls.of(list(map(clean, index)), ids, np.asarray(widths))

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def counts(self) -> Ints:
        """How many cells each row holds."""
        counts = np.zeros(len(self.widths), dtype=np.int32)
        np.add.at(counts, self.rows, np.int32(1))  # `bincount` would copy both to 64 bits
        return counts

    @cached_property
    def firsts(self) -> Flags:
        """Whether each cell is the first of its row."""
        return np.diff(self.rows, prepend=np.int32(-1)) != 0

    @cached_property
    def places(self) -> Ints:
        """The position of each cell among those of its row."""
        positions = np.arange(len(self), dtype=np.int32)
        return positions - np.maximum.accumulate(positions * self.firsts)

    @cached_property
    def _used(self) -> Flags:
        """Whether each text is in some cell."""
        used = np.zeros(len(self.texts), dtype=bool)
        used[self.ids] = True
        return used

    def where(self, kept: Flags) -> "Cells":
        return self if kept.all() else self._at(_positions(kept))

    def in_rows(self, kept: Flags) -> "Cells":
        if kept.all():
            return self
        first, size = kept.argmax(), np.count_nonzero(kept)
        if kept[first : first + size].all():  # one stretch, such as all below the header
            return self._at(self._between(first, first + size))
        return self.where(kept[self.rows])

    def in_columns(self, columns: Sequence[int]) -> "Cells":
        return self.where(np.isin(self.columns, columns, kind="sort"))

    def rearranged(self, columns: Sequence[int]) -> "Cells":
        """A table of just these columns, in this order."""
        kept = self.in_columns(columns)
        places = np.zeros(max(columns) + 1, dtype=np.int32)
        places[list(columns)] = np.arange(len(columns))
        order = np.lexsort((moved := places[kept.columns], kept.rows))
        return Cells(
            self.texts, kept.ids[order], kept.rows[order], moved[order], np.full_like(self.widths, len(columns))
        )

    @cached_property
    def distinct(self) -> list[str]:
        return list(map(self.texts.__getitem__, np.flatnonzero(self._used).data))

    def first_texts(self) -> list[str]:
        return [self.texts[text_id] for text_id in self.ids[:SAMPLE_SIZE]]

    def map(self, value: Callable[[str], int]) -> Ints:
        """A number for each cell, worked out once for each distinct text."""
        values = np.zeros(len(self.texts), dtype=np.int32)
        values[self._used] = np.fromiter(map(value, self.distinct), np.int32)
        return values[self.ids]

    def by_row(self, values: Ints, missing: int) -> Ints:
        """The value of each row's cell, where rows hold at most one."""
        spread = np.full(len(self.widths), missing, dtype=np.int32)
        spread[self.rows] = values
        return spread

    def row(self, number: int | np.integer) -> list[str]:
        """One row's texts, each in its column."""
        at, texts = self._between(number, number + 1), [""] * self.widths[number]
        for column, text_id in zip(self.columns[at], self.ids[at], strict=True):
            texts[column] = self.texts[text_id]
        return texts

    def sample(self) -> dict[int, list[str]]:
        """The first rows that are not blank, by number. Very wide ones count as several."""
        numbers = np.flatnonzero(self.counts > 0)[:SAMPLE_SIZE]
        widths = self.widths[numbers]
        return {number: self.row(number) for number in numbers[np.cumsum(widths) - widths < 100 * SAMPLE_SIZE].tolist()}

    def spread_sample(self) -> list[list[str]]:
        """Rows of several cells, from all over the table. The top of a sorted one is not typical."""
        numbers = np.flatnonzero(self.counts > 1)
        return [self.row(number) for number in numbers[:: len(numbers) // SAMPLE_SIZE + 1]]

    def split(self, chosen: Flags, pieces_of: Callable[[str], list[str]], place: str) -> "Cells":
        """The same, with each chosen cell replaced by the words that it lists."""
        listing = self.where(chosen)
        pieces = list(map(pieces_of, listing.distinct))
        lengths = np.zeros(len(self.texts), dtype=np.int32)
        lengths[listing._used] = list(map(len, pieces))
        starts = len(self.texts) + np.cumsum(lengths) - lengths
        repeats = np.where(chosen, lengths[self.ids], 1)
        limits.CELLS.check(repeats.sum(), place)
        ids = ranges(np.where(chosen, starts[self.ids], self.ids), repeats)
        rows, columns = np.repeat(self.rows, repeats), np.repeat(self.columns, repeats)
        return Cells([*self.texts, *chain.from_iterable(pieces)], ids, rows, columns, self.widths)

    def _between(self, first_row: int | np.integer, end_row: int | np.integer) -> slice:
        return slice(*np.searchsorted(self.rows, np.array([first_row, end_row], dtype=self.rows.dtype)))

    def _at(self, at: Ints | slice) -> "Cells":
        return replace(self, ids=self.ids[at], rows=self.rows[at], columns=self.columns[at])


def _positions(kept: Flags) -> Ints | slice:
    """Where the flags are set. Even steps, as in a column of a full table, give a slice, which spares a copy."""
    if (size := np.count_nonzero(kept)) > 1:
        first = kept.argmax()
        step = kept[first + 1 :].argmax() + 1
        if np.count_nonzero(kept[steps := slice(first, first + size * step, step)]) == size:
            return steps
    return np.flatnonzero(kept)


def ranges(starts: Ints | int, lengths: Ints) -> Ints:
    """`range(start, start + length)` for each start and length, end to end."""
    offsets = (starts + lengths - np.cumsum(lengths, dtype=np.int32)).astype(np.int32, copy=False)
    return np.repeat(offsets, lengths) + np.arange(lengths.sum(), dtype=np.int32)
