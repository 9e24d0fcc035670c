"""The part of a sheet that is a table with a header."""

from collections.abc import Callable, Iterable
from itertools import compress, zip_longest

from lexcore.compute import Progress, silent
from lexcore.errors import LexcoreError
from lexcore.io.tables.workbook import read_sheets
from lexcore.wording import counted, quoted

Row = list[str]

_MOST_TITLES, _MOST_CELLS = 10, 5_000_000


def first_sheet(place: str, content: bytes, notes: list[str], progress: Progress = silent) -> Iterable[Row]:
    sheets = [sheet for sheet in read_sheets(place, content, progress) if sheet.visible]
    if sheets[1:]:
        notes.append(f"Read only the first of {len(sheets)} sheets, {quoted(sheets[0].name)}.")
    return sheets[0].rows() if sheets else []


def filled_rows(place: str, rows: Iterable[Row]) -> list[Row]:
    kept, width = [], 0
    for row in filter(any, rows):
        kept.append(row)
        if (width := max(width, len(row))) * len(kept) > _MOST_CELLS:
            raise LexcoreError(f"{place} is over the limit of {_MOST_CELLS:,} cells. Use a smaller file.")
    return kept


def below_titles(rows: list[Row], is_header: Callable[[Row], bool], notes: list[str]) -> list[Row]:
    """From the header down, in rows of one length, without the columns that are empty."""
    widths = [sum(map(bool, row)) for row in rows[:_MOST_TITLES]]
    widest = next((at for at, width in enumerate(widths) if width > max(max(widths) / 2, 1)), 0)
    start = next((at for at, row in enumerate(rows[:_MOST_TITLES]) if is_header(row)), widest)
    if start:
        notes.append(f"Skipped {counted(start, 'row')} above the header, from {quoted(' '.join(rows[0]).strip())}.")
    used = [any(column) for column in zip_longest(*rows[start:])]
    return [list(compress([*row, *[""] * (len(used) - len(row))], used)) for row in rows[start:]]
