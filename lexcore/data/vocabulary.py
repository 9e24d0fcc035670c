"""The words of a vector table, and how a word from elsewhere finds its row."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cached_property
from itertools import repeat

import numpy as np

from lexcore.compute import Ints, fingerprint_of

_LANGUAGE_PREFIX = re.compile(r"/c/[a-z]{2,3}/|[a-z]{2,3}[_:]")
_PART_OF_SPEECH = re.compile(r"(?<=.)(?:[_|/]([A-Z]{1,5}\$?|noun|verb|adj|adv)|[-_.#]([nvajr]))$")
_USUAL_SHARE = 0.9
_FEWEST_TO_SHOW_A_PREFIX = 3


def _are_prefixed(words: Sequence[str]) -> bool:
    """Whether nearly all words carry a language tag such as `en_`, as opposed to a few phrases such as `in_law`."""
    sample = _sample(words)
    tags = [match.group() for match in map(_LANGUAGE_PREFIX.match, sample) if match]
    distinct = len(set(tags))
    repeated = distinct * _FEWEST_TO_SHOW_A_PREFIX <= len(tags) or (distinct == 1 and len(tags) > 1)
    return repeated and len(tags) >= _USUAL_SHARE * len(sample)


def _are_tagged(words: Sequence[str]) -> bool:
    """Whether nearly all words end in a part of speech, as `hot_ADJ`, `hot|ADJ` and `sun-n` do."""
    sample = _sample(words)
    tagged = [word for word in sample if _PART_OF_SPEECH.search(word)]
    return len(sample) > 1 and len(tagged) >= _USUAL_SHARE * len(sample)


def _sample(words: Sequence[str]) -> Sequence[str]:
    return words[:: max(1, len(words) // 1000)]


def _without_tag(word: str) -> str:
    return _PART_OF_SPEECH.sub("", word)


def _part_of_speech(word: str) -> str:
    """One letter, the same for `ADJ`, `JJ` and `a`."""
    found = _PART_OF_SPEECH.search(word)
    if not found:
        return ""
    tag = (found[1] or found[2]).lower()
    return "r" if tag == "adv" else tag[:1].replace("j", "a")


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
        """The words without their language prefix or part of speech, if the table has those."""
        words = tuple(map(_without_tag, self.words)) if self.is_tagged else self.words
        return tuple(map(_without_prefix, words)) if _are_prefixed(words) else words

    @cached_property
    def is_tagged(self) -> bool:
        return _are_tagged(self.words)

    def find(self, word: str) -> int | None:
        """The row for a typed word: the exact word, or else its closest spelling, the earliest if there are several."""
        if word in self.index:
            return self.index[word]
        return next(iter(self._spellings(word.strip())), None)

    def rows(self, words: Sequence[str]) -> Ints:
        """The row of each word, or -1.

        A word that is not there as it is matches across letter case, Unicode normal form, spaces against
        underscores and a language prefix, provided that only one row fits. It also matches across a part of speech:
        where several rows differ in that, it takes the first, unless it names one itself.
        """
        rows = np.fromiter(map(self.index.get, words, repeat(-1)), dtype=np.int32, count=len(words))
        missing = np.flatnonzero(rows < 0).tolist()
        # With prefixes on both sides, a different prefix means a different language.
        unprefix = bool(missing) and self.plain_words is self.words and _are_prefixed(words)
        tagged = bool(missing) and _are_tagged(words)
        for position in missing:
            word = _without_prefix(words[position]) if unprefix else words[position]
            fitting = self._spellings(_without_tag(word) if tagged else word)
            if tagged and self.is_tagged:
                fitting = [row for row in fitting if _part_of_speech(self.words[row]) == _part_of_speech(word)]
            if len(fitting) == 1 or (fitting and self.is_tagged):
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
            same = [row for row in rows if _spelling(self.plain_words[row]) == wanted]
            if same:
                return same
        return rows

    @cached_property
    def _irregular_rows(self) -> dict[str, list[int]]:
        """Rows by lower-case spelling, for just those words that `index` does not already hold in that form."""
        rows: dict[str, list[int]] = {}
        for row, (word, plain) in enumerate(zip(self.words, self.plain_words, strict=True)):
            if word is plain and word.isascii() and word.islower() and "_" not in word:
                continue
            key = _spelling(plain).lower()
            if key != word:
                rows.setdefault(key, []).append(row)
        return rows
