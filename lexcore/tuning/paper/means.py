"""The paper's model with squared distance and quasi-hierarchical softmax, where every force is a pull toward a mean.

The groups' pulls then add up to that of the mean of all irrelevant words. So each of a word's four means is a mix of
five vectors: the word, its original, the mean of its synonyms, the mean of its antonyms, and the sum of all words.

Words in no pair all take the same mix. So one last row, their centre, moves for all of them, and each word's offset
from that centre only shrinks.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from lexcore.compute import Floats, Ints, Progress, kernel, map_blocks
from lexcore.compute.sums import add_rows, dot
from lexcore.data import Links, Vectors
from lexcore.data.settings import Settings
from lexcore.tuning.graphs import averaging, degrees, listed_rows
from lexcore.tuning.model import KeepsLengths, Selection, State, Step

_OWN, _ORIGINAL, _SYNONYMS, _ANTONYMS, _ALL, _NEW = range(6)


@dataclass(frozen=True, eq=False)
class MeansState(KeepsLengths):
    places: Ints  # −1, the last row, for a word in no pair
    first_centre: Floats
    points: Floats
    everything: Floats  # the sum of all words
    offset_scale: float

    def shifts(self, words: Selection) -> Floats:
        places = self.places[words.rows]
        tuned = self.points[places]
        unlisted = places < 0
        tuned[unlisted] += self.offset_scale * (words.original[unlisted] - self.first_centre)
        return tuned - words.original


class Means:
    """What all runs share."""

    def __init__(self, vectors: Vectors, links: Links) -> None:
        rows, self.places = listed_rows(np.r_[links.synonyms, links.opposites], len(vectors))
        size = len(rows) + 1
        unlisted = len(vectors) - len(rows)
        self.originals = np.empty((size, vectors.dimensions), dtype=np.float32)
        map_blocks(lambda block: np.copyto(self.originals[block], vectors.unit(rows[block])), len(rows))
        scales = (self.places < 0) / vectors.lengths / np.float32(max(unlisted, 1))
        self.originals[-1] = np.sum(map_blocks(lambda at: scales[at] @ vectors.matrix[at], len(vectors)), axis=0)
        self._offset_variance = 1 - self.originals[-1] @ self.originals[-1]
        self._counts = np.r_[np.ones(len(rows)), unlisted].astype(np.float32)
        self._everything = np.sum(map_blocks(lambda at: self._counts[at] @ self.originals[at], size), axis=0)

        self._synonyms = averaging(self.places[links.synonyms], size)
        self._antonyms = averaging(self.places[links.opposites], size)
        self._mixes = _mixes(degrees(self._synonyms), degrees(self._antonyms), len(vectors))
        self._has_mean = np.count_nonzero(self._mixes, axis=1) > 0
        self._cost_weights, self._fixed_costs = self._cost_terms()

    def steps(self, settings: Settings, size: float, reports: Iterable[Progress]) -> Iterator[Step]:
        weights = _signed(settings)
        mixes = 2 * np.float32(size) * np.einsum("t,tpw->wp", weights, self._mixes, order="C")
        mixes[:, _OWN] += 1 - 2 * size * weights @ self._has_mean
        state = MeansState(self.places, self.originals[-1], self.originals, self._everything, offset_scale=1)
        spare = self.originals
        products = np.empty((6, len(mixes)), np.float32)
        for progress in reports:
            moved = np.empty_like(spare) if spare is self.originals else spare
            sums = map_blocks(partial(self._move, state, mixes, moved, products), len(moved), progress=progress)
            costs = weights * self._costs(products, state.offset_scale)
            longest = float(np.sqrt(products[_NEW].max()))
            yield state, costs, longest
            offset_scale = float(mixes[-1, _OWN] * state.offset_scale + mixes[-1, _ORIGINAL])
            spare = state.points
            state = replace(state, points=moved, everything=np.sum(sums, axis=0), offset_scale=offset_scale)

    def forces(self, state: State, settings: Settings, word: Selection) -> Floats:
        assert isinstance(state, MeansState)
        place = self.places[word.rows[0]]
        original = word.original[0]
        own = original + state.shifts(word)[0]
        synonyms = (self._synonyms[[place]] @ state.points)[0]
        antonyms = (self._antonyms[[place]] @ state.points)[0]
        means = self._mixes[..., place] @ np.array([own, original, synonyms, antonyms, state.everything])
        return 2 * _signed(settings)[:, None] * (means - self._has_mean[:, [place]] * own)

    def _move(self, state: MeansState, mixes: Floats, moved: Floats, products: Floats, block: slice) -> Floats:
        synonyms = (self._synonyms.indptr, self._synonyms.indices, self._synonyms.data)
        antonyms = (self._antonyms.indptr, self._antonyms.indices, self._antonyms.data)
        vectors = (state.points, self.originals, state.everything)
        return _mix(block.start, block.stop, *vectors, synonyms, antonyms, mixes, self._counts, moved, products)

    def _costs(self, products: Floats, offset_scale: float) -> Floats:
        products[[_OWN, _ORIGINAL], -1] += self._offset_variance * np.array([offset_scale**2, offset_scale])
        return self._cost_weights @ products[:_NEW].ravel() + self._fixed_costs

    def _cost_terms(self) -> tuple[Floats, Floats]:
        """A mean squared distance is |q|² − 2·q·mean + the mean of the others' |q|², and so linear in the products."""
        shares = self._counts / np.float64(len(self.places))
        mixes = self._mixes * shares
        weights = -2 * mixes
        weights[:, _OWN] += self._has_mean * shares + mixes[:, _OWN]
        weights[:, _OWN] += mixes[:, _SYNONYMS] @ self._synonyms + mixes[:, _ANTONYMS] @ self._antonyms
        weights[:, _OWN] += np.outer(mixes[:, _ALL].sum(axis=1), self._counts)
        return weights.reshape(4, -1), mixes[:, _ORIGINAL].sum(axis=1)


