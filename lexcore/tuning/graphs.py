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
    return Graph((np.r_[values, values], (np.r_[second, first], np.r_[first, second])), shape=(size, size))


def degrees(graph: Graph) -> Ints:
    return np.diff(graph.indptr)


def scale_rows(graph: Graph, factors: Floats) -> Graph:
    values = graph.data * np.repeat(factors.astype(np.float32), degrees(graph))
    return Graph((values, graph.indices, graph.indptr), shape=graph.shape)


def averaging(pairs: Ints, size: int) -> Graph:
    """The matrix that takes the mean over each word's partners."""
    graph = both_ways(pairs, size)
    return scale_rows(graph, 1 / np.maximum(degrees(graph), 1))
