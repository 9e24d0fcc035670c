"""Groups of synonyms, and categories."""

import re
from collections.abc import Iterable
from itertools import chain

from lexcore.data import Groups
from lexcore.errors import LexcoreError
from lexcore.io.reading import SHOWN_ROWS, SPACES, ChoiceNeeded
from lexcore.io.tables.categories import (
    CATEGORY,
    MEMBER,
    by_columns,
    by_pairs,
    by_rows,
    has_named_lines,
    holds_names,
    merged,
)
from lexcore.io.tables.grid import Row
from lexcore.io.tables.labels import is_number, share
from lexcore.io.tables.needs import chosen_columns
from lexcore.io.tables.table import Table
from lexcore.wording import counted

LAYOUTS = {"rows": "A group in each row", "columns": "A category in each column"}


def read_groups(table: Table, layout: str | None) -> Groups:
    reading = table.reading
    if any(re.fullmatch(r": \S+", " ".join(row)) for row in table.top(1)):
        raise LexcoreError(f"{table.place} holds analogy questions, whose four words are no group. Use another file.")
    layout = layout or _layout_of(table)
    listed = _listed(table, layout)
    distinct = (tuple(dict.fromkeys(filter(None, words))) for words in listed)
    groups = tuple(group for group in distinct if len(group) > 1)
    if not groups or _is_numeric(groups):
        raise LexcoreError(
            f"{table.place} holds no groups. Each row should be a group of two or more words, or a category and a word."
        )
    says_synonyms = "syn" in " ".join(reading.columns).lower()
    are_synonyms = says_synonyms or (layout == "rows" and "categor" not in table.place.lower())
    reading.layout = LAYOUTS.get(layout, "named groups").lower()
    reading.summary = counted(len(groups), "group")
    reading.rows = [{"group": ", ".join(group[:20])} for group in groups[:SHOWN_ROWS]]
    return Groups(table.name, "synonyms" if are_synonyms else "categories", groups)


def _listed(table: Table, layout: str) -> Iterable[list[str]]:
    notes = table.reading.notes
    if layout == "pairs":
        return merged(by_pairs(table.headed(_is_header)), notes).values()
    if layout == "lines":
        named = by_rows(table.below_titles(next(at for at, row in enumerate(table.rows()) if ":" in row[0])))
        return [words if len(words) > 1 else " ".join(words).split() for words in merged(named, notes).values()]
    if layout == "columns" or table.reading.choices.header is not None:
        table = table.headed(lambda _: True, usually=True)
    chosen = chosen_columns(table)
    if layout == "columns":
        return merged(by_columns(chosen or table.columns), notes).values()
    rows = (table.only(chosen) if chosen else table).rows()
    return (row if len(row) > 1 else row[0].split() for row in rows)


def _layout_of(table: Table) -> str:
    if len(table.reading.choices.columns) == 2 or any(map(_is_header, [table.header, *table.top(10)])):
        return "pairs"
    if has_named_lines(table):
        return "lines"
    if len(table.columns) == 2 and any(map(holds_names, table.columns + table.where(slice(1, None)).columns)):
        return "pairs"
    return "columns" if _has_named_columns(table) else "rows"


def _has_named_columns(table: Table) -> bool:
    """Whether the first row names columns. Its capitals, or gaps below it, must show that."""
    rows = list(table.rows())
    sizes = [sum(map(bool, row)) for row in rows]
    if len(rows) < 3 or sizes[0] < 2 or sizes != sorted(sizes, reverse=True) or _is_numeric(rows):
        return bool(table.header)
    has_gaps = any(name and not cell for row in rows for name, cell in zip(rows[0], row, strict=False))
    has_capitals = not any(map(str.islower, rows[0])) and share(str.islower, chain(*rows[1:])) > 0.5
    if table.header or has_gaps or has_capitals:
        return True
    if len(rows) <= sizes[0] or table.reading.separator == SPACES or "syn" in table.place.lower():
        return False
    question = f"Cannot tell whether the groups of {table.place} are its rows or its columns."
    answers = {label: layout for layout, label in LAYOUTS.items()}
    raise ChoiceNeeded(question, "Choose a layout: rows or columns.", "layout", answers, table.reading)


def _is_header(row: Row) -> bool:
    return any(map(CATEGORY.is_named, row)) and any(map(MEMBER.is_named, row))


def _is_numeric(rows: Iterable[Iterable[str]]) -> bool:
    """Whether half or more is numbers, as in a file of vectors or ratings."""
    return share(is_number, chain(*rows)) >= 0.5
