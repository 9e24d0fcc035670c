"""Where the seeds lie, and the words near enough to them to be worth scoring in full."""

from collections.abc import Mapping, Sequence
from functools import cached_property, reduce
from typing import NamedTuple

import numpy as np

from lexcore.compute import Flags, Floats, Ints, unit_rows
from lexcore.data import Vectors
from lexcore.expansion.sketch import fewest
from lexcore.expansion.weights import USUAL_COHERENCE
from lexcore.expansion.whitening import WhiteRows, whitening_of
from lexcore.language.matching import Seeds, match_words
from lexcore.language.phrases import Phrase, Terms
from lexcore.space.search import best_rows

_CANDIDATES_FOR_EACH = 5  # kept by the sketch, for each word of the shortlist
_WORDS_FOR_ONE_MORE = 50_000  # a larger table has more words that agree by chance
LEAST_SAVING = 8  # a smaller table is simply read in full
_LEAST_MARGIN = 1.8  # standard deviations of all words' disagreements
_MISFIT_SHARE = 0.22
_SHARED_ENOUGH = 0.25


class WhitenedSeeds:
    """Where the seeds lie in one table's whitened space."""

    def __init__(self, vectors: Vectors, seeds: Ints, phrases: Mapping[int, Phrase] | None = None) -> None:
        self.vectors = vectors
        self.whitening = whitening_of(vectors)
        self.seeds = self.units(Terms(seeds, phrases or {}))
        self.direction = unit_rows(self.seeds.sum(axis=0))

    def white(self, rows: Ints | slice) -> WhiteRows:
        return WhiteRows(self.vectors, self.whitening, rows)

    def units(self, terms: Terms) -> Floats:
        return terms.units(lambda rows: self.white(rows).units())

    @cached_property
    def coherence(self) -> float:
        """The mean cosine between two seeds."""
        count = len(self.seeds)
        if count < 2:
            return USUAL_COHERENCE
        total = self.seeds.sum(axis=0)
        return float(total @ total - count) / (count * (count - 1))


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


def shortlist(tables: Sequence[WhitenedSeeds], barred: Ints, size: int, allowed: Flags | None = None) -> Shortlist:
    """The nearest words by the sum of their cosines in the tables. `allowed` may end before the last row."""
    found = _by_sketch(tables, barred, size) if allowed is None else None
    if found is not None:
        return found
    count = len(tables[0].vectors if allowed is None else allowed)
    cosines = [table.white(slice(count)).cosines(table.direction) for table in tables]
    if allowed is not None:
        cosines = [np.where(allowed, own, -np.inf) for own in cosines]
    return _best(np.arange(count), cosines, barred, size)


def _by_sketch(tables: Sequence[WhitenedSeeds], barred: Ints, size: int) -> Shortlist | None:
    """The sketches nominate, and exact cosines decide. None if the whole table has to be read."""
    words = len(tables[0].vectors)
    count = int(size * max(_CANDIDATES_FOR_EACH, words / _WORDS_FOR_ONE_MORE)) + len(barred)
    if count * LEAST_SAVING >= words:
        return None
    disagreements = reduce(np.add, [table.whitening.sketch.disagreements(table.direction) for table in tables])
    rows = fewest(disagreements, count)
    if not size + len(barred) < len(rows) < words / 2:
        return None
    cosines = [table.white(rows).cosines_in_place(table.direction) for table in tables]
    found = _best(rows, cosines, barred, size)
    # If the winners were only just nominated, others were probably missed, as happens when few dimensions matter.
    margin = disagreements[rows].max() - disagreements[found.rows[:10]].mean()
    return found if margin > _LEAST_MARGIN * disagreements[:: words // 1000].std() else None


def _best(rows: Ints, cosines: list[Floats], barred: Ints, size: int) -> Shortlist:
    """Of these sorted rows."""
    scores = reduce(np.add, cosines).copy()
    places = np.searchsorted(rows, barred).clip(max=len(rows) - 1)
    scores[places[rows[places] == barred]] = -np.inf
    best = best_rows(scores, size)
    return Shortlist(rows[best], [own[best] for own in cosines])
