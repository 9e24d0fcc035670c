"""LWET on the unit sphere, where no force can run away."""

from collections.abc import Iterator
from functools import cache, partial

import numpy as np

from lexcore.compute import Floats, Ints, Progress, map_blocks, silent, stage
from lexcore.data import RELATIONS, Links, Relation, Vectors
from lexcore.data.settings import Settings
from lexcore.tuning.bounded.centring import centring_of
from lexcore.tuning.bounded.crowding import AXES, Crowding
from lexcore.tuning.bounded.guides import Guides
from lexcore.tuning.bounded.linear_map import LinearMap
from lexcore.tuning.bounded.network import PUSHING, Network
from lexcore.tuning.bounded.sphere import advance, gather, pack, unpack
from lexcore.tuning.bounded.state import Sphere
from lexcore.tuning.bounded.ties import NEW, Ties
from lexcore.tuning.model import Model, Selection, State, Sweep

SAMPLE = 4096  # listed words, at most, from which the δ term is estimated
PAIRS_TO_REACH_ALL = 250
_BLOCK = 512


class Bounded(Model):
    relations = RELATIONS

    def __init__(self, vectors: Vectors, links: Links, progress: Progress) -> None:
        self.vectors, self.centring = vectors, centring_of(vectors, progress=progress)
        self.network = Network(vectors, self.centring, links)
        progress(0.4)
        # From 0 to 1: how far the lexicon is large enough to speak for words that it does not list.
        self.reach = 1 - float(np.exp(-((sum(map(len, links.relations.values())) / PAIRS_TO_REACH_ALL) ** 2)))
        self.map = LinearMap(vectors, self.centring, links, self.reach)
        progress(0.6)
        self.starts = np.empty((len(self.network), vectors.dimensions), dtype=np.int16)
        map_blocks(self._start, len(self.starts))
        self.guides = Guides(self.starts, self.map, self.network)
        self._sampled = self.network.in_table_order[:: len(self.network) // SAMPLE + 1]
        self._first_crowding = self._crowding(self.starts, self.centring.axes[:, :AXES])

    def sweeps(self, settings: Settings, progress: Progress) -> Iterator[Sweep]:
        earlier, points, crowding = self.starts, self.starts, self._first_crowding
        for sweep in range(settings.sweeps):
            crowding = self._crowding(points, crowding.axes) if sweep else crowding
            moved = np.empty_like(points) if earlier is self.starts else earlier
            costs = self._sweep(earlier, points, moved, settings, crowding, stage(progress, sweep, settings.sweeps))
            yield Sphere(self, points, crowding.axes, _lexicon_share(settings) if sweep else 0), costs
            earlier, points = points, moved

        @cache
        def last_costs() -> Floats:
            """They take one more pass, which a study has no use for."""
            return self._sweep(points, points, None, settings, self._crowding(points, crowding.axes), silent)

        yield Sphere(self, points, crowding.axes, _lexicon_share(settings)), last_costs

    def select(self, rows: Ints) -> Selection:
        return Ties.of(self, rows, self.vectors.unit(rows))

    def select_new(self, original: Floats) -> Selection:
        return Ties.of(self, np.full(len(original), NEW), original)

    def forces(self, state: State, settings: Settings, row: int) -> Floats:
        assert isinstance(state, Sphere)
        place, forces = self.network.places[row], np.zeros((4, self.vectors.dimensions), dtype=np.float32)
        if place >= 0:
            own, start = unpack(state.points[place]), unpack(self.starts[place])
            forces[0] = 2 * self.network.holds[place] * (start - own)
            for term, sign in (1, 2), (2, -2):
                partners, shares = self.network.partners(place, opposite=sign < 0)
                forces[term] = sign * shares @ (unpack(state.points[partners]) - own)
            forces[3] = self._crowding(state.points, state.crowded_axes).force(own - start)
        return forces * np.array(settings.weights, dtype=np.float32)[:, None]

    def pair_weights(self, links: Links, row: int, relation: Relation) -> Floats:
        if not len(partners := links.partners(row, relation)):
            return np.zeros(0, dtype=np.float32)
        places, shares = self.network.partners(self.network.places[row], opposite=relation in PUSHING)
        return shares[np.searchsorted(places, self.network.places[partners])]

    def _start(self, block: slice) -> None:
        self.starts[block] = pack(self.map(self.centring.centred(self.vectors, self.network.rows[block])))

    def _crowding(self, points: Ints, guess: Floats) -> Crowding:
        return Crowding.measure(points, self.starts, self._sampled, guess)

    def _sweep(
        self,
        earlier: Ints,
        points: Ints,
        moved: Ints | None,
        settings: Settings,
        crowding: Crowding,
        progress: Progress,
    ) -> Floats:
        """Fill `moved`, if given, with the next points. Returns the costs of `points`."""
        move = partial(self._move, earlier, points, moved, settings, crowding)
        agreements = sum(map_blocks(move, len(points), _BLOCK, progress), np.zeros(3))
        # On the sphere a squared distance is 2 − 2·cosine.
        totals = _signed(settings) * np.r_[self.network.holds.sum(), self.network.share_totals]
        costs = 2 * (totals - np.diff(agreements, prepend=0)) / max(len(points), 1)
        return np.r_[costs, settings.delta * crowding.cost]

    def _move(
        self, earlier: Ints, points: Ints, moved: Ints | None, settings: Settings, crowding: Crowding, block: slice
    ) -> Floats:
        network, count = self.network, block.stop - block.start
        drifts, lengths = np.empty((count, points.shape[1]), np.float32), np.empty(count, np.float32)
        graph, agreements = (network.shares.indptr, network.shares.indices, network.shares.data), np.zeros(3)
        gather(points, block.start, *graph, _signed(settings), self.starts, network.holds, drifts, lengths, agreements)
        if moved is not None:
            corrections = crowding.corrections(drifts, lengths, settings.delta)
            course = (rows[block] for rows in (self.starts, earlier, points, moved))
            advance(drifts, lengths, corrections, network.inertias[block], *course)
        return agreements


def _signed(settings: Settings) -> Floats:
    return np.array([settings.alpha, settings.beta, -settings.gamma], dtype=np.float32)


def _lexicon_share(settings: Settings) -> float:
    """α holds the words against the map too."""
    return (settings.beta + settings.gamma) / (settings.alpha + settings.beta + settings.gamma or 1)
