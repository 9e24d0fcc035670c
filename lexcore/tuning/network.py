"""The lexicon as the bounded model sees it: who listens to whom, and how much."""

import numpy as np

from lexcore.compute import Floats, Ints
from lexcore.data import Links, Vectors
from lexcore.space.products import pair_cosines
from lexcore.tuning.graphs import Graph

RELATED_WEIGHT = 0.5
LOWEST_COSINE = 0.15
USUAL_COSINE = 0.4
HUB_POWER = 0.2
RESERVE = 1.0
LEAST_HOLD = 0.25
EXTRA_HOLD = 20
ANTONYM_EVIDENCE = 6  # a word with an antonym has to move, however few its pairs
EVIDENCE_SCALE = 0.35


class Network:
    """The words that are in some pair, numbered by their place among them, and each partner's share of β or γ.

    Row 2·place of `shares` holds a word's synonyms and related words, and the next row its antonyms. `holds` has each
    word's multiple of α.
    """

    def __init__(self, vectors: Vectors, links: Links) -> None:
        pairs = np.concatenate([links.synonyms, links.related, links.antonyms])
        kinds = np.repeat(np.arange(3, dtype=np.int32), [len(links.synonyms), len(links.related), len(links.antonyms)])
        self.rows = np.flatnonzero(np.bincount(pairs.ravel(), minlength=len(vectors)))
        self.places = np.full(len(vectors), -1, dtype=np.int32)
        self.places[self.rows] = np.arange(len(self.rows))

        # A pair that was far apart before tuning usually comes from a rare sense.
        weights = np.maximum(pair_cosines(vectors, pairs), LOWEST_COSINE) / USUAL_COSINE
        weights[kinds == 1] *= RELATED_WEIGHT
        first, second = self.places[pairs.T]
        listeners, speakers = np.r_[second, first], np.r_[first, second]
        weights, lists = np.tile(weights, 2), 2 * listeners + np.tile(kinds == 2, 2)

        size = len(self.rows)
        self.holds = _holds(np.bincount(lists, weights, 2 * size).astype(np.float32).reshape(-1, 2), len(weights))

        # A word with many partners has many senses, so it says less about each.
        weights *= ((np.bincount(speakers, weights, size) + 1) ** -HUB_POWER).astype(np.float32)[speakers]
        # The reserve keeps one weak partner from getting the whole of β or γ.
        totals = np.bincount(lists, weights, 2 * size)
        weights /= (totals + RESERVE).astype(np.float32)[lists]
        self.shares = Graph((weights, (lists, speakers)), shape=(2 * size, size))
        self.share_totals = (totals / (totals + RESERVE)).reshape(-1, 2).sum(axis=0)
        # A word counts itself as one more partner, or two lone partners would only swap places.
        self.inertias = 1 / np.diff(self.shares.indptr[::2]).astype(np.float32)

    def __len__(self) -> int:
        return len(self.rows)

    def partners(self, place: int, opposite: bool) -> tuple[Ints, Floats]:
        """The places that pull on a word, or push it, in order, and their shares."""
        start, stop = self.shares.indptr[2 * place + opposite :][:2]
        return self.shares.indices[start:stop], self.shares.data[start:stop]


def _holds(totals: Floats, partner_count: int) -> Floats:
    """Each word's multiple of α, from its total weights of pull and push.

    A word that the lexicon says little about would trade its neighbours for those of one or two partners, so it is held
    more firmly. Little means less than the other words get, and in a list of separate pairs no word is singled out.
    """
    if not partner_count:
        return np.zeros(0, dtype=np.float32)
    evidence = totals @ [1, ANTONYM_EVIDENCE] / totals.sum(axis=1).mean()
    interlinked = 1 - len(totals) / partner_count
    return (LEAST_HOLD + EXTRA_HOLD * interlinked * np.exp(-evidence / EVIDENCE_SCALE)).astype(np.float32)
