"""From where the listed words ended up to a tuned vector for any word."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from lexcore.compute import Floats, Ints, row_lengths, unit_rows
from lexcore.language.lemmas import lemmas
from lexcore.tuning.bounded.crowding import Crowding
from lexcore.tuning.bounded.sphere import mix_shifts, unpack
from lexcore.tuning.model import State, blended_rows

if TYPE_CHECKING:
    from lexcore.tuning.bounded.model import Bounded

LEAST_FOLLOWING = 0.5  # for a form with pairs of its own, unless one is firm
TOWARD_LEMMA = 0.45  # the share of the gap that a form closes
STRENGTH_TO_LEVEL = 0.35  # from here on, all words stand at one angle to the shared direction


@dataclass(frozen=True, eq=False)
class Sphere(State):
    """Its shifts are those of the centred vectors."""

    model: "Bounded"
    points: Ints
    crowding: Crowding
    lexicon_share: float

    def shifts(self, rows: Ints, original: Floats) -> Floats:
        centred = self.model.centring.split(original)[0]
        leaders, following = self._leaders(rows)
        shifts = np.zeros_like(centred)
        if len(own := np.flatnonzero(following < 1)):
            shifts[own] = (1 - following[own, None]) * np.add(*self._own_parts(centred[own], rows[own]))
        if len(forms := np.flatnonzero(following > 0)):
            shifts[forms] += following[forms, None] * self._lemma_shifts(centred[forms], leaders[forms])
        return shifts

    def blend(self, original: Floats, shifts: Floats, strength: float) -> Floats:
        centring = self.model.centring
        centred, angles = centring.split(original)
        levelling = min(self.model.reach * self.lexicon_share * strength / STRENGTH_TO_LEVEL, 1)
        angles += levelling * (centring.usual_angle - angles)
        return centring.join(unit_rows(blended_rows(centred, shifts, strength)), angles)

    def new_shifts(self, original: Floats) -> Floats:
        return np.add(*self._own_parts(self.model.centring.split(original)[0], None))

    def causes(self, row: int, original: Floats, strength: float) -> dict[str, Floats]:
        rows, centring = np.array([row]), self.model.centring
        centred, (leaders, following) = centring.split(original[None])[0], self._leaders(rows)
        by_map, by_words = ((1 - following) * part[0] for part in self._own_parts(centred, rows))
        source = "its pairs" if self.model.network.places[row] >= 0 else "similar listed words"
        shifts = {"the learnt map": by_map, source: by_words}
        if following.any():
            shifts["its lemma"] = following * self._lemma_shifts(centred, leaders)[0]
        total = np.sum(list(shifts.values()), axis=0)
        tuned = self.blend(original[None], total[None], strength)[0]
        scale = strength * np.sin(centring.split(tuned[None])[1]) / row_lengths(blended_rows(centred, total, strength))
        causes = {name: scale * shift for name, shift in shifts.items()}
        return causes | {"centring": tuned - original - scale * total}

    def _leaders(self, rows: Ints) -> tuple[Ints, Floats]:
        """Each word's lemma, and how far it follows it: wholly, unless the lexicon speaks of the form itself."""
        network, leaders = self.model.network, lemmas(self.model.vectors, rows)
        places, following = network.places[rows], (leaders != rows).astype(np.float32)
        doubts = network.doubts[places[places >= 0]]
        following[places >= 0] *= np.where(doubts > 0, np.maximum(doubts, LEAST_FOLLOWING), 0)
        return leaders, following

    def _lemma_shifts(self, centred: Floats, leaders: Ints) -> Floats:
        lemma = self.model.centring.centred(self.model.vectors, leaders)
        closing = TOWARD_LEMMA * self.model.reach * self.lexicon_share
        return np.add(*self._own_parts(lemma, leaders)) + closing * (lemma - centred)

    def _own_parts(self, centred: Floats, rows: Ints | None) -> tuple[Floats, Floats]:
        """The shift by the map, and the shift by the word's pairs or else by its guides. New words have no rows."""
        model = self.model
        places = np.full(len(centred), -1) if rows is None else model.network.places[rows]
        listed, unlisted = places >= 0, places < 0
        mapped, by_words = np.empty_like(centred), np.empty_like(centred)
        mapped[listed] = unpack(model.starts[places[listed]])
        by_words[listed] = unpack(self.points[places[listed]]) - mapped[listed]
        mapped[unlisted] = model.map(queries := centred[unlisted])
        guided = np.zeros_like(queries)
        guides = model.guides.find(queries, None if rows is None else rows[unlisted])
        mix_shifts(self.points, model.starts, *guides, guided)
        by_words[unlisted] = guided
        return self.lexicon_share * (mapped - centred), by_words
