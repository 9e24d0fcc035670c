"""How well a scale orders words as people's ratings do."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Floats
from lexcore.data import Records, Tabular, Vocabulary
from lexcore.directions.scales import Scale
from lexcore.errors import LexcoreError

_FEWEST = 5


@dataclass(frozen=True, eq=False)
class Agreement(Tabular):
    taus: dict[str, float]  # Kendall's τ, for each of the scale's columns
    words: list[str] = field(repr=False)
    scores: Floats = field(repr=False)
    ratings: Floats = field(repr=False)

    def table(self) -> Records:
        return [{"column": name, "tau": tau, "words": len(self.words)} for name, tau in self.taus.items()]

    def word_table(self) -> Records:
        cells = zip(self.words, self.scores.tolist(), self.ratings.tolist(), strict=True)
        return [{"word": word, "score": score, "rating": rating} for word, score, rating in cells]


@checked
def agreement(scale: Scale, ratings: Mapping[str, float]) -> Agreement:
    """The poles' own words are left out, since the scale was told where they go."""
    from scipy.stats import kendalltau

    vocabulary = Vocabulary(scale.words)
    rows = vocabulary.rows(list(ratings))
    rated = np.array(list(ratings.values()), dtype=float)
    kept = (rows >= 0) & np.isfinite(rated) & ~np.isin(rows, vocabulary.rows(scale.positive + scale.negative))
    rows = rows[kept]
    rated = rated[kept]
    if len(rows) < _FEWEST or not np.ptp(rated):
        raise LexcoreError(
            f"Scoring needs at least {_FEWEST} rated words that have vectors, with ratings that differ. "
            f"Of your {len(ratings):,}, {len(rows):,} can be used."
        )
    taus = {name: float(kendalltau(scores[rows], rated).statistic) for name, scores in scale.columns().items()}
    return Agreement(taus, [scale.words[row] for row in rows], scale.scores[rows], rated)
