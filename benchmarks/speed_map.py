"""The map of 20,000 words, against openTSNE with its own neighbour search."""

import time
from collections.abc import Callable, Iterator

import numpy as np
from openTSNE import TSNE
from scipy.spatial import KDTree

import lexcore
from benchmarks.timing import Row
from lexcore.compute import Floats
from lexcore.compute.threads import THREADS

WORDS = 20_000


def quality(rows: Floats, points: Floats) -> float:
    """The share of a word's ten true neighbours that are among its thirty nearest on the map, for every tenth word."""
    true = np.argsort(-rows[::10] @ rows.T, axis=1)[:, 1:11]
    near = KDTree(points).query(points[::10], 31)[1]
    return float((true[:, :, None] == near[:, None]).any(axis=2).mean())


def _timed(work: Callable[[], Floats]) -> tuple[Floats, float, float]:
    start, processor_start = time.perf_counter(), time.process_time()
    return np.array(work()), time.perf_counter() - start, time.process_time() - processor_start


def measure() -> Iterator[Row]:
    vectors = lexcore.starter_vectors()
    rows = vectors.unit(slice(WORDS))
    lexcore.atlas(vectors, top=100)
    peer = TSNE(perplexity=15, early_exaggeration_iter=100, n_iter=300, metric="cosine", n_jobs=THREADS, random_state=0)
    ours, seconds, work = _timed(lambda: lexcore.atlas(vectors, top=WORDS).points)
    theirs, peer_seconds, peer_work = _timed(lambda: peer.fit(rows))
    remark = (
        f"quality {quality(rows, ours):.3f} against {quality(rows, theirs):.3f}; {peer_work / work:.1f}× by CPU time"
    )
    yield Row(f"Map {WORDS:,} words", seconds, "openTSNE, 100 + 300 steps", peer_seconds, remark)
