"""What tuning breaks: the nearest neighbours that a word loses, and the strangers that take their place."""

from dataclasses import dataclass, field

import numpy as np

from lexcore.arguments import check_count
from lexcore.compute import Flags, Floats, Ints, Progress, once, portion, row_lengths, silent
from lexcore.data import Links, Records, Tabular, Vectors
from lexcore.evaluation.strangers import NEIGHBOURS, Strangers
from lexcore.space.search import neighbour_sets
from lexcore.tuning.tuner import Tuning

DAMAGE_WORDS = 500
SEARCHED = 100_000  # The rest of a large table is rare words, which would crowd out those that people use.


@dataclass(frozen=True, eq=False)
class NeighbourChange:
    """The nearest rows of a sample of rows, before and after tuning."""

    rows: Ints = field(repr=False)
    before: Ints = field(repr=False)  # (words, neighbours)
    after: Ints = field(repr=False)

    @property
    def survived(self) -> Floats:
        """For each word, the share of its neighbours that it kept."""
        return self._kept.mean(axis=1) if self.before.size else np.ones(len(self.rows))

    @property
    def lost(self) -> float:
        """The share of all neighbours that were lost."""
        return float(1 - self.survived.mean())

    @property
    def _kept(self) -> Flags:
        return (self.before[:, :, None] == self.after[:, None, :]).any(axis=2)


@dataclass(frozen=True, eq=False)
class Damage(NeighbourChange, Tabular):
    words: tuple[str, ...] = field(repr=False)  # of the whole table
    strangers: float

    def table(self) -> Records:
        """One record for each word, those that lost most first."""

        def listed(rows: Ints) -> str:
            return ", ".join(self.words[row] for row in sorted(rows))

        survived = self.survived
        return [
            {
                "word": self.words[self.rows[index]],
                "survived": float(survived[index]),
                "lost": listed(np.setdiff1d(self.before[index], self.after[index])),
                "gained": listed(np.setdiff1d(self.after[index], self.before[index])),
            }
            for index in np.argsort(survived, kind="stable")
        ]


def measure_damage(tuning: Tuning, words: int = DAMAGE_WORDS, progress: Progress = silent) -> Damage:
    check_count("The number of words checked for damage", words, 1)
    tuning = tuning.converged()
    neighbourhoods, strangers = _untuned(tuning.original, tuning.tuner.links, words, progress=portion(progress, 0, 0.3))
    tuned = tuning.first_rows(SEARCHED)
    change = neighbourhoods.change(tuned, portion(progress, 0.7, 0.9))
    share = strangers.share(tuned, portion(progress, 0.9, 1))
    return Damage(change.rows, change.before, change.after, tuning.original.words, share)


class Neighbourhoods:
    """The neighbours of a sample of words before tuning. Antonyms are meant to leave, so they never count."""

    def __init__(self, matrix: Floats, antonyms: Ints, words: int, progress: Progress = silent) -> None:
        self._rows = sample_rows(len(matrix), words)
        position = np.full(len(matrix), -1)
        position[self._rows] = np.arange(len(self._rows))
        directed = np.concatenate([antonyms, antonyms[:, ::-1]])
        directed = directed[position[directed[:, 0]] >= 0]
        self._barred = np.c_[position[directed[:, 0]], directed[:, 1]]
        # In a tiny table ten neighbours would be every word, and nothing could be lost.
        self._top = min(NEIGHBOURS, max(1, (len(matrix) - 1) // 3))
        self._before = self._neighbours(matrix, progress)

    def change(self, tuned: Floats, progress: Progress = silent) -> NeighbourChange:
        return NeighbourChange(self._rows, self._before, self._neighbours(tuned, progress))

    def _neighbours(self, matrix: Floats, progress: Progress) -> Ints:
        lengths = np.maximum(row_lengths(matrix), 1e-30)
        return neighbour_sets(matrix, lengths, self._rows, self._top, self._barred, progress)


def sample_rows(count: int, most: int) -> Ints:
    """The same sorted random sample of rows on every call."""
    return np.sort(np.random.default_rng(0).choice(count, min(count, most), replace=False))


@once
def _untuned(vectors: Vectors, links: Links, words: int, progress: Progress) -> tuple[Neighbourhoods, Strangers]:
    matrix = vectors.matrix[:SEARCHED]
    opposites = links.opposites[(links.opposites < SEARCHED).all(axis=1)]
    neighbourhoods = Neighbourhoods(matrix, opposites, words, portion(progress, 0, 0.5))
    return neighbourhoods, Strangers(matrix, words, portion(progress, 0.5, 1))
