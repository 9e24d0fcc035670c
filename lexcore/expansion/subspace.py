"""The paper's method: filter by priors, keep the K dimensions in which the seeds agree, and rank by cosine there."""

from collections.abc import Iterator, Sequence

import numpy as np

from lexcore.compute import Flags, Floats, Ints, map_blocks, unit_rows
from lexcore.data import Vectors
from lexcore.expansion.profiles import Profiles
from lexcore.expansion.result import Query, Ranking, Subspace
from lexcore.space.search import best_rows

# The overlap with the seeds' priors that a word needs, under each of `LABELS`.
LEAST_OVERLAPS = np.array([0.5, 0.3, 0.3])
_BLOCK = 1024
_FILTERED_AT_ONCE = 20_000


def paper(
    vectors: Vectors, profiles: Profiles | None, queries: Sequence[Query], top: int, dimensions: int, negatives: Ints
) -> Iterator[Ranking]:
    random_variance = vectors.unit(negatives).var(axis=0)
    subspaces = [_subspace(vectors, query, random_variance, dimensions) for query in queries]
    masks = np.zeros((len(queries), vectors.dimensions), dtype=np.float32)
    for mask, subspace in zip(masks, subspaces, strict=True):
        mask[subspace.dimensions] = 1
    means = unit_rows(masks * np.array([query.terms.units(vectors.unit).mean(axis=0) for query in queries]))
    scores = np.empty((len(queries), len(vectors)), dtype=np.float32)

    def score(block: slice) -> None:
        rows = vectors.matrix[block]
        scores[:, block] = means @ rows.T / np.sqrt(np.maximum(masks @ np.square(rows).T, 1e-30))

    map_blocks(score, len(vectors), _BLOCK)
    for query, subspace, own in zip(queries, subspaces, scores, strict=True):
        rows = _best_sharing(profiles, query, own, top) if profiles else best_rows(own, top, query.barred)
        yield Ranking(rows, {"vectors": own[rows]}, subspace)


def _subspace(vectors: Vectors, query: Query, negative_variance: Floats, dimensions: int) -> Subspace:
    seeds = query.terms.units(vectors.unit)
    if len(query.rejected):
        # Measured from the seeds' mean, so that a dimension counts for more if it tells the rejected words from them.
        apart = np.square(vectors.unit(query.rejected) - seeds.mean(axis=0)).mean(axis=0)
        negative_variance = (negative_variance + apart) / 2
    variance = seeds.var(axis=0)
    kept = np.argsort(variance - negative_variance, kind="stable")[:dimensions]
    return Subspace(variance, negative_variance, kept)


def _best_sharing(profiles: Profiles, query: Query, scores: Floats, top: int) -> Ints:
    """The same as filtering first, but it looks up the priors of only as many words as the list needs."""
    shared = profiles.shared(query.seeds)
    depth = 4 * top
    while True:
        rows = best_rows(scores, depth, query.barred)
        batches = np.split(rows, range(_FILTERED_AT_ONCE, len(rows), _FILTERED_AT_ONCE))
        kept = rows[np.concatenate([shares_features(profiles, batch, shared) for batch in batches])]
        if len(kept) >= top or len(rows) < depth:
            return kept[:top]
        depth *= 8


def shares_features(profiles: Profiles, rows: Ints, shared: Floats) -> Flags:
    needed = LEAST_OVERLAPS * (profiles.priors.membership @ shared > 0)
    overlaps, _ = profiles.overlaps(rows, shared)
    return (overlaps >= needed[:, None]).all(axis=0)
