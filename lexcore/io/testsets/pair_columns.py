"""Which columns of a test set hold the two words, and which their label or rating. A header decides where it can."""

import re
from typing import NamedTuple

from lexcore.errors import LexcoreError
from lexcore.io.tables.labels import (
    column,
    holds_no_words,
    is_number,
    plain,
    relation_named,
    role_named,
    share,
    truth_of,
)
from lexcore.io.tables.rows import NumberedRows, Row, cell_at
from lexcore.wording import examples

_MEAN = re.compile(r"mean|average|(?<![a-z])avg", re.IGNORECASE)
_RATING = re.compile(r"score|rating|sim|human|gold|relatedness|dist")
_FRACTION = re.compile(r"[.,]0*[1-9]")
_SPREAD = re.compile(r"\b(?:sd|std|stdev|var|variance|deviation)\b")


class PairColumns(NamedTuple):
    header: Row
    words: list[int]
    values: list[int]
    are_labels: bool


def pair_columns(rows: NumberedRows) -> PairColumns:
    cells = {number: column(list(rows.numbered.values()), number) for number in rows.columns}
    typical = {number: column(rows.sample, number) for number in rows.columns}
    full = [number for number in typical if 2 * len(typical[number]) >= len(rows.sample)]
    labels = [n for n in full if 2 * sum(opposite(text) is not None for text in typical[n]) >= len(rows.sample)][-1:]
    numbers = [n for n in full if 2 * sum(map(is_number, typical[n])) >= len(rows.sample)]
    ticks = [number for number in full if _are_ticks(cells[number])]
    texts = [number for number in full if number not in (*labels, *numbers, *ticks)]
    header = rows.header(lambda row: sum(bool(cell_at(row, number)) for number in full) > 2)
    names = {number: cell_at(header, number) for number in full}
    if rows.reading.choices.columns:
        words, numbers = [0, 1], list(range(2, len(rows.sample[0]))) if rows.sample else []
    else:
        named = [number for number in texts if role_named(names[number]) == "word"]
        varied = [
            n for n in texts if not holds_no_words(typical[n]) and len(set(cells[n][-len(rows.sample) - 1 :])) > 1
        ]
        words = next((found[:2] for found in (named, varied, texts) if len(found) > 1), [])
        after = [number for number in numbers if words and number > words[1]]
        numbers = after or [number for number in numbers if not _are_ids(typical[number])]
    ratings = [number for number in numbers if _names_a_rating(names.get(number, ""))]
    if not (words and (labels or ticks or numbers)):
        raise LexcoreError(
            f"Cannot tell what {rows.place} tests. Each row needs two words and a rating, two words and a label "
            "(synonym or antonym), or the form “target: a b c :: answer”."
        )
    if not ratings and (labels or ticks) and set(numbers) <= {*(labels or ticks[-1:])}:
        return PairColumns(header, words, labels or ticks[-1:], are_labels=True)
    if labels or (ticks and not ratings and not rows.reading.choices.columns):
        raise LexcoreError(f"Cannot tell whether {rows.place} tests its labels or its ratings. Choose the columns.")
    if not rows.reading.choices.columns:
        means = [number for number in ratings if _MEAN.search(names[number])]
        # Raters give whole numbers, and their mean has fractions.
        fractional = [number for number in numbers if share(_FRACTION.search, typical[number]) > 0.5]
        found = (means, [n for n in ratings if n not in ticks], ratings, numbers, [] if ratings else fractional)
        numbers = next((one for one in found if len(one) == 1), numbers)
        if len(numbers) > 1:
            raise LexcoreError(
                f"{rows.place} has several columns that could be the rating: {examples(names[n] for n in numbers)}. "
                "Choose the columns: the two words, and then the rating, or each rater to take their mean."
            )
    return PairColumns(header, words, numbers, are_labels=False)


def opposite(label: str) -> bool | None:
    relation = relation_named(label)
    return relation == "antonym" if relation in ("antonym", "synonym") else None


def _names_a_rating(name: str) -> bool:
    says = _MEAN.search(name) or _RATING.search(plain(name))
    return bool(says) and not (_SPREAD.search(plain(name)) or relation_named(name))


def _are_ticks(values: list[str]) -> bool:
    ticks = {value for value in set(values) if truth_of(value) is not None}
    mostly = 2 * sum(value in ticks for value in values) > len(values)
    return mostly and not any(map(is_number, set(values) - ticks)) and ticks != {"n"}  # n alone is for nouns


def _are_ids(values: list[str]) -> bool:
    return all(map(str.isdecimal, values)) and len(set(values)) == len(values)
