"""`focused` expansion against gensim's `most_similar`, on the same table and the same seeds."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from unittest.mock import patch

import numpy as np

import lexcore
from benchmarks.timing import Row, seconds
from lexcore.compute import frozen
from lexcore.expansion import shortlist
from lexcore.resources.starter import starter_groups

QUERIES = 200
LARGE = 1_000_000


def each_once(work: Callable[[list[str]], object], queries: list[list[str]]) -> float:
    """The median time for seeds that have not been asked before."""
    return median(seconds(partial(work, seeds), repeats=1) for seeds in queries)


def enlarged(vectors: lexcore.Vectors, words: int) -> lexcore.Vectors:
    """The table, then its rows again and again with their dimensions rotated, so that they are no near neighbours."""
    copies = range(-(-words // len(vectors)))
    matrix = np.concatenate([np.roll(vectors.matrix, copy, axis=1) for copy in copies])[:words]
    names = [word + (f"{copy}" if copy else "") for copy in copies for word in vectors.words]
    return lexcore.Vectors(names[:words], frozen(matrix))


def against_gensim(
    operation: str, vectors: lexcore.Vectors, queries: list[list[str]], tuned: lexcore.Vectors | None = None
) -> Row:
    peer, expand = lexcore.to_keyed_vectors(vectors), partial(lexcore.expand, vectors, tuned=tuned)
    peer.fill_norms()
    first = seconds(partial(expand, queries[0]), repeats=1)
    ours, theirs = each_once(expand, queries[1:]), each_once(peer.most_similar, queries[1:])
    sketched = [set(expand(seeds).words) for seeds in queries]
    with patch.object(shortlist, "LEAST_SAVING", np.inf):
        same = np.mean([len(found & set(expand(seeds).words)) for found, seeds in zip(sketched, queries, strict=True)])
        exact = each_once(expand, queries)
    remark = (
        f"first use {first:.2f} s; an exact pass takes {exact / ours:.1f}× as long, and shares {same:.1f} of the top 10"
    )
    return Row(operation, ours, "gensim `most_similar`", theirs, remark)


def measure() -> Iterator[Row]:
    starter = lexcore.starter_vectors()
    tuned = lexcore.tune(starter, lexcore.starter_lexicon()).vectors
    queries = [list(group[:3]) for group in starter_groups().groups[:QUERIES]]
    # Each row gets a table for which nothing has been prepared.
    yield against_gensim("`focused` expansion, starter", starter.with_matrix(starter.matrix), queries)
    yield against_gensim("the same, with tuned vectors", starter.with_matrix(starter.matrix), queries, tuned)
    yield against_gensim("the same, 1 million words, untuned", enlarged(starter, LARGE), queries[:30])
