"""Pairs of words with a label or a rating."""

import re
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import TypeVar

from lexcore.data import Cell, LabelledPairs, Pair, RatedPairs
from lexcore.io.reading import SHOWN_ROWS
from lexcore.io.tables.labels import is_number, plain, relation_named, truth_of
from lexcore.io.tables.rows import NumberedRows, Row, cell_at
from lexcore.io.testsets.pair_columns import PairColumns, opposite

_Value = TypeVar("_Value")

_LABELLED = "two words and a label (antonym or 1, synonym or 0)"
_RATED = "two words and a number"
_NAME = re.compile(r"(?:[^\W\d]|[ ()])+\d*(?<! \d)")
_NO_VALUE = ("na", "nan", "inf", "infinity", "none", "null")
_DISTANCE = re.compile(r"\b(?:dist|distance|dissimilarity)\b")


def read_labelled_pairs(rows: NumberedRows, columns: PairColumns) -> LabelledPairs:
    number = columns.values[0]
    if any(opposite(cell_at(row, number)) is not None for row in rows.sample):
        pairs, opposites = _pairs(rows, columns, lambda cells: opposite(cells[0]), _LABELLED)
    else:
        pairs, ticked = _pairs(rows, columns, lambda cells: truth_of(cells[0]), _LABELLED)
        ticks_synonyms = relation_named(cell_at(columns.header, number)) == "synonym"
        opposites = tuple(tick != ticks_synonyms for tick in ticked)
    labels = ["antonym" if one else "synonym" for one in opposites[:SHOWN_ROWS]]
    _show(rows, "labelled pairs", pairs, "label", labels)
    return LabelledPairs(rows.name, pairs, opposites)


def read_rated_pairs(rows: NumberedRows, columns: PairColumns) -> RatedPairs:
    pairs, ratings = _pairs(rows, columns, _mean, _RATED)
    if _DISTANCE.search(plain(cell_at(columns.header, columns.values[0]))):
        ratings = tuple(-rating for rating in ratings)
        rows.reading.notes.append(f"{rows.place} gives distances, so they were negated: higher means more alike.")
    _show(rows, "rated pairs", pairs, "rating", ratings[:SHOWN_ROWS])
    return RatedPairs(rows.name, pairs, ratings)


def _pairs(
    rows: NumberedRows, columns: PairColumns, value_of: Callable[[Row], _Value | None], wanted: str
) -> tuple[tuple[Pair, ...], tuple[_Value, ...]]:
    def item_of(row: Row) -> tuple[Pair, _Value] | None:
        first, second = cell_at(row, columns.words[0]), cell_at(row, columns.words[1])
        value = value_of([cell_at(row, number) for number in columns.values])
        return ((first, second), value) if first and second and value is not None else None

    if not rows.reading.columns:
        rows.reading.show_columns([*columns.words, *columns.values], () if item_of(columns.header) else columns.header)
    pairs, values = zip(*rows.parse(item_of, wanted, _is_all_names), strict=True)
    return pairs, values


def _show(rows: NumberedRows, form: str, pairs: tuple[Pair, ...], kind: str, values: Sequence[Cell]) -> None:
    rows.reading.format = form
    shown = zip(pairs, values, strict=False)
    rows.reading.rows = [{"word": first, "partner": second, kind: value} for (first, second), value in shown]


def _is_all_names(row: Row) -> bool:
    """A row of words with no value is a header, whatever they are."""
    names = list(filter(None, row))
    return len(names) > 2 and all(_NAME.fullmatch(name) and name.lower() not in _NO_VALUE for name in names)


def _mean(cells: Row) -> float | None:
    """A rater may have skipped a pair."""
    given = list(filter(None, cells))
    return fmean([float(cell.replace(",", ".")) for cell in given]) if given and all(map(is_number, given)) else None
