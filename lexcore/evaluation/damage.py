"""What tuning breaks: how many of a word's nearest neighbours are no longer near."""

from dataclasses import dataclass

import numpy as np

from lexcore.compute import Flags, Floats, Ints, Progress, row_lengths, silent
from lexcore.data import Records, Vocabulary
from lexcore.space.search import neighbour_sets

NEIGHBOURS = 10


@dataclass(frozen=True, eq=False)
class Damage:
    rows: Ints
    before: Ints  # (words, neighbours)
    after: Ints

    @property
    def survived(self) -> Floats:
        """For each word, the share of its neighbours that it kept."""
        return self._kept.mean(axis=1) if self.before.size else np.ones(len(self.rows))

    @property
    def lost(self) -> float:
        """The share of all neighbours that were lost."""
        return float(1 - self.survived.mean())

    def table(self, vocabulary: Vocabulary) -> Records:
        """One record for each word, those that lost most first."""

        def listed(rows: Ints) -> str:
            return ", ".join(vocabulary.words[row] for row in sorted(rows))

        kept, survived = self._kept, self.survived
        return [
            {
                "word": vocabulary.words[self.rows[index]],
                "survived": float(survived[index]),
                "lost": listed(self.before[index][~kept[index]]),
                "gained": listed(np.setdiff1d(self.after[index], self.before[index])),
            }
            for index in np.argsort(survived, kind="stable")
        ]

    @property
    def _kept(self) -> Flags:
        return (self.before[:, :, None] == self.after[:, None, :]).any(axis=2)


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

    def damage(self, tuned: Floats, progress: Progress = silent) -> Damage:
        return Damage(self._rows, self._before, self._neighbours(tuned, progress))

    def _neighbours(self, matrix: Floats, progress: Progress) -> Ints:
        lengths = np.maximum(row_lengths(matrix), 1e-30)
        return neighbour_sets(matrix, lengths, self._rows, self._top, self._barred, progress)


def sample_rows(count: int, most: int) -> Ints:
    """The same sorted random sample of rows on every call."""
    return np.sort(np.random.default_rng(0).choice(count, min(count, most), replace=False))
