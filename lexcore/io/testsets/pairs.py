"""Pairs of words with a label or a rating. Columns are told by their content, so others may stand between them."""

import re
from collections.abc import Callable
from typing import TypeVar

from lexcore.data import LabelledPairs, Pair, RatedPairs
from lexcore.io.tables.labels import column, holds_no_words, is_number, plain, relation_named, share, truth_of
from lexcore.io.tables.rows import NumberedRows, Row

_Value = TypeVar("_Value")

_LABELLED = "two words and a label (antonym or 1, synonym or 0)"
_RATED = "two words and a number"
_NAME = re.compile(r"(?:[^\W\d]|[ ()])+\d*(?<! \d)")
_NO_VALUE = ("na", "nan", "inf", "infinity", "none", "null")
_RATING_NAME = re.compile(r"score|rating|sim|mean|average|human|gold|relatedness")


def read_labelled_pairs(rows: NumberedRows) -> LabelledPairs:
    number = label_column(rows)
    if number is None or _is_mostly(_opposite, rows, number):
        return LabelledPairs(rows.name, *_pairs(rows, number, _opposite, _LABELLED))
    pairs, ticked = _pairs(rows, number, truth_of, _LABELLED)
    ticks_synonyms = bool(rows.header(lambda row: relation_named(_cell(row, number)) == "synonym"))
    return LabelledPairs(rows.name, pairs, tuple(tick != ticks_synonyms for tick in ticked))


def read_rated_pairs(rows: NumberedRows) -> RatedPairs:
    return RatedPairs(rows.name, *_pairs(rows, rating_column(rows), _rating, _RATED))


def label_column(rows: NumberedRows) -> int | None:
    """A column of the words for antonym and synonym, or else one of ones and zeros."""
    named = (number for number in reversed(rows.columns) if _is_mostly(_opposite, rows, number))
    ticks = (number for number in reversed(rows.columns) if _holds_ticks(rows, number))
    return next(named, next(ticks, None))


def rating_column(rows: NumberedRows) -> int | None:
    """The column of numbers that is named like a rating, or else the first after the words, or else before them."""
    numeric = [n for n in rows.columns if _is_mostly(_rating, rows, n)]
    if len(words := _word_columns(rows, None)) < 2:
        return None
    header = rows.header(lambda row: any(_cell(row, number) for number in numeric) and _cell(row, words[1]) != "")
    named = (number for number in numeric if _RATING_NAME.search(plain(_cell(header, number))))
    after = (number for number in numeric if number > words[1])
    before = (number for number in numeric if not _are_ids(column(rows.sample, number)))
    return next(named, next(after, next(before, None)))


def _pairs(
    rows: NumberedRows, number: int | None, value_of: Callable[[str], _Value | None], wanted: str
) -> tuple[tuple[Pair, ...], tuple[_Value, ...]]:
    words = _word_columns(rows, number)
    if number is None or len(words) < 2:
        raise rows.refusal(wanted)

    def item_of(row: Row) -> tuple[Pair, _Value] | None:
        first, second, value = _cell(row, words[0]), _cell(row, words[1]), value_of(_cell(row, number))
        return ((first, second), value) if first and second and value is not None else None

    pairs, values = zip(*rows.parse(item_of, wanted, _is_all_names), strict=True)
    return pairs, values


def _is_all_names(row: Row) -> bool:
    """A row of words with no value is a header, whatever they are."""
    names = list(filter(None, row))
    return len(names) > 2 and all(_NAME.fullmatch(name) and name.lower() not in _NO_VALUE for name in names)


def _word_columns(rows: NumberedRows, value_column: int | None) -> list[int]:
    columns = {n: column(rows.sample, n) for n in rows.columns if n != value_column}
    words = [number for number, values in columns.items() if values and not holds_no_words(values)]
    return words if len(words) > 1 else [n for n, values in columns.items() if values and share(is_number, values) < 1]


def _holds_ticks(rows: NumberedRows, number: int) -> bool:
    values = column(list(rows.numbered.values()), number)
    ticks = [value for value in values if truth_of(value) is not None]
    other_numbers = any(map(is_number, set(values) - set(ticks)))
    return len(ticks) > len(values) / 2 and not other_numbers and set(ticks) != {"n"}  # n alone is for nouns


def _is_mostly(value_of: Callable[[str], object], rows: NumberedRows, number: int) -> bool:
    return 2 * sum(value_of(value) is not None for value in column(rows.sample, number)) >= max(len(rows.sample), 1)


def _are_ids(values: list[str]) -> bool:
    return all(map(str.isdecimal, values)) and len(set(values)) == len(values)


def _cell(row: Row, number: int) -> str:
    return row[number] if number < len(row) else ""


def _opposite(label: str) -> bool | None:
    relation = relation_named(label)
    return relation == "antonym" if relation in ("antonym", "synonym") else None


def _rating(text: str) -> float | None:
    return float(text.replace(",", ".")) if is_number(text) else None
