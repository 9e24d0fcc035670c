"""All that the bounded model works out from the table and the lexicon. None of it depends on the settings."""

import numpy as np

from lexcore.compute import Progress, map_blocks
from lexcore.data import Links, Vectors
from lexcore.tuning.bounded.centring import centring_of
from lexcore.tuning.bounded.linear_map import LinearMap
from lexcore.tuning.bounded.nearest_listed import NearestListed
from lexcore.tuning.bounded.network import Network
from lexcore.tuning.bounded.sphere import pack

PAIRS_TO_REACH_ALL = 250


class Prepared:
    def __init__(self, vectors: Vectors, links: Links, progress: Progress) -> None:
        self.vectors = vectors
        self.centring = centring_of(vectors, progress=progress)
        self.network = Network(vectors, self.centring, links)
        progress(0.4)

        pair_count = sum(map(len, links.relations.values()))
        # From 0 to 1: how far the lexicon is large enough to speak for words that it does not list.
        self.reach = 1 - float(np.exp(-((pair_count / PAIRS_TO_REACH_ALL) ** 2)))
        self.map = LinearMap(vectors, self.centring, links, self.reach)
        progress(0.6)

        # Where the listed words are after the map, and before the first sweep.
        self.starts = np.empty((len(self.network), vectors.dimensions), dtype=np.int16)
        map_blocks(self._fill_starts, len(self.starts))
        self.nearest_listed = NearestListed(self.starts, self.map, self.network)

    def _fill_starts(self, block: slice) -> None:
        centred = self.centring.centred(self.vectors, self.network.rows[block])
        self.starts[block] = pack(self.map(centred))
