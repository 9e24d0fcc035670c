"""LWET on the unit sphere, where no force can run away. This is the default model."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from lexcore.compute import Floats, Ints, Progress, map_blocks, stage
from lexcore.data import Links, Relation, Vectors
from lexcore.data.settings import Settings
from lexcore.language.lemmas import lemmas
from lexcore.tuning.crowding import AXES, Crowding
from lexcore.tuning.model import Model, State, Sweep
from lexcore.tuning.network import Network
from lexcore.tuning.sphere import advance, gather, pack, unpack

SAMPLE = 4096  # listed words, at most, from which the δ term and the regression are estimated
RIDGE = 30


class Bounded(Model):
    relations = ("synonym", "antonym", "related")

    def __init__(self, vectors: Vectors, links: Links, progress: Progress) -> None:
        self.vectors, self.network = vectors, Network(vectors, links)
        self.anchors = self.network.holds / vectors.lengths[self.network.rows]
        progress(0.5)
        # The listed word whose shift each word takes: itself, its lemma, or none.
        self.leaders = self.network.places.copy()
        unlisted = np.flatnonzero(self.leaders < 0)
        self.leaders[unlisted] = self.network.places[lemmas(vectors, unlisted)]
        self.stride = len(self.network) // SAMPLE + 1
        self.sample = vectors.unit(self.network.rows[:: self.stride])
        moments, axes = np.linalg.eigh(self.sample.T @ self.sample)
        self.first_axes = axes[:, -AXES:].copy()
        # Each sampled word stands for `stride` words against the ridge penalty.
        self.ridge_inverse = axes / (moments + RIDGE / self.stride) @ axes.T

    def sweeps(self, settings: Settings, progress: Progress) -> Iterator[Sweep]:
        size = len(self.network)
        points = np.empty((size, self.vectors.dimensions), dtype=np.int16)
        map_blocks(lambda block: np.copyto(points[block], self.start(block)), size)
        moved, axes = points.copy(), self.first_axes
        for sweep in range(settings.sweeps + 1):
            sample = unpack(points[:: self.stride])
            crowding = Crowding.measure(sample, size, axes)
            move = partial(self._move, points, moved if sweep < settings.sweeps else None, settings, crowding)
            agreements = sum(map_blocks(move, size, progress=stage(progress, sweep, settings.sweeps + 1)), np.zeros(3))
            # On the sphere a squared distance is 2 − 2·cosine.
            totals = _signed(settings) * np.r_[self.network.holds.sum(), self.network.share_totals]
            costs = 2 * (totals - np.diff(agreements, prepend=0)) / max(size, 1)
            yield Sphere(self, points, crowding), np.r_[costs, settings.delta * crowding.cost(sample)]
            points, moved, axes = moved, points, crowding.axes

    def start(self, places: Ints | slice) -> Ints:
        return pack(self.vectors.unit(self.network.rows[places]))

    def forces(self, state: State, settings: Settings, row: int) -> Floats:
        assert isinstance(state, Sphere)
        place, forces = self.network.places[row], np.zeros((4, self.vectors.dimensions), dtype=np.float32)
        if place >= 0:
            own = unpack(state.points[place])
            forces[0] = 2 * self.network.holds[place] * (self.vectors.unit([row])[0] - own)
            for term, sign in (1, 2), (2, -2):
                partners, shares = self.network.partners(place, opposite=sign < 0)
                forces[term] = sign * shares @ (unpack(state.points[partners]) - own)
            forces[3] = state.crowding.force(own)
        return forces * np.array(settings.weights, dtype=np.float32)[:, None]

    def pair_weights(self, row: int, relation: Relation, partners: Ints) -> Floats:
        if not len(partners):
            return np.zeros(0, dtype=np.float32)
        places, shares = self.network.partners(self.network.places[row], opposite=relation == "antonym")
        return shares[np.searchsorted(places, self.network.places[partners])]

    def _move(self, points: Ints, moved: Ints | None, settings: Settings, crowding: Crowding, block: slice) -> Floats:
        network, vectors, count = self.network, self.vectors, block.stop - block.start
        aims, agreements = np.empty((count, vectors.dimensions), np.float32), np.empty((count, 3), np.float32)
        graph = network.shares.indptr, network.shares.indices, network.shares.data
        gather(
            points,
            block.start,
            *graph,
            _signed(settings),
            vectors.matrix,
            network.rows,
            self.anchors,
            aims,
            agreements,
        )
        if moved is not None:
            inertias = network.inertias[block]
            advance(aims, crowding.corrections(aims, settings.delta), inertias, points[block], moved[block])
        return agreements.sum(axis=0, dtype=np.float64)


def _signed(settings: Settings) -> Floats:
    return np.array([settings.alpha, settings.beta, -settings.gamma], dtype=np.float32)


@dataclass(frozen=True, eq=False)
class Sphere(State):
    """Where the listed words are. An inflected form shifts with its lemma, and any other word by a regression."""

    model: Bounded
    points: Ints
    crowding: Crowding

    def shifts(self, rows: Ints, original: Floats) -> Floats:
        leaders, shifts = self.model.leaders[rows], np.empty_like(original)
        led = leaders >= 0
        shifts[led] = self._listed_shifts(leaders[led])
        if not led.all():
            shifts[~led] = original[~led] @ self._regression
        return shifts

    def _listed_shifts(self, places: Ints | slice) -> Floats:
        return unpack(np.subtract(self.points[places], self.model.start(places), dtype=np.float32))

    @cached_property
    def _regression(self) -> Floats:
        """The ridge regression from an original vector to its shift. A small lexicon gives it little to go on."""
        model = self.model
        return model.ridge_inverse @ (model.sample.T @ self._listed_shifts(slice(None, None, model.stride)))
