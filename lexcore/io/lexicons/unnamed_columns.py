"""Tables with no header, whose labels, scores and lists are told by their content."""

import numpy as np

from lexcore.compute import Flags
from lexcore.errors import LexcoreError
from lexcore.io.lexicons.header import Header, Sample, holds_labels
from lexcore.io.lexicons.named_columns import labelled, read_named_columns, refuse_tables_side_by_side
from lexcore.io.lexicons.nonsense import refuse_columns_without_words, refuse_numbers
from lexcore.io.lexicons.pair_reader import LAYOUTS, PairReader
from lexcore.io.lexicons.relation_rows import RelationRows
from lexcore.io.tables.cells import Cells
from lexcore.io.tables.labels import column, holds_no_words, is_number, relation_named
from lexcore.io.tables.lists import has_hashed_lists, has_lists, split_lists
from lexcore.wording import counted, examples

_THREE_COLUMNS = Header(("word", "synonyms", "antonyms"), [0], {1: "synonym", 2: "antonym"}, None)
_MOST_COLUMNS = 20
_LAST = -1


def read_unnamed_columns(table: RelationRows, reader: PairReader) -> None:
    rows = [row for row in table.cells.sample().values() if sum(map(bool, row)) > 1]
    refuse_numbers(rows, reader)
    label = _label_column(rows, reader)
    if reader.layout == "columns" or (reader.layout is None and label is None and _has_two_lists(table, rows, reader)):
        cells = reader.leave_out(table.cells, table.cells.widths != 3, "without exactly three cells")
        read_named_columns(table.with_cells(cells), _THREE_COLUMNS, reader)
        reader.ways["rows of a word, its synonyms and its antonyms"] = None
        return
    if label is not None:
        table = _without_labels(table, label, reader)
    cells = table.cells
    if reader.layout in (None, "pairs"):
        cells = _without_extra_columns(cells, rows, label, reader)
    refuse_columns_without_words(cells, reader)
    table = table.with_cells(cells)
    if reader.layout != "pairs" and not table.whole_words and has_lists(cells):
        split = split_lists(cells, ~cells.firsts, reader.place)
        listing = split.counts > cells.counts
        # Among groups, the odd cell with a comma is a phrase.
        if not table.grouped.any() or 5 * listing.sum() >= np.count_nonzero(cells.counts):
            table = RelationRows(split, table.relations, table.grouped & ~listing)
    reader.add(table, reader.layout)


def _label_column(rows: Sample, reader: PairReader) -> int | None:
    long = [row for row in rows if sum(map(bool, row)) > 2]
    if 2 * len(long) < len(rows):
        return None
    candidates = [*range(min(max(map(len, long), default=0), _MOST_COLUMNS)), _LAST]
    labels = {number: list(filter(relation_named, column(long, number))) for number in candidates}
    sure = {number: sum(bool(relation_named(label, surely=True)) for label in labels[number]) for number in labels}
    best = max(candidates, key=lambda number: (len(labels[number]), sure[number]))
    if len(labels[best]) == 1 and (len(long) > 2 or (reader.relation and not sure[best])):
        return None  # as in `like, alike, similar`
    return best if holds_labels(column(long, best)) else None


def _without_labels(table: RelationRows, label: int, reader: PairReader) -> RelationRows:
    def labels_among(cells: Cells) -> Flags:
        place = cells.widths[cells.rows] - 1 if label == _LAST else label
        return (cells.columns == place) & (cells.widths[cells.rows] > 2)

    table = labelled(table, table.cells.where(labels_among(table.cells)), reader, surely=False)
    return table.with_cells(table.cells.where(~labels_among(table.cells)))


def _has_two_lists(table: RelationRows, rows: Sample, reader: PairReader) -> bool:
    """Whether rows are like Fallows's: a word, its synonyms and its antonyms. Other pairs of lists may be anything."""
    if table.whole_words or 2 * sum(len(row) == 3 for row in rows) < len(rows):
        return False
    second, third = table.cells.in_columns([1]), table.cells.in_columns([2])
    if has_hashed_lists(second):
        return True
    if has_lists(second) and has_lists(third):
        raise LexcoreError(
            f"{reader.place} has two columns of lists and no header. "
            f"Add a header such as word,synonyms,antonyms or choose the layout “{LAYOUTS['columns']}” (columns)."
        )
    return False


def _without_extra_columns(cells: Cells, rows: Sample, label: int | None, reader: PairReader) -> Cells:
    """Drops row numbers, scores, parts of speech and what follows a labelled pair, if two columns of words remain."""
    body = rows[1:] if len(rows) > 2 else rows  # the first row may be a header that we do not know
    columns = {number: column(body, number) for number in range(min(max(map(len, body), default=0), _MOST_COLUMNS))}
    full = {number: values for number, values in columns.items() if 2 * len(values) > len(body) and number != label}
    extra = [n for n, values in full.items() if holds_no_words(values) and (len(body) > 1 or not values[0].isalnum())]
    words = [number for number in full if number not in extra]
    refuse_tables_side_by_side(words, [number for number, values in columns.items() if values], reader)
    if label is not None and sum(number < label for number in words) > 1:
        extra += [number for number in columns if number > label]
    dropped = cells.in_columns(extra)
    if len(words) < 2 or not len(dropped):
        return cells
    if label is None and reader.layout is None:
        _refuse_ticks([column(rows, number) for number in extra if number > 1], reader)
    first = dropped.where((dropped.rows == cells.rows[0]) & (label is None))
    named = first.where(first.map(lambda text: not holds_no_words([text])) > 0)
    cells = reader.leave_out(cells, named.counts > 0, "naming the columns")
    shown = examples(dropped.in_rows(named.counts == 0).distinct)
    reader.note(f"ignored {counted(len(set(extra)), 'column')} beside the words: {shown}")
    reader.reading.show_columns(words)
    return cells.where(~np.isin(cells.columns, extra))


def _refuse_ticks(columns: list[list[str]], reader: PairReader) -> None:
    for values in (set(filter(is_number, values)) for values in columns):
        if values in ({"0", "1"}, {"-1", "1"}):
            raise LexcoreError(
                f"{reader.place} labels its pairs {examples(sorted(values))}, which could mean either relation. "
                "Use the labels synonym and antonym."
            )
