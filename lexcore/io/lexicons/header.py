"""Telling a header row from a row of words, and what each of its columns holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from lexcore.data import Relation
from lexcore.io.tables.labels import column, holds_no_words, plain, relation_named, role_named, share, truth_of

Sample = Sequence[Sequence[str]]

_FIRST_AND_SECOND = re.compile(r"(.+?)[ _.-]*(?:1|a|one)\t\1[ _.-]*(?:2|b|two)|first(.+)\tsecond\2", re.IGNORECASE)
_MOST_COLUMNS = 200
_MOST_LABELS = 20


@dataclass(frozen=True)
class Header:
    """Column numbers, by what the columns hold."""

    names: tuple[str, ...]
    words: list[int]
    lists: dict[int, Relation]
    label: int | None

    def head_of(self, column: int) -> int:
        """The word column that a list belongs to: the nearest on its left, as tables may stand side by side."""
        return max((word for word in self.words if word < column), default=self.words[0])


def holds_labels(values: Sequence[str]) -> bool:
    """Whether a column names relations, though some of its labels may be unknown."""
    known = share(relation_named, values)
    return known > 0.5 or (len(set(values)) <= _MOST_LABELS and any(relation_named(v, surely=True) for v in values))


def holds_truths(values: Sequence[str]) -> bool:
    return share(lambda value: truth_of(value) is not None, values) == 1


def is_header(row: Sequence[str], below: Sample, first: bool) -> bool:
    """Whether a row names columns. The evidence must be stronger if the row is not the `first` with several cells."""
    names = [name for name in row if name]
    if not 2 <= len(names) <= _MOST_COLUMNS:
        return False
    roles = list(map(role_named, names))
    lists = [number for number, name in enumerate(row) if relation_named(name)]
    if _is_labelled_like(row, below):
        return False
    if _names_a_pair(names):
        return bool({"label", "extra"} & set(roles)) or not any(map(_is_numbered_alike, below[:1]))
    if any(role_named(name) == "label" and holds_labels(column(below, n)) for n, name in enumerate(row)):
        return len(names) > 2 and (first or "word" in roles)  # `left, right, type`
    sure = [relation_named(row[number], surely=True) for number in lists]
    if any(sure) and (roles[0] in ("word", "partner") or ("word" in roles and first)):
        return True  # `word, synonyms`
    if below and len(set(filter(None, sure))) > 1 and len(names) > 2:
        return True  # `adjective, synonyms, antonyms`
    if not (first and below):
        return False
    if any(sure):
        return len(names) in (2, len(lists), len(lists) + 1 + roles.count("extra"))  # `verb, antonym`
    if len(lists) + len(list(filter(None, roles))) < len(names):
        return False
    # Every name is known, but could be an ordinary word: `word, opposite` is a header and `word, term` is not.
    pairing = "word" in roles and bool(lists or "partner" in roles or "relation" in map(plain, names))
    return pairing or {"source", "target"} <= set(map(plain, names))


def is_labelled_pair(row: Sequence[str], above: Sample, below: Sample) -> bool:
    """Whether a row is like `word, term, antonym` under more labelled pairs, or alone, with nothing to head."""
    names = [name for name in row if name]
    if above or below:
        return len(names) > 2 and _is_labelled_like(row, [one for one in above if sum(map(bool, one)) > 2])
    return [bool(relation_named(name)) for name in names] == [False, False, True]


def read_header(names: Sequence[str], below: Sample) -> Header:
    roles = list(map(role_named, names))
    lists = {number: relation for number, name in enumerate(names) if (relation := relation_named(name))}
    words = [number for number, role in enumerate(roles) if role == "word"]
    rest = [number for number, role in enumerate(roles) if role not in ("word", "extra") and number not in lists]
    rest = [number for number in rest if number < _MOST_COLUMNS and (names[number] or column(below, number))]
    label = _label_column(names, below, rest)
    spare = [n for n in rest if n != label and roles[n] != "label" and not holds_no_words(column(below, n))]
    spare = [number for number in spare if names[number] or number < min(lists, default=len(names))]
    spare.sort(key=lambda number: roles[number] != "partner")
    missing = max((1 if lists else 2) - len(words), 0)
    return Header(tuple(names), sorted(words + spare[:missing]), lists, label)


def _label_column(names: Sequence[str], below: Sample, candidates: list[int]) -> int | None:
    by_content = (
        n for n in candidates if names[n] and holds_labels(column(below, n)) and role_named(names[n]) != "partner"
    )
    by_name = (n for n in candidates if plain(names[n]).startswith(("rel", "label")) and role_named(names[n]))
    return next(by_content, next(by_name, None))


def _is_labelled_like(row: Sequence[str], others: Sample) -> bool:
    """Whether a row names a relation in a column where the others mostly do."""
    return any(relation_named(cell) and share(relation_named, column(others, n)) > 0.5 for n, cell in enumerate(row))


def _names_a_pair(names: Sequence[str]) -> bool:
    """Whether two names are like `word1` and `word2`."""
    named = [name for name in names if role_named(name) == "word" or relation_named(name, surely=True)]
    return _FIRST_AND_SECOND.fullmatch("\t".join(named[:2])) is not None


def _is_numbered_alike(row: Sequence[str]) -> bool:
    """Whether a row is like `word3 word4`, which shows that `word1 word2` were words too."""
    return sum(role_named(cell) == "word" and cell[-1].isdigit() for cell in row) > 1 and not _names_a_pair(row)
