"""People's ratings of single words, as a workspace keeps them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from lexcore.compute import fingerprint_of


@dataclass(frozen=True, eq=False)
class Ratings(Mapping[str, float]):
    """It serves wherever the dict from `load_ratings` does."""

    name: str
    by_word: Mapping[str, float]

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint_of(self.name, repr(sorted(self.by_word.items())))

    def __getitem__(self, word: str) -> float:
        return self.by_word[word]

    def __iter__(self) -> Iterator[str]:
        return iter(self.by_word)

    def __len__(self) -> int:
        return len(self.by_word)

    def __hash__(self) -> int:
        return hash(frozenset(self.by_word.items()))
