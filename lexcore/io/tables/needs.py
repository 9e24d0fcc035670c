"""Each kind of data declares the columns that it needs. One is taken if it is named, or the only one that fits."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from lexcore.errors import LexcoreError
from lexcore.io.reading import ChoiceNeeded
from lexcore.io.tables.grid import Row
from lexcore.io.tables.labels import WORD_HEADING, is_number, plain
from lexcore.io.tables.table import Column, Table
from lexcore.wording import counted, examples, quoted

_BOOKKEEPING = re.compile(
    r"(?:.* )?(?:id|index|rank|sd|std?|std?dev|se|var|variance|deviation)(?: .*)?|no|nr|n|count|freq|frequency|unnamed"
)
_MOST_NAMED_CHOICES = 12


@dataclass(frozen=True)
class Need:
    role: str  # as in “which column holds the rating”
    headings: tuple[str, ...]  # patterns for the whole of a `plain` heading, the surest first
    fits: Callable[[Column], bool]
    several: bool = False  # whether the user may choose more than one

    def is_named(self, heading: str) -> bool:
        return any(_says(heading, pattern) for pattern in self.headings)

    def candidates(self, columns: Sequence[Column]) -> list[Column]:
        """Those that fit and are named most surely, or else all that fit. Ids, ranks and deviations come last."""
        fitting = list(filter(self.fits, columns))
        fitting = [column for column in fitting if not is_bookkeeping(column)] or fitting
        for pattern in self.headings:
            named = [column for column in fitting if _says(column.name, pattern)]
            if named:
                return named
        return fitting


def _holds_the_words(column: Column) -> bool:
    texts = [one for one in column.table.columns if not one.holds_numbers]
    return column.holds_words or WORD.is_named(column.name) or [one.number for one in texts] == [column.number]


WORD: Need = Need("the word", (WORD_HEADING,), _holds_the_words)


def naming(*needs: Need) -> Callable[[Row], bool]:
    """A test of whether a row has a heading for any of these."""
    return lambda row: any(need.is_named(cell) for need in needs for cell in row)


def pick(table: Table, *needs: Need) -> list[Column]:
    """A column for each need, in their order, and then any more that were chosen. Raises `ChoiceNeeded` if unsure."""
    chosen = chosen_columns(table)
    if len(chosen) > len(needs) and not needs[-1].several:
        roles = ", then ".join(need.role for need in needs)
        raise LexcoreError(f"Too many columns of {table.place} are chosen. Choose {roles}.")
    picked: list[Column] = []
    for position, need in enumerate(needs):
        # If only some were chosen, each serves the first need that it fits.
        if chosen and (len(chosen) >= len(needs) - position or need.fits(chosen[0])):
            picked.append(chosen.pop(0))
        else:
            picked.append(_only_column(table, need, picked, chosen, needs[position:].count(need)))
    table.reading.show_columns([column.number for column in picked + chosen], table.header)
    return picked + chosen


def chosen_columns(table: Table) -> list[Column]:
    header = table.header + [""] * (table.width - len(table.header))
    numbers, _ = table.reading.choices.locate([header], table.place)
    return [Column(table, number) for number in numbers]


def is_bookkeeping(column: Column) -> bool:
    if column.name:
        return _BOOKKEEPING.fullmatch(plain(column.name)) is not None
    is_index = column.number == 0 and all(map(str.isdecimal, column.sample))
    return is_index and len(set(column.sample)) == len(column.sample)


def _says(heading: str, pattern: str) -> bool:
    """With or without a remark in brackets."""
    return any(re.fullmatch(pattern, plain(text)) for text in (heading, heading.replace("(", " ")))


def _only_column(table: Table, need: Need, before: list[Column], after: list[Column], wanted: int) -> Column:
    """`wanted` is 2 for the first word of a pair."""
    taken = {column.number for column in before + after}
    free = [column for column in table.columns if column.number not in taken]
    candidates = need.candidates(free)
    if 0 < len(candidates) <= wanted:
        return candidates[0]
    if not candidates:
        raise LexcoreError(f"No column of {table.place} holds {need.role}. Check the separator, or choose the columns.")
    offered = candidates + [column for column in free if need.fits(column) and column not in candidates]
    answers = {_described(column): [one.label for one in (*before, column, *after)] for column in offered}
    shown = "; ".join(list(answers)[:_MOST_NAMED_CHOICES]) + "; …" * (len(answers) > _MOST_NAMED_CHOICES)
    question = f"Cannot tell which column of {table.place} holds {need.role}."
    raise ChoiceNeeded(question, f"Choose the columns, from {shown}.", "columns", answers, table.reading)


def _described(column: Column) -> str:
    """Enough to tell it from the others, with a warning if choosing it would lose rows."""
    name = quoted(column.name) if column.label == column.name else f"{column.label} ({examples(column.sample, 2)})"
    if column.holds_numbers:
        gaps = (row for row, cell in zip(column.table.numbers, column.cells, strict=True) if not is_number(cell))
        first_gap = next(gaps, None)
        if first_gap is not None:
            return f"{name}, with no number in row {first_gap + 1:,}"
    empty = column.cells.count("")
    return f"{name}, empty in {counted(empty, 'row')}" if empty else name
