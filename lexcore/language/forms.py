"""The words of a table that an entry stands for: its forms, its pattern's matches, or its phrase's parts."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Ints, Progress, once
from lexcore.data import Vectors
from lexcore.data.dictionary import Dictionary, cleaned, entry_for
from lexcore.language.lemmas import lemmas
from lexcore.language.tokens import is_pattern

MOST_WORDS = 200_000  # the first rows of a table; later ones are never suggested


class Patterns:
    """Finds the words that a pattern with `*` matches, without trying them all."""

    def __init__(self, words: Iterable[str]) -> None:
        self._places = {word: place for place, word in enumerate(dict.fromkeys(words))}
        self._sorted = sorted(self._places)

    def matches(self, pattern: str) -> list[str]:
        """In the order that the words were given."""
        start = fixed_start(pattern)
        near = self._sorted[bisect_left(self._sorted, start) : bisect_left(self._sorted, start + "\U0010ffff")]
        return sorted(filter(re.compile(wildcard(pattern)).fullmatch, near), key=self._places.__getitem__)


@dataclass(frozen=True, eq=False)
class Families:
    """Words that share a lemma. Each family is known by the row of its head."""

    entries: list[str]  # each row, as a dictionary would hold it
    heads: Ints  # of each row
    sizes: Ints  # of each head's family, and 0 for other rows
    patterns: Patterns
    _rows: dict[str, int]
    _members: dict[int, list[int]]

    def row(self, entry: str) -> int | None:
        return self._rows.get(entry)

    def members(self, head: int) -> list[int]:
        return self._members.get(head, [head])

    def forms(self, entry: str) -> list[str]:
        """The entry's other forms, the lemma first."""
        if (row := self.row(entry)) is None:
            return []
        forms = dict.fromkeys(self.entries[member] for member in self.members(int(self.heads[row])))
        return [form for form in forms if form != entry]

    def heads_of(self, entry: str) -> list[int]:
        """The families that an entry touches."""
        rows = map(self.row, self.patterns.matches(entry) if is_pattern(entry) else [entry])
        return list(dict.fromkeys(int(self.heads[row]) for row in rows if row is not None))


def fixed_start(pattern: str) -> str:
    return pattern.partition("*")[0].partition("?")[0]


def wildcard(pattern: str) -> str:
    """A regular expression: `*` is any part of one word, and `?` one letter. Atomic groups prevent backtracking."""
    first, *others = (re.escape(part).replace(r"\?", r"\S") for part in pattern.split("*"))
    return first + "".join(rf"(?>\S*?{part})" for part in others[:-1]) + "".join(rf"\S*{part}" for part in others[-1:])


@once
def families_of(vectors: Vectors, progress: Progress) -> Families:
    entries = [entry_for(word.replace("_", " ")) for word in vectors.vocabulary.plain_words[:MOST_WORDS]]
    rows = dict(zip(reversed(entries), range(len(entries) - 1, -1, -1), strict=True))
    first_spelling = np.fromiter(map(rows.__getitem__, entries), np.int32)
    found = lemmas(vectors, first_spelling)
    heads = first_spelling[np.where(found < len(entries), found, first_spelling)]
    # “warnings” goes by “warning” to “warn”. A word whose lemmas go round in a circle stands alone.
    heads = heads[heads][heads]
    heads = np.where(heads[heads] == heads, heads, first_spelling)
    members: dict[int, list[int]] = {}
    for row in np.flatnonzero(heads != np.arange(len(heads))).tolist():
        members.setdefault(head := int(heads[row]), [head]).append(row)
    sizes = np.bincount(heads, minlength=len(heads))
    return Families(entries, heads, sizes, Patterns(entries), rows, members)


@checked
def with_forms(vectors: Vectors, dictionary: Dictionary) -> Dictionary:
    """The dictionary with every entry's other forms, such as “risks” for “risk”, except those that were rejected."""
    for name, entries in dictionary.categories.items():
        dictionary = accept_with_forms(vectors, dictionary, name, entries)
    return dictionary


def accept_with_forms(vectors: Vectors, dictionary: Dictionary, name: str, entries: Iterable[str]) -> Dictionary:
    families, struck = families_of(vectors), set(dictionary.rejected.get(name, ()))
    words = [[entry, *(form for form in families.forms(entry) if form not in struck)] for entry in cleaned(entries)]
    return dictionary.accept(name, [word for family in words for word in family])
