"""Phrases that have no vector of their own, made from their words."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from lexcore.compute import Floats, Ints, unit_rows
from lexcore.data import Vocabulary

_HALF_WEIGHT_SHARE = 0.003  # of the table; a word at this rank counts half


class Phrase(NamedTuple):
    rows: Ints
    weights: Floats  # they add up to one


@dataclass(frozen=True, eq=False)
class Terms:
    """Words and phrases. For all but its vector, a phrase goes by the row of its weightiest word."""

    rows: Ints
    phrases: Mapping[int, Phrase] = field(default_factory=dict)  # by position in `rows`

    @classmethod
    def of(cls, terms: Sequence[int | Phrase]) -> "Terms":
        rows = [term.rows[term.weights.argmax()] if isinstance(term, Phrase) else term for term in terms]
        return cls(np.array(rows, np.intp), {at: term for at, term in enumerate(terms) if isinstance(term, Phrase)})

    def __len__(self) -> int:
        return len(self.rows)

    def __add__(self, other: "Terms") -> "Terms":
        moved = {len(self) + at: phrase for at, phrase in other.phrases.items()}
        return Terms(np.concatenate([self.rows, other.rows]), {**self.phrases, **moved})

    def units(self, units_of: Callable[[Ints], Floats]) -> Floats:
        """A unit vector for each, from a function that gives those of rows."""
        units = units_of(self.rows)
        for at, phrase in self.phrases.items():
            units[at] = unit_rows(phrase.weights @ units_of(phrase.rows))
        return units


def composed(vocabulary: Vocabulary, text: str) -> Phrase | None:
    """None unless there are several words and all have vectors. The commonest words, such as “of”, hardly count."""
    found = [vocabulary.find(word) for word in text.split()]
    if len(found) < 2 or None in found:
        return None
    rows = np.array(found)
    weights = (rows + 1) / (rows + 1 + _HALF_WEIGHT_SHARE * len(vocabulary))
    return Phrase(rows, (weights / weights.sum()).astype(np.float32))
