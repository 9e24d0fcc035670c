"""Priors lined up with the rows of one table: counted where the corpus has a word, estimated where it does not."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Floats, Ints, Progress, RowValues, once, silent
from lexcore.data import LABELS, Label, Priors, Records, Tabular, Vectors
from lexcore.errors import LexcoreError
from lexcore.language.matching import row_of
from lexcore.resources.english import WORDS_SAMPLED, english_share
from lexcore.resources.starter import starter_priors
from lexcore.wording import counted

PriorsChoice = Priors | Literal["auto"] | None

ENGLISH_SHARE = 0.8
_WORDS_FITTED = 17_000
_WORDS_BETWEEN_REPORTS = 100_000
_TOKENS_AN_ESTIMATE_IS_WORTH = 2
_ROLES = LABELS.index("dependency")


@dataclass(frozen=True, eq=False)
class _Alignment:
    """Each row's place in the priors, and a ridge regression from unit vectors to the roots of probabilities."""

    positions: Ints  # -1 where the priors lack the word
    occurrences: Floats
    weights: Floats
    bias: Floats
    role_lengths: RowValues  # of the estimates' dependency part


@dataclass(frozen=True)
class WordPriors(Tabular):
    """One word's probabilities under each label, the likeliest first."""

    word: str
    probabilities: dict[Label, dict[str, float]]
    occurrences: int

    @property
    def counted(self) -> bool:
        """False where the corpus lacks the word, and the probabilities are estimated from its vector."""
        return self.occurrences > 0

    def table(self) -> Records:
        return [
            {"label": label, "feature": feature, "probability": probability}
            for label, features in self.probabilities.items()
            for feature, probability in features.items()
        ]


class Profiles:
    """A word's profile holds the square roots of its probabilities, so that a product of two is their overlap."""

    def __init__(self, vectors: Vectors, priors: Priors, progress: Progress = silent) -> None:
        self.vectors = vectors
        self.priors = priors
        self._aligned = _align(vectors, priors, progress=progress)

    def ranks(self, rows: Ints) -> Ints:
        positions = self._aligned.positions[rows]
        return np.where(positions < 0, len(self.priors), positions)

    def shared(self, seeds: Ints) -> Floats:
        """The profile that the seeds have in common. A feature that all of them have counts double."""
        trust = self._trust(seeds)[:, None]
        roots = np.sqrt(trust * self._counted(seeds) + (1 - trust) * self._estimated(seeds))
        common = roots.sum(axis=0) / len(roots) + roots.min(axis=0)
        return np.sqrt(self.priors.normalised(common**2))

    def overlaps(self, rows: Ints, profile: Floats) -> tuple[Floats, Floats]:
        """Each word's Bhattacharyya overlap with a profile under each label, and in roles by the estimates alone.

        Estimated roles are smoother than counted ones, and better at telling kinds of thing apart.
        """
        aligned = self._aligned
        by_label = profile * self.priors.membership
        estimated = by_label @ aligned.weights.T @ self.vectors.matrix.take(rows, axis=0).T / self.vectors.lengths[rows]
        estimated += (by_label @ aligned.bias)[:, None]
        counted = self.priors.overlaps(aligned.positions[rows], profile)
        lengths = aligned.role_lengths.get(rows, self._role_lengths)
        overlaps = estimated + self._trust(rows) * (counted - estimated)
        return overlaps, estimated[_ROLES] / lengths

    def of_word(self, row: int) -> WordPriors:
        rows = np.array([row])
        occurrences = int(self._aligned.occurrences[row])
        values = (self._counted(rows) if occurrences else self._estimated(rows))[0]
        found: dict[Label, dict[str, float]] = {label: {} for label, _ in self.priors.features}
        for column in np.argsort(-values, kind="stable")[: np.count_nonzero(values)]:
            label, name = self.priors.features[column]
            found[label][name] = float(values[column])
        return WordPriors(self.vectors.words[row], found, occurrences)

    def _trust(self, rows: Ints) -> Floats:
        occurrences = self._aligned.occurrences[rows]
        return occurrences / (occurrences + _TOKENS_AN_ESTIMATE_IS_WORTH)

    def _counted(self, rows: Ints) -> Floats:
        return self.priors.probabilities(self._aligned.positions[rows])

    def _estimated(self, rows: Ints) -> Floats:
        return self.priors.normalised(self._estimated_roots(rows) ** 2)

    def _estimated_roots(self, rows: Ints) -> Floats:
        return np.maximum(self.vectors.unit(rows) @ self._aligned.weights + self._aligned.bias, 0)

    def _role_lengths(self, rows: Ints) -> Floats:
        return np.sqrt(self._estimated_roots(rows) ** 2 @ self.priors.membership[_ROLES] + 1e-6)


