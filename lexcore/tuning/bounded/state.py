"""From where the listed words ended up to a tuned vector for any word."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from lexcore.compute import Floats, Ints, row_lengths
from lexcore.tuning.bounded.ties import Source, Ties, add_shifts
from lexcore.tuning.model import Selection, State, blended_rows

if TYPE_CHECKING:
    from lexcore.tuning.bounded.model import Bounded

STRENGTH_TO_LEVEL = 0.35  # from here on, all words stand at one angle to the shared direction


@dataclass(frozen=True, eq=False)
class Sphere(State):
    """Its shifts are those of the centred vectors."""

    model: "Bounded"
    points: Ints
    crowded_axes: Floats  # as last measured
    lexicon_share: float

    def shifts(self, words: Selection) -> Floats:
        assert isinstance(words, Ties)
        return self._shifts(words, [words.own, words.lemma], self.lexicon_share)

    def blend(self, words: Selection, shifts: Floats, strength: float) -> Floats:
        assert isinstance(words, Ties)
        centring = self.model.centring
        levelling = min(self.model.reach * self.lexicon_share * strength / STRENGTH_TO_LEVEL, 1)
        angles = words.angles + levelling * (centring.usual_angle - words.angles)
        return centring.join(blended_rows(words.centred, shifts, strength), angles)

    def causes(self, word: Selection, strength: float) -> dict[str, Floats]:
        assert isinstance(word, Ties)
        shifts = {}
        if len(word.own.takers):
            source = "its pairs" if self.model.network.places[word.rows[0]] >= 0 else "similar listed words"
            shifts["the learnt map"] = self.lexicon_share * word.own.fixed
            shifts[source] = self._shifts(word, [word.own], lexicon_share=0)
        if len(word.lemma.takers):
            shifts["its lemma"] = self._shifts(word, [word.lemma], self.lexicon_share)
        total = np.sum(list(shifts.values()), axis=0)
        tuned = self.blend(word, total, strength)
        length = row_lengths(blended_rows(word.centred, total, strength))
        scale = strength * np.sin(self.model.centring.split(tuned)[1]) / length
        causes = {name: scale * shift[0] for name, shift in shifts.items()}
        return causes | {"centring": (tuned - word.original - scale * total)[0]}

    def _shifts(self, words: Ties, sources: list[Source], lexicon_share: float) -> Floats:
        shifts = np.zeros_like(words.centred)
        for source in sources:
            add_shifts(shifts, source, float(lexicon_share), self.points, self.model.starts)
        return shifts
