"""How fast tuning is, and how much memory it takes: python -m benchmarks.speed_tuning"""

import tracemalloc
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np
from scipy import sparse

from benchmarks.timing import Row, in_turns, seconds
from lexcore import BASELINES, PRESETS, Lexicon, Settings, Tuner, Vectors, starter_lexicon, starter_vectors, tune
from lexcore.compute import Floats, frozen, unit_rows
from lexcore.data import Pair

PAIRS_PER_WORD = 1.2


def with_scipy(vectors: Vectors, synonyms: list[Pair], antonyms: list[Pair], related: list[Pair]) -> Floats:
    """The fixed yardstick: a first design of the bounded model, written plainly. It does not follow the product."""
    row, original = {word: i for i, word in enumerate(vectors.words)}, unit_rows(vectors.matrix)

    def edges(pairs: Iterable[Pair]) -> sparse.csr_matrix:
        a, b = np.array([(row[x], row[y]) for x, y in pairs if x in row and y in row]).T
        weight = np.maximum(np.einsum("ij,ij->i", original[a], original[b]), 0.02) / 0.4
        return sparse.csr_matrix((np.r_[weight, weight], (np.r_[a, b], np.r_[b, a])), shape=(len(row), len(row)))

    def averaged(graph: sparse.csr_matrix) -> sparse.csr_matrix:
        return sparse.diags(1 / (np.asarray(graph.sum(axis=1)).ravel() + 1)) @ graph

    pull, push = averaged(edges(synonyms) + 0.5 * edges(related)), averaged(edges(antonyms))
    listed = np.diff((pull + push).tocsr().indptr) > 0
    forces = (8 * pull - 6 * push).tocsr()[listed][:, listed]
    start = tuned = original[listed]
    moments = start.T @ start
    for _ in range(15):
        drift = (tuned.T @ tuned - moments) / max(len(start), 10_000)
        tuned = unit_rows(tuned + unit_rows(start + forces @ tuned - 120 * (tuned @ drift)))

    spread = np.linalg.solve(moments + 30 * np.eye(len(moments), dtype=np.float32), start.T @ (tuned - start))
    result = original.copy()
    result[listed] = tuned
    result[~listed] = unit_rows(original[~listed] + original[~listed] @ spread)
    return unit_rows(0.6 * result + 0.4 * original)


def tuned_table(vectors: Vectors, lexicon: Lexicon, settings: Settings = PRESETS["balanced"]) -> Vectors:
    return tune(vectors, lexicon, settings).vectors


def on_the_starter() -> Iterator[Row]:
    vectors, lexicon = starter_vectors(), starter_lexicon()
    whole = partial(tuned_table, vectors, lexicon)
    opposites = [*lexicon.antonyms, *lexicon.contrasting]
    peer = partial(with_scipy, vectors, list(lexicon.synonyms), opposites, list(lexicon.related))
    ours, theirs = in_turns(whole, peer, repeats=5)
    yield Row("Tune the starter, whole call", ours, "plain SciPy", theirs)
    yield Row("Tune the starter again with other weights", seconds(Tuner(vectors, lexicon).run, 7))
    for algorithm in ("hierarchical", "sampling"):
        settings = replace(PRESETS["paper"], algorithm=algorithm)
        yield Row(f"Tune the starter, paper model, {algorithm}", seconds(partial(whole, settings)))
    for name, settings in BASELINES.items():
        yield Row(f"Tune the starter, {name}", seconds(partial(whole, settings), 1))


def on_random_data(size: int, listed_counts: Iterable[int]) -> Iterator[Row]:
    random = np.random.default_rng(0)
    vectors = Vectors((f"w{row}" for row in range(size)), frozen(random.standard_normal((size, 300), dtype=np.float32)))
    for listed in listed_counts:
        rows = random.permutation(size)[:listed]
        lexicon = Lexicon.from_ids(vectors.words, *random.choice(rows, (3, round(size * PAIRS_PER_WORD / 3), 2)))
        whole = partial(tuned_table, vectors, lexicon)
        tracemalloc.start()
        whole()
        peak = 1 + tracemalloc.get_traced_memory()[1] / vectors.nbytes
        tracemalloc.stop()
        yield Row(
            f"Tune {size:,} × 300 with {size * PAIRS_PER_WORD:,.0f} pairs among {len(lexicon.words):,} words",
            seconds(whole, 1),
            remark=f"peak memory {peak:.2f}× the matrix, the input included",
        )


def measure() -> Iterator[Row]:
    yield from on_the_starter()
    yield from on_random_data(100_000, [100_000])
    # The paper's lexicon has 1.2 million pairs among 92,000 words. Pairs all over the table are the worst case.
    yield from on_random_data(1_000_000, [92_000, 1_000_000])
