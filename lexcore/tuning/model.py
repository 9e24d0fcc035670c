"""What each method of tuning offers to the `Tuner`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from lexcore.compute import Floats, Ints, Progress, row_lengths, unit_rows
from lexcore.compute.pairs import partners_in
from lexcore.data import Links, Relation, Vectors
from lexcore.data.settings import Settings
from lexcore.errors import LexcoreError

_SHORTEST = 1e-6


@dataclass(frozen=True, eq=False)
class Selection:
    """Some words, with all that a model knows of them before any run. A study selects once, and reads many runs."""

    rows: Ints
    original: Floats  # at length one


class State(ABC):
    """Where the words are at one moment of a run, at full strength."""

    @property
    def nbytes(self) -> int:
        return held_bytes(self)

    @abstractmethod
    def shifts(self, words: Selection) -> Floats:
        """How far these words are from where they began."""

    def blend(self, words: Selection, shifts: Floats, strength: float) -> Floats:
        """The tuned rows."""
        return unit_rows(blended_rows(words.original, shifts, strength))

    def tuned(self, words: Selection, strength: float) -> Floats:
        return self.blend(words, self.shifts(words), strength)

    def causes(self, word: Selection, strength: float) -> dict[str, Floats]:
        """Named parts that add up to one word's whole change."""
        return {"the four forces": (self.tuned(word, strength) - word.original)[0]}


@dataclass(frozen=True, eq=False)
class AllPoints(State):
    """A state that holds a row for every word."""

    points: Floats

    def shifts(self, words: Selection) -> Floats:
        return self.points[words.rows] - words.original


class KeepsLengths(State):
    """A state whose tuned rows are not scaled back to length one."""

    def blend(self, words: Selection, shifts: Floats, strength: float) -> Floats:
        return blended_rows(words.original, shifts, strength)


# The four weighted terms of the cost, or a function that measures them if anyone asks.
Costs = Floats | Callable[[], Floats]
# The next sweep may overwrite the state.
Sweep = tuple[State, Costs]
# A state, its costs, and the longest length that the next step gives any word.
Step = tuple[State, Floats, float]


class Diverged(Exception):
    """The next sweep would blow up. The message says why, and the last state still stands."""


class Model(ABC):
    """One method, prepared for one table and lexicon. Runs share it, so it never changes."""

    relations: tuple[Relation, ...] = ("synonym", "antonym", "contrasting")
    vectors: Vectors

    @abstractmethod
    def __init__(self, vectors: Vectors, links: Links, progress: Progress) -> None: ...

    @abstractmethod
    def sweeps(self, settings: Settings, progress: Progress) -> Iterator[Sweep]:
        """The words before the first sweep, and after each one."""

    def select(self, rows: Ints) -> Selection:
        return Selection(rows, self.vectors.unit(rows))

    def select_new(self, original: Floats) -> Selection:
        """Words that are not in the table."""
        raise LexcoreError("Only the bounded model can tune words that were not in its table.")

    def forces(self, state: State, settings: Settings, row: int) -> Floats:
        """The α, β, γ and δ forces on one word."""
        raise LexcoreError(f"Forces are shown for the bounded and paper models, but not for {settings.model}.")

    def pair_weights(self, links: Links, row: int, relation: Relation) -> Floats:
        """How much each partner counts for this word. Unless a model says otherwise, each side shares one vote."""
        side = partners_in(links.synonyms if relation == "synonym" else links.opposites, row)
        weight = (relation in self.relations) / max(len(side), 1)
        return np.full(len(links.partners(row, relation)), weight, dtype=np.float32)


def blended_rows(original: Floats, shifts: Floats, strength: float) -> Floats:
    blended = original + strength * shifts
    # Where the two cancel, the word keeps the direction that it had.
    lost = row_lengths(blended) < _SHORTEST
    if lost.any():
        blended[lost] = _SHORTEST * np.broadcast_to(original, blended.shape)[lost]
    return blended


def held_bytes(held: object) -> int:
    """The arrays within a model or a state, less the table and the links, which are the tuner's."""
    if isinstance(held, np.ndarray):
        return held.nbytes
    # A copy, since a run on another thread may be adding to the model.
    members = list(held if isinstance(held, tuple) else getattr(held, "__dict__", {}).values())
    return sum(held_bytes(member) for member in members if not isinstance(member, Vectors | Links))
