"""Finding a dictionary's entries in running text."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import chain, compress, count, pairwise
from operator import iadd
from typing import NamedTuple

from lexcore.language.forms import fixed_start, wildcard
from lexcore.language.tokens import ByChunk, entry_tokens, folded, has_wildcard, is_word, split, tokens

Token = tuple[str, ...] | None  # the words of entries that it matches; None for a sign that matches nothing

# Stands between a sign and a token that it touches, so that `:d` is not found in “Plan: D”.
_NO_SPACE = ""
_PHRASE_UNDERSCORE = re.compile(r"(?<=[\w*]{2})_(?=[\w*])|(?<=\w)_(?=[\w*]{2})")
_LONGEST_UNSPACED_WORD = 6


class Match(NamedTuple):
    start: int  # in tokens, or in characters if it came from `Matcher.spans`
    end: int
    category: str
    entry: str


def known_words(chunk: str, row_of: Callable[[str], int | None]) -> Iterator[int]:
    """The rows of the words between two spaces. Characters of an unspaced script join into the longest known words."""
    parts = split(chunk)
    start = 0
    while start < len(parts):
        for end in range(min(start + _LONGEST_UNSPACED_WORD, len(parts)), start, -1):
            row = row_of("".join(parts[start:end])) if is_word(parts[start]) else None
            if row is not None:
                yield row
                break
        start = end


@dataclass
class _Node:
    """A step in a tree of the entries' words."""

    children: dict[str, "_Node"] = field(default_factory=dict)
    entries: dict[str, str] = field(default_factory=dict)  # those that end here, by category


class _State(dict[Token, "_State | None"]):
    """All the nodes that a run of tokens leads to. It remembers where each next token leads."""

    def __init__(self, nodes: list[_Node]) -> None:
        self._branches = [node.children for node in nodes if node.children]
        self.goes_on = bool(self._branches)
        self.entries = {name: entry for node in reversed(nodes) for name, entry in node.entries.items()}

    def __missing__(self, token: Token) -> "_State | None":
        nodes = [children[word] for children in self._branches for word in token or () if word in children]
        self[token] = _State(nodes) if nodes else None
        return self[token]


class Matcher:
    def __init__(self, categories: Mapping[str, Iterable[str]]) -> None:
        self._root = _Node()
        self._exact: set[str] = set()
        self._signs: set[str] = set()
        self._patterns: dict[str, dict[str, re.Pattern[str]]] = defaultdict(dict)  # by their fixed starts
        for name, entries in categories.items():
            for entry in entries:
                for words in _spellings(entry):
                    self._add(words, name, entry)
        self._first_state = _State([self._root])
        self._start_lengths = sorted(set(map(len, self._patterns)), reverse=True)
        self._sign_tokens = {(sign,) for sign in self._signs}
        self._has_dotless_i = "ı" in "".join(chain(self._exact, *self._patterns.values()))
        self._one_token = ByChunk(self._matching)
        self._tokens = ByChunk(self._tokens_in)

    def tokens(self, text: str) -> list[Token]:
        return reduce(iadd, self._tokens.over(text), [])  # much quicker than chain

    def words_among(self, tokens: list[Token]) -> int:
        matching = list(filter(None, tokens))
        signs = sum(map(self._sign_tokens.__contains__, matching)) if self._signs else 0
        return tokens.count(()) + len(matching) - signs

    def matches(self, text: str) -> Iterator[Match]:
        return self.matches_among(self.tokens(text))

    def matches_among(self, tokens: list[Token]) -> Iterator[Match]:
        """From the left, the longest entry of each category, and then the next that starts after its end."""
        free_from: dict[str, int] = {}
        for start in compress(count(), tokens):
            state = self._first_state[tokens[start]]
            if state is None:
                continue
            for name, (end, entry) in _longest(state, tokens, start + 1).items():
                if free_from.get(name, 0) <= start:
                    free_from[name] = end
                    yield Match(start, end, name, entry)

    def spans(self, text: str) -> list[Match]:
        """The matches, by their places in the text."""
        found = list(self.matches(text))
        if not found:
            return []
        starts = []
        ends = []
        end = 0
        for token in chain.from_iterable(map(self._written, text.split())):
            start = text.index(token, end)
            end = start + len(token)
            starts.append(start)
            ends.append(end)
        return [match._replace(start=starts[match.start], end=ends[match.end - 1]) for match in found]

    def _add(self, words: list[str], name: str, entry: str) -> None:
        node = self._root
        for word in words:
            node = node.children.setdefault(word, _Node())
            if has_wildcard(word):
                self._patterns[fixed_start(word)][word] = re.compile(wildcard(word))
            elif is_word(word):
                self._exact.add(word)
            else:
                self._signs.add(word)
        node.entries.setdefault(name, entry)

    def _tokens_in(self, chunk: str) -> tuple[Token, ...]:
        if chunk.isalnum() and chunk.isascii() and not self._has_dotless_i:
            return (tuple(self._entry_words(chunk.lower())),)
        return tuple(map(self._one_token.__getitem__, self._written(chunk)))

    def _written(self, chunk: str) -> list[str]:
        """The tokens between two spaces, with a mark wherever one of the entries' signs touches another token."""
        found = tokens(chunk)
        if len(found) == 1 or _NO_SPACE not in self._signs:
            return found
        return _with_contacts(found, lambda token: folded(token) in self._signs)

    def _matching(self, token: str) -> Token:
        word = folded(token)
        if not is_word(word):
            return (word,) if word in self._signs else None
        found = self._entry_words(word)
        # In Turkish, I is the capital of ı.
        if self._has_dotless_i and "I" in token:
            found += self._entry_words(folded(token.replace("I", "ı")))
        return tuple(found)

    def _entry_words(self, word: str) -> list[str]:
        """The most specific first: the word itself, then patterns by the length of their beginnings."""
        found = [word] if word in self._exact else []
        for length in self._start_lengths:
            if length <= len(word) and word[:length] in self._patterns:
                for text, pattern in self._patterns[word[:length]].items():
                    if pattern.fullmatch(word):
                        found.append(text)
        return found


def _longest(state: _State, tokens: Sequence[Token], end: int) -> dict[str, tuple[int, str]]:
    """For each category, the end of the longest entry that goes through this state, and the entry."""
    longest = {}
    while True:
        for name, entry in state.entries.items():
            longest[name] = end, entry
        following = state[tokens[end]] if state.goes_on and end < len(tokens) else None
        if following is None:
            return longest
        state = following
        end += 1


def _spellings(entry: str) -> Iterator[list[str]]:
    """The runs of tokens that an entry stands for."""
    if entry.isascii() and entry.removesuffix("*").isalnum():
        yield [entry.lower()]
        return
    spaced = _PHRASE_UNDERSCORE.sub(" ", entry)
    for spelling in dict.fromkeys([entry, spaced, spaced.replace(" ", "_")]):
        yield _folded_tokens(spelling, entry_tokens)
    if "?" in entry:
        yield _folded_tokens(entry, tokens)


def _folded_tokens(entry: str, tokenize: Callable[[str], list[str]]) -> list[str]:
    words = []
    for chunk in entry.split():
        own = list(map(folded, tokenize(chunk)))
        words += _with_contacts(own, lambda word: not (is_word(word) or has_wildcard(word)))
    return words


def _with_contacts(touching: list[str], is_sign: Callable[[str], bool]) -> list[str]:
    marked = touching[:1]
    for before, token in pairwise(touching):
        if is_sign(before) or is_sign(token):
            marked.append(_NO_SPACE)
        marked.append(token)
    return marked
