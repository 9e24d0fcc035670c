"""LWET on the unit sphere, where no force can run away."""

from collections.abc import Iterator
from functools import cache, partial

import numpy as np

from lexcore.compute import Floats, Ints, Progress, map_blocks, silent, stage
from lexcore.data import RELATIONS, Links, Relation, Vectors
from lexcore.data.settings import Settings
from lexcore.tuning.bounded.drift import AXES, DriftTerm
from lexcore.tuning.bounded.network import PUSHING
from lexcore.tuning.bounded.prepared import Prepared
from lexcore.tuning.bounded.shifts import NEW, BoundedState, select
from lexcore.tuning.bounded.sphere import advance, gather, unpack
from lexcore.tuning.model import Model, Selection, State, Sweep

SAMPLE = 4096  # listed words, at most, from which the δ term is estimated
_BLOCK = 512


class Bounded(Model):
    relations = RELATIONS

    def __init__(self, vectors: Vectors, links: Links, progress: Progress) -> None:
        self.vectors = vectors
        self._prepared = Prepared(vectors, links, progress)
        network = self._prepared.network
        self._sampled = network.in_table_order[:: len(network) // SAMPLE + 1]
        self._first_drift = self._drift(self._prepared.starts, self._prepared.centring.axes[:, :AXES])

    def sweeps(self, settings: Settings, progress: Progress) -> Iterator[Sweep]:
        starts = self._prepared.starts
        earlier = points = starts
        drift = self._first_drift
        lexicon_share = _lexicon_share(settings)
        for sweep in range(settings.sweeps):
            if sweep:
                drift = self._drift(points, drift.axes)
            # Two arrays take turns. The starts belong to all runs, and are never written to.
            moved = np.empty_like(points) if earlier is starts else earlier
            costs = self._sweep(earlier, points, moved, settings, drift, stage(progress, sweep, settings.sweeps))
            yield BoundedState(self._prepared, points, drift.axes, lexicon_share if sweep else 0), costs
            earlier = points
            points = moved

        @cache
        def last_costs() -> Floats:
            """They take one more pass, which a study has no use for."""
            return self._sweep(points, points, None, settings, self._drift(points, drift.axes), silent)

        yield BoundedState(self._prepared, points, drift.axes, lexicon_share), last_costs

    def select(self, rows: Ints) -> Selection:
        return select(self._prepared, rows, self.vectors.unit(rows))

    def select_new(self, original: Floats) -> Selection:
        return select(self._prepared, np.full(len(original), NEW), original)

    def forces(self, state: State, settings: Settings, row: int) -> Floats:
        assert isinstance(state, BoundedState)
        network = self._prepared.network
        place = network.places[row]
        forces = np.zeros((4, self.vectors.dimensions), dtype=np.float32)
        if place >= 0:
            own = unpack(state.points[place])
            start = unpack(self._prepared.starts[place])
            synonyms, pulls = network.partners(place, opposite=False)
            antonyms, pushes = network.partners(place, opposite=True)
            forces[0] = 2 * network.holds[place] * (start - own)
            forces[1] = 2 * pulls @ (unpack(state.points[synonyms]) - own)
            forces[2] = -2 * pushes @ (unpack(state.points[antonyms]) - own)
            forces[3] = self._drift(state.points, state.drift_axes).force(own - start)
        return forces * np.array(settings.weights, dtype=np.float32)[:, None]

    def pair_weights(self, links: Links, row: int, relation: Relation) -> Floats:
        partners = links.partners(row, relation)
        if not len(partners):
            return np.zeros(0, dtype=np.float32)
        network = self._prepared.network
        places, shares = network.partners(network.places[row], opposite=relation in PUSHING)
        return shares[np.searchsorted(places, network.places[partners])]

    def _drift(self, points: Ints, guess: Floats) -> DriftTerm:
        return DriftTerm.measure(points, self._prepared.starts, self._sampled, guess)

    def _sweep(
        self, earlier: Ints, points: Ints, moved: Ints | None, settings: Settings, drift: DriftTerm, progress: Progress
    ) -> Floats:
        """Fill `moved`, if given, with the next points. Returns the costs of `points`."""
        network = self._prepared.network
        move = partial(self._move, earlier, points, moved, settings, drift)
        agreements = sum(map_blocks(move, len(points), _BLOCK, progress), np.zeros(3))
        # On the sphere a squared distance is 2 − 2·cosine.
        totals = _signed(settings) * np.r_[network.holds.sum(), network.share_totals]
        costs = 2 * (totals - np.diff(agreements, prepend=0)) / max(len(points), 1)
        return np.r_[costs, settings.delta * drift.cost]

    def _move(
        self, earlier: Ints, points: Ints, moved: Ints | None, settings: Settings, drift: DriftTerm, block: slice
    ) -> Floats:
        network = self._prepared.network
        starts = self._prepared.starts
        count = block.stop - block.start
        drifts = np.empty((count, points.shape[1]), np.float32)
        lengths = np.empty(count, np.float32)
        agreements = np.zeros(3)
        graph = (network.shares.indptr, network.shares.indices, network.shares.data)
        gather(points, block.start, *graph, _signed(settings), starts, network.holds, drifts, lengths, agreements)
        if moved is not None:
            corrections = drift.corrections(drifts, lengths, settings.delta)
            inertias = network.inertias[block]
            advance(drifts, lengths, corrections, inertias, starts[block], earlier[block], points[block], moved[block])
        return agreements


def _signed(settings: Settings) -> Floats:
    return np.array([settings.alpha, settings.beta, -settings.gamma], dtype=np.float32)


def _lexicon_share(settings: Settings) -> float:
    """α holds the words against the map too."""
    total = settings.alpha + settings.beta + settings.gamma
    return (settings.beta + settings.gamma) / (total or 1)