def _mixes(synonym_counts: Ints, antonym_counts: Ints, word_count: int) -> Floats:
    """For each of the four terms and each word, how much of each vector is in the mean."""
    mixes = np.zeros((4, 5, len(synonym_counts)), dtype=np.float32)
    mixes[0, _ORIGINAL] = 1
    mixes[1, _SYNONYMS] = synonym_counts > 0
    mixes[2, _ANTONYMS] = antonym_counts > 0
    # The irrelevant words are all words, less the word itself and its partners.
    irrelevant = word_count - 1 - synonym_counts - antonym_counts
    shares = (irrelevant > 0) / np.maximum(irrelevant, 1)
    mixes[3, _ALL] = shares
    mixes[3, _OWN] = -shares
    mixes[3, _SYNONYMS] = -shares * synonym_counts
    mixes[3, _ANTONYMS] = -shares * antonym_counts
    return mixes


def _signed(settings: Settings) -> Floats:
    return np.array([settings.alpha, settings.beta, -settings.gamma, settings.delta], dtype=np.float32)


@kernel
def _mix(
    first: int,
    last: int,
    points: Floats,
    originals: Floats,
    everything: Floats,
    synonyms: tuple[Ints, Ints, Floats],
    antonyms: tuple[Ints, Ints, Floats],
    mixes: Floats,
    counts: Floats,
    moved: Floats,
    products: Floats,
) -> Floats:
    """Write each word's mix of the five vectors to `moved`, and return the sum of the words that those rows stand for.

    `products` gets the word's dot product with each of the five, and then its new squared length.
    """
    total = np.zeros_like(everything)
    mean = np.empty_like(everything)
    for word in range(first, last):
        own = points[word]
        original = originals[word]
        new = moved[word]
        of_own = mixes[word, _OWN]
        of_original = mixes[word, _ORIGINAL]
        of_all = mixes[word, _ALL]
        with_own = with_original = with_all = np.float32(0)
        for axis in range(len(own)):
            with_own += own[axis] * own[axis]
            with_original += own[axis] * original[axis]
            with_all += own[axis] * everything[axis]
            new[axis] = of_own * own[axis] + of_original * original[axis] + of_all * everything[axis]
        products[_OWN, word] = with_own
        products[_ORIGINAL, word] = with_original
        products[_ALL, word] = with_all
        for part, (starts, ends, shares) in enumerate((synonyms, antonyms), _SYNONYMS):
            with_mean = np.float32(0)
            of_mean = mixes[word, part]
            if starts[word] < starts[word + 1]:
                mean[:] = 0
                add_rows(mean, points, ends, shares, starts[word], starts[word + 1], np.float32(1))
                for axis in range(len(own)):
                    with_mean += own[axis] * mean[axis]
                    new[axis] += of_mean * mean[axis]
            products[part, word] = with_mean
        products[_NEW, word] = dot(new, new)
        count = counts[word]
        for axis in range(len(own)):
            total[axis] += count * new[axis]
    return total
