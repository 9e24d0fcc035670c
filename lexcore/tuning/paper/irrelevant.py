"""The paper's two ways to estimate each word's mean distance to all of its irrelevant words."""

from collections.abc import Callable
from math import ceil, sqrt

import numpy as np
from scipy import sparse

from lexcore.compute import Floats, Ints, row_lengths
from lexcore.data import Links
from lexcore.tuning.graphs import Graph, both_ways, degrees, scale_rows
from lexcore.tuning.springs import TOUCHING, Springs

# For a block of words and δ: adds their forces to the array, and returns their cost.
Term = Callable[[slice, float, Floats], float]


class Irrelevant:
    """For each word, every word but itself, its synonyms and its antonyms."""

    def __init__(self, links: Links, size: int) -> None:
        synonyms = both_ways(links.synonyms, size)
        antonyms = both_ways(links.opposites, size)
        excluded = synonyms + antonyms + sparse.eye_array(size, dtype=np.float32, format="csr")
        self.counts = size - degrees(excluded)
        self.shares = (self.counts > 0) / np.maximum(self.counts, 1)
        self.excluded = scale_rows(excluded, self.shares)
        self.draws = np.maximum(degrees(synonyms), degrees(antonyms)) * (self.counts > 0)

    def by_sampling(self, points: Floats, plain: bool, seed: tuple[int, ...]) -> Term:
        """Positive sampling: a word draws as many irrelevant words as the longer of its two lists holds."""

        def term(block: slice, delta: float, force: Floats) -> float:
            draws = self.draws[block]
            drawn = self.sample(block, np.random.default_rng((*seed, block.start)))
            springs = Springs.counted(points, draws, drawn, 1 / np.repeat(draws, draws))
            return springs.pull(points[block], delta, force, plain=plain)

        return term

    def sample(self, block: slice, random: np.random.Generator) -> Ints:
        """The draws of each word in turn. Each picks a place among the irrelevant words, then skips the others."""
        excluded = self.excluded[block]
        size = len(self.counts)
        words = np.arange(block.stop - block.start)
        drawers = np.repeat(words, self.draws[block])  # whose each draw is
        owners = np.repeat(words, degrees(excluded))  # whose each excluded word is
        places = random.integers(self.counts[block][drawers])
        irrelevant_before = excluded.indices - (np.arange(excluded.nnz) - excluded.indptr[owners])
        passed = np.searchsorted(owners * size + irrelevant_before, drawers * size + places, side="right")
        return places + passed - excluded.indptr[drawers]

    def by_groups(self, points: Floats) -> Term:
        """Quasi-hierarchical softmax with plain distance. All words share ⌈√n⌉ groups, less their own partners."""
        size = len(points)
        count = ceil(sqrt(size))
        group_of = np.arange(size) * count // size
        members = Graph((np.ones(size, dtype=np.float32), (group_of, np.arange(size))))
        sizes = degrees(members).astype(np.float32)
        sums = members @ points
        centres = sums / sizes[:, None]

        def term(block: slice, delta: float, force: Floats) -> float:
            own = points[block]
            shares = self.shares[block].astype(np.float32)
            excluded = self.excluded[block]
            owners = np.repeat(np.arange(len(own)), degrees(excluded))
            keys, places, taken = np.unique(
                owners * count + group_of[excluded.indices], return_inverse=True, return_counts=True
            )
            words, groups = np.divmod(keys, count)

            # A group that holds the word or one of its partners gets a centre of its own, without them.
            removed = Graph((np.ones(excluded.nnz, dtype=np.float32), (places, excluded.indices)), (len(keys), size))
            left = sizes[groups] - taken.astype(np.float32)
            own_centres = (sums[groups] - removed @ points) / np.maximum(left, 1)[:, None]
            springs = Springs.counted(own_centres, np.bincount(words), np.arange(len(keys)), left * shares[words])
            cost = springs.pull(own, delta, force, plain=True)

            # All other groups pull from their shared centres.
            weights = delta * shares[:, None] * sizes
            weights[words, groups] = 0
            squared = row_lengths(own)[:, None] ** 2 - 2 * own @ centres.T + row_lengths(centres) ** 2
            distances = np.sqrt(np.maximum(squared, TOUCHING))
            slopes = weights / distances
            force += slopes @ centres - slopes.sum(axis=1, keepdims=True) * own
            return cost + float(np.sum(weights * distances))

        return term
