"""Where the seeds lie, and the words near enough to them to be worth scoring in full."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lexcore.compute import Floats, Ints, unit_rows
from lexcore.data import Vectors
from lexcore.expansion.weights import USUAL_COHERENCE
from lexcore.language.matching import Seeds, match_words
from lexcore.language.phrases import Phrase, Terms
from lexcore.space.sketch import fewest
from lexcore.space.whitening import WhiteRows, whitening_of

_CANDIDATES_FOR_EACH = 5  # kept by the sketch, for each word of the shortlist
_WORDS_FOR_ONE_MORE = 50_000  # a larger table has more words that agree by chance
LEAST_SAVING = 8  # a smaller table is simply read in full
_LEAST_MARGIN = 1.8  # standard deviations of all words' disagreements
_MISFIT_SHARE = 0.22
_SHARED_ENOUGH = 0.25


class WhitenedSeeds:
    """Where the seeds lie in one table's whitened space."""

    def __init__(self, vectors: Vectors, seeds: Ints, phrases: Mapping[int, Phrase] | None = None) -> None:
        self.vectors, self.whitening = vectors, whitening_of(vectors)
        self.seeds = Terms(seeds, phrases or {}).units(lambda rows: self.white(rows).units())
        self.direction = unit_rows(self.seeds.sum(axis=0))

    def white(self, rows: Ints | slice) -> WhiteRows:
        return WhiteRows(self.vectors, self.whitening, rows)

    @cached_property
    def coherence(self) -> float:
        """The mean cosine between two seeds."""
        total, count = self.seeds.sum(axis=0), len(self.seeds)
        return float(total @ total - count) / (count * (count - 1)) if count > 1 else USUAL_COHERENCE


def misfit(vectors: Vectors, seeds: Seeds) -> str | None:
    """The seed that is far less like the others than they are like each other, if there is one."""
    known, _ = match_words(vectors, seeds)
    if len(known) < 3:
        return None
    rows = WhitenedSeeds(vectors, vectors.vocabulary.rows(known)).seeds
    alike = (rows @ rows.sum(axis=0) - 1) / (len(known) - 1)
    odd = int(np.argmin(alike))
    others = (alike.sum() - 2 * alike[odd]) / (len(known) - 2)
    return known[odd] if others > _SHARED_ENOUGH and alike[odd] < _MISFIT_SHARE * others else None


class Shortlist(NamedTuple):
    rows: Ints  # the nearest first
    cosines: list[Floats]  # for each table


def shortlist(whitened_seeds: Sequence[WhitenedSeeds], barred: Ints, size: int) -> Shortlist:
    """The nearest words by the sum of their cosines in the tables.

    The sketches nominate, and exact cosines decide. If the winners were only just nominated, others were probably
    missed, as happens when few dimensions matter, and the whole table is read after all.
    """
    words = len(whitened_seeds[0].vectors)
    count = int(size * max(_CANDIDATES_FOR_EACH, words / _WORDS_FOR_ONE_MORE)) + len(barred)
    if count * LEAST_SAVING < words:
        first, *others = (one.whitening.sketch.disagreements(one.direction) for one in whitened_seeds)
        disagreements = sum(others, first)
        rows = fewest(disagreements, count)
        if len(rows) * 2 < words and len(rows) > size + len(barred):
            cosines = [one.white(rows).cosines_in_place(one.direction) for one in whitened_seeds]
            found = _nearest(rows, cosines, barred, size)
            margin = disagreements[rows].max() - disagreements[found.rows[:10]].mean()
            if margin > _LEAST_MARGIN * disagreements[:: words // 1000].std():
                return found
    return _nearest(
        np.arange(words), [one.white(slice(None)).cosines(one.direction) for one in whitened_seeds], barred, size
    )


def _nearest(rows: Ints, cosines: list[Floats], barred: Ints, size: int) -> Shortlist:
    distances = -sum(cosines[1:], cosines[0])
    places = np.searchsorted(rows, barred).clip(max=len(rows) - 1)
    distances[places[rows[places] == barred]] = np.inf
    best = np.argpartition(distances, min(size, len(rows) - 1))[:size]
    best = best[np.argsort(distances[best], kind="stable")]
    best = best[distances[best] < np.inf]
    return Shortlist(rows[best], [one[best] for one in cosines])
