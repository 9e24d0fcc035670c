"""The word embedding association test (WEAT): does one group of words lie nearer to a pole than another?"""

from dataclasses import dataclass, field

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Floats
from lexcore.data import Records, Tabular, Vectors
from lexcore.directions.scales import disjoint_rows, pole_line
from lexcore.language.matching import Seeds

MOST_SPLITS = 20_000
_SPLITS_AT_ONCE = 1000
_PLACES = 9  # Gaps that differ only by rounding are equal.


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
    first_scores, second_scores = np.split(scores, [len(one)])
    effect_size = float((first_scores.mean() - second_scores.mean()) / (scores.std(ddof=1) or 1))
    words = [vectors.words[row] for row in rows]
    return Association(words, scores, len(one), effect_size, _p_value(first_scores, second_scores))


def _p_value(first: Floats, second: Floats) -> float:
    """Exact if there are few splits, and else from a random sample of them, the true split included."""
    from scipy.stats import permutation_test

    scores = np.concatenate([first, second])
    mean = scores.mean()

    def gap(group: Floats, _: Floats | None = None, axis: int = -1) -> Floats:
        """How far a group lies from the mean, which grows with the gap between the two groups."""
        return np.abs(group.mean(axis) - mean).round(_PLACES)

    smaller = min(first, second, key=len)
    if len(smaller) == 1:  # SciPy needs two words in each group. With one, each word is a split.
        return float(np.mean(gap(scores[:, None]) >= gap(smaller)))
    test = permutation_test(
        (first, second),
        gap,
        vectorized=True,
        n_resamples=MOST_SPLITS,
        batch=_SPLITS_AT_ONCE,
        alternative="greater",
        rng=0,
    )
    return float(test.pvalue)
