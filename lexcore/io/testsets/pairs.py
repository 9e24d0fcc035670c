"""Pairs of words with a label or a rating."""

import re
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from lexcore.data import Cell, LabelledPairs, Pair, RatedPairs
from lexcore.errors import LexcoreError
from lexcore.io.reading import SHOWN_ROWS
from lexcore.io.tables.grid import Row
from lexcore.io.tables.labels import (
    MEAN_HEADING,
    is_missing,
    is_number,
    number_of,
    plain,
    relation_named,
    share,
    truth_of,
)
from lexcore.io.tables.needs import WORD, Need, pick
from lexcore.io.tables.table import Column, Table
from lexcore.wording import counted

_RATING_HEADING = r"(?:.* )?(?:score|rating|sim|similarity|human|gold|relatedness|related|dist|distance|mean|avg)\b.*"
_DISTANCE = re.compile(r"\b(?:dist|distance|dissimilarity)\b")
_FRACTION = re.compile(r"[.,]0*[1-9]")


def _holds_words(column: Column) -> bool:
    if sum(not one.holds_numbers for one in column.table.columns) == 2:
        return not column.holds_numbers and not _holds_labels(column)
    return WORD.fits(column) and not _holds_labels(column) and not _holds_ticks(column)


def _holds_values(column: Column) -> bool:
    if not column.holds_numbers:
        return not _holds_words(column) and (_holds_labels(column) or _holds_ticks(column))
    # Raters give whole numbers, and their mean has fractions.
    return bool(column.name) or _has_fractions(column) or not any(map(_has_fractions, column.table.columns))


_PAIR_WORD = replace(WORD, role="a word of each pair", fits=_holds_words)
_VALUE = Need("the label or rating", (MEAN_HEADING, "sim lex|simlex", _RATING_HEADING), _holds_values, several=True)


def read_pairs(table: Table) -> LabelledPairs | RatedPairs:
    table = table.headed(_is_header)
    is_pairs = sum(map(_holds_words, table.columns)) > 1 and any(map(_holds_values, table.columns))
    if not is_pairs and not table.reading.choices.columns:
        raise LexcoreError(
            f"Cannot tell what {table.place} tests. Each row needs two words and a rating, two words and a label "
            "(synonym or antonym), or the form “target: a b c :: answer”."
        )
    # A label and a rating make two different tests, so with both there, no heading decides.
    value = replace(_VALUE, headings=()) if any(map(_holds_labels, table.columns)) else _VALUE
    first, second, *values = pick(table, _PAIR_WORD, _PAIR_WORD, value)
    pairs = tuple(zip(first.cells, second.cells, strict=True))
    is_ticked = _holds_ticks(values[0]) and not _VALUE.is_named(values[0].name)
    if len(values) == 1 and (_holds_labels(values[0]) or is_ticked):
        return _labelled(table, pairs, values[0])
    return _rated(table, pairs, values)


def _labelled(table: Table, pairs: tuple[Pair, ...], column: Column) -> LabelledPairs:
    labels = list(map(_opposite if _holds_labels(column) else truth_of, column.cells))
    _refuse_gaps(table, pairs, labels, "two words and a label (antonym or 1, synonym or 0)")
    ticks_synonyms = not _holds_labels(column) and relation_named(column.name) == "synonym"
    opposites = tuple(label != ticks_synonyms for label in labels)
    _show(table, "labelled pair", pairs, "label", ["antonym" if one else "synonym" for one in opposites[:SHOWN_ROWS]])
    return LabelledPairs(table.name, pairs, opposites)


def _rated(table: Table, pairs: tuple[Pair, ...], columns: list[Column]) -> RatedPairs:
    means = list(map(_mean, zip(*(column.cells for column in columns), strict=True)))
    _refuse_gaps(table, pairs, means, "two words and a number")
    ratings = tuple(mean for mean in means if mean is not None)
    if _DISTANCE.search(plain(columns[0].name)):
        ratings = tuple(-rating for rating in ratings)
        table.reading.notes.append(f"{table.place} gives distances, so they were negated: higher means more alike.")
    _show(table, "rated pair", pairs, "rating", ratings[:SHOWN_ROWS])
    return RatedPairs(table.name, pairs, ratings)


def _refuse_gaps(table: Table, pairs: tuple[Pair, ...], values: Sequence[object], wanted: str) -> None:
    table.refuse_faults((not all(pair) or value is None for pair, value in zip(pairs, values, strict=True)), wanted)


def _show(table: Table, noun: str, pairs: tuple[Pair, ...], kind: str, values: Sequence[Cell]) -> None:
    table.reading.summary = counted(len(pairs), noun)
    shown = zip(pairs, values, strict=False)
    table.reading.rows = [{"word": first, "partner": second, kind: value} for (first, second), value in shown]


def _is_header(row: Row) -> bool:
    """Every pair has a label or a rating, so a row with neither is the header."""
    names = list(filter(None, row))
    has_value = any(is_number(name) or is_missing(name) or truth_of(name) is not None for name in names)
    has_label = any(map(relation_named, names)) and sum(map(WORD.is_named, names)) < 2
    return len(names) > 2 and not has_value and not has_label


def _holds_labels(column: Column) -> bool:
    return share(lambda cell: _opposite(cell) is not None, column.sample) >= 0.5


def _holds_ticks(column: Column) -> bool:
    ticks = [cell.lower() for cell in column.sample if truth_of(cell) is not None]
    if 2 * len(ticks) <= len(column.sample) or set(ticks) == {"n"}:  # n alone is for nouns.
        return False
    return all(truth_of(cell) is not None for cell in column.distinct if is_number(cell))


def _has_fractions(column: Column) -> bool:
    return column.holds_numbers and share(_FRACTION.search, column.sample) >= 0.5


def _opposite(label: str) -> bool | None:
    relation = relation_named(label)
    return relation == "antonym" if relation in ("antonym", "synonym") else None


def _mean(cells: Sequence[str]) -> float | None:
    """A rater may have skipped a pair."""
    given = [cell for cell in cells if not is_missing(cell)]
    numbers = [number for number in map(number_of, given) if number is not None]
    return fmean(numbers) if numbers and len(numbers) == len(given) else None
