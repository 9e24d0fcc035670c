"""A table with what all words share damped, held as a few axes and one length for each word."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lexcore.compute import Floats, Ints, Progress, once, row_lengths
from lexcore.data import Vectors
from lexcore.expansion.sketch import Sketch, sign_bits
from lexcore.space.projection import moment_axes

_SAMPLE = 16_000
_DAMPED_SHARE = 0.1  # of the principal axes
_POWER = 0.25  # 0.5 would whiten those axes fully
_WORDS_TO_TRUST_AN_AXIS = 5
_BLOCK = 256  # rows that fit in a core's cache


@dataclass(frozen=True, eq=False)
class Damping:
    """Shortens the axes along which random words vary most: the paper's negative samples, made soft."""

    centre: Floats
    axes: Floats  # (axes, dimensions), each scaled by the root of the share that it loses

    def __call__(self, rows: Floats) -> Floats:
        return rows - (rows @ self.axes.T) @ self.axes


@dataclass(frozen=True, eq=False)
class Whitening:
    damping: Damping
    lengths: Floats  # of each word's unit vector, centred and damped
    sketch: Sketch


class WhiteRows:
    """Some words in the whitened space. Directions are damped in their place, which is far less work."""

    def __init__(self, vectors: Vectors, whitening: Whitening, rows: Ints | slice) -> None:
        self._damping = whitening.damping
        self._table = vectors.matrix
        self._rows = rows
        # A word's whitened unit vector is the damping of scale · its row − shift · the centre.
        self._shifts = 1 / whitening.lengths[rows]
        self._scales = self._shifts / vectors.lengths[rows]

    @cached_property
    def _matrix(self) -> Floats:
        return self._table[self._rows] if isinstance(self._rows, slice) else self._table.take(self._rows, axis=0)

    def cosines(self, directions: Floats) -> Floats:
        """The product of each direction with each word's whitened unit vector: (directions, words)."""
        damped = self._damping(directions)
        return self._as_cosines(damped @ self._matrix.T, damped)

    def cosines_in_place(self, direction: Floats) -> Floats:
        """The same for one direction and scattered rows, which are read once and so not worth a copy."""
        from lexcore.space.scans import row_products

        damped = self._damping(direction)
        return self._as_cosines(row_products(self._table, self._rows, damped), damped)

    def blend(self, weights: Floats) -> Floats:
        """For each row of weights, the weighted sum of the whitened unit vectors."""
        summed = (weights * self._scales) @ self._matrix
        return self._damping(summed - (weights @ self._shifts)[..., None] * self._damping.centre)

    def units(self) -> Floats:
        return self._damping(self._matrix * self._scales[:, None] - self._shifts[:, None] * self._damping.centre)

    def _as_cosines(self, products: Floats, damped: Floats) -> Floats:
        return products * self._scales - (damped @ self._damping.centre)[..., None] * self._shifts


@once
def whitening_of(vectors: Vectors, progress: Progress) -> Whitening:
    damping = _fit(vectors)
    block_lengths = []
    bits = []
    for start in range(0, len(vectors), _BLOCK):
        progress(start / len(vectors))
        white = damping(vectors.unit(slice(start, start + _BLOCK)) - damping.centre)
        block_lengths.append(row_lengths(white))
        bits.append(sign_bits(white))
    lengths = np.concatenate(block_lengths)
    # A word at the very centre has no direction there, and so no likeness to any other.
    return Whitening(damping, np.where(lengths > 1e-4, lengths, np.inf), Sketch(np.concatenate(bits)))


def _fit(vectors: Vectors) -> Damping:
    sample = vectors.unit(slice(None, None, len(vectors) // _SAMPLE + 1))
    # The fewer the words, the more their centre and axes are those of the seeds themselves, and the less is removed.
    trust = len(vectors) / (len(vectors) + _WORDS_TO_TRUST_AN_AXIS * vectors.dimensions)
    centre = sample.mean(axis=0)
    sample -= centre
    variances, axes = moment_axes(sample, int(vectors.dimensions * _DAMPED_SHARE))
    total = np.square(sample).sum() / len(sample)
    usual = (total - variances.sum()) / (vectors.dimensions - len(variances))  # along each other axis
    prior = (1 - trust) * total / vectors.dimensions + 1e-12
    kept = ((trust * usual + prior).clip(0) / (trust * variances + prior)) ** _POWER
    scaled_axes = axes * np.sqrt(np.maximum(1 - kept, 0))
    return Damping(trust * centre, np.ascontiguousarray(scaled_axes.T))
