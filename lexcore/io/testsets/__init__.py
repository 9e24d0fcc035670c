"""Test sets, from the public files and from tables that users make. Each is named after its file unless told."""

from lexcore.arguments import checked
from lexcore.data import Groups, LabelledPairs, Questions, RatedPairs, TestSet
from lexcore.errors import LexcoreError
from lexcore.io.sources import SourceOrFile
from lexcore.io.tables.rows import read_rows
from lexcore.io.testsets.groups import read_groups
from lexcore.io.testsets.pairs import label_column, rating_column, read_labelled_pairs, read_rated_pairs
from lexcore.io.testsets.questions import holds_questions, read_questions


def load_questions(source: SourceOrFile, name: str | None = None) -> Questions:
    """Lines of `target: a b c :: answer`, or rows of a target, its candidates and the answer."""
    return read_questions(read_rows(source, name))


def load_labelled_pairs(source: SourceOrFile, name: str | None = None) -> LabelledPairs:
    """Rows of two words and a label: 1 or `antonym`, 0 or `synonym`."""
    return read_labelled_pairs(read_rows(source, name))


def load_rated_pairs(source: SourceOrFile, name: str | None = None) -> RatedPairs:
    """Rows of two words and a number."""
    return read_rated_pairs(read_rows(source, name))


@checked
def load_groups(source: SourceOrFile, name: str | None = None) -> Groups:
    """Rows of a category and its words, or else one group of synonyms to a row."""
    return read_groups(read_rows(source, name))


@checked
def load_test_set(source: SourceOrFile) -> TestSet:
    """Questions, labelled pairs or rated pairs, whichever the file holds."""
    rows = read_rows(source, None)
    if holds_questions(rows):
        return read_questions(rows)
    label, rating = label_column(rows), rating_column(rows)
    if label is None and rating is None:
        raise LexcoreError(
            f"Cannot tell what {rows.place} tests. Each row needs two words and a rating, two words and a label "
            "(synonym or antonym), or the form “target: a b c :: answer”."
        )
    if label is None:
        return read_rated_pairs(rows)
    if rating in (None, label):
        return read_labelled_pairs(rows)
    raise LexcoreError(f"Cannot tell whether {rows.place} tests its labels or its ratings. Delete one of the columns.")
