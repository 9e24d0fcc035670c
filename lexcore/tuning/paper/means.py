"""The paper's model with squared distance and quasi-hierarchical softmax, where every force is a pull toward a mean.

The groups' pulls then add up to that of the mean of all irrelevant words. So each of a word's four means is a mix of
five vectors: the word, its original, the sum of its synonyms, the sum of its antonyms, and the sum of all words.
"""

import numpy as np

from lexcore.compute import Floats, Ints, Progress, kernel, map_blocks
from lexcore.data import Vectors
from lexcore.data.settings import Settings
from lexcore.tuning.graphs import Graph, degrees

_OWN, _ORIGINAL, _SYNONYMS, _ANTONYMS, _ALL = range(5)


class Means:
    """One run. Each call of `descend` must get the points that the last one wrote."""

    def __init__(
        self, vectors: Vectors, graphs: tuple[Graph, Graph, Graph], shares: Floats, settings: Settings
    ) -> None:
        """`graphs` average over synonyms and over antonyms. The third gives a word's `shares` to those it excludes."""
        self._vectors, self._graphs, self._shares = vectors, graphs, shares
        self._weights = np.array([settings.alpha, settings.beta, -settings.gamma, settings.delta], dtype=np.float32)
        self._mixes = np.zeros((4, 5, len(vectors)), dtype=np.float32)
        self._mixes[0, _ORIGINAL] = 1 / vectors.lengths
        for term, part, counts in (1, _SYNONYMS, degrees(graphs[0])), (2, _ANTONYMS, degrees(graphs[1])):
            self._mixes[term, part] = (counts > 0) / np.maximum(counts, 1)
        self._mixes[3] = np.outer([-1, 0, -1, -1, 1], shares)
        self._has_mean = np.count_nonzero(self._mixes, axis=1) > 0
        # Per unit of step, the sum of the four forces.
        self._force = 2 * np.einsum("t,tpw->wp", self._weights, self._mixes, order="C")
        self._force[:, _OWN] -= 2 * self._weights @ self._has_mean
        self._sum: Floats | None = None

    def forces(self, points: Floats, row: int) -> Floats:
        partners = (points[graph[[row]].indices].sum(axis=0) for graph in self._graphs[:2])
        parts = np.array([points[row], self._vectors.matrix[row], *partners, _column_sums(points)])
        return 2 * self._weights[:, None] * (self._mixes[..., row] @ parts - self._has_mean[:, [row]] * points[row])

    def descend(self, points: Floats, moved: Floats, size: float, progress: Progress) -> tuple[Floats, float]:
        """Fill `moved` with the next points. Returns the cost per word of `points`, and the longest new length."""
        everything = _column_sums(points) if self._sum is None else self._sum
        step, products = np.float32(size) * self._force, np.empty((6, len(points)), dtype=np.float32)
        step[:, _OWN] += 1
        (synonyms, antonyms, excluded), matrix = self._graphs, self._vectors.matrix
        lists = synonyms.indptr, synonyms.indices, antonyms.indptr, antonyms.indices

        def move(block: slice) -> Floats:
            return _mix(block.start, block.stop, points, matrix, *lists, everything, step, moved, products)

        self._sum = np.sum(map_blocks(move, len(points), progress=progress), axis=0)
        # A mean squared distance is |q|² − 2·q·mean + the mean of the others' squared lengths.
        squares = products[_OWN]
        others = [1, synonyms @ squares, antonyms @ squares, squares.sum() * self._shares - excluded @ squares]
        own = self._has_mean * squares - 2 * np.einsum("tpw,pw->tw", self._mixes, products[:5])
        costs = [np.mean(near + far, dtype=np.float64) for near, far in zip(own, others, strict=True)]
        return self._weights * costs, float(np.sqrt(products[5].max()))


def _column_sums(points: Floats) -> Floats:
    return np.sum(map_blocks(lambda block: points[block].sum(axis=0), len(points)), axis=0)


@kernel
def _mix(
    first: int,
    last: int,
    points: Floats,
    originals: Floats,
    synonym_starts: Ints,
    synonyms: Ints,
    antonym_starts: Ints,
    antonyms: Ints,
    everything: Floats,
    step: Floats,
    moved: Floats,
    products: Floats,
) -> Floats:
    """Write each word's mix of the five vectors to `moved`, and return the sum of those rows.

    `products` gets the word's dot product with each of the five, and then its new squared length.
    """
    total, sums = np.zeros_like(everything), np.empty((2, len(everything)), dtype=np.float32)
    for word in range(first, last):
        for side, (starts, ends) in enumerate(((synonym_starts, synonyms), (antonym_starts, antonyms))):
            summed, stop = sums[side], starts[word + 1]
            summed[:] = 0
            # Four partners at a time, so that their rows arrive from memory together. Spare places weigh nothing.
            for a in range(starts[word], stop, 4):
                b, c, d = min(a + 1, stop - 1), min(a + 2, stop - 1), min(a + 3, stop - 1)
                pa, pb, pc, pd = points[ends[a]], points[ends[b]], points[ends[c]], points[ends[d]]
                wb, wc, wd = np.float32(b - a), np.float32(c - b), np.float32(d - c)
                for axis in range(len(summed)):
                    summed[axis] += pa[axis] + wb * pb[axis] + wc * pc[axis] + wd * pd[axis]
        own, original, near, far, new = points[word], originals[word], sums[0], sums[1], moved[word]
        m0, m1, m2, m3, m4 = step[word, 0], step[word, 1], step[word, 2], step[word, 3], step[word, 4]
        p0 = p1 = p2 = p3 = p4 = p5 = np.float32(0)
        for axis in range(len(own)):
            q = own[axis]
            value = m0 * q + m1 * original[axis] + m2 * near[axis] + m3 * far[axis] + m4 * everything[axis]
            p0, p1, p2 = p0 + q * q, p1 + q * original[axis], p2 + q * near[axis]
            p3, p4, p5 = p3 + q * far[axis], p4 + q * everything[axis], p5 + value * value
            new[axis] = value
            total[axis] += value
        for part, product in enumerate((p0, p1, p2, p3, p4, p5)):
            products[part, word] = product
    return total
