"""The words of a vector table, and how a word from elsewhere finds its row."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cached_property
from itertools import repeat

import numpy as np

from lexcore.compute import Ints, fingerprint_of

_LANGUAGE_PREFIX = re.compile(r"/c/[a-z]{2,3}/|[a-z]{2,3}[_:]")
_PREFIXED_SHARE = 0.9
_FEWEST_TO_SHOW_A_PREFIX = 3


def _are_prefixed(words: Sequence[str]) -> bool:
    """Whether nearly all words carry a language tag such as `en_`, as opposed to a few phrases such as `in_law`."""
    sample = words[:: max(1, len(words) // 1000)]
    tags = [match.group() for word in sample if (match := _LANGUAGE_PREFIX.match(word))]
    repeated = len(set(tags)) * _FEWEST_TO_SHOW_A_PREFIX <= len(tags) or (len(set(tags)) == 1 and len(tags) > 1)
    return repeated and len(tags) >= _PREFIXED_SHARE * len(sample)


def _without_prefix(word: str) -> str:
    match = _LANGUAGE_PREFIX.match(word)
    return word[match.end() :] if match else word


def _spelling(word: str) -> str:
    """One form for a word, whichever Unicode normal form it has and however a phrase is joined."""
    return unicodedata.normalize("NFC", word).replace("_", " ").replace("\u00a0", " ")


class Vocabulary:
    """Distinct words in row order. Original and tuned vectors share one."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = tuple(words)
        self.index = dict(zip(self.words, range(len(self.words)), strict=True))

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint_of("\0".join(self.words))

    @cached_property
    def plain_words(self) -> tuple[str, ...]:
        """The words without their language prefix, if the table has one."""
        return tuple(map(_without_prefix, self.words)) if _are_prefixed(self.words) else self.words

    def find(self, word: str) -> int | None:
        """The row for a typed word: the exact word, or else its closest spelling, the earliest if there are several."""
        if word in self.index:
            return self.index[word]
        return next(iter(self._spellings(word.strip())), None)

    def rows(self, words: Sequence[str]) -> Ints:
        """The row of each word, or -1.

        A word that is not there as it is matches across letter case, Unicode normal form, spaces against
        underscores and a language prefix, provided that only one row fits.
        """
        rows = np.fromiter(map(self.index.get, words, repeat(-1)), dtype=np.int32, count=len(words))
        missing = np.flatnonzero(rows < 0).tolist()
        # With tags on both sides, a different tag means a different language.
        untag = bool(missing) and self.plain_words is self.words and _are_prefixed(words)
        for position in missing:
            fitting = self._spellings(_without_prefix(words[position]) if untag else words[position])
            if len(fitting) == 1:
                rows[position] = fitting[0]
        return rows

    def _spellings(self, word: str) -> list[int]:
        """The rows that spell this word: in the same case if any do, or else in lower case, or else in any."""
        spelling = _spelling(word)
        lower = spelling.lower()
        rows = self._irregular_rows.get(lower, [])
        if lower in self.index:
            rows = sorted({*rows, self.index[lower]})
        if len(rows) < 2:
            return rows
        for wanted in (spelling, lower):
            if same := [row for row in rows if _spelling(self.plain_words[row]) == wanted]:
                return same
        return rows

    @cached_property
    def _irregular_rows(self) -> dict[str, list[int]]:
        """Rows by lower-case spelling, for just those words that `index` does not already hold in that form."""
        rows: dict[str, list[int]] = {}
        for row, (word, plain) in enumerate(zip(self.words, self.plain_words, strict=True)):
            if word is plain and word.isascii() and word.islower() and "_" not in word:
                continue
            if (key := _spelling(plain).lower()) != word:
                rows.setdefault(key, []).append(row)
        return rows
