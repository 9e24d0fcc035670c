"""Finding a dictionary's entries in running text."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, compress, count
from typing import Generic, NamedTuple, TypeVar

import regex

from lexcore.language.forms import wildcard

_Value = TypeVar("_Value")
Token = tuple[str, ...] | None  # the words of entries that it matches; None for a sign that matches nothing

# Scripts that put no spaces between words are matched character by character.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}ー"
_WORD = r"[[\p{L}\p{N}\p{M}\xad\u200c\u200d%s]--[" + _UNSPACED + "]]++"
_TOKEN, _ENTRY_TOKEN = (
    regex.compile(rf"{_WORD % more}(?:['’‐‑-]{_WORD % more})*+|[^\s\x1c-\x1f]\p{{M}}*+", regex.V1) for more in ("", "*")
)
_IDLE_STAR = regex.compile(rf"(?<=[{_UNSPACED}])\*+|\*+(?=[{_UNSPACED}])")  # there they match inside words anyway
_VARIANTS = str.maketrans("’‐‑", "'--", "\xad")
_LONGEST_UNSPACED_WORD = 6
_MOST_REMEMBERED, _LONGEST_REMEMBERED = 200_000, 30


class Match(NamedTuple):
    start: int  # in tokens, or in characters if it came from `Matcher.spans`
    end: int
    category: str
    entry: str


def folded(token: str) -> str:
    return token.lower() if token.isascii() else unicodedata.normalize("NFKC", token).casefold().translate(_VARIANTS)


def split(text: str) -> list[str]:
    """The words and signs of a text, in the form in which they are compared."""
    return list(map(folded, _tokens_of(text)))


def _tokens_of(text: str) -> list[str]:
    # Most of what lies between two spaces is one plain word, and the pattern is slow.
    return [text] if text.isascii() and text.isalnum() else _TOKEN.findall(text)


def known_words(chunk: str, row_of: Callable[[str], int | None]) -> Iterator[int]:
    """The rows of the words between two spaces. Characters of an unspaced script join into the longest known words."""
    tokens, start = split(chunk), 0
    while start < len(tokens):
        for end in range(min(start + _LONGEST_UNSPACED_WORD, len(tokens)), start, -1):
            if tokens[start][:1].isalnum() and (row := row_of("".join(tokens[start:end]))) is not None:
                yield row
                break
        start = end


class ByChunk(dict[str, _Value], Generic[_Value]):
    """Works out a value once for each distinct run of characters between spaces, in bounded memory."""

    def __init__(self, work_out: Callable[[str], _Value]) -> None:
        self._work_out = work_out

    def __missing__(self, chunk: str) -> _Value:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        value = self._work_out(chunk)
        return self.setdefault(chunk, value) if len(chunk) <= _LONGEST_REMEMBERED else value

    def over(self, text: str) -> Iterator[_Value]:
        return map(self.__getitem__, text.split())


@dataclass
class _Node:
    """A step in a tree of the entries' words."""

    children: dict[str, "_Node"] = field(default_factory=dict)
    entries: dict[str, str] = field(default_factory=dict)  # those that end here, by category


class Matcher:
    def __init__(self, categories: Mapping[str, Iterable[str]]) -> None:
        self._root = _Node()
        self._exact: set[str] = set()
        self._patterns: dict[str, dict[str, re.Pattern[str]]] = defaultdict(dict)  # by what precedes the first *
        for name, entries in categories.items():
            for entry in entries:
                self._add(name, entry)
        self._start_lengths = sorted(set(map(len, self._patterns)), reverse=True)
        self._signs = {None, *((word,) for word in self._exact if not word[:1].isalnum())}
        one_token = ByChunk(self._matching)
        self._tokens = ByChunk(lambda chunk: tuple(map(one_token.__getitem__, _tokens_of(chunk))))

    def tokens(self, text: str) -> list[Token]:
        return list(chain.from_iterable(self._tokens.over(text)))

    def words_among(self, tokens: list[Token]) -> int:
        return len(tokens) - sum(map(self._signs.__contains__, tokens))

    def matches(self, text: str) -> Iterator[Match]:
        return self.matches_among(self.tokens(text))

    def matches_among(self, tokens: list[Token]) -> Iterator[Match]:
        """From the left, the longest entry of each category, and then the next that starts after its end."""
        free_from: dict[str, int] = {}
        for start in compress(count(), tokens):
            for name, (end, entry) in self._longest(tokens, start).items():
                if free_from.get(name, 0) <= start:
                    free_from[name] = end
                    yield Match(start, end, name, entry)

    def spans(self, text: str) -> list[Match]:
        """The matches, by their places in the text."""
        found = list(self.matches(text))
        places = [token.span() for token in _TOKEN.finditer(text)] if found else []
        return [one._replace(start=places[one.start][0], end=places[one.end - 1][1]) for one in found]

    def _add(self, name: str, entry: str) -> None:
        node = self._root
        for word in map(folded, _ENTRY_TOKEN.findall(_IDLE_STAR.sub("", entry))):
            node = node.children.setdefault(word, _Node())
            if "*" in word:
                self._patterns[word.partition("*")[0]][word] = re.compile(wildcard(word))
            else:
                self._exact.add(word)
        node.entries.setdefault(name, entry)

    def _matching(self, token: str) -> Token:
        """The most specific first: the word itself, then patterns by the length of their beginnings."""
        word = folded(token)
        found = [word] if word in self._exact else []
        if not word[:1].isalnum():
            return tuple(found) or None
        for length in self._start_lengths:
            if length <= len(word) and (patterns := self._patterns.get(word[:length])):
                found += [text for text, pattern in patterns.items() if pattern.fullmatch(word)]
        return tuple(found)

    def _longest(self, tokens: Sequence[Token], start: int) -> dict[str, tuple[int, str]]:
        longest, nodes, end = {}, [self._root], start
        while nodes and end < len(tokens) and (token := tokens[end]):
            nodes = [node.children[word] for node in nodes for word in token if word in node.children]
            end += 1
            for node in reversed(nodes):
                for name, entry in node.entries.items():
                    longest[name] = end, entry
        return longest
