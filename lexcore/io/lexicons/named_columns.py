"""Tables whose header says which columns hold words, lists and labels."""

from itertools import pairwise

import numpy as np

from lexcore.compute import Ints
from lexcore.errors import LexcoreError
from lexcore.io.lexicons.header import Header, holds_truths
from lexcore.io.lexicons.pair_reader import PairReader
from lexcore.io.lexicons.relation_rows import CODES, NO_RELATION, RelationRows
from lexcore.io.tables.cells import Cells
from lexcore.io.tables.labels import relation_named, truth_of
from lexcore.io.tables.lists import is_joined, is_placeholder, split_lists
from lexcore.wording import counted, examples


def read_named_columns(table: RelationRows, header: Header, reader: PairReader) -> None:
    if header.label is not None:
        table = labelled(table, table.cells.in_columns([header.label]), reader, surely=True)
    if not header.lists:
        _read_words(table, header, reader)
    elif len(header.words) > 1 and holds_truths(table.cells.in_columns([*header.lists]).first_texts()):
        _read_ticks(table, header, reader)
    else:
        _read_lists(table, header, reader)
    used = {*header.words, *header.lists, header.label}
    reader.reading.show_columns(sorted(number for number in used if number is not None), header.names)
    if ignored := [name for number, name in enumerate(header.names) if name and number not in used]:
        reader.note(f"ignored {counted(len(ignored), 'column')}: {examples(ignored)}")


def labelled(table: RelationRows, labels: Cells, reader: PairReader, surely: bool) -> RelationRows:
    """Gives each row the relation that its label names, and leaves out the rows whose label is unknown.

    Unless the column is `surely` one of labels, those rows count against the reading.
    """
    relations = labels.by_row(labels.map(lambda label: CODES[relation_named(label)]), missing=NO_RELATION)
    unknown = (relations == NO_RELATION) & (labels.counts > 0)
    named = examples(labels.in_rows(unknown).distinct)
    if len(labels) and (relations == NO_RELATION).all():
        raise LexcoreError(f"{reader.place} labels its pairs {named}. Use the labels synonym, antonym or related.")
    cells = reader.leave_out(table.cells, unknown, f"with an unknown label ({named})", understood=surely)
    table = table.with_relations(relations)
    if len(labels) and reader.relation is None:
        cells = reader.leave_out(cells, table.relations == NO_RELATION, "with no label")
    return table.with_cells(cells)


def refuse_tables_side_by_side(words: list[int], filled: list[int], reader: PairReader) -> None:
    """Two blocks of word columns with a blank column between them would run together into one row of words."""
    if any(set(range(left, right)) - set(filled) for left, right in pairwise(words[1:-1])):
        raise LexcoreError(f"{reader.place} has two tables side by side. Put one below the other.")


def _read_words(table: RelationRows, header: Header, reader: PairReader) -> None:
    cells = table.cells
    named = [number for number, name in enumerate(header.names) if name]
    refuse_tables_side_by_side(header.words, named, reader)
    beyond = cells.columns > named[-1]
    if header.label is None and named[-1] in header.words:
        # The last name stands for all the cells after it, as in `word,variants`.
        words = cells.where(beyond | np.isin(cells.columns, header.words))
    else:
        words = cells.in_columns(header.words)
        if beyond.any():
            reader.note(f"ignored cells beyond the header: {examples(cells.where(beyond).distinct)}")
    if header.words and header.names[header.words[-1]].lower().endswith("s"):
        words = split_lists(words, words.columns >= header.words[-1], reader.place)
    elif any(map(is_joined, words.texts)):
        words = split_lists(words, words.map(is_joined) > 0, reader.place)
    reader.add(table.with_cells(words), {1: "group", 2: "list"}.get(len(header.words), reader.layout))


def _read_ticks(table: RelationRows, header: Header, reader: PairReader) -> None:
    """Reads `word1, word2, is_antonym`. A pair that is not one of antonyms need not be one of synonyms."""
    for number, relation in header.lists.items():
        ticks = table.cells.in_columns([number])
        ticked = ticks.map(lambda text: truth_of(text) is True) > 0
        table = table.with_relations(ticks.by_row(np.where(ticked, CODES[relation], NO_RELATION), missing=NO_RELATION))
    cells = reader.leave_out(table.cells, table.relations == NO_RELATION, "with no relation ticked", understood=True)
    reader.add(table.with_cells(cells.in_columns(header.words)), "list")


def _read_lists(table: RelationRows, header: Header, reader: PairReader) -> None:
    cells = table.cells
    if len(set(header.lists.values())) > 1:
        if not header.words:
            raise LexcoreError(f"{reader.place} has columns of synonyms and antonyms but none of words. Add one.")
        # An unquoted list has spilled over, and nothing shows where the next one starts.
        spilled = cells.where(cells.columns >= len(header.names)).counts > 0
        cells = reader.leave_out(cells, spilled, "with more cells than the header")
    owners = _owners(header, cells.widths.max(initial=0))
    listed = cells.where(np.isin(owners, [*header.lists]).take(cells.columns))
    if (blank := listed.map(is_placeholder) > 0).any():
        reader.note(f"took {examples(listed.where(blank).distinct)} for an empty list")
        listed = listed.where(~blank)
    words = split_lists(listed, np.ones(len(listed), dtype=bool), reader.place)
    if not header.words:
        relations = np.full_like(table.relations, CODES[next(iter(header.lists.values()))])
        reader.add(RelationRows(words, relations, np.ones_like(table.grouped)), reader.layout)
        return
    for number, relation in header.lists.items():
        others = words.where(owners.take(words.columns) == number)
        relations = np.where(
            (table.relations != NO_RELATION) & (header.label is not None), table.relations, CODES[relation]
        )
        reader.add_lists(cells.in_columns([header.head_of(number)]), others, relations)


def _owners(header: Header, width: int) -> Ints:
    """For each column, the one whose list it holds, or -1. A column with no name continues the list on its left."""
    owners = np.full(width, -1)
    for number in np.flatnonzero(list(map(bool, header.names))):
        owners[number:] = number
    owners[[number for number in header.words if number < width]] = -1
    return owners
