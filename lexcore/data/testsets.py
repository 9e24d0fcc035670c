"""What vectors and seed expansion are scored against."""

from dataclasses import dataclass
from typing import Literal

from lexcore.data.lexicon import Pair


@dataclass(frozen=True)
class Question:
    """Which candidate is closest to the opposite of the target? The answer is one of the candidates."""

    target: str
    candidates: tuple[str, ...]
    answer: str


@dataclass(frozen=True)
class Questions:
    name: str
    questions: tuple[Question, ...]


@dataclass(frozen=True)
class LabelledPairs:
    """Pairs that are each antonyms or synonyms."""

    name: str
    pairs: tuple[Pair, ...]
    opposite: tuple[bool, ...]


@dataclass(frozen=True)
class RatedPairs:
    """Pairs with a rating of how alike their words are, on any scale."""

    name: str
    pairs: tuple[Pair, ...]
    ratings: tuple[float, ...]


@dataclass(frozen=True)
class Groups:
    """Words that belong together, so that some of a group should find the rest."""

    name: str
    kind: Literal["synonyms", "categories"]
    groups: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Analogies:
    """In each question the first word is to the second as the third is to the fourth. Sections count equally."""

    name: str
    sections: tuple[tuple[tuple[str, ...], ...], ...]


TestSet = Questions | LabelledPairs | RatedPairs | Analogies
