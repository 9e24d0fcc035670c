"""From the rows of a table, whose columns are known, to pairs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from lexcore.compute import Flags, Ints
from lexcore.data import RELATIONS, Relation
from lexcore.errors import LexcoreError
from lexcore.io.lexicons.pair_reader import Line, PairReader
from lexcore.io.tables import limits
from lexcore.io.tables.grid import EMPTY
from lexcore.io.tables.labels import relation_named, truth_of
from lexcore.io.tables.lists import has_hashed_lists, is_placeholder, may_be_list, words_in
from lexcore.io.tables.table import Column, Table, cell_at
from lexcore.wording import examples

_LABELS: list[Relation | None] = [None, *RELATIONS]


@dataclass(frozen=True)
class Section:
    """Rows that are read alike."""

    table: Table
    reader: PairReader
    relation: Relation | None = None  # for the rows with no label
    grouped: bool = False  # whether the words of a row pair with each other, unless a layout says otherwise
    whole_words: bool = False  # no cell is a list
    labels: Ints | None = None  # for each row, a position in `_LABELS`

    def without(self, rows: Flags, why: str, understood: bool = False) -> "Section":
        if not rows.any():
            return self
        self.reader.leave_out(self.table.where(rows).rows(), why, understood)
        return replace(self, table=self.table.where(~rows), labels=None if self.labels is None else self.labels[~rows])

    def labelled(self, column: Column, surely: bool) -> "Section":
        """Rows with an unknown label are left out. Unless it is `surely` one of labels, they count against the file."""
        labels = column.map(lambda text: _LABELS.index(relation_named(text)))
        unknown = (labels == 0) & (column.ids != EMPTY)
        named = examples(Column(self.table.where(unknown), column.number).distinct)
        if unknown.any() and not labels.any():
            raise LexcoreError(
                f"{self.table.place} labels its pairs {named}. Use the labels synonym, antonym or related."
            )
        section = replace(self, labels=labels).without(unknown, f"with an unknown label ({named})", surely)
        if labels.any() and not (self.relation or self.reader.relation):
            return section.without(labels[~unknown] == 0, "with no label")
        return section

    def ticked(self, columns: list[Column]) -> "Section":
        """For `word1, word2, is_antonym`. A pair that is not one of antonyms need not be one of synonyms."""
        labels = np.zeros(len(self.table), dtype=np.int8)
        for column in columns:
            labels[column.map(lambda text: truth_of(text) is True) > 0] = _LABELS.index(relation_named(column.name))
        return replace(self, labels=labels).without(labels == 0, "with no relation ticked", understood=True)

    def add_rows(self, head: Column | None, others: list[Column], layout: str | None, splits: bool = False) -> None:
        """With no `head`, a row's first word is its head. With `splits`, a cell may list several words."""
        table = self.table
        labels = np.zeros(len(table), dtype=np.int8) if self.labels is None else self.labels
        ids, lengths = table.filled_cells([column.number for column in (head, *others) if column])
        # Rows of plain words are added all at once, since large lexicons consist of those.
        plain = (lengths >= 2) & (lengths <= (2 if layout == "pairs" else limits.GROUP_WORDS.most))
        if head:
            plain &= Column(table, head.number).ids != EMPTY
        if splits:
            is_list = np.fromiter(map(may_be_list, table.grid.texts), bool).take(ids)
            plain[np.searchsorted(np.cumsum(lengths), np.flatnonzero(is_list), side="right")] = False
        for code, label in enumerate(_LABELS):
            rows = plain & (labels == code)
            if rows.any():
                line = Line(table.grid.texts, label or self.relation, self.grouped)
                self.reader.add_many(line, ids.compress(np.repeat(rows, lengths)), lengths.compress(rows), layout)
        self.reader.add(self._lines(~plain, labels, head, others, splits), layout)

    def _lines(
        self, rows: Flags, labels: Ints, head: Column | None, others: list[Column], splits: bool
    ) -> Iterator[Line]:
        table = self.table.where(rows)
        wanted = {column.number for column in others}
        is_named_list = bool(others and relation_named(others[0].name))
        is_hashed = has_hashed_lists([cell for row in self.table.sample for cell in row[1:]])
        blanks: dict[str, None] = {}
        for row, label in zip(self.reader.watch(table.rows(), len(table)), labels[rows].tolist(), strict=True):
            cells = [cell for number, cell in enumerate(row) if cell and number in wanted]
            if is_named_list and any(map(is_placeholder, cells)):
                blanks |= dict.fromkeys(filter(is_placeholder, cells))
                cells = [cell for cell in cells if cell not in blanks]
            first = [cell_at(row, head.number)] if head else []
            if not head and not table.header and cells:
                first = [cells.pop(0)]
            words = [word for cell in cells for word in words_in(cell, is_hashed)] if splits else cells
            if first == [""]:
                self.reader.leave_out([row] if words else [], "with no head word")
            elif words or not is_named_list:
                grouped = self.grouped and (len(words) <= len(cells) or not first)
                yield Line([*first, *words], _LABELS[label] or self.relation, grouped)
        if blanks:
            self.reader.note(f"took {examples(blanks)} for an empty list")
