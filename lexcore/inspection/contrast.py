"""The paper's Figure 3: across the vocabulary, are antonyms farther than irrelevant words?"""

from dataclasses import dataclass

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Floats, Ints, Progress, once
from lexcore.compute.pairs import among, distinct_keys, key_pairs
from lexcore.data import Links, Records, ResultDict, Tabular, Vectors
from lexcore.inspection.word_map import Role
from lexcore.space.distances import pair_distances
from lexcore.tuning.tuner import Tuning


@dataclass(frozen=True, eq=False)
class Contrast(Tabular):
    margins: Floats  # for each word with both kinds of entry, mean antonym distance less mean irrelevant distance
    distances: dict[Role, Floats]  # of every listed pair, and of a sample of irrelevant pairs

    @property
    def share_above_zero(self) -> float:
        return float(np.mean(self.margins > 0))

    def table(self) -> Records:
        return [
            {"relation": role, "pairs": len(apart), "mean distance": float(apart.mean()) if len(apart) else None}
            for role, apart in self.distances.items()
        ]


@checked
def contrast(tuning: Tuning) -> ResultDict[Contrast]:
    stages = {"before": tuning.original, "after": tuning.vectors}
    measured = {stage: measure_contrast(vectors, tuning.tuner.links) for stage, vectors in stages.items()}
    return ResultDict(measured, key="stage")


@once
def measure_contrast(vectors: Vectors, links: Links, progress: Progress) -> Contrast:
    """By cosine distance. The mean over a word's irrelevant words is exact: all words, less its own entries."""
    count = len(vectors)
    synonyms, antonyms = (pair_distances(vectors.matrix, pairs) for pairs in (links.synonyms, links.antonyms))
    synonym_count, synonym_sum = _by_word(links.synonyms, synonyms, count)
    antonym_count, antonym_sum = _by_word(links.antonyms, antonyms, count)
    unit_sum = (1 / vectors.lengths) @ vectors.matrix
    to_all = count - (vectors.matrix @ unit_sum / vectors.lengths).astype(np.float64)
    others = count - 1 - synonym_count - antonym_count
    both = (synonym_count > 0) & (antonym_count > 0) & (others > 0)
    margins = antonym_sum[both] / antonym_count[both] - (to_all - synonym_sum - antonym_sum)[both] / others[both]
    irrelevant = pair_distances(vectors.matrix, irrelevant_pairs(count, links, 20_000))
    return Contrast(margins, {"synonym": synonyms, "irrelevant": irrelevant, "antonym": antonyms})


def irrelevant_pairs(count: int, links: Links, most: int) -> Ints:
    """A fixed random sample of the pairs of rows that are neither synonyms nor antonyms."""
    drawn = distinct_keys(np.random.default_rng(0).integers(count, size=(most, 2)))
    return key_pairs(drawn[~among(drawn, distinct_keys(np.concatenate([links.synonyms, links.antonyms])))])


def _by_word(pairs: Ints, distances: Floats, count: int) -> tuple[Ints, np.ndarray]:
    rows = pairs.ravel()
    return np.bincount(rows, minlength=count), np.bincount(rows, np.repeat(distances, 2), minlength=count)
