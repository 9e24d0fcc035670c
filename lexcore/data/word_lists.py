"""Words that someone is collecting: a list on Expand, or a category of a dictionary."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

ROUND = 20  # suggestions


class Verdict(NamedTuple):
    word: str
    accepted: bool


@dataclass(frozen=True)
class WordList:
    """A seed is always an entry, whatever verdict it had before."""

    seeds: tuple[str, ...] = ()  # the words that it grows from
    verdicts: tuple[Verdict, ...] = ()  # in the order given
    name: str = ""  # A dictionary holds its categories' names itself.
    reviewed: tuple[str, ...] = ()  # the suggestions that count toward the yield, in order
    shared: tuple[str, ...] = ()  # the entries that are meant to be in another category too

    @property
    def accepted(self) -> list[str]:
        return [word for word, accepted in self.verdicts if accepted]

    @cached_property
    def rejected(self) -> list[str]:
        entries = set(self.entries)
        return [word for word, accepted in self.verdicts if not accepted and word not in entries]

    @cached_property
    def entries(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self.seeds, *self.accepted]))

    @property
    def title(self) -> str:
        return self.name or ", ".join(self.seeds)

    def has_seeds_of(self, other: "WordList") -> bool:
        """In any order, and however a table spells them."""
        return set(map(_plain, self.seeds)) == set(map(_plain, other.seeds))

    def judged(self, words: str | Iterable[str], accepted: bool) -> "WordList":
        """With this verdict on each word, in place of any other. A rejected word is no longer a seed."""
        judged = _each(words)
        standing = [one for one in self.verdicts if one.word not in judged or one.accepted == accepted]
        settled = {word for word, _ in standing}
        new = [Verdict(word, accepted) for word in judged if word not in settled]
        seeds = self.seeds if accepted else _less(self.seeds, judged)
        return replace(self, seeds=seeds, verdicts=(*standing, *new))

    def with_seeds(self, words: Iterable[str]) -> "WordList":
        """With these seeds too, and no verdict on them."""
        new = _each(words)
        verdicts = tuple(one for one in self.verdicts if one.word not in new)
        return replace(self, seeds=tuple(dict.fromkeys([*self.seeds, *new])), verdicts=verdicts)

    def without(self, words: str | Iterable[str]) -> "WordList":
        """With no trace of these words."""
        gone = _each(words)
        return replace(
            self,
            seeds=_less(self.seeds, gone),
            verdicts=tuple(one for one in self.verdicts if one.word not in gone),
            reviewed=_less(self.reviewed, gone),
            shared=_less(self.shared, gone),
        )

    def yields(self) -> list[tuple[int, int]]:
        """For each round, how many suggestions were accepted, and how many were judged."""
        entries = set(self.entries)
        rounds = (self.reviewed[start : start + ROUND] for start in range(0, len(self.reviewed), ROUND))
        return [(len(entries.intersection(words)), len(words)) for words in rounds]


def _plain(word: str) -> str:
    return word.casefold().replace("_", " ")


def _each(words: str | Iterable[str]) -> dict[str, None]:
    """An ordered set. A string is one word."""
    return dict.fromkeys([words] if isinstance(words, str) else words)


def _less(words: tuple[str, ...], gone: dict[str, None]) -> tuple[str, ...]:
    return tuple(word for word in words if word not in gone)
