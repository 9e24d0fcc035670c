"""The ranker behind `focused` and `suggest`: shortlist by whitened cosine, gather clues about each word, weigh them."""

from collections.abc import Sequence

import numpy as np

from lexcore.compute import Flags, Floats, Ints, unit_rows
from lexcore.data import Vectors
from lexcore.expansion.profiles import Profiles
from lexcore.expansion.result import Query, Ranking
from lexcore.expansion.shortlist import WhitenedSeeds, shortlist
from lexcore.expansion.weights import SeedTraits, Weights, rough_weights
from lexcore.language.lemmas import lemmas

SHORTLIST = 300
_NEAREST = 50
_LIKELIEST = 60
_FULL_TABLE = 50_000  # words; in a smaller table, fewer of them are near any seeds
_RAREST_RANK = 75_000


class Evidence:
    """What is known about the shortlisted words. Each of `clues` has a number for each of `rows`.

    `tables` holds the vectors, then their tuned version if there is one. `allowed` marks the rows that may be listed.
    """

    def __init__(
        self,
        tables: Sequence[Vectors],
        profiles: Profiles | None,
        query: Query,
        size: int,
        allowed: Flags | None = None,
    ) -> None:
        self.seeds = [WhitenedSeeds(table, query.seeds, query.phrases) for table in tables]
        self.rows, cosines = shortlist(self.seeds, query.barred, size, allowed)
        self.words = [seeds.white(self.rows) for seeds in self.seeds]  # in each table
        self.clues: dict[str, Floats] = {}
        self._part_of: dict[str, str] = {}

        self._add_cosines(cosines)
        nouns = self._add_grammar(profiles, query.seeds) if profiles else None
        self._add_forms(tables[0], query)
        rejected = self.seeds[0].white(query.rejected).units() if len(query.rejected) else None
        if rejected is not None:
            nearest_rejected = self.words[0].cosines(rejected).max(axis=0)
            self.add("rejected words", "rejected", np.maximum(nearest_rejected - cosines[0], 0))

        # The clues so far give a rough ranking, whose best words then serve as further seeds.
        likeliest = self._add_neighbourhoods(self.weighed(rough_weights()).order(), len(tables[0]))
        if rejected is not None:
            # Only what sets the rejected words apart counts against a word, not what they share with the best.
            mean = rejected.mean(axis=0)
            direction = unit_rows(likeliest)
            self.clues["rejected"] += self.words[0].cosines(mean - (mean @ direction) * direction)

        coherence = self.seeds[0].coherence
        coherence_gain = self.seeds[1].coherence - coherence if len(tables) > 1 else None
        self.traits = SeedTraits(nouns, float(likeliest @ likeliest), coherence, coherence_gain)

    def add(self, part: str, name: str, values: Floats) -> None:
        """A clue, and the part of the score under which users see it."""
        self.clues[name] = values
        self._part_of[name] = part

    def weighed(self, weights: Weights) -> Ranking:
        parts: dict[str, Floats] = {}
        for name, values in self.clues.items():
            if name in weights:
                part = self._part_of[name]
                weighted = weights[name] * values
                parts[part] = parts[part] + weighted if part in parts else weighted
        return Ranking(self.rows, parts)

    def _add_cosines(self, cosines: list[Floats]) -> None:
        """To the seeds' mean, and how those to single seeds spread."""
        spread = self.words[-1].cosines(self.seeds[-1].seeds).std(axis=0)
        self.add("vectors", "seeds", cosines[0])
        if len(cosines) > 1:
            self.add("tuned vectors", "tuned", cosines[1])
            self.add("tuned vectors", "spread", spread)
        else:
            self.add("vectors", "spread", spread)

    def _add_grammar(self, profiles: Profiles, seeds: Ints) -> float:
        """Returns the share of nouns in the seeds' profile."""
        shared = profiles.shared(seeds)
        (part_of_speech, entity, dependency), role_likeness = profiles.overlaps(self.rows, shared)
        self.add("priors", "part_of_speech", part_of_speech)
        self.add("priors", "entity", entity)
        self.add("priors", "dependency", dependency)
        self.add("priors", "role_likeness", role_likeness)

        rarity = np.minimum(profiles.ranks(self.rows) / _RAREST_RANK, 1)
        seed_rarity = np.minimum(profiles.ranks(seeds) / _RAREST_RANK, 1).sum() / len(seeds)
        self.add("frequency", "rarity", np.maximum(rarity - seed_rarity, 0))
        return float(shared**2 @ profiles.priors.nouns)

    def _add_forms(self, vectors: Vectors, query: Query) -> None:
        """How unlike the seeds a word is in being inflected, and whether it is a form of a seed or a rejected word."""
        barred = query.barred  # the seeds come first
        found = lemmas(vectors, np.concatenate([self.rows, barred]))
        word_lemmas = found[: len(self.rows)]
        barred_lemmas = found[len(self.rows) :]
        inflected_share = np.count_nonzero((barred_lemmas != barred)[: len(query.seeds)]) / len(query.seeds)
        self.add("word form", "other_form", np.abs((word_lemmas != self.rows) - inflected_share))
        unwanted = np.concatenate([barred_lemmas, barred])
        self.add("word form", "seed_form", (word_lemmas == unwanted[:, None]).any(axis=0).astype(np.float32))

    def _add_neighbourhoods(self, rough_order: Ints, table_size: int) -> Floats:
        """Cosines to the means of the nearest words, the likeliest, and the shortlist. Returns the second mean."""
        reach = min(table_size / _FULL_TABLE, 1) ** 0.5
        nearest = max(int(_NEAREST * reach), 1)
        likeliest = max(int(_LIKELIEST * reach), 1)
        count = len(self.rows)
        weights = np.zeros((3, count), dtype=np.float32)
        weights[0, :nearest] = 1
        weights[1, rough_order[:likeliest]] = np.arange(likeliest, 0, -1)[:count]
        # Tapered, so that it hardly matters which words only just made the shortlist.
        weights[2, :SHORTLIST] = np.arange(SHORTLIST, 0, -1)[:count]
        means = self.words[0].blend(weights / np.maximum(weights.sum(axis=1, keepdims=True), 1))
        cosines = self.words[0].cosines(unit_rows(means))
        for name, values in zip(("nearest", "likeliest", "shortlist"), cosines, strict=True):
            self.add("vectors", name, values)
        return means[1]
