"""The default method: shortlist by whitened cosine, then weigh several kinds of evidence for each word."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lexcore.compute import Floats, Ints, one_blas_thread, unit_rows
from lexcore.data import Vectors
from lexcore.expansion.profiles import Profiles
from lexcore.expansion.result import Query, Ranking
from lexcore.expansion.shortlist import WhitenedSeeds, shortlist
from lexcore.expansion.weights import ROUGH, SeedTraits, Weights, weights_for
from lexcore.language.lemmas import lemmas

SHORTLIST = 300
_NEAREST, _LIKELIEST = 50, 60
_FULL_TABLE = 50_000  # words; in a smaller table, fewer of them are near any seeds
_RAREST_RANK = 75_000


@one_blas_thread()
def focused(tables: Sequence[Vectors], profiles: Profiles | None, query: Query, top: int) -> Ranking:
    """`tables` holds the vectors, then their tuned version if there is one."""
    evidence = Evidence(tables, profiles, query, max(SHORTLIST, top * 3 // 2))
    return evidence.weighed(weights_for(evidence.traits)).best(top)


class _Grammar(NamedTuple):
    overlaps: Floats  # one row for each label
    role_likeness: Floats
    rarity: Floats  # how much rarer than the seeds
    nouns: float


class Evidence:
    """What is known about the shortlisted words, before it is weighed."""

    def __init__(self, tables: Sequence[Vectors], profiles: Profiles | None, query: Query, size: int) -> None:
        original, *tuned = whitened_seeds = [WhitenedSeeds(table, query.seeds, query.phrases) for table in tables]
        self.rows, (self.cosine, *self.tuned_cosines) = shortlist(whitened_seeds, query.barred, size)
        self.grammar = _grammar(profiles, self.rows, query.seeds) if profiles else None
        self.other_form, self.seed_form = _forms(tables[0], self.rows, query)
        words = original.white(self.rows)
        last = tuned[0].white(self.rows) if tuned else words
        self.spread = last.cosines(whitened_seeds[-1].seeds).std(axis=0)
        self.rejection: Floats | None = None
        if len(query.rejected):
            rejected = original.white(query.rejected).units()
            self.rejection = np.maximum(words.cosines(rejected).max(axis=0) - self.cosine, 0)

        # The evidence so far gives a rough ranking, whose best words then serve as further seeds.
        self.neighbourhood: Floats = np.zeros((3, len(self.rows)), dtype=np.float32)
        centres = words.blend(_neighbourhoods(self.weighed(ROUGH).order(), len(tables[0])))
        directions = unit_rows(centres)
        self.neighbourhood = words.cosines(directions)
        if self.rejection is not None:
            # Only what sets the rejected words apart counts against a word, not what they share with the best.
            mean = rejected.mean(axis=0)
            self.rejection += words.cosines(mean - (mean @ directions[1]) * directions[1])

        nouns = self.grammar.nouns if self.grammar else None
        coherence_gain = tuned[0].coherence - original.coherence if tuned else None
        self.traits = SeedTraits(nouns, float(centres[1] @ centres[1]), original.coherence, coherence_gain)

    def weighed(self, weights: Weights) -> Ranking:
        near = np.array([weights.nearest, weights.likeliest, weights.shortlist])
        parts = {"vectors": weights.seeds * self.cosine + near @ self.neighbourhood}
        if self.tuned_cosines:
            parts["tuned vectors"] = weights.tuned * self.tuned_cosines[0] + weights.spread * self.spread
        else:
            parts["vectors"] += weights.spread * self.spread
        if self.grammar:
            labels = np.array([weights.part_of_speech, weights.entity, weights.dependency])
            parts["priors"] = labels @ self.grammar.overlaps + weights.role_likeness * self.grammar.role_likeness
            parts["frequency"] = weights.rarity * self.grammar.rarity
        parts["word form"] = weights.other_form * self.other_form + weights.seed_form * self.seed_form
        if self.rejection is not None:
            parts["rejected words"] = weights.rejected * self.rejection
        return Ranking(self.rows, parts)


def _grammar(profiles: Profiles, rows: Ints, seeds: Ints) -> _Grammar:
    shared = profiles.shared(seeds)
    ranks = np.minimum(profiles.ranks(np.concatenate([rows, seeds])) / _RAREST_RANK, 1)
    rarity = np.maximum(ranks[: len(rows)] - ranks[len(rows) :].sum() / len(seeds), 0)
    return _Grammar(*profiles.overlaps(rows, shared), rarity, float(shared**2 @ profiles.priors.nouns))


def _forms(vectors: Vectors, rows: Ints, query: Query) -> tuple[Floats, Floats]:
    """How unlike the seeds each word is in being inflected, and whether it is a form of a seed or a rejected word."""
    barred = query.barred
    found = lemmas(vectors, np.concatenate([rows, barred]))
    own, given = found[: len(rows)], found[len(rows) :]
    inflected_seeds = np.count_nonzero((given != barred)[: len(query.seeds)]) / len(query.seeds)
    unwanted = np.concatenate([given, barred])
    return np.abs((own != rows) - inflected_seeds), (own == unwanted[:, None]).any(axis=0).astype(np.float32)


def _neighbourhoods(rough_order: Ints, table_size: int) -> Floats:
    """Weights that average the nearest words, the likeliest words and the shortlist."""
    reach = min(table_size / _FULL_TABLE, 1) ** 0.5
    nearest, likeliest = (max(int(size * reach), 1) for size in (_NEAREST, _LIKELIEST))
    weights = np.zeros((3, len(rough_order)), dtype=np.float32)
    weights[0, :nearest] = 1
    weights[1, rough_order[:likeliest]] = np.arange(likeliest, 0, -1)[: len(rough_order)]
    # Tapered, so that it hardly matters which words only just made the shortlist.
    weights[2, :SHORTLIST] = np.arange(SHORTLIST, 0, -1)[: len(rough_order)]
    return weights / np.maximum(weights.sum(axis=1, keepdims=True), 1)
