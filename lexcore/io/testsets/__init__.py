"""Test sets, from the public files and from tables that users make. Each is named after its file unless told."""

from typing import Literal

from lexcore.arguments import checked
from lexcore.data import Groups, LabelledPairs, Questions, RatedPairs, TestSet
from lexcore.io.reading import Choices, Columns, OnReading
from lexcore.io.sources import SourceOrFile
from lexcore.io.tables.rows import read_rows
from lexcore.io.testsets.groups import read_groups
from lexcore.io.testsets.pair_columns import pair_columns
from lexcore.io.testsets.pairs import read_labelled_pairs, read_rated_pairs
from lexcore.io.testsets.questions import holds_questions, read_questions


def load_questions(source: SourceOrFile, name: str | None = None) -> Questions:
    """Lines of `target: a b c :: answer`, or rows of a target, its candidates and the answer."""
    with read_rows(source, name) as rows:
        return read_questions(rows)


def load_labelled_pairs(source: SourceOrFile, name: str | None = None) -> LabelledPairs:
    """Rows of two words and a label: 1 or `antonym`, 0 or `synonym`."""
    with read_rows(source, name) as rows:
        return read_labelled_pairs(rows, pair_columns(rows))


def load_rated_pairs(source: SourceOrFile, name: str | None = None) -> RatedPairs:
    """Rows of two words and a number."""
    with read_rows(source, name) as rows:
        return read_rated_pairs(rows, pair_columns(rows))


@checked
def load_groups(
    source: SourceOrFile,
    name: str | None = None,
    *,
    layout: Literal["rows", "columns"] | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    columns: Columns | None = None,
    on_reading: OnReading = None,
) -> Groups:
    """Rows of a category and its words, one group of synonyms to a row, or one named category to a column.

    `layout` says that each row, or each column, is a group.
    """
    with read_rows(source, name, Choices.of(encoding, separator, columns), on_reading) as rows:
        return read_groups(rows, layout)


@checked
def load_test_set(
    source: SourceOrFile,
    *,
    encoding: str | None = None,
    separator: str | None = None,
    columns: Columns | None = None,
    on_reading: OnReading = None,
) -> TestSet:
    """Questions, labelled pairs or rated pairs, whichever the file holds.

    `columns` are those of the two words, and then that of the label or rating. Several ratings are averaged.
    """
    with read_rows(source, None, Choices.of(encoding, separator, columns), on_reading) as rows:
        if holds_questions(rows):
            return read_questions(rows)
        found = pair_columns(rows)
        return (read_labelled_pairs if found.are_labels else read_rated_pairs)(rows, found)
