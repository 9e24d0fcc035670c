"""The δ term: the mean squared change that a word's shift makes to its cosines with other words.

That is shift·C·shift, where C holds the second moments of all words. Only the few directions along which words crowd
most matter, and a sample of the words finds them.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from lexcore.compute import Floats, Ints, map_blocks
from lexcore.tuning.bounded.sphere import unpack

AXES = 16
SCALE = 0.08
_PRIOR_WORDS_PER_DIMENSION = 10


@dataclass(frozen=True, eq=False)
class DriftTerm:
    axes: Floats  # (dimensions, axes), orthonormal
    stiffness: Floats  # along each axis, for δ = 1
    cost: float  # the mean over the words

    @classmethod
    def measure(cls, points: Ints, originals: Ints, sampled: Ints, guess: Floats) -> "DriftTerm":
        """From a sample of the words, and axes that are nearly right, such as those of the last sweep."""
        word_count, dimensions = points.shape

        def sample_mean(of_places: Callable[[Ints], Floats], shape: tuple[int, ...]) -> Floats:
            sums = map_blocks(lambda block: of_places(sampled[block]), len(sampled))
            return sum(sums, np.zeros(shape, np.float32)) / max(len(sampled), 1)

        def power_step(places: Ints) -> Floats:
            sample = unpack(points[places])
            return sample.T @ (sample @ guess)

        def scatters(places: Ints) -> Floats:
            sample = unpack(points[places])
            placed = sample @ basis
            shifted = (sample - unpack(originals[places])) @ basis
            return np.array([placed.T @ placed, shifted.T @ shifted])

        basis, _ = np.linalg.qr(sample_mean(power_step, guess.shape))
        of_points, of_shifts = sample_mean(scatters, (2, basis.shape[1], basis.shape[1]))
        moments, rotation = np.linalg.eigh(of_points)
        # A few words cannot crowd a large space, so a small lexicon feels little of this.
        weight = SCALE * dimensions * word_count / (word_count + _PRIOR_WORDS_PER_DIMENSION * dimensions)
        cost = weight * float(np.sum(of_points * of_shifts))
        return cls(basis @ rotation, weight * np.maximum(moments, 0), cost)

    def force(self, shift: Floats) -> Floats:
        return -2 * self.axes @ (self.stiffness * (shift @ self.axes))

    def corrections(self, drifts: Floats, lengths: Floats, delta: float) -> Floats:
        """What to take from each aim. The step is implicit, so no δ can make it overshoot."""
        stiffness = delta * self.stiffness
        along_axes = drifts @ self.axes
        return (along_axes * stiffness / (stiffness + lengths[:, None] + 1e-30)) @ self.axes.T
