"""Groups of synonyms, and categories."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from unicodedata import normalize

from lexcore.data import Groups
from lexcore.errors import LexcoreError
from lexcore.io.reading import SHOWN_ROWS, SPACES
from lexcore.io.tables.labels import column, is_number, plain, role_named, share
from lexcore.io.tables.lists import words_in
from lexcore.io.tables.rows import NumberedRows, Row

_GROUP_NAME = re.compile(r"category|class|group|topic|label|synset")
_MEMBER_NAME = re.compile(r"words|members?|items?|synonyms?")
_WANTED = "a group of two or more words, or a category and a word"


def read_groups(rows: NumberedRows, layout: str | None) -> Groups:
    body = list(rows.numbered.values())
    if body and re.fullmatch(r": \S+", " ".join(body[0])):
        raise LexcoreError(f"{rows.place} holds analogy questions, whose four words are no group. Use another file.")
    header = rows.header(lambda row: _name_columns(row) is not None)
    by_column = layout == "columns" or (not (layout or header) and _has_named_columns(body, rows))
    members: dict[str, list[str]] = {}
    name = ""
    for given, words in _columns(body) if by_column else () if layout else _named_words(body, header):
        # A sheet often names a category only on its first row.
        name = normalize("NFKC", given).casefold().rstrip(".:") or name
        members.setdefault(name, []).extend(words)
    listed = members.values() if members else (row if len(row) > 1 else row[0].split() for row in body if row != header)
    distinct = (tuple(dict.fromkeys(filter(None, words))) for words in listed)
    groups = tuple(group for group in distinct if len(group) > 1)
    if not groups or _is_numeric(groups):
        raise rows.refusal(_WANTED)
    are_synonyms = "syn" in " ".join(header).lower() or not (members or "categor" in rows.place.lower())
    rows.reading.format = (
        "a category in each column" if by_column else "named groups" if members else "a group in each row"
    )
    rows.reading.rows = [{"group": ", ".join(group[:20])} for group in groups[:SHOWN_ROWS]]
    return Groups(rows.name, "synonyms" if are_synonyms else "categories", groups)


def _has_named_columns(body: list[Row], rows: NumberedRows) -> bool:
    """Whether the first row names columns. Its capitals, gaps below it or the file's name must show that."""
    sizes = [sum(map(bool, row)) for row in body]
    if len(body) < 3 or sizes[0] < 2 or sizes != sorted(sizes, reverse=True) or ":" in body[0][0]:
        return False
    if _is_numeric(body) or _repeating_column(body[1:]) is not None or _repeating_column(body) is not None:
        return False
    gaps = any(
        not left and right for row in body for name, (left, right) in zip(body[0], pairwise(row), strict=False) if name
    )
    if gaps or (not any(map(str.islower, body[0])) and share(str.islower, chain(*body[1:])) > 0.5):
        return True
    if len(body) <= sizes[0] or rows.reading.separator == SPACES or "syn" in rows.place.lower():
        return False
    if "categor" in rows.place.lower():
        return True
    raise LexcoreError(f"Cannot tell whether the groups of {rows.place} are its rows or its columns. Choose a layout.")


def _columns(body: list[Row]) -> Iterator[tuple[str, list[str]]]:
    return ((name, _words(column(body[1:], number))) for number, name in enumerate(body[0] if body else ()) if name)


def _named_words(body: list[Row], header: Row) -> Iterator[tuple[str, list[str]]]:
    """The category and words of each row, or nothing if rows do not name their groups."""
    if columns := _name_columns(header):
        name, member = columns
        end = None if member == len(header) - 1 else member + 1
        for row in body[body.index(header) :]:
            if row != header and name < len(row):
                yield row[name], _words(row[member:end])
    elif share(lambda cell: ":" in cell, column(body, 0)) > 0.5:
        for first, *others in body:
            category, _, word = first.partition(":")
            yield category, _words([word, *others])
    elif (repeating := _repeating_column(body)) is not None:
        yield from ((row[repeating], [row[1 - repeating]]) for row in body)


def _name_columns(row: Row) -> tuple[int, int] | None:
    """Where a header has the name of the group, and where its words."""
    names = list(map(plain, row))
    group = next((number for number, name in enumerate(names) if _GROUP_NAME.match(name)), None)
    member = next(
        (n for n, name in enumerate(names) if _MEMBER_NAME.fullmatch(name) or role_named(name) == "word"), None
    )
    return None if group is None or member is None else (group, member)


def _repeating_column(body: list[Row]) -> int | None:
    """In rows of a category and a word, the column whose every value comes again."""
    if not body or any(len(row) != 2 for row in body):
        return None
    return next((number for number in (0, 1) if min(Counter(row[number] for row in body).values()) > 1), None)


def _is_numeric(rows: Sequence[Sequence[str]]) -> bool:
    """Whether half or more is numbers, as in a file of vectors or ratings."""
    return share(is_number, chain(*rows)) >= 0.5


def _words(cells: list[str]) -> list[str]:
    return [word for cell in cells for word in words_in(cell)]
