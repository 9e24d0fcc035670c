"""Which columns of a test set hold the two words, and which their label or rating. A header decides where it can."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lexcore.errors import LexcoreError
from lexcore.io.tables.labels import (
    TALLY_NAMES,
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


@dataclass(eq=False)
class _Column:
    number: int
    name: str
    cells: list[str]
    typical: list[str]  # from the end of the file, where no header is

    @property
    def holds_labels(self) -> bool:
        return share(lambda text: opposite(text) is not None, self.typical) >= 0.5

    @property
    def holds_numbers(self) -> bool:
        return share(is_number, self.typical) >= 0.5

    @cached_property
    def holds_ticks(self) -> bool:
        counts = Counter(self.cells)
        ticks = {text for text in counts if truth_of(text) is not None}
        mostly = 2 * sum(counts[text] for text in ticks) > len(self.cells)
        return mostly and not any(map(is_number, counts.keys() - ticks)) and ticks != {"n"}  # n alone is for nouns

    @property
    def holds_ids(self) -> bool:
        return all(map(str.isdecimal, self.typical)) and len(set(self.typical)) == len(self.typical)

    @property
    def holds_varied_words(self) -> bool:
        return not holds_no_words(self.typical) and len(set(self.cells[-len(self.typical) - 1 :])) > 1

    @property
    def is_named_a_rating(self) -> bool:
        says = _MEAN.search(self.name) or _RATING.search(plain(self.name))
        return bool(says) and not (_SPREAD.search(plain(self.name)) or relation_named(self.name))


def pair_columns(rows: NumberedRows) -> PairColumns:
    header, columns = _filled_columns(rows)
    chosen = bool(rows.reading.choices.columns)
    words = columns[:2] if chosen else _word_columns(columns)
    others = [one for one in columns if one not in words]
    numbers = [one for one in others if one.holds_numbers or (chosen and not one.typical)]
    if len(words) == 2 and not chosen:
        numbers = [one for one in numbers if plain(one.name) not in TALLY_NAMES]
        numbers = [one for one in numbers if one.number > words[1].number] or [n for n in numbers if not n.holds_ids]
    labels = [one for one in others if one.holds_labels][-1:]
    if not labels and not any(one.is_named_a_rating for one in numbers) and not (chosen and len(others) > 1):
        labels = [one for one in others if one.holds_ticks][-1:]
    if len(words) < 2 or not (labels or numbers):
        raise LexcoreError(
            f"Cannot tell what {rows.place} tests. Each row needs two words and a rating, two words and a label "
            "(synonym or antonym), or the form “target: a b c :: answer”."
        )
    if labels and numbers not in ([], labels):
        raise LexcoreError(f"Cannot tell whether {rows.place} tests its labels or its ratings. Choose the columns.")
    values = labels or (numbers if chosen else _rating_column(numbers, rows.place))
    return PairColumns(header, [one.number for one in words], [one.number for one in values], bool(labels))


def _filled_columns(rows: NumberedRows) -> tuple[Row, list[_Column]]:
    """The first full row, which is the header if there is one, and the columns that most rows fill."""
    body, chosen = list(rows.numbered.values()), rows.reading.choices.columns
    typical = {number: column(rows.sample, number) for number in rows.columns}
    filled = [number for number, cells in typical.items() if chosen or 2 * len(cells) >= len(rows.sample)]
    header = rows.header(lambda row: sum(bool(cell_at(row, number)) for number in filled) > 2)
    return header, [_Column(at, cell_at(header, at), column(body, at), typical[at]) for at in filled]


def _word_columns(columns: list[_Column]) -> list[_Column]:
    texts = [one for one in columns if not (one.holds_labels or one.holds_numbers or one.holds_ticks)]
    named = [one for one in texts if role_named(one.name) == "word"]
    varied = [one for one in texts if one.holds_varied_words]
    return next((found[:2] for found in (named, varied) if len(found) > 1), texts[:2])


def _rating_column(numbers: list[_Column], place: str) -> list[_Column]:
    named = [one for one in numbers if one.is_named_a_rating]
    means = [one for one in named if _MEAN.search(one.name)]
    # Raters give whole numbers, and their mean has fractions.
    fractional = [one for one in named or numbers if share(_FRACTION.search, one.typical) > 0.5]
    for found in (means, [one for one in named if not one.holds_ticks], named, numbers, fractional):
        if len(found) == 1:
            return found
    raise LexcoreError(
        f"{place} has several columns that could be the rating: {examples(one.name for one in numbers)}. "
        "Choose the columns: the two words, and then the rating, or each rater to take their mean."
    )


def opposite(label: str) -> bool | None:
    relation = relation_named(label)
    return relation == "antonym" if relation in ("antonym", "synonym") else None
