"""The word embedding association test (WEAT): does one group of words lie nearer to a pole than another?"""

from dataclasses import dataclass, field
from itertools import combinations
from math import comb

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Floats
from lexcore.data import Records, Tabular, Vectors
from lexcore.directions.scales import disjoint_rows, pole_line
from lexcore.language.matching import Seeds

MOST_SPLITS = 20_000
_SPLITS_AT_ONCE = 1000
_ROUNDING = 1e-9


@dataclass(frozen=True, eq=False)
class Association(Tabular):
    """A word's score is its mean cosine to the positive pole's words, less that to the negative pole's."""

    words: list[str]  # the first group, and then the second
    scores: Floats = field(repr=False)
    first_size: int
    effect_size: float  # the gap between the groups' means, in standard deviations of all of their words
    p_value: float  # the share of all splits of these words whose gap is as wide, either way

    def table(self) -> Records:
        return [
            {"word": word, "group": "first" if at < self.first_size else "second", "score": score}
            for at, (word, score) in enumerate(zip(self.words, self.scores.tolist(), strict=True))
        ]


@checked
def association(vectors: Vectors, first: Seeds, second: Seeds, positive: Seeds, negative: Seeds) -> Association:
    """The effect size is above 0 if `first` lies nearer to `positive` than `second` does."""
    one, other = disjoint_rows(vectors, first, second, "group")
    rows = np.r_[one, other]
    line = pole_line(vectors, *disjoint_rows(vectors, positive, negative, "pole"))
    scores = (vectors.unit(rows) @ line).astype(np.float64)
    gap = scores[: len(one)].mean() - scores[len(one) :].mean()
    effect_size = float(gap / (scores.std(ddof=1) or 1))
    return Association([vectors.words[row] for row in rows], scores, len(one), effect_size, _p_value(scores, len(one)))


def _p_value(scores: Floats, size: int) -> float:
    """Exact if there are few splits, and else from a random sample of them, the true split included."""
    centred = scores - scores.mean()
    observed = centred[:size].sum()
    if comb(len(scores), size) <= MOST_SPLITS:
        fewer = min(size, len(scores) - size)  # Either group's sum gives the gap.
        sums = centred[np.array(list(combinations(range(len(scores)), fewer)))].sum(axis=1)
    else:
        random, copies = np.random.default_rng(0), np.tile(centred, (_SPLITS_AT_ONCE, 1))
        drawn = [random.permuted(copies, axis=1)[:, :size].sum(axis=1) for _ in range(MOST_SPLITS // _SPLITS_AT_ONCE)]
        sums = np.r_[observed, *drawn]
    return float(np.mean(np.abs(sums) >= abs(observed) - _ROUNDING))
