"""Test sets, from the public files and from tables that users make. Each is named after its file unless told."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import PurePath
from typing import Literal

from lexcore.arguments import checked
from lexcore.data import Groups, TestSet
from lexcore.io.reading import Choices, Columns, OnReading, recorded
from lexcore.io.sources import SourceOrFile, read_source
from lexcore.io.tables.limits import SMALL_FILE_BYTES, Limit
from lexcore.io.tables.loading import only_table, read_tables
from lexcore.io.tables.table import Table
from lexcore.io.testsets.analogies import holds_analogies, read_analogies
from lexcore.io.testsets.groups import read_groups
from lexcore.io.testsets.pairs import read_pairs
from lexcore.io.testsets.questions import holds_questions, read_questions
from lexcore.wording import counted

_ROWS = Limit(500_000, "rows")
_ROW_CELLS = Limit(1_000, "cells in a row", "Put each question, pair or group on a line of its own.")


@checked
def load_groups(
    source: SourceOrFile,
    *,
    name: str | None = None,
    layout: Literal["rows", "columns"] | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    columns: Columns | None = None,
    header: bool | None = None,
    sheet: str | None = None,
    on_reading: OnReading = None,
) -> Groups:
    """Rows of a category and its words, one group of synonyms to a row, or one named category to a column.

    `layout` says that each row, or each column, is a group.
    """
    with _opened(source, name, Choices.of(encoding, separator, columns, header, sheet), on_reading) as table:
        return read_groups(table, layout)


@checked
def load_test_set(
    source: SourceOrFile,
    *,
    name: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    columns: Columns | None = None,
    header: bool | None = None,
    sheet: str | None = None,
    on_reading: OnReading = None,
) -> TestSet:
    """Questions, labelled pairs, rated pairs or analogies, whichever the file holds.

    `columns` are those of the two words, and then that of the label or rating. Several ratings are averaged.
    """
    with _opened(source, name, Choices.of(encoding, separator, columns, header, sheet), on_reading) as table:
        if holds_questions(table):
            return read_questions(table)
        if columns or not holds_analogies(table.sample):
            return read_pairs(table)
        analogies = read_analogies(table.name, table.where(slice(bool(header), None)).rows())
        table.reading.summary = counted(sum(map(len, analogies.sections)), "analogy", "analogies")
        return analogies


@contextmanager
def _opened(source: SourceOrFile, name: str | None, choices: Choices, on_reading: OnReading) -> Iterator[Table]:
    file_name, content = read_source(source, SMALL_FILE_BYTES)
    with recorded(file_name, choices, on_reading) as reading:
        table = only_table(read_tables(content, reading))
        _ROWS.check(len(table), table.place)
        _ROW_CELLS.check(table.width, table.place)
        yield replace(table, name=name or PurePath(file_name).stem)
