"""Evaluation and parameter studies, from Python and from the command line."""

import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial

import numpy as np

import lexcore
from benchmarks.running import ROOT
from benchmarks.timing import Row, seconds
from lexcore.compute import frozen
from lexcore.evaluation.scorer import Scorer
from lexcore.resources.catalogue import bundled_test_sets


def command(*arguments: str) -> float:
    line = [sys.executable, "-m", "lexcore", *arguments]
    return seconds(lambda: subprocess.run(line, cwd=ROOT, check=True, capture_output=True))


def with_a_million_words(vectors: lexcore.Vectors) -> lexcore.Vectors:
    """The starter, followed by made-up words that lie near its own."""
    random, extra = np.random.default_rng(0), 1_000_000 - len(vectors)
    matrix = np.resize(vectors.unit(slice(None)), (1_000_000, vectors.dimensions))
    matrix[len(vectors) :] += 0.05 * random.standard_normal((extra, vectors.dimensions), dtype=np.float32)
    return lexcore.Vectors([*vectors.words, *(f"w{row}" for row in range(extra))], frozen(matrix))


def first_scores(vectors: lexcore.Vectors, lexicon: lexcore.Lexicon) -> None:
    """What the Evaluate page does before it draws."""
    tuner = lexcore.Tuner(vectors, lexicon)
    Scorer(tuner, lexicon, bundled_test_sets(), "cosine").first_scores(tuner.run())


def measure() -> Iterator[Row]:
    vectors, lexicon = lexcore.starter_vectors(), lexcore.starter_lexicon()
    offline = bundled_test_sets()
    work = seconds(lambda: lexcore.evaluate(vectors, lexicon, test_sets=offline, public=False))
    yield Row("`evaluate`, starter", work, remark="with held-out runs, intervals and damage")
    large = with_a_million_words(vectors)
    yield Row("Evaluate a million words, to the first scores", seconds(partial(first_scores, large, lexicon), 1))
    work = seconds(partial(lexcore.evaluate, large, lexicon, test_sets=offline, public=False), 1)
    yield Row("the same, complete", work)
    for preset in ("balanced", "paper"):
        start = time.perf_counter()
        cells = lexcore.Study(vectors, lexicon).run(lexcore.PLANS["map"](lexcore.PRESETS[preset]))
        arrivals = [time.perf_counter() - start for _ in cells]
        yield Row(f"11 × 11 map, starter, `{preset}`", arrivals[-1], remark=f"first cell after {arrivals[0]:.1f} s")
    for arguments in (["--help"], ["tune"], ["expand", "sad", "sorry"], ["evaluate"]):
        yield Row(f"`lexcore {' '.join(arguments)}`", command(*arguments), remark="whole process")
