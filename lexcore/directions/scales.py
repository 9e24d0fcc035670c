"""Every word's place on the line between two poles, such as good and bad."""

from dataclasses import dataclass, field

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Floats, Ints, frozen, unit_rows
from lexcore.data import Records, Tabular, Vectors
from lexcore.errors import LexcoreError
from lexcore.language.matching import Seeds, match_words, not_found
from lexcore.space.neighbours import cosines
from lexcore.space.search import best_rows
from lexcore.wording import examples

COMMON_WORDS = 20_000  # the first rows, which set a scale's zero and unit
_MOST_TUNED_SHARE = 0.55
_FULLY_OPPOSED = -0.3  # the cosine between the poles in the tuned table
_WORDS_PER_END_WORD = 200


@dataclass(frozen=True, eq=False)
class Scale(Tabular):
    """A number for each word of the table, in standard deviations from the mean of the common words."""

    positive: list[str]
    negative: list[str]
    words: tuple[str, ...] = field(repr=False)
    scores: Floats = field(repr=False)
    before: Floats = field(repr=False)  # on the plain line between the poles' means
    after: Floats | None = field(repr=False)  # on that line in the tuned table
    tuned_share: float  # how far `scores` leans on the tuned table

    @property
    def nbytes(self) -> int:
        return 3 * self.scores.nbytes

    def columns(self) -> dict[str, Floats]:
        stages = {} if self.after is None else {"before": self.before, "after": self.after}
        return {"score": self.scores} | stages

    def table(self, rows: Ints | None = None) -> Records:
        chosen = np.arange(len(self.words)) if rows is None else rows
        columns = {name: values[chosen].astype(float).round(4).tolist() for name, values in self.columns().items()}
        cells = zip((self.words[row] for row in chosen), *columns.values(), strict=True)
        return [dict(zip(("word", *columns), record, strict=True)) for record in cells]

    def ends(self, top: int) -> Ints:
        """The rows of the `top` common words at each end, the positive end first."""
        common = self.scores[:COMMON_WORDS]
        highest = best_rows(common, top)
        return np.r_[highest, best_rows(-common, top, exclude=highest)[::-1]]


@checked
def scale(vectors: Vectors, positive: Seeds, negative: Seeds, tuned: Vectors | None = None) -> Scale:
    """Score every word from `negative` to `positive`. `tuned` helps as far as the poles are opposites in it."""
    high, low = disjoint_rows(vectors, positive, negative, "pole")
    names = [vectors.words[row] for row in high], [vectors.words[row] for row in low]
    before = _along(vectors, high, low)
    if tuned is None:
        return Scale(*names, vectors.words, before, before, None, 0.0)
    if tuned.words != vectors.words:
        raise LexcoreError("`tuned` must have the same words as `vectors`, in the same order.")
    after = _along(tuned, high, low)
    between_poles = unit_rows(_centre(tuned, high)) @ unit_rows(_centre(tuned, low))
    opposition = float(np.clip(between_poles / _FULLY_OPPOSED, 0, 1))
    share = opposition * _MOST_TUNED_SHARE
    scores = (1 - share) * before + share * after
    end_size = min(len(vectors), COMMON_WORDS) // _WORDS_PER_END_WORD
    if opposition and end_size:
        # The words at the two ends make a second pair of poles, with less of the seeds' accidents.
        ends = [best_rows(sign * scores[:COMMON_WORDS], end_size) for sign in (1, -1)]
        scores += opposition * ((1 - share) * _along(vectors, *ends) + share * _along(tuned, *ends))
    return Scale(*names, vectors.words, _standardised(scores), before, after, share)


def disjoint_rows(vectors: Vectors, first: Seeds, second: Seeds, noun: str) -> tuple[Ints, Ints]:
    """The rows of two sets of words that stand against each other."""
    one, unknown = match_words(vectors, first)
    other, more_unknown = match_words(vectors, second)
    if unknown or more_unknown:
        raise LexcoreError(not_found(vectors, unknown + more_unknown))
    if not (one and other):
        raise LexcoreError(f"Give at least one word for each {noun}.")
    shared = sorted(set(one) & set(other))
    if shared:
        raise LexcoreError(f"A word can be in only one {noun}, but both have {examples(shared)}.")
    return vectors.vocabulary.rows(one), vectors.vocabulary.rows(other)


def pole_line(vectors: Vectors, high: Ints, low: Ints) -> Floats:
    """From the mean of the low pole's unit vectors to that of the high pole's."""
    return _centre(vectors, high) - _centre(vectors, low)


def _centre(vectors: Vectors, rows: Ints) -> Floats:
    return vectors.unit(rows).mean(axis=0)


def _along(vectors: Vectors, high: Ints, low: Ints) -> Floats:
    return _standardised(cosines(vectors, pole_line(vectors, high, low)))


def _standardised(scores: Floats) -> Floats:
    common = scores[:COMMON_WORDS]
    return frozen((scores - common.mean()) / (common.std() or 1))
