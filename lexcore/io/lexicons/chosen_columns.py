"""Tables whose columns the user chose: the words, and then perhaps their label."""

import numpy as np

from lexcore.io.lexicons.header import holds_labels, read_header
from lexcore.io.lexicons.named_columns import labelled, read_named_columns
from lexcore.io.lexicons.pair_reader import PairReader
from lexcore.io.lexicons.relation_rows import RelationRows
from lexcore.io.tables.labels import relation_named
from lexcore.io.tables.lists import split_lists


def read_chosen_columns(table: RelationRows, header: int | None, reader: PairReader) -> None:
    """`header` is the position among the first rows of one that looks like a header, if any does."""
    sample = table.cells.sample()
    numbers, named = reader.reading.choices.locate(list(sample.values()), reader.place)
    header = header if named is None else named
    top, names = (-1, []) if header is None else list(sample.items())[header]
    cells = table.cells.in_rows(np.arange(len(table.relations)) > top).rearranged(numbers)
    chosen_names = [names[number] if number < len(names) else "" for number in numbers]
    if any(map(relation_named, chosen_names)):
        read_named_columns(table.with_cells(cells), read_header(chosen_names, [*cells.sample().values()]), reader)
    else:
        _read_words(table.with_cells(cells), len(numbers), reader)
    reader.reading.show_columns(numbers, names)


def _read_words(table: RelationRows, width: int, reader: PairReader) -> None:
    last = table.cells.in_columns([width - 1])
    if width > 2 and holds_labels(last.first_texts()):
        table, width = labelled(table, last, reader, surely=True), width - 1
    cells = table.cells.in_columns(range(width))
    if width <= 2 and reader.layout != "pairs":
        cells = split_lists(cells, cells.columns == width - 1, reader.place)
    reader.add(table.with_cells(cells), reader.layout or {1: "group", 2: "list"}.get(width))
