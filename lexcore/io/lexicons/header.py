"""The headings and header rows of a lexicon. All of its cells are words, so only their names can tell them."""

import re
from collections.abc import Sequence

from lexcore.io.tables.grid import Row
from lexcore.io.tables.labels import plain, relation_named, role_named, share
from lexcore.io.tables.table import cell_at

_FIRST_AND_SECOND = re.compile(r"(.+?)[ _.-]*(?:1|a|one)\t\1[ _.-]*(?:2|b|two)|first(.+)\tsecond\2", re.IGNORECASE)
_MOST_COLUMNS = 200
_MOST_LABELS = 20
_MOST_TITLES = 20


def is_heading(text: str, first: bool = True) -> bool:
    """Whether a line by itself, such as `Antonyms` or `Similar:`, announces the relation of the lines below."""
    if text.islower() and not text.endswith(":") and (" " in text or (text.isalpha() and not first)):
        return False  # `equivalent word` is a pair, and in a long list `antonyms` is a word with no partner.
    return relation_named(text, surely=not text.endswith(":") and " " not in text) is not None


def holds_labels(cells: Sequence[str]) -> bool:
    """Whether a column names relations, though some of its labels may be unknown."""
    has_sure_label = any(relation_named(cell, surely=True) for cell in cells)
    return share(relation_named, cells) > 0.5 or (has_sure_label and len(set(cells)) <= _MOST_LABELS)


def header_position(rows: Sequence[Row]) -> int | None:
    """Which of a table's first rows is its header, if any is."""
    for position, row in enumerate(rows[:_MOST_TITLES]):
        above = [one for one in rows[:position] if sum(map(bool, one)) > 1]
        below = rows[position + 1 :]
        if is_header(row, below, first=not above) and not _is_labelled_pair(row, [*above, *below]):
            return position
    return None


def is_header(row: Row, below: Sequence[Row], first: bool) -> bool:
    """Whether a row names columns. The evidence must be stronger if the row is not the `first` with several cells."""
    names = list(filter(None, row))
    if not 2 <= len(names) <= _MOST_COLUMNS:
        return False
    roles = list(map(role_named, names))
    if _names_a_pair(names):
        return bool({"label", "extra"} & set(roles)) or not any(map(_is_numbered_alike, below[:1]))
    if any(role_named(name) == "label" and holds_labels(_column(below, at)) for at, name in enumerate(row)):
        return len(names) > 2 and (first or "word" in roles)  # `left, right, type`
    lists = list(filter(relation_named, names))
    sure = {relation_named(name, surely=True) for name in lists} - {None}
    if sure and roles[0] in ("word", "partner"):
        return True  # `word, synonyms`
    if sure and first and ("word" in roles or below):
        return "word" in roles or len(names) - len(lists) - roles.count("extra") <= 1  # `verb, antonym`
    if not (first and below) or len(lists) + len(list(filter(None, roles))) < len(names):
        return bool(below) and len(sure) > 1 and len(names) > 2
    # Every name is known, but could be an ordinary word: `word, opposite` is a header and `word, term` is not.
    pairing = "word" in roles and bool(lists or "partner" in roles or "relation" in map(plain, names))
    return pairing or {"source", "target"} <= set(map(plain, names))


def _is_labelled_pair(row: Row, others: Sequence[Row]) -> bool:
    """Whether a row is like `word, term, antonym` among more labelled pairs, or alone, with nothing to head."""
    labels = [at for at, cell in enumerate(row) if relation_named(cell)]
    if not others:
        return labels == [2] and len(row) == 3
    return any(share(relation_named, _column(others, at)) > 0.5 for at in labels)


def _names_a_pair(names: Row) -> bool:
    """Whether two names are like `word1` and `word2`."""
    named = [name for name in names if role_named(name) == "word" or relation_named(name, surely=True)]
    return _FIRST_AND_SECOND.fullmatch("\t".join(named[:2])) is not None


def _is_numbered_alike(row: Row) -> bool:
    """Whether a row is like `word3 word4`, which shows that `word1 word2` were words too."""
    return sum(role_named(cell) == "word" and cell[-1].isdigit() for cell in row) > 1 and not _names_a_pair(row)


def _column(rows: Sequence[Row], number: int) -> list[str]:
    return list(filter(None, (cell_at(row, number) for row in rows)))
