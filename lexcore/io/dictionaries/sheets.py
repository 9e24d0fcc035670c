"""Dictionaries in tables."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import compress

from lexcore.errors import LexcoreError
from lexcore.io.ratings import RATING, mean_ratings
from lexcore.io.reading import ChoiceNeeded, Reading
from lexcore.io.tables.categories import (
    CATEGORY,
    MEMBER,
    Named,
    by_columns,
    by_pairs,
    by_rows,
    has_named_lines,
    held_rows,
    holds_names,
    repeated_share,
)
from lexcore.io.tables.labels import is_number, number_of, share, truth_of
from lexcore.io.tables.needs import chosen_columns, is_bookkeeping, naming, pick
from lexcore.io.tables.table import Column, Table
from lexcore.wording import counted, examples, quoted

LAYOUTS = {
    "pairs": "A category and a word in each row",
    "columns": "A category in each column",
    "rows": "A category, then its words",
    "words": "A word, then its categories",
    "ticks": "A word, then ticks under categories",
    "scores": "A word and its score",
    "list": "One list of words",
}
_ENTRY = replace(MEMBER, several=False)
_SCORE = replace(RATING, role="the score", headings=(*RATING.headings, "polarity|sentiment|valence|weight"))
_YEAR = re.compile(r"-?(?:19|20)\d\d")  # Loughran and McDonald give the year in which a word came in, or went out.
_SENSE_NUMBER = re.compile(r"(?<=[A-Z])#\d+$")  # as in the General Inquirer's ABOUT#1
_COVER = re.compile(r"read ?me|about|cover|documentation|licen[cs]e|notes?", re.IGNORECASE)
_MOST_REPEATED = 0.2
_MOST_MARKS = 100
_MOST_WORDS_IN_ENTRY = 4


def read_sheets(tables: list[Table], layout: str | None) -> Named:
    """Among several sheets, one that holds a list of words is a category."""
    for table in tables:
        if len(tables) == 1:
            yield from _read_sheet(table, layout)
        elif _COVER.fullmatch(table.name) or _is_prose(table):
            table.reading.notes.append(f"Left out {table.place}, which holds remarks.")
        else:
            is_list = sum(column.holds_words for column in table.columns) == 1
            yield from _read_sheet(table, layout, is_list and not any(map(_is_signed, table.columns)))


def layout_needed(reading: Reading, layouts: Sequence[str]) -> ChoiceNeeded:
    question = f"Cannot tell how {quoted(reading.name)} lays out its categories."
    answers = {LAYOUTS[layout]: layout for layout in layouts}
    listed = "; ".join(f"{layout} ({LAYOUTS[layout].lower()})" for layout in layouts)
    return ChoiceNeeded(question, f"Choose a layout: {listed}.", "layout", answers, reading)


def by_words(rows: Iterable[Sequence[str]]) -> Named:
    return ((name, [word]) for word, *names in rows for name in names if name)


def _read_sheet(table: Table, layout: str | None, may_be_list: bool = False) -> Named:
    is_instructed = layout or table.reading.choices.columns
    if not is_instructed and _is_prose(table) and not any(map(naming(MEMBER), table.top(1))):
        raise LexcoreError(f"{table.place} holds sentences, not entries. Put each word or phrase on a line of its own.")
    if not layout and _has_category_rows(table):
        layout = "rows"
    if layout in ("rows", "words") and not table.reading.choices.header:
        table = table.with_header(table.header)
    elif layout in ("columns", "ticks"):
        table = table.headed(lambda _: True, usually=True)
    else:
        table = table.headed(naming(CATEGORY, MEMBER), _is_usually_headed(table, layout))
    if any(not row[0] and share(is_number, row) == 1 for row in table.top(1)):
        table = table.below_titles(1)  # The General Inquirer gives each category's size there.
    if not len(table):
        return iter(())
    if not layout:
        layout = "list" if may_be_list and not _tick_columns(table.columns) else _layout_of(table)
    table.reading.layout = LAYOUTS[layout].lower()
    readers = {
        "pairs": by_pairs,
        "columns": lambda table: by_columns(chosen_columns(table) or table.columns),
        "rows": by_rows,
        "words": lambda table: by_words(table.rows()),
        "ticks": _by_ticks,
        "scores": _by_sign,
        "list": _one_list,
    }
    return readers[layout](table)


def _has_category_rows(table: Table) -> bool:
    """Lists of uneven length, one to a row. Under a header, no row could be longer than all above it."""
    rows = [row for row in table.top(100) if len(row) > 1]
    if table.header or table.reading.choices.columns or any(naming(CATEGORY, MEMBER)(row[:3]) for row in rows[:1]):
        return False
    if has_named_lines(table):
        return True
    lengths = list(map(len, rows))
    is_uneven = len(set(lengths[1:])) > 1 or len(rows) == 2
    has_only_words = all(row[0] and row.count("") <= len(row) // 20 and not is_number(row[1]) for row in rows)
    return is_uneven and has_only_words and max(lengths) > lengths[0]


def _is_usually_headed(table: Table, layout: str | None) -> bool | None:
    if layout == "list" or sum(column.holds_words for column in table.columns) < 2:
        return False
    # Among rows of a word and its category, a header with unknown names looks like a category of one word.
    below_first = table.where(slice(1, None))
    return None if layout or any(map(holds_names, below_first.columns)) else True


def _layout_of(table: Table) -> str:
    chosen = chosen_columns(table)
    columns = chosen if len(chosen) > 1 else table.columns  # One column says where the words are, and no more.
    texts = [column for column in columns if not column.holds_numbers]
    if len(columns) == 1:
        return "list" if texts else "scores"
    categories = [one for one in columns if CATEGORY.is_named(one.name) and not (_is_signed(one) or _holds_ticks(one))]
    if categories and any(map(MEMBER.is_named, table.header)):
        return "pairs"
    if _tick_columns(columns):
        return "ticks"
    has_names = any(map(holds_names, texts))
    if has_names and any(map(_is_signed, columns)):
        raise layout_needed(table.reading, ["scores", "pairs"])
    if has_names or len(chosen) == len(texts) == 2:
        return "pairs"
    if len(texts) < len(columns):
        return "scores" if any(not is_bookkeeping(column) for column in columns if column not in texts) else "list"
    if not _has_category_columns(table):
        raise layout_needed(table.reading, ["columns", "rows", "words", "pairs", "list"])
    return "columns"


def _has_category_columns(table: Table) -> bool:
    """Lists stand side by side: they are longer than the table is wide, end one by one, and hardly repeat a word."""
    if not table.header or any(map(MEMBER.is_named, table.header)):
        return False
    if table.reading.separator == "|" and len(table.columns) == 2:  # Stop lists have remarks after a bar.
        return False
    if any(repeated_share(column) > _MOST_REPEATED for column in table.columns):
        return False
    has_gaps = not all(map(all, table.sample))
    lengths = list(map(len, table.sample))
    return has_gaps or (lengths == sorted(lengths, reverse=True) and len(table) + 1 >= len(table.columns))


def _one_list(table: Table) -> Named:
    (words,) = table.columns if len(table.columns) == 1 else pick(table, _ENTRY)
    yield table.name, words.cells if table.header else list(compress(words.cells, held_rows(table, table.columns)))


def _by_ticks(table: Table) -> Named:
    chosen = chosen_columns(table)
    if _tick_columns(chosen[:1]):
        raise LexcoreError(f"{quoted(chosen[0].name)} in {table.place} holds ticks. Choose the column of words first.")
    ticked = chosen[1:] or _tick_columns(table.columns)
    others = [column for column in table.columns if column.number not in {one.number for one in ticked}]
    fits_words = replace(MEMBER, fits=lambda column: MEMBER.fits(column) and column in others)
    words = chosen[0] if chosen else pick(table, fits_words)[0]
    table.reading.show_columns([column.number for column in (words, *ticked)], table.header)
    unused = [column.label for column in others if column.number != words.number]
    if unused:
        left_out = counted(len(unused), "column")
        table.reading.notes.append(f"Left out {left_out} with no ticks: {examples(unused, 12)}.")
    entries = [_SENSE_NUMBER.sub("", cell) for cell in words.cells]
    if entries != words.cells:
        table.reading.notes.append("Numbered senses, as in ABOUT#1, count as their word, in all their categories.")
    for (name, cells), column in zip(by_columns(ticked), ticked, strict=True):
        ticks = set(filter(_is_tick, column.distinct))
        yield name, [entry for entry, cell in zip(entries, cells, strict=True) if cell in ticks]


def _by_sign(table: Table) -> Named:
    # With no header, a spread or a count may stand beside the score, and those are never negative.
    only_signed = not table.header and any(map(_is_signed, table.columns))
    words, numbers = pick(table, _ENTRY, replace(_SCORE, fits=_is_signed) if only_signed else _SCORE)
    scores = mean_ratings(words, numbers)
    if min(scores.values()) >= 0:
        raise LexcoreError(
            f"{table.place} holds scores or weights with no negative ones, so it cannot be split by sign. "
            "Load it as ratings, or choose the layout list."
        )
    zeros = list(scores.values()).count(0)
    left_out = f", and left out {counted(zeros, 'word')} with a score of 0" if zeros else ""
    table.reading.notes.append(f"Split {table.place} by the sign of each score{left_out}. Counts ignore its size.")
    if max(scores.values()) > 0:
        yield "positive", [word for word, score in scores.items() if score > 0]
    yield "negative", [word for word, score in scores.items() if score < 0]


def _tick_columns(columns: list[Column]) -> list[Column]:
    """Those that hold only ticks, years or their own heading."""
    return [column for column in columns if column.name and not MEMBER.is_named(column.name) and _holds_ticks(column)]


def _holds_ticks(column: Column) -> bool:
    if len(column.distinct) > _MOST_MARKS:
        return False

    def is_mark(cell: str) -> bool:
        is_year = "0" in column.distinct and bool(_YEAR.fullmatch(cell))
        return truth_of(cell) is not None or is_year or cell.lower() == column.name.lower()

    slips = {cell for cell in column.distinct if not is_mark(cell)}  # The General Inquirer has a few.
    return bool(column.distinct) and not any(map(is_number, slips)) and share(slips.__contains__, column.cells) < 0.2


def _is_tick(cell: str) -> bool:
    number = number_of(cell)
    return number > 0 if number is not None else truth_of(cell) is not False


def _is_signed(column: Column) -> bool:
    return column.holds_numbers and any((number_of(cell) or 0) < 0 for cell in column.distinct)


def _is_prose(table: Table) -> bool:
    lines = map(" ".join, table.sample)
    return share(lambda line: len(line.split()) > _MOST_WORDS_IN_ENTRY and line[-1] in ".!?", lines) >= 0.5
