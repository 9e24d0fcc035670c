"""Counter-fitting (Mrkšić et al. 2016): attract synonyms, repel antonyms, and keep close neighbours close.

Each pair has a hinge on its cosine. β, γ and δ weigh the three kinds, as k₂, k₁ and k₃ do in that paper.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np

from lexcore.compute import Floats, Progress, map_blocks, stage, unit_rows
from lexcore.compute.pairs import among, pair_keys
from lexcore.data import Links, Vectors
from lexcore.data.settings import Settings
from lexcore.space.products import pair_cosines, pair_products
from lexcore.tuning.close_pairs import close_pairs
from lexcore.tuning.graphs import Graph, both_ways, degrees
from lexcore.tuning.model import AllPoints, Model, Sweep

NEIGHBOUR_COSINE = 0.8  # the paper's radius ρ = 0.2
_ROUNDING = 1e-6
# The places of β, γ and δ among the four weights.
_SYNONYM = 1
_ANTONYM = 2
_NEIGHBOUR = 3


class CounterFitting(Model):
    def __init__(self, vectors: Vectors, links: Links, progress: Progress) -> None:
        neighbours = close_pairs(vectors, NEIGHBOUR_COSINE, progress)
        neighbours = neighbours[~among(pair_keys(neighbours), pair_keys(links.opposites))]
        kinds = (links.synonyms, links.opposites, neighbours)
        terms = np.array([_SYNONYM, _ANTONYM, _NEIGHBOUR], dtype=np.int8)
        self.vectors = vectors
        self.pairs = np.concatenate(kinds)
        self.terms = np.repeat(terms, [len(pairs) for pairs in kinds])
        # Synonyms aim for a cosine of 1, antonyms for 0 or less, and neighbours for at least what they had.
        self.goals = np.where(self.terms == _NEIGHBOUR, pair_cosines(vectors, self.pairs), self.terms == _SYNONYM)

    def sweeps(self, settings: Settings, progress: Progress) -> Iterator[Sweep]:
        signs = np.where(self.terms == _ANTONYM, np.float32(-1), np.float32(1))
        rates = signs * settings.step * np.array(settings.weights, dtype=np.float32)[self.terms]
        points = self.vectors.unit(slice(None))
        moved = np.empty_like(points)
        for sweep in range(settings.sweeps + 1):
            shortfalls = signs * (self.goals - pair_products(points, self.pairs))
            costs = np.bincount(self.terms, np.maximum(shortfalls, 0), minlength=4) * settings.weights
            yield AllPoints(points), costs / len(points)
            if sweep < settings.sweeps:
                active = (shortfalls > _ROUNDING) & (rates != 0)
                hinges = both_ways(self.pairs[active], len(points), rates[active])
                move = partial(_move, points, moved, hinges)
                map_blocks(move, len(points), progress=stage(progress, sweep, settings.sweeps))
                points, moved = moved, points


def _move(points: Floats, moved: Floats, hinges: Graph, block: slice) -> None:
    """Step along the sphere, by the mean gradient of each word's active hinges."""
    own = points[block]
    graph = hinges[block]
    force = graph @ points / np.maximum(degrees(graph), 1, dtype=np.float32)[:, None]
    moved[block] = unit_rows(own + force - own * np.vecdot(own, force)[:, None])
