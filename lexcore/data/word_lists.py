"""A list that someone is growing from seeds."""

from dataclasses import dataclass
from typing import NamedTuple


class Verdict(NamedTuple):
    word: str
    accepted: bool


@dataclass(frozen=True)
class WordList:
    seeds: tuple[str, ...]
    verdicts: tuple[Verdict, ...] = ()  # in the order given

    @property
    def accepted(self) -> list[str]:
        return [word for word, accepted in self.verdicts if accepted]

    @property
    def rejected(self) -> list[str]:
        return [word for word, accepted in self.verdicts if not accepted and word not in self.seeds]

    def judged(self, word: str, accepted: bool) -> "WordList":
        return WordList(self.seeds, (*self.verdicts, Verdict(word, accepted)))

    def without(self, word: str) -> "WordList":
        return WordList(self.seeds, tuple(verdict for verdict in self.verdicts if verdict.word != word))

    def continues(self, earlier: "WordList") -> bool:
        """Verdicts that name no seeds, as in a link typed by hand, hold for any."""
        return not earlier.seeds or not set(self.seeds).isdisjoint(earlier.seeds)
