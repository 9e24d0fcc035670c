"""What all words share, set aside while they are tuned.

Most tables lean one way, some so far that all cosines are near 1. Tuning works at right angles to that direction.
"""

import numpy as np

from lexcore.compute import Floats, Ints, Progress, RowValues, map_blocks, once, row_lengths, unit_rows
from lexcore.data import Vectors
from lexcore.space.products import pair_cosines
from lexcore.space.projection import moment_axes

_SAMPLE = 8000
_MOST_AXES = 512
_SPREAD_AXES = 64
# A smaller table cannot spare a direction.
_FEWEST_WORDS = 200
_FEWEST_DIMENSIONS = 10


class Centring:
    def __init__(self, vectors: Vectors) -> None:
        sample = vectors.unit(slice(None, None, len(vectors) // _SAMPLE + 1))
        can_spare = len(vectors) >= _FEWEST_WORDS and vectors.dimensions >= _FEWEST_DIMENSIONS
        self.direction = unit_rows(sample.mean(axis=0)) if can_spare else np.zeros_like(sample[0])
        centred, angles = self.split(sample)
        self.usual_angle = angles.mean()
        self.moments, self.axes = moment_axes(centred, _MOST_AXES)
        self._spreads = RowValues(len(vectors), np.float32)

    def split(self, unit: Floats) -> tuple[Floats, Floats]:
        """Each row's own direction, and its angle from the shared one."""
        leans = np.vecdot(unit, self.direction)
        own = unit - leans[..., None] * self.direction
        lengths = row_lengths(own)
        own /= np.maximum(lengths, 1e-30)[..., None]
        return own, np.arctan2(lengths, leans)

    def join(self, own: Floats, angles: Floats) -> Floats:
        """Unit rows, from own directions of any length."""
        joined = own * (np.sin(angles) / np.maximum(row_lengths(own), 1e-30))[..., None]
        joined += np.cos(angles)[..., None] * self.direction
        return unit_rows(joined)

    def centred(self, vectors: Vectors, rows: Ints) -> Floats:
        own, _ = self.split(vectors.unit(rows))
        return own

    def cosines(self, vectors: Vectors, pairs: Ints) -> Floats:
        """Within each pair of rows, once centred."""
        leans = (vectors.matrix @ self.direction / vectors.lengths)[pairs]
        products = pair_cosines(vectors, pairs) - leans.prod(axis=1)
        squared_lengths = np.maximum(1 - leans**2, 1e-6)
        return products / np.sqrt(squared_lengths.prod(axis=1))

    def spreads(self, vectors: Vectors, rows: Ints) -> Floats:
        """The standard deviation of each word's centred cosines to all words."""
        # In double precision, so that a remembered value does not depend on the batch that it came in.
        axes = self.axes[:, :_SPREAD_AXES].astype(np.float64)
        moments = self.moments[:_SPREAD_AXES]
        elsewhere = max(1 - moments.sum(), 0) / max(vectors.dimensions - len(moments), 1)  # along each other axis

        def measure(some: Ints) -> Floats:
            along_axes = self.centred(vectors, some) @ axes
            variances = along_axes**2 @ (moments - elsewhere) + elsewhere
            return np.sqrt(np.maximum(variances, 1e-6))

        def measure_in_blocks(missing: Ints) -> Floats:
            return np.concatenate(map_blocks(lambda block: measure(missing[block]), len(missing)))

        return self._spreads.get(rows, measure_in_blocks)


@once
def centring_of(vectors: Vectors, progress: Progress) -> Centring:
    return Centring(vectors)
