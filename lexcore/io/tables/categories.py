"""Words under the names of their categories, as dictionaries and groups lay them out."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from unicodedata import normalize

from lexcore.errors import LexcoreError
from lexcore.io.tables.labels import WORD_HEADING, plain, share, truth_of
from lexcore.io.tables.lists import words_in
from lexcore.io.tables.needs import WORD, Need, pick
from lexcore.io.tables.table import Column, Table
from lexcore.wording import counted, quoted

Named = Iterator[tuple[str, list[str]]]

_LIST_HEADING = r"words|terms|entries|tokens|patterns|keywords|phrases|features|members|items|synonyms"
_CATEGORY_HEADING = r"(?:.* )?categor(?:y|ies)|class|group|topic|label|key|sentiment|emotion|concept|theme|synset"
_NAMED_LINE = re.compile(r"[^\W\d][^:]*:(?!//)")


def repeated_share(column: Column) -> float:
    """How many of its words have come before, provided that another column is more varied, as the words' would be."""
    has_more_varied = any(one.holds_words and len(one.distinct) > len(column.distinct) for one in column.table.columns)
    if not column.holds_words or not has_more_varied:
        return 0
    return 1 - len(column.distinct) / len(list(filter(None, column.cells)))


def holds_names(column: Column) -> bool:
    """Whether its cells come again so often that they must name categories."""
    return repeated_share(column) >= 0.5


CATEGORY: Need = Need(
    "the category", (_CATEGORY_HEADING,), lambda column: CATEGORY.is_named(column.name) or repeated_share(column) > 0
)
MEMBER: Need = replace(
    WORD,
    headings=(f"{WORD_HEADING}|{_LIST_HEADING}|dic ?term|pattern|keyword|feature|member|item|synonym",),
    fits=lambda column: column.holds_words or MEMBER.is_named(column.name),
    several=True,
)


def by_pairs(table: Table) -> Named:
    """Rows of a category and a word. A column of 1 and 0 beside them says which rows hold."""
    category, *members = pick(table, CATEGORY, MEMBER)
    last = members[-1]
    holds_lists = re.fullmatch(_LIST_HEADING, plain(last.name)) is not None
    if holds_lists and last.number == len(table.header) - 1:
        members += [column for column in table.columns if column.number > last.number]
    used = {column.number for column in (category, *members)}
    holds = held_rows(table, [column for column in table.columns if column.number not in used])
    name = ""
    for named, is_held, *cells in zip(category.cells, holds, *(column.cells for column in members), strict=True):
        name = named or name  # A sheet often names a category only on its first row.
        if not name:
            raise LexcoreError(f"The first word of {table.place} has no category. Give it one.")
        if is_held:
            yield name, _listed(cells) if holds_lists else cells


def by_columns(columns: Iterable[Column]) -> Named:
    for column in columns:
        if not column.name:
            raise LexcoreError(f"Column {column.number + 1} of {column.table.place} has no name. Name each category.")
        yield column.name, column.cells


def by_rows(table: Table) -> Named:
    """Rows such as `fruit,apple,pear` and `fruit: apple, pear`."""
    has_colons = has_named_lines(table)
    for first, *others in table.rows():
        name, _, word = first.partition(":") if has_colons else (first, "", "")
        yield name.strip(), _listed([word, *others])


def has_named_lines(table: Table) -> bool:
    return share(_NAMED_LINE.match, (row[0] for row in table.sample)) > 0.5


def gathered(named: Iterable[tuple[str, list[str]]]) -> dict[str, list[str]]:
    members: dict[str, list[str]] = defaultdict(list)
    for name, words in named:
        members[name] += filter(None, words)
    return dict(members)


def merged(named: Iterable[tuple[str, list[str]]], notes: list[str]) -> dict[str, list[str]]:
    """In a typed table, names that differ only in case or a last stop are one, spelled in the commonest way."""
    rows = list(named)
    usual: dict[str, str] = {}
    spellings = {}
    for name, _ in Counter(name for name, _ in rows).most_common():
        spellings[name] = usual.setdefault(normalize("NFKC", name).casefold().rstrip(".:"), name)
    changed = [f"{quoted(name)} for {quoted(spelling)}" for name, spelling in spellings.items() if name != spelling]
    if changed:
        notes.append(f"Took the category {', '.join(changed[:5])}.")
    return gathered((spellings[name], words) for name, words in rows)


def held_rows(table: Table, others: list[Column]) -> list[bool]:
    columns = [column for column in others if set(map(truth_of, column.distinct)) == {True, False}]
    if len(columns) != 1:
        return [True] * len(table)
    flags = [bool(truth_of(cell)) for cell in columns[0].cells]
    left_out = counted(flags.count(False), "row")
    table.reading.notes.append(f"Left out {left_out} with 0 or no in column {quoted(columns[0].label)}.")
    return flags


def _listed(cells: list[str]) -> list[str]:
    return [word for cell in cells for word in words_in(cell)]
