"""Retrofitting (Faruqui et al. 2015): each word moves between its original vector and the mean of its synonyms."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from lexcore.compute import Floats, Progress, map_blocks, stage
from lexcore.data import Links, Vectors
from lexcore.data.settings import Settings
from lexcore.tuning.graphs import averaging
from lexcore.tuning.model import AllPoints, Model, Sweep
from lexcore.tuning.springs import Springs


class Retrofitting(Model):
    relations = ("synonym",)

    def __init__(self, vectors: Vectors, links: Links, progress: Progress) -> None:
        self.vectors = vectors
        self.synonyms = averaging(links.synonyms, len(vectors))

    def sweeps(self, settings: Settings, progress: Progress) -> Iterator[Sweep]:
        points = self.vectors.unit(slice(None))
        moved = np.empty_like(points)
        for sweep in range(settings.sweeps + 1):
            move = partial(self._move, points, moved, settings)
            costs = map_blocks(move, len(points), progress=stage(progress, sweep, settings.sweeps + 1))
            yield AllPoints(points), np.sum(costs, axis=0) / len(points)
            points, moved = moved, points

    def _move(self, points: Floats, moved: Floats, settings: Settings, block: slice) -> list[float]:
        own = points[block]
        force = np.zeros_like(own)
        anchoring = Springs.one_each(self.vectors.unit(block)).pull(own, settings.alpha, force, plain=False)
        pulling = Springs.along(self.synonyms, block, points).pull(own, settings.beta, force, plain=False)
        # A step of this size lands on the minimum of the word's own term: (α·original + β·mean) / (α + β).
        moved[block] = own + force / (2 * (settings.alpha + settings.beta) or 1)
        return [anchoring, pulling, 0, 0]
