"""The words of a table that an entry stands for: its forms, its pattern's matches, or its phrase's parts."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Ints, Progress, once
from lexcore.data import Vectors
from lexcore.data.dictionary import Dictionary, cleaned, entry_for
from lexcore.language.lemmas import lemmas
from lexcore.language.tokens import is_pattern

MOST_WORDS = 200_000  # the first rows of a table; later ones are never suggested
_LAST_CHARACTER = "\U0010ffff"


class Patterns:
    """Finds the words that a pattern with `*` matches, without trying them all."""

    def __init__(self, words: Iterable[str]) -> None:
        self._places = {word: place for place, word in enumerate(dict.fromkeys(words))}
        self._sorted = sorted(self._places)

    def matches(self, pattern: str) -> list[str]:
        """In the order that the words were given."""
        start = fixed_start(pattern)
        first = bisect_left(self._sorted, start)
        end = bisect_left(self._sorted, start + _LAST_CHARACTER)
        matching = filter(re.compile(wildcard(pattern)).fullmatch, self._sorted[first:end])
        return sorted(matching, key=self._places.__getitem__)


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
        row = self.row(entry)
        if row is None:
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
    if not others:
        return first
    *middle, last = others
    return first + "".join(rf"(?>\S*?{part})" for part in middle) + rf"\S*{last}"


@once
def families_of(vectors: Vectors, progress: Progress) -> Families:
    entries = [entry_for(word.replace("_", " ")) for word in vectors.vocabulary.plain_words[:MOST_WORDS]]
    rows: dict[str, int] = {}
    for row, entry in enumerate(entries):
        rows.setdefault(entry, row)
    heads = _heads(vectors, np.array([rows[entry] for entry in entries], dtype=np.int32))
    members: dict[int, list[int]] = {}
    for row, head in enumerate(heads.tolist()):
        if row != head:
            members.setdefault(head, [head]).append(row)
    sizes = np.bincount(heads, minlength=len(heads))
    return Families(entries, heads, sizes, Patterns(entries), rows, members)


def _heads(vectors: Vectors, first_rows: Ints) -> Ints:
    """The head of each row's family, given the first row that is spelt as it is."""
    lemma_rows = lemmas(vectors, first_rows)
    is_in_range = lemma_rows < len(first_rows)
    parents = first_rows[np.where(is_in_range, lemma_rows, first_rows)]
    # Follow up to three steps: “warnings” goes by “warning” to “warn”.
    heads = parents[parents[parents]]
    # A word whose lemmas go round in a circle stands alone.
    has_ended = heads[heads] == heads
    return np.where(has_ended, heads, first_rows)


def category_rows(vectors: Vectors, categories: Mapping[str, Iterable[str]]) -> dict[str, Ints]:
    """For each category that has words with vectors, their rows in order. A pattern stands for all its matches."""
    found = {}
    for name, entries in categories.items():
        words = list(entries)
        matched = [word for entry in filter(is_pattern, words) for word in families_of(vectors).patterns.matches(entry)]
        rows = vectors.vocabulary.rows([*words, *matched])
        known = np.unique(rows[rows >= 0])
        if len(known):
            found[name] = known
    return found


@checked
def with_forms(vectors: Vectors, dictionary: Dictionary) -> Dictionary:
    """The dictionary with every entry's other forms, such as “risks” for “risk”, except those that were rejected."""
    for name, entries in dictionary.categories.items():
        dictionary = accept_with_forms(vectors, dictionary, name, entries)
    return dictionary


def accept_with_forms(vectors: Vectors, dictionary: Dictionary, name: str, entries: Iterable[str]) -> Dictionary:
    families = families_of(vectors)
    struck = set(dictionary.rejected.get(name, ()))
    words = []
    for entry in cleaned(entries):
        words.append(entry)
        words += [form for form in families.forms(entry) if form not in struck]
    return dictionary.accept(name, words)
