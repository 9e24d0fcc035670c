"""From where the listed words end up to a tuned vector for any word."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lexcore.compute import Floats, Ints, kernel, row_lengths
from lexcore.compute.sums import add_rows
from lexcore.language.lemmas import lemmas
from lexcore.tuning.bounded.prepared import Prepared
from lexcore.tuning.bounded.sphere import ONE, unpack
from lexcore.tuning.model import Selection, State, blended_rows

LEAST_FOLLOWING = 0.5  # for a form with pairs of its own, unless one is firm
TOWARD_LEMMA = 0.45  # the share of the gap that a form closes
STRENGTH_TO_LEVEL = 0.35  # from here on, all words stand at one angle to the shared direction
NEW = -1  # the row of a word that is not in the table


class Source(NamedTuple):
    """The shifts that some of the selected words take from one word each: themselves, or their lemmas."""

    positions: Ints  # in the selection
    fixed: Floats  # the part that is known before any sweep, for a lexicon share of one
    starts: Ints  # word i follows the listed words places[starts[i] : starts[i + 1]], with those weights
    places: Ints
    weights: Floats


@dataclass(frozen=True, eq=False)
class BoundedSelection(Selection):
    centred: Floats
    angles: Floats  # from the direction that all words share
    own: Source
    lemma: Source


@dataclass(frozen=True, eq=False)
class BoundedState(State):
    """Its shifts are those of the centred vectors."""

    prepared: Prepared
    points: Ints
    drift_axes: Floats  # as last measured
    lexicon_share: float

    @property
    def nbytes(self) -> int:
        return self.points.nbytes + self.drift_axes.nbytes

    def shifts(self, words: Selection) -> Floats:
        assert isinstance(words, BoundedSelection)
        return self._shifts(words, [words.own, words.lemma], self.lexicon_share)

    def blend(self, words: Selection, shifts: Floats, strength: float) -> Floats:
        assert isinstance(words, BoundedSelection)
        centring = self.prepared.centring
        levelling = min(self.prepared.reach * self.lexicon_share * strength / STRENGTH_TO_LEVEL, 1)
        angles = words.angles + levelling * (centring.usual_angle - words.angles)
        return centring.join(blended_rows(words.centred, shifts, strength), angles)

    def causes(self, word: Selection, strength: float) -> dict[str, Floats]:
        assert isinstance(word, BoundedSelection)
        shifts = {}
        if len(word.own.positions):
            is_listed = self.prepared.network.places[word.rows[0]] >= 0
            shifts["the learnt map"] = self.lexicon_share * word.own.fixed
            shifts["its pairs" if is_listed else "similar listed words"] = self._shifts(word, [word.own], 0)
        if len(word.lemma.positions):
            shifts["its lemma"] = self._shifts(word, [word.lemma], self.lexicon_share)
        total = np.sum(list(shifts.values()), axis=0)
        tuned = self.blend(word, total, strength)

        # The shifts were made to the centred vector, which was then scaled to its part of the tuned one.
        _, angle = self.prepared.centring.split(tuned)
        length = row_lengths(blended_rows(word.centred, total, strength))
        scale = strength * np.sin(angle) / length
        causes = {name: scale * shift[0] for name, shift in shifts.items()}
        causes["centring"] = (tuned - word.original - scale * total)[0]
        return causes

    def _shifts(self, words: BoundedSelection, sources: list[Source], lexicon_share: float) -> Floats:
        shifts = np.zeros_like(words.centred)
        for source in sources:
            _add_shifts(shifts, source, float(lexicon_share), self.points, self.prepared.starts)
        return shifts


def select(prepared: Prepared, rows: Ints, original: Floats) -> BoundedSelection:
    """Work out whose shifts these words will take."""
    centred, angles = prepared.centring.split(original)
    lemma_rows = rows.copy()
    lemma_rows[rows != NEW] = lemmas(prepared.vectors, rows[rows != NEW])
    following = _following(prepared, rows, lemma_rows)

    forms = np.flatnonzero(following > 0)
    lemma = prepared.centring.centred(prepared.vectors, lemma_rows[forms])
    from_lemma = _source(prepared, forms, lemma_rows[forms], lemma, following[forms])
    from_lemma.fixed[:] += TOWARD_LEMMA * prepared.reach * following[forms, None] * (lemma - centred[forms])

    own = np.flatnonzero(following < 1)
    from_itself = _source(prepared, own, rows[own], centred[own], 1 - following[own])
    return BoundedSelection(rows, original, centred, angles, from_itself, from_lemma)


def _following(prepared: Prepared, rows: Ints, lemma_rows: Ints) -> Floats:
    """How far each word follows its lemma: wholly, unless the lexicon speaks of the form itself."""
    following = (lemma_rows != rows).astype(np.float32)
    places = _places(prepared, rows)
    listed = places >= 0
    uncertainty = prepared.network.uncertainty[places[listed]]
    following[listed] *= np.where(uncertainty > 0, np.maximum(uncertainty, LEAST_FOLLOWING), 0)
    return following


def _places(prepared: Prepared, rows: Ints) -> Ints:
    return np.where(rows == NEW, -1, prepared.network.places[rows])


def _source(prepared: Prepared, positions: Ints, rows: Ints, centred: Floats, parts: Floats) -> Source:
    """`parts` of the shifts of `rows`: by the map, and by each word's pairs or else by the nearest listed words."""
    own_places = _places(prepared, rows)
    listed = own_places >= 0
    unlisted = ~listed
    queries = centred[unlisted]

    by_map = np.empty_like(centred)
    by_map[listed] = unpack(prepared.starts[own_places[listed]])
    by_map[unlisted] = prepared.map(queries)
    by_map -= centred
    by_map *= parts[:, None]

    nearest, nearest_weights = prepared.nearest_listed.find(queries, None if NEW in rows else rows[unlisted])
    counts = np.where(listed, 1, nearest.shape[1])
    places = own_places.repeat(counts)
    weights = parts.repeat(counts)
    is_borrowed = unlisted.repeat(counts)
    places[is_borrowed] = nearest.ravel()
    weights[is_borrowed] *= nearest_weights.ravel()
    starts = np.r_[0, counts.cumsum()].astype(np.int32)
    return Source(positions, by_map, starts, places, weights)


@kernel
def _add_shifts(shifts: Floats, source: Source, lexicon_share: float, points: Ints, originals: Ints) -> None:
    """Add what `source` gives, once the listed words have gone from `originals` to `points`."""
    positions, fixed, starts, places, weights = source
    for at in range(len(positions)):
        total = shifts[positions[at]]
        for axis in range(len(total)):
            total[axis] += np.float32(lexicon_share) * fixed[at, axis]
        add_rows(total, points, places, weights, starts[at], starts[at + 1], 1 / ONE)
        add_rows(total, originals, places, weights, starts[at], starts[at + 1], -1 / ONE)
