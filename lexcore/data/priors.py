"""Prior statistical knowledge: how often each word had each grammatical feature in a corpus."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Literal

import numpy as np

from lexcore.compute import Flags, Floats, Ints, fingerprint_of, frozen
from lexcore.data.vocabulary import Vocabulary
from lexcore.wording import counted

Label = Literal["part of speech", "entity", "dependency"]
LABELS: tuple[Label, ...] = ("part of speech", "entity", "dependency")
Feature = tuple[Label, str]
_NOUN = re.compile("n(?!um)|propn")


class Priors:
    """Lower-case words, the commonest first, and their counts. A word may have a rank but no counts.

    `entries` has one row for each count that is not zero: the word's position, the feature's position, the count.
    """

    def __init__(
        self, words: Sequence[str], features: Sequence[Feature], entries: Ints, *, notes: Iterable[str] = ()
    ) -> None:
        self.vocabulary = Vocabulary(words)
        self.features = tuple(features)
        self.notes = tuple(notes)
        self.entries = frozen(entries[np.argsort(entries[:, 0], kind="stable")].astype(np.int32))
        self._starts = np.searchsorted(self.entries[:, 0], np.arange(len(words) + 1))

    def __len__(self) -> int:
        return len(self.vocabulary)

    def __repr__(self) -> str:
        words = counted(int(np.count_nonzero(self.occurrences)), "word")
        return f"<Priors: {words}, counted over {counted(self.tokens, 'token')}>"

    @property
    def words(self) -> tuple[str, ...]:
        return self.vocabulary.words

    @property
    def tokens(self) -> int:
        return int(self.occurrences.sum())

    @property
    def nbytes(self) -> int:
        return 2 * self.entries.nbytes + 128 * len(self)

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint_of(self.vocabulary.fingerprint, repr(self.features), self.entries)

    @cached_property
    def labels(self) -> Ints:
        """For each feature, the position of its label in `LABELS`."""
        return frozen(np.array([LABELS.index(label) for label, _ in self.features]))

    @cached_property
    def membership(self) -> Floats:
        """For each label, 1 at its features and 0 at the others."""
        return frozen(np.eye(len(LABELS), dtype=np.float32)[:, self.labels])

    @cached_property
    def nouns(self) -> Flags:
        """Which features are kinds of noun, going by the usual names: NN, NNP, NOUN, PROPN, NE, Ncms."""
        return np.array([label == LABELS[0] and bool(_NOUN.match(name)) for label, name in self.features])

    @cached_property
    def occurrences(self) -> Ints:
        """How often each word was seen. A token has one feature under a label, unless it is the head of others."""
        word, feature, count = self.entries.T
        own = np.array([label != "dependency" or not name.endswith("_pre") for label, name in self.features])
        label_and_word = self.labels[feature] * len(self) + word
        totals = np.bincount(label_and_word, count * own[feature], len(LABELS) * len(self))
        return frozen(totals.reshape(len(LABELS), -1).max(axis=0).astype(np.int64))

    def probabilities(self, positions: Ints) -> Floats:
        """A row for each of these words, by the paper's equation (1). Position -1 gives zeros."""
        owners, entries = self._entries_of(positions)
        rows = np.zeros((len(positions), len(self.features)), dtype=np.float32)
        rows[owners, self._features[entries]] = self._roots[entries] ** 2
        return rows

    def overlaps(self, positions: Ints, profile: Floats) -> Floats:
        """Under each label, the product of a profile with the roots of each word's probabilities: (labels, words)."""
        owners, entries = self._entries_of(positions)
        words = len(positions)
        features = self._features.take(entries)
        products = self._roots.take(entries) * profile.take(features)
        label_and_word = (self.labels * words).take(features) + owners
        sums = np.bincount(label_and_word, products, len(LABELS) * words)
        return sums.astype(np.float32).reshape(len(LABELS), words)

    def normalised(self, weights: Floats) -> Floats:
        """Weights of the features as probabilities, which add up to one under each label that has any."""
        return weights / np.maximum(weights @ self.membership.T, 1e-9)[..., self.labels]

    def _entries_of(self, positions: Ints) -> tuple[Ints, Ints]:
        """Every entry of these words: whose it is, and where."""
        starts = self._starts[positions]
        sizes = np.maximum(self._starts[positions + 1] - starts, 0)
        owners = np.repeat(np.arange(len(positions)), sizes)
        starts_in_result = np.cumsum(sizes) - sizes
        return owners, np.arange(len(owners)) + (starts - starts_in_result).take(owners)

    @cached_property
    def _features(self) -> Ints:
        return self.entries[:, 1].astype(np.intp)

    @cached_property
    def _roots(self) -> Floats:
        """The square root of each entry's probability."""
        word, feature, count = self.entries.T
        groups = self.labels[feature] * len(self) + word
        return np.sqrt(count / np.bincount(groups, count)[groups]).astype(np.float32)
