"""For a word outside the lexicon, the similar listed words whose shifts it takes."""

import numpy as np

from lexcore.compute import Floats, Ints, RowValues, unit_rows
from lexcore.space.projection import moment_axes
from lexcore.space.search import nearest_rows
from lexcore.tuning.bounded.linear_map import LinearMap
from lexcore.tuning.bounded.network import Network
from lexcore.tuning.bounded.sphere import unpack

NEIGHBOURS = 16
SHARPNESS = 10
LEAST_COSINE = 0.3  # words that are farther than this count for little
GAIN = 1.5  # a mean of shifts is shorter than each of them
WORDS_FOR_HALF_GAIN = 2000
# From each row on, how many of the best-connected words are searched. Later words are usually rarer.
CANDIDATES = {0: 12_000, 30_000: 3000, 200_000: 1000}
_AXES = 128
_SAMPLE = 3000
# Sums of products of such whole numbers are exact, so a word's result does not depend on the batch that it came in.
_STEPS = 2048


class NearestListed:
    def __init__(self, starts: Ints, linear_map: LinearMap, network: Network) -> None:
        places = network.in_table_order
        best_connected = np.argsort(-network.evidence[places], kind="stable")
        self._places = places[best_connected[: CANDIDATES[0]]]
        self._count = min(NEIGHBOURS, len(self._places))
        self._known = RowValues((len(network.places), 2, self._count), np.float32)

        candidates = unpack(starts[self._places])
        _, axes = moment_axes(candidates[:: len(candidates) // _SAMPLE + 1], _AXES)
        self._candidates = _in_steps(candidates @ axes)
        self._projection = linear_map.followed_by(axes).astype(np.float64)
        # A few listed words say little about the rest, however near they are.
        self._gain = GAIN * len(self._places) ** 2 / (len(self._places) ** 2 + WORDS_FOR_HALF_GAIN**2)

    def find(self, centred: Floats, rows: Ints | None) -> tuple[Ints, Floats]:
        """For each word, the nearest places and their weights. Those of the table's `rows` are remembered."""
        if rows is None:
            found = self._search(centred, np.zeros(len(centred), dtype=int))
        else:
            found = self._known.get(rows, lambda missing: self._search(centred[np.isin(rows, missing)], missing))
        return found[:, 0].astype(np.int32), np.ascontiguousarray(found[:, 1])

    def _search(self, centred: Floats, rows: Ints) -> Floats:
        """Each word's places, and then their weights."""
        found = np.empty((len(centred), 2, self._count), dtype=np.float32)
        queries = _in_steps(centred @ self._projection)
        tiers = np.searchsorted(list(CANDIDATES), rows, side="right") - 1
        for tier, searched in enumerate(CANDIDATES.values()):
            members = np.flatnonzero(tiers == tier)
            nearest, products = nearest_rows(queries[members], self._candidates[:searched], self._count)
            weights = np.exp(SHARPNESS * (products / _STEPS**2 - LEAST_COSINE))
            found[members, 0] = self._places[nearest]
            found[members, 1] = self._gain * weights / (weights.sum(axis=1, keepdims=True) + 1)
        return found


def _in_steps(rows: Floats) -> Floats:
    return np.rint(_STEPS * unit_rows(rows)).astype(np.float32)
