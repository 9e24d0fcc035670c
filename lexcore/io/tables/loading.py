"""The one reader of tables: delimited text, workbooks, Parquet and JSON records."""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import PurePath
from typing import TypeVar

import numpy as np

from lexcore.compute import Progress, silent
from lexcore.errors import LexcoreError
from lexcore.io.reading import SHOWN_ROWS, SPACES, ChoiceNeeded, Reading
from lexcore.io.signatures import Format, format_of, wrong_format
from lexcore.io.tables import limits
from lexcore.io.tables.grid import Grid, Row
from lexcore.io.tables.records import cell_of, json_lists, json_rows
from lexcore.io.tables.spreadsheet import cell_text, split_off_separator, split_rows
from lexcore.io.tables.table import Table
from lexcore.io.tables.workbook import read_sheets
from lexcore.io.text import unfenced
from lexcore.wording import examples, quoted

SHORT_TEXT = 1_000_000  # characters; up to here, importing Arrow costs more than it saves
_Item = TypeVar("_Item")


def only_table(tables: list[Table]) -> Table:
    reading = tables[0].reading
    if len(tables) > 1:
        question = f"Cannot tell which sheet of {quoted(reading.name)} to read."
        advice = f"Choose the sheet, from {examples(reading.sheets, 12)}."
        raise ChoiceNeeded(question, advice, "sheet", {name: name for name in reading.sheets}, reading)
    return tables[0]


def read_tables(content: bytes, reading: Reading, prose: bool = False, progress: Progress = silent) -> list[Table]:
    """A table for each sheet, or else one, with all its rows. In `prose`, spaces separate nothing and `#` is text."""
    found = format_of(content)
    clean = str.strip if prose else cell_text
    if found is Format.WORKBOOK:
        reading.format = found.value
        return _sheets(content, reading, clean, progress)
    if found is Format.PARQUET:
        reading.format = "Parquet"
        rows = _parquet_rows(content, quoted(reading.name))
        return [table_of(rows, reading, header=next(rows))]
    if found is Format.JSON and not reading.choices.separator:
        return json_tables(unfenced(reading.decode(content)), reading)
    if found and not reading.choices.separator:
        raise wrong_format(reading.name, found)
    text, separator = split_off_separator(unfenced(reading.decode(content)), reading.choices.separator, prose)
    return [text_table(text, separator, reading, clean, progress)]


def text_table(
    text: str,
    separator: str | None,
    reading: Reading,
    clean: Callable[[str], str] = cell_text,
    progress: Progress = silent,
) -> Table:
    """For text whose separator is known. None stands for spaces."""
    place = quoted(reading.name)
    reading.format = "text"
    reading.separator = separator or SPACES
    if len(text) <= SHORT_TEXT or '"' in text:
        rows = watched(split_rows(place, text, separator), text.count("\n"), progress)
        return _whole(Grid.from_rows(rows, clean, place), reading)
    return _whole(Grid.from_long_text(text.replace("\r", "\n"), separator, clean, place, progress), reading)


def table_of(rows: Iterable[Sequence[str]], reading: Reading, header: Sequence[str] = (), sheet: str = "") -> Table:
    """For rows that are already split."""
    return _whole(Grid.from_rows(rows, str.strip, quoted(reading.name)), reading, header, sheet)


def watched(items: Iterable[_Item], total: int, progress: Progress, step: int = 5_000) -> Iterator[_Item]:
    """The same items, with progress reported along the way."""
    remaining = iter(items)
    for steps, item in enumerate(remaining):
        progress(min(steps * step / max(total, 1), 1.0))
        yield item
        yield from islice(remaining, step - 1)


def _whole(grid: Grid, reading: Reading, header: Sequence[str] = (), sheet: str = "") -> Table:
    place = quoted(reading.name) + (f", sheet {quoted(sheet)}" if sheet else "")
    name = sheet or PurePath(reading.name).stem
    table = Table(place, name, reading, grid, np.flatnonzero(grid.filled), list(header))
    reading.show_cells(filter(None, [header, *table.top(SHOWN_ROWS)]))
    return table


def _sheets(content: bytes, reading: Reading, clean: Callable[[str], str], progress: Progress) -> list[Table]:
    place = quoted(reading.name)
    sheets = read_sheets(place, content, progress)
    reading.sheets = [sheet.name for sheet in sheets if sheet.visible]
    wanted = _wanted_sheets(reading, [sheet.name for sheet in sheets])
    tables = []
    for sheet in sheets:
        if sheet.name in wanted:
            grid = Grid.from_rows(watched(sheet.rows(), sheet.height, progress), clean, place)
            tables.append(_whole(grid, reading, sheet=sheet.name))
        elif not sheet.visible:
            reading.notes.append(f"Left out {place}, sheet {quoted(sheet.name)}, which is hidden.")
    if not tables:
        raise LexcoreError(f"{place} is empty. Fill a sheet that is not hidden.")
    return tables


def json_tables(text: str, reading: Reading) -> list[Table]:
    """Several lists are like the sheets of a workbook."""
    reading.format = Format.JSON.value
    lists = json_lists(text, reading)
    reading.sheets = list(lists) if len(lists) > 1 else []
    tables = []
    for name in _wanted_sheets(reading, list(lists)) or lists:
        header, rows = json_rows(lists[name], quoted(reading.name))
        tables.append(table_of(rows, reading, header, name if reading.sheets else ""))
    return tables


def _wanted_sheets(reading: Reading, names: list[str]) -> list[str]:
    chosen = reading.choices.sheet
    if chosen and chosen not in names:
        raise LexcoreError(f"{quoted(reading.name)} has no sheet {quoted(chosen)}. Choose from {examples(names, 12)}.")
    return [chosen] if chosen else reading.sheets


def _parquet_rows(content: bytes, place: str) -> Iterator[Row]:
    """The header, and then the rows."""
    import pyarrow
    import pyarrow.parquet

    try:
        file = pyarrow.parquet.ParquetFile(io.BytesIO(content))
        limits.CELLS.check(file.metadata.num_rows * file.metadata.num_columns, place)
        groups = map(file.metadata.row_group, range(file.num_row_groups))
        limits.WORKBOOK_BYTES.check(sum(group.total_byte_size for group in groups), place)
        yield file.schema_arrow.names
        for batch in file.iter_batches(batch_size=256):
            for values in zip(*(column.to_pylist() for column in batch.columns), strict=True):
                yield list(map(cell_of, values))
    except (pyarrow.ArrowException, OSError, ValueError):
        raise LexcoreError(f"{place} is a damaged Parquet file. Export it again.") from None