def priors_for(
    vectors: Vectors, priors: PriorsChoice = "auto", progress: Progress = silent
) -> tuple[Priors | None, str]:
    """The priors that these vectors get, and one sentence that says which and why."""
    if priors is None:
        return None, "Priors are switched off, so the lists come from the vectors alone."
    if isinstance(priors, Priors):
        chosen = priors
        reason = f"Using your priors, counted over {counted(priors.tokens, 'token')}."
    else:
        share = english_share(vectors.vocabulary)
        found = f"the starter has {int(share * 100)}% of the first {counted(min(len(vectors), WORDS_SAMPLED), 'word')}"
        if share < ENGLISH_SHARE:
            return None, f"Using no priors: {found}, and its English priors need {ENGLISH_SHARE:.0%}."
        chosen = starter_priors()
        reason = f"Using the starter's English priors, since {found}."
    if not _align(vectors, chosen, progress=progress).weights.size:
        return None, "Using no priors: their corpus has none of the words of these vectors."
    return chosen, reason


@checked
def word_priors(vectors: Vectors, word: str, *, priors: PriorsChoice = "auto") -> WordPriors:
    """A word's priors, as in the paper's Table 2."""
    chosen, reason = priors_for(vectors, priors)
    if chosen is None:
        raise LexcoreError(f"{reason} Count some from a CoNLL-U file.")
    return Profiles(vectors, chosen).of_word(row_of(vectors, word))


@once
def _align(vectors: Vectors, priors: Priors, progress: Progress) -> _Alignment:
    words = vectors.vocabulary.plain_words
    parts = []
    for start in range(0, len(words), _WORDS_BETWEEN_REPORTS):
        progress(start / len(words))
        parts.append(priors.vocabulary.rows(words[start : start + _WORDS_BETWEEN_REPORTS]))
    positions = np.concatenate(parts)
    occurrences = np.where(positions < 0, 0, priors.occurrences[positions]).astype(np.float32)
    role_lengths = RowValues(len(words), np.float32)
    seen = np.flatnonzero(occurrences)
    if not len(seen):
        return _Alignment(positions, occurrences, np.empty(0), np.empty(0), role_lengths)
    # In the priors' order, so that the same words are fitted however the table is sorted.
    seen = seen[np.argsort(positions[seen], kind="stable")][:: len(seen) // _WORDS_FITTED + 1]
    inputs = vectors.unit(seen)
    roots = np.sqrt(priors.probabilities(positions[seen]))
    centre = inputs.mean(axis=0)
    inputs -= centre
    weights = _ridge(inputs, roots)
    bias = roots.mean(axis=0) - centre @ weights
    return _Alignment(positions, occurrences, weights, bias, role_lengths)


def _ridge(inputs: Floats, targets: Floats) -> Floats:
    """Solved in the smaller of words and dimensions. Importing scikit-learn would hold up the first plot."""
    penalty = np.eye(min(inputs.shape), dtype=np.float32)
    if len(inputs) < inputs.shape[1]:
        return inputs.T @ np.linalg.solve(inputs @ inputs.T + penalty, targets)
    return np.linalg.solve(inputs.T @ inputs + penalty, inputs.T @ targets)
