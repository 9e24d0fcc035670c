"""The lexicon as a weighted graph: how much each partner pulls or pushes a word."""

import numpy as np

from lexcore.compute import Flags, Floats, Ints
from lexcore.compute.pairs import among, pair_keys
from lexcore.data import Links, Vectors
from lexcore.tuning.bounded.centring import Centring
from lexcore.tuning.graphs import Graph, listed_rows

PUSHING = ("antonym", "contrasting")
LOOSE = ("related", "contrasting")
# A pair's closeness is its centred cosine, in standard deviations of its words' cosines to all words.
CHANCE_CLOSENESS = 1.25
USUAL_CLOSENESS = 4.0
CLOSENESS_POWER = 0.7
LEAST_PULL = 0.01
LEAST_PUSH = 0.125
LOOSE_WEIGHT = 0.8
FIRM_WEIGHT = 2
BESIDE_FIRM = 0.4  # what is left of the other pairs of a word that has a firm one
HUB_POWER = 0.3
RESERVE = 0.5
LEAST_HOLD = 1.2
EXTRA_HOLD = 12
ANTONYM_EVIDENCE = 6  # a word with an antonym has to move, however few its pairs
EVIDENCE_SCALE = 0.35


class Network:
    """The words that are in some pair, numbered by their place among them, and each partner's share of β or γ.

    Row 2·place of `shares` holds the words that pull on a word, and the next row those that push it. `uncertainty`
    runs from 1, where the lexicon says next to nothing about a word, to 0.
    """

    def __init__(self, vectors: Vectors, centring: Centring, links: Links) -> None:
        pairs = np.concatenate(list(links.relations.values()))
        self.rows, self.places = listed_rows(pairs, len(vectors))
        first, second = self.places[pairs.T]
        spreads = centring.spreads(vectors, self.rows)
        closeness = centring.cosines(vectors, pairs) / np.maximum(spreads[first], spreads[second])

        pushes = _in_relations(links, PUSHING)
        is_firm = among(pair_keys(pairs), pair_keys(links.firm))
        looseness: Floats = np.where(_in_relations(links, LOOSE), LOOSE_WEIGHT, 1)
        trusted = np.where(is_firm, 0, looseness * _trust(closeness, pushes))
        firm = np.where(is_firm, looseness * FIRM_WEIGHT, 0.0)

        # From here on, each pair is two edges: one to each of its words.
        edges = _Edges(first, second, pushes, len(self.rows))
        trusted = np.tile(trusted, 2)
        firm = np.tile(firm, 2)
        has_firm = edges.totals(firm).any(axis=1)
        self.evidence = edges.totals(trusted).sum(axis=1)
        self.uncertainty = np.where(has_firm, 0, _uncertainty(edges, trusted, self.evidence)).astype(np.float32)
        # A word with few pairs would trade its neighbours for those of one or two partners, so it is held more firmly.
        self.holds = LEAST_HOLD + EXTRA_HOLD * self.uncertainty

        # A word with many partners has many senses, so it says less about each.
        trusted *= ((self.evidence + 1) ** -HUB_POWER)[edges.partners]
        beside_firm = np.where(has_firm, BESIDE_FIRM, 1)[edges.words]
        shares = (edges.normalised(firm) + edges.normalised(trusted) * beside_firm).astype(np.float32)
        self.shares = Graph((shares, (edges.sides, edges.partners)), shape=(2 * len(self), len(self)))

        share_totals = edges.totals(shares)
        self.share_totals = share_totals.sum(axis=0)
        # A word counts itself as one more partner, or two lone partners would only swap places.
        self.inertias = (edges.totals(shares**2).sum(axis=1) / share_totals.sum(axis=1) ** 2).astype(np.float32)

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def in_table_order(self) -> Ints:
        """All places. Unlike their own order, this one hardly changes when a pair does."""
        return self.places[self.places >= 0]

    def partners(self, place: int, opposite: bool) -> tuple[Ints, Floats]:
        """The places that pull on a word, or push it, in order, and their shares."""
        side = 2 * place + opposite
        entries = slice(self.shares.indptr[side], self.shares.indptr[side + 1])
        return self.shares.indices[entries], self.shares.data[entries]


class _Edges:
    """Each pair in both directions. A word has two sides: its pulls, and its pushes."""

    def __init__(self, first: Ints, second: Ints, pushes: Flags, word_count: int) -> None:
        self.words = np.r_[second, first]
        self.partners = np.r_[first, second]
        self.sides = 2 * self.words + np.tile(pushes, 2)
        self._side_count = 2 * word_count

    def totals(self, weights: Floats) -> Floats:
        """For each word, the summed weights of its pulls and of its pushes."""
        return np.bincount(self.sides, weights, self._side_count).astype(float).reshape(-1, 2)

    def normalised(self, weights: Floats) -> Floats:
        """Each edge's share of its side. The reserve keeps one weak partner from getting the whole of β or γ."""
        return weights / (self.totals(weights) + RESERVE).ravel()[self.sides]


def _in_relations(links: Links, wanted: tuple[str, ...]) -> Flags:
    """For each pair of all relations in turn, whether its relation is one of these."""
    sizes = [len(pairs) for pairs in links.relations.values()]
    return np.repeat([relation in wanted for relation in links.relations], sizes)


def _trust(closeness: Floats, pushes: Flags) -> Floats:
    """A pair whose words are no closer than chance comes from a sense that these vectors do not have."""
    beyond_chance = np.maximum(closeness - CHANCE_CLOSENESS, 0) / (USUAL_CLOSENESS - CHANCE_CLOSENESS)
    as_pull = np.maximum(beyond_chance**CLOSENESS_POWER, LEAST_PULL)
    as_push = np.maximum(closeness / USUAL_CLOSENESS, LEAST_PUSH)
    return np.where(pushes, as_push, as_pull)


def _uncertainty(edges: _Edges, trusted: Floats, evidence: Floats) -> Floats:
    """Never quite 0, which is kept for words with a firm pair."""
    usual = max(evidence.sum() / max(len(evidence), 1), 1e-9)
    # Squared, so that a few weak pairs do not pass for one strong one.
    strong = edges.totals(trusted**2) @ [1, ANTONYM_EVIDENCE]
    return np.exp(-strong / usual / EVIDENCE_SCALE) + 1e-9
