"""A small file as rows of cells."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import PurePath
from typing import TypeVar

from lexcore.compute import silent
from lexcore.errors import LexcoreError
from lexcore.io.reading import SPACES, Choices, OnReading, Reading, recorded
from lexcore.io.sources import SourceOrFile, read_source
from lexcore.io.tables.labels import role_named, share
from lexcore.io.tables.limits import Limit
from lexcore.io.tables.spreadsheet import cell_text, split_off_separator, split_rows
from lexcore.io.tables.workbook import is_workbook, read_sheets
from lexcore.io.text import each_line, first_lines, unfenced
from lexcore.wording import quoted

Row = list[str]
_Item = TypeVar("_Item")

MOST_BYTES = 20_000_000
_ROWS = Limit(500_000, "rows")
_CELLS = Limit(3_000_000, "cells")
_ROW_CELLS = Limit(1_000, "cells in a row", "Put each question, pair or group on a line of its own.")
_QUESTION = re.compile(r"(?:[^:]+:){1,2}[^:]+::")
_SAMPLE_ROWS = 200
_MOST_COLUMNS = 30
_MOST_OPENING_ROWS = 10


@dataclass(frozen=True)
class NumberedRows:
    name: str
    place: str
    numbered: dict[int, Row]
    reading: Reading

    @cached_property
    def sample(self) -> list[Row]:
        """Rows from the end, which is where titles and headers are not."""
        rows = list(self.numbered.values())
        return rows[-min(_SAMPLE_ROWS, (len(rows) + 1) // 2) :]

    @cached_property
    def columns(self) -> range:
        return range(min(max(map(len, self.sample), default=0), _MOST_COLUMNS))

    def header(self, is_header: Callable[[Row], bool]) -> Row:
        """The first of the opening rows that passes, or no names at all."""
        return next(filter(is_header, islice(self.numbered.values(), _MOST_OPENING_ROWS)), [])

    def parse(
        self, item_of: Callable[[Row], _Item | None], wanted: str, is_header: Callable[[Row], bool]
    ) -> list[_Item]:
        """An item for each row below the titles and header. A dropped row would change a score, so it is refused."""
        items: list[_Item] = []
        header: Row = []
        for number, row in self.numbered.items():
            if (item := item_of(row)) is not None:
                items.append(item)
            elif row == header or (not items and not header and self._is_title(number)):
                continue
            elif not items and not header and (sum(map(bool, map(role_named, row))) > 1 or is_header(row)):
                header = row
            else:
                shown = quoted(" ".join(filter(None, row)))
                raise LexcoreError(f"Row {number:,} of {self.place} is not {wanted}: {shown}. Mend or delete it.")
        if not items:
            raise self.refusal(wanted)
        return items

    def refusal(self, wanted: str) -> LexcoreError:
        return LexcoreError(f"{self.place} is not a test set of this form. Each row should be {wanted}.")

    def _is_title(self, number: int) -> bool:
        cells = list(filter(None, self.numbered[number]))
        unlike = cells[0][0].isupper() and len(self.numbered[number]) != len(self.sample[-1])
        return "::" not in cells[0] and (len(cells) == 1 or unlike or number + 1 not in self.numbered)


@contextmanager
def read_rows(
    source: SourceOrFile, name: str | None, choices: Choices | None = None, on_reading: OnReading = None
) -> Iterator[NumberedRows]:
    file_name, content = read_source(source, MOST_BYTES)
    place = quoted(file_name)
    with recorded(file_name, choices or Choices(), on_reading) as reading:
        raw = _sheet_rows(place, content) if is_workbook(content) else _text_rows(place, content, reading)
        numbered, cells = {}, 0
        for number, row in enumerate(raw, start=1):
            _ROWS.check(number, place)
            _ROW_CELLS.check(len(row), place)
            _CELLS.check(cells := cells + len(row), place)
            if any(row := list(map(cell_text, row))):
                numbered[number] = row
        reading.show_cells(numbered.values())
        if reading.choices.columns:
            numbered = _chosen_columns(numbered, place, reading)
        yield NumberedRows(name or PurePath(file_name).stem, place, numbered, reading)


def _chosen_columns(numbered: dict[int, Row], place: str, reading: Reading) -> dict[int, Row]:
    """Just those columns, in their order, from the header down."""
    rows = list(numbered.values())
    chosen, header = reading.choices.locate(rows[:_SAMPLE_ROWS], place)
    reading.show_columns(chosen, () if header is None else rows[header])
    cut = ((number, [cell_at(row, at) for at in chosen]) for number, row in islice(numbered.items(), header, None))
    return {number: row for number, row in cut if any(row)}


def cell_at(row: Sequence[str], number: int) -> str:
    return row[number] if number < len(row) else ""


def _text_rows(place: str, content: bytes, reading: Reading) -> Iterable[Row]:
    text, separator = split_off_separator(unfenced(reading.decode(content)), reading.choices.separator)
    if not reading.choices.separator and share(_QUESTION.match, first_lines(text, _SAMPLE_ROWS)) > 1 / 3:
        return ([line] for line in each_line(text))
    reading.separator = separator or SPACES
    return split_rows(place, text, separator)


def _sheet_rows(place: str, content: bytes) -> Iterable[Row]:
    sheets = [sheet for sheet in read_sheets(place, content, silent) if sheet.visible]
    if len(sheets) != 1:
        raise LexcoreError(f"{place} has {len(sheets)} sheets in use. Put the test set on one, and hide any others.")
    return sheets[0].rows()
