"""Tables from text files and sheets: their titles, headings and header rows."""

from dataclasses import replace
from itertools import islice

import numpy as np

from lexcore.compute import Flags, Ints
from lexcore.io.lexicons.chosen_columns import read_chosen_columns
from lexcore.io.lexicons.header import Sample, is_header, is_labelled_pair, read_header
from lexcore.io.lexicons.named_columns import read_named_columns
from lexcore.io.lexicons.pair_reader import PairReader
from lexcore.io.lexicons.relation_rows import CODES, NO_RELATION, RelationRows
from lexcore.io.lexicons.unnamed_columns import read_unnamed_columns
from lexcore.io.reading import MOST_OPENING_ROWS
from lexcore.io.tables import limits
from lexcore.io.tables.cells import Cells
from lexcore.io.tables.labels import is_heading, relation_named, role_named
from lexcore.wording import quoted


def read_table(table: RelationRows, reader: PairReader) -> None:
    table = under_headings(table)
    cells = table.cells
    sample = cells.sample()
    reader.reading.show_cells(sample.values())
    position = header_position(list(sample.values()))
    if reader.reading.choices.columns:
        read_chosen_columns(table, position, reader)
        return
    if position is None:
        read_unnamed_columns(table, reader)
        return
    first = list(sample)[position]
    cells = reader.leave_out(cells, _title_rows(cells, first), "above the header", understood=True)
    names, sections = _sections(cells, first, reader.place)
    for number, header in enumerate(names):
        section = cells.in_rows(sections == number)
        read_named_columns(table.with_cells(section), read_header(header, [*section.sample().values()]), reader)
        reader.ways = {f"under the header {quoted(', '.join(filter(None, names[0])))}": None}


def header_position(rows: Sample) -> int | None:
    """Which of a file's first rows is its header, if any is."""
    first = True
    for position, row in enumerate(islice(rows, MOST_OPENING_ROWS)):
        above, below = rows[:position], rows[position + 1 :]
        if is_header(row, below, first) and not is_labelled_pair(row, above, below):
            return position
        first = first and sum(map(bool, row)) < 2
    return None


def under_headings(table: RelationRows) -> RelationRows:
    """Gives the rows below a heading such as `Antonyms:` its relation, and drops the heading."""
    cells = table.cells
    lone = cells.in_rows(cells.counts == 1)
    headings = lone.where(lone.map(is_heading) > 0)
    # In a long list of words, `antonyms` may simply be a word that has no partner.
    if len(headings) and headings.rows[0] != cells.rows[0]:
        headings = headings.where(headings.map(lambda text: not (text.isalpha() and text.islower())) > 0)
    if not len(headings):
        return table
    codes = np.append(headings.map(lambda text: CODES[relation_named(text)]), NO_RELATION)
    above = codes[np.cumsum(headings.counts) - 1]
    return replace(table, cells=cells.in_rows(headings.counts == 0), relations=above).with_relations(table.relations)


def _title_rows(cells: Cells, header: int) -> Flags:
    """The rows above the header, except for pairs: sorting a sheet can move its header down."""
    top = header
    while top and cells.counts[top - 1] == cells.counts[header]:
        row = [text for text in cells.row(top - 1) if text]
        if row[0][0].isupper() and not any(map(relation_named, row)):
            break
        top -= 1
    return np.arange(len(cells.widths)) < top


def _sections(cells: Cells, first: int, place: str) -> tuple[list[tuple[str, ...]], Ints]:
    """The distinct headers, for tables may follow one another, and for each row its header's number, or -1."""
    header = cells.row(first)
    opening = next(filter(None, header))
    starts = cells.where(cells.ids == cells.texts.index(opening))
    seconds = cells.in_rows(starts.counts > 0)
    seconds = seconds.where(seconds.places == 1)
    seconds = seconds.where(
        seconds.map(lambda text: bool(text in header or role_named(text) or relation_named(text))) > 0
    )
    numbers = {tuple(header): 0}
    marks = {first: 0}
    for row in seconds.rows[seconds.rows > first].tolist():
        names = tuple(cells.row(row))
        if names in numbers or _is_another_header(names, header):
            marks[row] = numbers.setdefault(names, len(numbers))
            limits.HEADERS.check(len(numbers), place)
    rows = np.array(list(marks))
    sections = np.repeat(np.array([0, *marks.values()], dtype=np.int8), np.diff([0, *rows, len(cells.widths)]))
    sections[rows] = -1
    return list(numbers), sections


def _is_another_header(names: tuple[str, ...], first: list[str]) -> bool:
    """Under a column of labels, `word, synonym, antonym` is a labelled pair."""
    return "label" not in map(role_named, first) and is_header(names, [], first=False)
