"""The δ term: the mean squared change that a word's shift makes to its cosines with other words.

That is shift·C·shift, where C holds the second moments of all words. Only the few directions along which words crowd
most matter, and a sample of the words finds them.
"""

from dataclasses import dataclass

import numpy as np

from lexcore.compute import Floats

AXES = 32
SCALE = 0.08
_PRIOR_WORDS_PER_DIMENSION = 10


@dataclass(frozen=True, eq=False)
class Crowding:
    axes: Floats  # (dimensions, axes), orthonormal
    stiffness: Floats  # along each axis, for δ = 1

    @classmethod
    def measure(cls, sample: Floats, word_count: int, guess: Floats) -> "Crowding":
        """From a sample of the words, and axes that are nearly right, such as those of the last sweep."""
        basis = np.linalg.qr(sample.T @ (sample @ guess))[0]
        projected = sample @ basis
        moments, turn = np.linalg.eigh(projected.T @ projected / max(len(sample), 1))
        # A few words cannot crowd a large space, so a small lexicon feels little of this.
        dimensions = sample.shape[1]
        weight = SCALE * dimensions * word_count / (word_count + _PRIOR_WORDS_PER_DIMENSION * dimensions)
        return cls(basis @ turn, weight * np.maximum(moments, 0))

    def cost(self, shifts: Floats) -> float:
        """The mean over these words."""
        return float(np.sum((shifts @ self.axes) ** 2 @ self.stiffness)) / max(len(shifts), 1)

    def force(self, shift: Floats) -> Floats:
        return -2 * self.axes @ (self.stiffness * (shift @ self.axes))

    def corrections(self, drifts: Floats, lengths: Floats, delta: float) -> Floats:
        """What to take from each aim. The step is implicit, so no δ can make it overshoot."""
        stiffness = delta * self.stiffness
        return (drifts @ self.axes * stiffness / (stiffness + lengths[:, None] + 1e-30)) @ self.axes.T
