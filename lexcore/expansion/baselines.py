"""Plain cosine, and the paper's baseline of averaged neighbour lists."""

from collections.abc import Iterator, Sequence

import numpy as np

from lexcore.compute import Ints, unit_rows
from lexcore.data import Vectors
from lexcore.expansion.result import Query, Ranking
from lexcore.space.search import best_rows

NEIGHBOURS_LISTED = 40  # as by word2vec's `distance` program, which the paper used
_SEEDS_AT_ONCE = 32


def cosine(vectors: Vectors, queries: Sequence[Query], top: int) -> Iterator[Ranking]:
    """The neighbours of the mean of the seeds' unit vectors."""
    directions = unit_rows(np.array([query.terms.units(vectors.unit).mean(axis=0) for query in queries]))
    for query, products in zip(queries, directions @ vectors.matrix.T, strict=True):
        scores = products / vectors.lengths
        rows = best_rows(scores, top, query.barred)
        yield Ranking(rows, {"vectors": scores[rows]})


def averaged(vectors: Vectors, queries: Sequence[Query], top: int) -> Iterator[Ranking]:
    """The mean of a word's scores in the seeds' own lists, counting 0 for a list that lacks it."""
    listed = max(top, NEIGHBOURS_LISTED)
    longest = listed + max(len(query.barred) for query in queries)
    seeds = np.unique(np.concatenate([query.seeds for query in queries]))
    lists: dict[int, Ranking] = {}
    for batch in np.split(seeds, range(_SEEDS_AT_ONCE, len(seeds), _SEEDS_AT_ONCE)):
        rankings = cosine(vectors, [Query(seed) for seed in batch[:, None]], longest)
        lists.update(zip(batch.tolist(), rankings, strict=True))
    for query in queries:
        own = [lists[seed] for seed in query.seeds.tolist()]
        for at, phrase in query.phrases.items():
            own[at] = next(cosine(vectors, [Query(query.seeds[[at]], phrases={0: phrase})], longest))
        own = [_without(ranking, query.barred, listed) for ranking in own]
        rows, places = np.unique(np.concatenate([ranking.rows for ranking in own]), return_inverse=True)
        means = np.bincount(places, np.concatenate([ranking.scores for ranking in own])) / len(own)
        yield Ranking(rows, {"vectors": means}).best(top)


def _without(ranking: Ranking, barred: Ints, top: int) -> Ranking:
    kept = np.flatnonzero(~np.isin(ranking.rows, barred))
    return ranking.take(kept[:top])
