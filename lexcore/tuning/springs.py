"""Forces between pairs of points, for the paper's model and retrofitting."""

from typing import NamedTuple

import numpy as np

from lexcore.compute import Floats, Ints, kernel
from lexcore.tuning.graphs import Graph

# Two points that are closer than this have no direction between them.
TOUCHING = 1e-6


class Springs(NamedTuple):
    """Weighted ties from words to rows of `targets`. Those of word i run from starts[i] to starts[i + 1]."""

    targets: Floats
    starts: Ints
    ends: Ints
    weights: Floats

    @classmethod
    def along(cls, graph: Graph, block: slice, points: Floats) -> "Springs":
        return cls(points, graph.indptr[block.start : block.stop + 1], graph.indices, graph.data)

    @classmethod
    def counted(cls, targets: Floats, counts: Ints, ends: Ints, weights: Floats) -> "Springs":
        starts = np.r_[0, counts.cumsum()]
        return cls(targets, starts.astype(np.int32), ends.astype(np.int32), weights.astype(np.float32))

    @classmethod
    def one_each(cls, targets: Floats) -> "Springs":
        ones = np.ones(len(targets), dtype=int)
        return cls.counted(targets, ones, np.arange(len(targets)), ones)

    def pull(self, points: Floats, scale: float, force: Floats, *, plain: bool) -> float:
        """The scaled sum of weight × distance. Its downhill gradient for each point is added to `force`."""
        return _pull(points, *self, plain, scale, force)


@kernel
def _pull(
    points: Floats, targets: Floats, starts: Ints, ends: Ints, weights: Floats, plain: bool, scale: float, force: Floats
) -> float:
    cost = 0.0
    for word in range(len(points)):
        point = points[word]
        total = force[word]
        for spring in range(starts[word], starts[word + 1]):
            target = targets[ends[spring]]
            weight = scale * weights[spring]
            squared = np.float32(0)
            for axis in range(len(point)):
                squared += (target[axis] - point[axis]) * (target[axis] - point[axis])
            if plain:
                distance = np.sqrt(squared)
                cost += weight * distance
                slope = np.float32(weight / distance if distance > TOUCHING else 0)
            else:
                cost += weight * squared
                slope = np.float32(2 * weight)
            for axis in range(len(point)):
                total[axis] += slope * (target[axis] - point[axis])
    return cost
