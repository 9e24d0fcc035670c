"""How any word's shift follows from where the listed words end up. None of this depends on the settings."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lexcore.compute import Floats, Ints, kernel
from lexcore.compute.sums import add_rows
from lexcore.language.lemmas import lemmas
from lexcore.tuning.bounded.sphere import ONE, unpack
from lexcore.tuning.model import Selection

if TYPE_CHECKING:
    from lexcore.tuning.bounded.model import Bounded

LEAST_FOLLOWING = 0.5  # for a form with pairs of its own, unless one is firm
TOWARD_LEMMA = 0.45  # the share of the gap that a form closes
NEW = -1  # the row of a word that is not in the table


class Source(NamedTuple):
    """What some of the selected words take from one word each: themselves, or their lemmas."""

    takers: Ints  # positions in the selection
    fixed: Floats  # the part that is known before any sweep, for a lexicon share of one
    starts: Ints  # taker i has the listed words places[starts[i] : starts[i + 1]], and those weights
    places: Ints
    weights: Floats


@kernel
def add_shifts(shifts: Floats, source: Source, lexicon_share: float, points: Ints, originals: Ints) -> None:
    """Add what `source` gives, once the listed words have gone from `originals` to `points`."""
    takers, fixed, starts, places, weights = source
    for at in range(len(takers)):
        total = shifts[takers[at]]
        for axis in range(len(total)):
            total[axis] += np.float32(lexicon_share) * fixed[at, axis]
        add_rows(total, points, places, weights, starts[at], starts[at + 1], 1 / ONE)
        add_rows(total, originals, places, weights, starts[at], starts[at + 1], -1 / ONE)


@dataclass(frozen=True, eq=False)
class Ties(Selection):
    centred: Floats
    angles: Floats
    own: Source
    lemma: Source

    @classmethod
    def of(cls, model: "Bounded", rows: Ints, original: Floats) -> "Ties":
        centred, angles = model.centring.split(original)
        leaders, following = _leaders(model, rows)
        own, forms = np.flatnonzero(following < 1), np.flatnonzero(following > 0)
        lemma = model.centring.centred(model.vectors, leaders[forms])
        from_lemma = _source(model, forms, leaders[forms], lemma, following[forms])
        from_lemma.fixed[:] += TOWARD_LEMMA * model.reach * following[forms, None] * (lemma - centred[forms])
        from_itself = _source(model, own, rows[own], centred[own], 1 - following[own])
        return cls(rows, original, centred, angles, from_itself, from_lemma)


def _leaders(model: "Bounded", rows: Ints) -> tuple[Ints, Floats]:
    """Each word's lemma, and how far it follows it: wholly, unless the lexicon speaks of the form itself."""
    leaders = rows.copy()
    leaders[rows != NEW] = lemmas(model.vectors, rows[rows != NEW])
    places, following = _places(model, rows), (leaders != rows).astype(np.float32)
    doubts = model.network.doubts[places[places >= 0]]
    following[places >= 0] *= np.where(doubts > 0, np.maximum(doubts, LEAST_FOLLOWING), 0)
    return leaders, following


def _places(model: "Bounded", rows: Ints) -> Ints:
    return np.where(rows == NEW, -1, model.network.places[rows])


def _source(model: "Bounded", takers: Ints, rows: Ints, centred: Floats, parts: Floats) -> Source:
    """`parts` of the shifts of `rows`: by the map, and by each word's pairs or else by its guides."""
    own_places = _places(model, rows)
    listed, unlisted = own_places >= 0, own_places < 0
    mapped, queries = np.empty_like(centred), centred[unlisted]
    mapped[listed], mapped[unlisted] = unpack(model.starts[own_places[listed]]), model.map(queries)
    mapped -= centred
    mapped *= parts[:, None]

    guides, guide_weights = model.guides.find(queries, None if NEW in rows else rows[unlisted])
    counts = np.where(listed, 1, guides.shape[1])
    places, weights, is_guide = own_places.repeat(counts), parts.repeat(counts), unlisted.repeat(counts)
    places[is_guide] = guides.ravel()
    weights[is_guide] *= guide_weights.ravel()
    return Source(takers, mapped, np.r_[0, counts.cumsum()].astype(np.int32), places, weights)
