"""Tables, priors and settings, ready to answer queries by any method. Single lists and evaluations both use it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from lexcore.arguments import check_count
from lexcore.compute import Progress, one_blas_thread, portion, silent
from lexcore.data import Vectors
from lexcore.errors import LexcoreError
from lexcore.expansion.baselines import averaged, cosine
from lexcore.expansion.evidence import SHORTLIST, Evidence
from lexcore.expansion.profiles import PriorsChoice, Profiles, priors_for
from lexcore.expansion.result import Query, Ranking
from lexcore.expansion.subspace import paper
from lexcore.expansion.weights import list_weights
from lexcore.expansion.whitening import whitening_of

METHODS = ("focused", "paper", "cosine", "averaged")
NEGATIVES = 1000
MOST_NEGATIVES = 100_000
_SCORES_AT_ONCE = 4_000_000


def default_dimensions(vectors: Vectors) -> int:
    """The paper's K, for which it gives no value."""
    return max(round(vectors.dimensions * 5 / 6), 1)


@dataclass(frozen=True)
class Ranker:
    vectors: Vectors
    tuned: Vectors | None = None
    priors: PriorsChoice = "auto"
    dimensions: int | None = None
    negatives: int = NEGATIVES
    seed: int = 0

    def __post_init__(self) -> None:
        if self.dimensions is not None:
            check_count("The number of dimensions", self.dimensions, 1, self.vectors.dimensions)
        check_count("The number of negative samples", self.negatives, 1, MOST_NEGATIVES)
        check_count("The random seed", self.seed, 0)
        if self.tuned and self.tuned.words is not self.vectors.words and self.tuned.words != self.vectors.words:
            raise LexcoreError("The tuned vectors have other words than the original. Tune these same vectors.")

    @property
    def tables(self) -> list[Vectors]:
        return [self.vectors, self.tuned] if self.tuned else [self.vectors]

    def profiles(self, progress: Progress = silent) -> Profiles | None:
        priors, _ = priors_for(self.vectors, self.priors, progress)
        return Profiles(self.vectors, priors) if priors else None

    def rank(self, method: str, queries: Sequence[Query], top: int, progress: Progress = silent) -> Iterator[Ranking]:
        """A ranking for each query. `progress` follows what has to be prepared on a table's first use."""
        if method not in METHODS:
            raise LexcoreError(f"There is no method {method!r:.40}. Choose {', '.join(METHODS)}.")
        profiles = self.profiles(portion(progress, 0, 0.3)) if method in ("focused", "paper") else None
        if method == "focused":
            whitening_of(self.vectors, progress=portion(progress, 0.3, 0.7))
            if self.tuned:
                whitening_of(self.tuned, progress=portion(progress, 0.7, 1))
            yield from (self._focused(profiles, query, top) for query in queries)
            return
        step = max(_SCORES_AT_ONCE // len(self.vectors), 1)
        for start in range(0, len(queries), step):
            batch = queries[start : start + step]
            if method == "paper":
                yield from self._paper(profiles, batch, top)
            elif method == "cosine":
                yield from cosine(self.vectors, batch, top)
            else:
                yield from averaged(self.vectors, batch, top)

    @one_blas_thread()
    def _focused(self, profiles: Profiles | None, query: Query, top: int) -> Ranking:
        evidence = Evidence(self.tables, profiles, query, max(SHORTLIST, top * 3 // 2))
        return evidence.weighed(list_weights(evidence.traits)).best(top)

    def _paper(self, profiles: Profiles | None, queries: Sequence[Query], top: int) -> Iterator[Ranking]:
        words = len(self.vectors)
        negatives = np.random.default_rng(self.seed).choice(words, min(self.negatives, words), replace=False)
        dimensions = self.dimensions or default_dimensions(self.vectors)
        return paper(self.vectors, profiles, queries, top, dimensions, negatives)
