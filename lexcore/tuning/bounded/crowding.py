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
class Crowding:
    axes: Floats  # (dimensions, axes), orthonormal
    stiffness: Floats  # along each axis, for δ = 1
    cost: float  # the mean over the words

    @classmethod
    def measure(cls, points: Ints, originals: Ints, sampled: Ints, guess: Floats) -> "Crowding":
        """From a sample of the words, and axes that are nearly right, such as those of the last sweep."""
        (word_count, dimensions), count = points.shape, max(len(sampled), 1)

        def summed(part: Callable[[Floats, Ints], Floats], shape: tuple[int, ...]) -> Floats:
            parts = map_blocks(lambda block: part(unpack(points[sampled[block]]), sampled[block]), len(sampled))
            return sum(parts, np.zeros(shape, np.float32)) / count

        def scatters(sample: Floats, places: Ints) -> Floats:
            placed, shifted = sample @ basis, (sample - unpack(originals[places])) @ basis
            return np.array([placed.T @ placed, shifted.T @ shifted])

        basis = np.linalg.qr(summed(lambda sample, _: sample.T @ (sample @ guess), guess.shape))[0]
        of_places, of_shifts = summed(scatters, (2, basis.shape[1], basis.shape[1]))
        moments, turn = np.linalg.eigh(of_places)
        # A few words cannot crowd a large space, so a small lexicon feels little of this.
        weight = SCALE * dimensions * word_count / (word_count + _PRIOR_WORDS_PER_DIMENSION * dimensions)
        return cls(basis @ turn, weight * np.maximum(moments, 0), weight * float(np.sum(of_places * of_shifts)))

    def force(self, shift: Floats) -> Floats:
        return -2 * self.axes @ (self.stiffness * (shift @ self.axes))

    def corrections(self, drifts: Floats, lengths: Floats, delta: float) -> Floats:
        """What to take from each aim. The step is implicit, so no δ can make it overshoot."""
        stiffness = delta * self.stiffness
        return (drifts @ self.axes * stiffness / (stiffness + lengths[:, None] + 1e-30)) @ self.axes.T
