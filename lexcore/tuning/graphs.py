"""Word pairs as sparse matrices, with a row for each word."""

from typing import TypeAlias

import numpy as np
from scipy import sparse

from lexcore.compute import Floats, Ints

Graph: TypeAlias = sparse.csr_array


def both_ways(pairs: Ints, size: int, weights: Floats | None = None) -> Graph:
    """Each pair in the rows of both of its words."""
    first, second = pairs.astype(np.int32, copy=False).T
    values = np.ones(len(pairs), dtype=np.float32) if weights is None else weights
    rows = np.r_[second, first]
    columns = np.r_[first, second]
    return Graph((np.r_[values, values], (rows, columns)), shape=(size, size))


def degrees(graph: Graph) -> Ints:
    return np.diff(graph.indptr)


def scale_rows(graph: Graph, factors: Floats) -> Graph:
    values = graph.data * np.repeat(factors.astype(np.float32), degrees(graph))
    return Graph((values, graph.indices, graph.indptr), shape=graph.shape)


def averaging(pairs: Ints, size: int) -> Graph:
    """The matrix that takes the mean over each word's partners."""
    graph = both_ways(pairs, size)
    return scale_rows(graph, 1 / np.maximum(degrees(graph), 1))


def listed_rows(pairs: Ints, size: int) -> tuple[Ints, Ints]:
    """The rows that are in some pair, and each row's place among them, or −1.

    Words that share their best-connected partner stand together, so a sweep finds many partners still in the cache.
    """
    counts = np.bincount(pairs.ravel(), minlength=size)
    ranks = counts * size + np.arange(size)  # ordered by the number of pairs, with the row as the remainder
    best = ranks.copy()
    np.maximum.at(best, pairs.ravel(), ranks[pairs[:, ::-1].ravel()])
    hubs = best % size
    rows = np.flatnonzero(counts)
    rows = rows[np.lexsort((hubs[rows], hubs[hubs[rows]]))]
    places = np.full(size, -1, dtype=np.int32)
    places[rows] = np.arange(len(rows))
    return rows, places
