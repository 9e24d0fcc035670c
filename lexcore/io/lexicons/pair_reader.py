"""The one path from cells to pairs, and the notes that are kept on the way."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, islice
from typing import TypeVar

import numpy as np

from lexcore.compute import Flags, Ints, Progress
from lexcore.data import RELATIONS, Lexicon, Relation
from lexcore.errors import LexcoreError
from lexcore.io.lexicons.relation_rows import CODES, NO_RELATION, RelationRows
from lexcore.io.reading import Reading
from lexcore.io.tables import limits
from lexcore.io.tables.cells import Cells, ranges
from lexcore.wording import counted, examples

LAYOUTS = {
    "list": "Head word and its list",
    "group": "Group of equals",
    "pairs": "Pair, ignoring the rest",
    "columns": "Word, synonyms, antonyms",
    "solr": "Solr rule",
}
WAY_OUT = "Choose the separator, the columns or a layout."
_FEW_ROWS, _SHOWN_PAIRS = 2, 3
_Item = TypeVar("_Item")


class RelationNeeded(LexcoreError):
    """Neither a file nor its name says which relation it holds. Ask again with `relation`."""


class NoPairs(LexcoreError):
    """A file or sheet holds nothing that could be a pair."""


class PairCollector:
    """The pairs of all the files of one call."""

    def __init__(self) -> None:
        self.index: dict[str, int] = defaultdict(count().__next__)
        self.pairs = {relation: [np.empty((0, 2), np.int32)] for relation in RELATIONS}
        self.notes: list[str] = []
        self.size = 0

    def lexicon(self) -> Lexicon:
        return Lexicon.from_ids(list(self.index), *map(np.concatenate, self.pairs.values()), notes=self.notes)


@dataclass
class PairReader:
    """One file or sheet on its way into a collector. `relation` stands in where the content names none."""

    collector: PairCollector
    place: str
    relation: Relation | None
    relation_reason: str
    layout: str | None
    progress: Progress
    reading: Reading
    ways: dict[str, None] = field(default_factory=dict, init=False)
    _notes: list[str] = field(default_factory=list, init=False)
    _found: Counter[Relation] = field(default_factory=Counter, init=False)
    _rows_read: int = field(default=0, init=False)
    _rows_not_understood: int = field(default=0, init=False)
    _assumed: bool = field(default=False, init=False)

    @property
    def is_instructed(self) -> bool:
        """Whether the user said how to read the rows, and so vouches for the result."""
        return bool(self.layout or self.reading.choices.columns)

    def watch(self, items: Iterable[_Item], total: int, step: int = 5_000) -> Iterator[_Item]:
        """The same items, with progress reported along the way."""
        remaining = iter(items)
        for steps, item in enumerate(remaining):
            self.progress(min(steps * step / max(total, 1), 1.0))
            yield item
            yield from islice(remaining, step - 1)

    def note(self, what: str) -> None:
        self._notes.append(f"In {self.place}, {what}.")

    def leave_out(self, cells: Cells, rows: Flags, why: str, understood: bool = False) -> Cells:
        """The cells without those rows, which a note then names. Too many not `understood` end in a refusal."""
        numbers = np.flatnonzero(rows & (cells.counts > 0))
        if not len(numbers):
            return cells
        self._rows_not_understood += 0 if understood else len(numbers)
        shown = examples(" ".join(filter(None, cells.row(number))) for number in numbers)
        self.note(f"left out {counted(len(numbers), 'row')} {why}: {shown}")
        return cells.in_rows(~rows)

    def add(self, table: RelationRows, layout: str | None = None) -> None:
        """Pair the words of each row: with each other in a group, and otherwise with the first."""
        cells = self.leave_out(table.cells, table.cells.counts == 1, "with nothing to pair")
        codes = self._codes(table.relations, cells)
        long = cells.counts > 2
        if layout == "pairs" and long.any():
            self.note(f"ignored all but the first two words of {counted(int(long.sum()), 'row')}")
            cells, long = cells.where(cells.places < 2), np.zeros_like(long)
        # Unless asked: two opposites of one word are more often alike than opposed.
        grouped = long & (layout == "group" if layout else table.grouped & (codes != CODES["antonym"]))
        kinds = {"pairs": (cells.counts == 2), "head words with lists": long & ~grouped, "groups of equals": grouped}
        self.ways |= {kind: None for kind, rows in kinds.items() if rows.any()}
        if not long.any():
            self._add_rows_of_two(cells, codes)
            return
        lists = cells.in_rows(~grouped)
        self.add_lists(lists.where(lists.firsts), lists.where(~lists.firsts), table.relations)
        if grouped.any():
            self._add_groups(cells.in_rows(grouped), codes)

    def add_lists(self, heads: Cells, others: Cells, relations: Ints) -> None:
        """Pair each row's head word with its other words."""
        others = self.leave_out(others, heads.counts == 0, "with no head word")
        self._check_rows(others, limits.LIST_WORDS)
        self._make_room(len(others))
        self._rows_read += int(np.count_nonzero(others.counts))
        firsts = heads.by_row(self._word_ids(heads), missing=0)[others.rows]
        self._store(np.c_[firsts, self._word_ids(others)], self._codes(relations, others)[others.rows])

    def add_pairs(self, words: Sequence[str], pairs: Ints, relation: Relation) -> None:
        """Add (m, 2) positions in `words`."""
        self._make_room(len(pairs))
        limits.WORD_CHARACTERS.check(max(map(len, words), default=0), self.place)
        ids = np.fromiter(map(self.collector.index.__getitem__, words), np.int32)
        self._store(ids[pairs], np.full(len(pairs), CODES[relation]))

    def finish(self, form: str) -> None:
        """Say in one line how the file was read, and then what was left out."""
        if not self._found:
            hint = self._notes[-1] if self._notes else "Put two or more words on each line."
            raise NoPairs(f"Found no pair of words in {self.place}. {hint} {WAY_OUT}")
        if self._rows_not_understood > max(self._rows_read, _FEW_ROWS) and not self.is_instructed:
            raise LexcoreError(
                f"Only {self._rows_read:,} of the {self._rows_read + self._rows_not_understood:,} rows of {self.place} "
                f"give a pair. {self._notes[-1]} {WAY_OUT}"
            )
        self.reading.format = form.partition(" parted by")[0]
        found = (counted(self._found[name], f"{name} pair") for name in RELATIONS if self._found[name])
        how = ", ".join(filter(None, [form, " and ".join(self.ways)]))
        reason = f" ({self.relation_reason})" if self._assumed else ""
        self.collector.notes += [f"Read {self.place} as {how}: {', '.join(found)}{reason}.", *self._notes]

    def _add_rows_of_two(self, cells: Cells, codes: Ints) -> None:
        self._make_room(len(cells) // 2)
        self._rows_read += len(cells) // 2
        self._store(self._word_ids(cells).reshape(-1, 2), codes[cells.counts > 0])

    def _add_groups(self, cells: Cells, codes: Ints) -> None:
        self._check_rows(cells, limits.GROUP_WORDS)
        later = cells.counts[cells.rows] - cells.places - 1
        self._make_room(int(later.sum()))
        self._rows_read += int(np.count_nonzero(cells.counts))
        ids = self._word_ids(cells)
        seconds = ids[ranges(np.arange(1, len(cells) + 1), later)]
        self._store(np.c_[np.repeat(ids, later), seconds], np.repeat(codes[cells.rows], later))

    def _codes(self, relations: Ints, cells: Cells) -> Ints:
        unlabelled = (relations == NO_RELATION) & (cells.counts > 0)
        if not unlabelled.any():
            return relations
        if self.relation is None:
            where = f" in row {unlabelled.argmax() + 1:,}" if (relations != NO_RELATION).any() else ""
            raise RelationNeeded(
                f"Nothing in {self.place} or its name says whether it holds synonyms or antonyms{where}. "
                "Name the relation."
            )
        self._assumed = True
        return np.where(unlabelled, np.int8(CODES[self.relation]), relations)

    def _check_rows(self, cells: Cells, limit: limits.Limit) -> None:
        if len(cells):
            limit.check(cells.counts.max(), f"Row {cells.counts.argmax() + 1:,} of {self.place}")

    def _make_room(self, pairs: int) -> None:
        self.collector.size += pairs
        limits.PAIRS.check(self.collector.size, self.place)
        self.progress(1.0)

    def _word_ids(self, cells: Cells) -> Ints:
        limits.WORD_CHARACTERS.check(max(map(len, cells.distinct), default=0), self.place)
        return cells.map(self.collector.index.__getitem__)

    def _store(self, pairs: Ints, codes: Ints) -> None:
        for relation in RELATIONS:
            if len(chosen := pairs.compress(codes == CODES[relation], axis=0)):
                self.collector.pairs[relation].append(chosen)
                self._found[relation] += len(chosen)
                self._show(chosen, relation)

    def _show(self, pairs: Ints, relation: Relation) -> None:
        room = _SHOWN_PAIRS - sum(row["relation"] == relation for row in self.reading.rows)
        for ids in pairs[:room].tolist():
            first, second = (next(islice(self.collector.index, one, None)) for one in ids)
            self.reading.rows.append({"word": first, "partner": second, "relation": relation})
