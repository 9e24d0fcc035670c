"""The lexicon as the bounded model sees it: who listens to whom, and how much."""

import numpy as np

from lexcore.compute import Flags, Floats, Ints
from lexcore.compute.pairs import among, pair_keys
from lexcore.data import Links, Vectors
from lexcore.tuning.bounded.centring import Centring
from lexcore.tuning.graphs import Graph, listed_rows

PUSHING, LOOSE = ("antonym", "contrasting"), ("related", "contrasting")
# A pair's closeness is its centred cosine, in standard deviations of its words' cosines to all words.
CHANCE_CLOSENESS, USUAL_CLOSENESS = 1.25, 4.0
CLOSENESS_POWER = 0.7
LEAST_PULL, LEAST_PUSH = 0.01, 0.125
LOOSE_WEIGHT = 0.8
FIRM_WEIGHT = 2
BESIDE_FIRM = 0.4  # what is left of the other pairs of a word that has a firm one
HUB_POWER = 0.3
RESERVE = 0.5
LEAST_HOLD, EXTRA_HOLD = 1.2, 12
ANTONYM_EVIDENCE = 6  # a word with an antonym has to move, however few its pairs
EVIDENCE_SCALE = 0.35


class Network:
    """The words that are in some pair, numbered by their place among them, and each partner's share of β or γ.

    Row 2·place of `shares` holds the words that pull on a word, and the next row those that push it. `doubts` runs from
    1, where the lexicon says next to nothing about a word, to 0.
    """

    def __init__(self, vectors: Vectors, centring: Centring, links: Links) -> None:
        pairs = np.concatenate(list(links.relations.values()))
        sizes = list(map(len, links.relations.values()))
        pushes, is_loose = (np.repeat([name in names for name in links.relations], sizes) for names in (PUSHING, LOOSE))
        self.rows, self.places = listed_rows(pairs, len(vectors))
        size, (first, second) = len(self.rows), self.places[pairs.T]

        spreads = centring.spreads(vectors, self.rows)
        closeness = centring.cosines(vectors, pairs) / np.maximum(spreads[first], spreads[second])
        is_firm, looseness = among(pair_keys(pairs), pair_keys(links.firm)), np.where(is_loose, LOOSE_WEIGHT, 1)
        listeners, speakers = np.r_[second, first], np.r_[first, second]
        lists = 2 * listeners + np.tile(pushes, 2)

        def totals(weights: Floats) -> Floats:
            return np.bincount(lists, weights, 2 * size).astype(float).reshape(-1, 2)

        trusted = np.tile(np.where(is_firm, 0, looseness * _trust(closeness, pushes)), 2)
        firm = np.tile(is_firm * looseness * FIRM_WEIGHT, 2)
        self.evidence, has_firm = totals(trusted).sum(axis=1), totals(firm).any(axis=1)
        usual = max(self.evidence.sum() / max(size, 1), 1e-9)
        # Squared, so that a few weak pairs do not pass for one strong one.
        strong = totals(trusted**2) @ [1, ANTONYM_EVIDENCE]
        self.doubts = np.where(has_firm, 0, np.exp(-strong / usual / EVIDENCE_SCALE) + 1e-9).astype(np.float32)
        # A word with few pairs would trade its neighbours for those of one or two partners, so it is held more firmly.
        self.holds = LEAST_HOLD + EXTRA_HOLD * self.doubts

        # A word with many partners has many senses, so it says less about each.
        trusted *= ((self.evidence + 1) ** -HUB_POWER)[speakers]
        # The reserve keeps one weak partner from getting the whole of β or γ.
        trusted /= (totals(trusted) + RESERVE).ravel()[lists]
        firm /= (totals(firm) + RESERVE).ravel()[lists]
        shares = (firm + trusted * np.where(has_firm, BESIDE_FIRM, 1)[listeners]).astype(np.float32)
        self.shares = Graph((shares, (lists, speakers)), shape=(2 * size, size))
        self.share_totals = totals(shares).sum(axis=0)
        # A word counts itself as one more partner, or two lone partners would only swap places.
        self.inertias = (totals(shares**2).sum(axis=1) / totals(shares).sum(axis=1) ** 2).astype(np.float32)

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def in_table_order(self) -> Ints:
        """All places. Unlike their own order, this one hardly changes when a pair does."""
        return self.places[self.places >= 0]

    def partners(self, place: int, opposite: bool) -> tuple[Ints, Floats]:
        """The places that pull on a word, or push it, in order, and their shares."""
        start, stop = self.shares.indptr[2 * place + opposite :][:2]
        return self.shares.indices[start:stop], self.shares.data[start:stop]


def _trust(closeness: Floats, pushes: Flags) -> Floats:
    """A pair whose words are no closer than chance comes from a sense that these vectors do not have."""
    beyond_chance = np.maximum(closeness - CHANCE_CLOSENESS, 0) / (USUAL_CLOSENESS - CHANCE_CLOSENESS)
    pulls = np.maximum(beyond_chance**CLOSENESS_POWER, LEAST_PULL)
    return np.where(pushes, np.maximum(closeness / USUAL_CLOSENESS, LEAST_PUSH), pulls)
