"""Evaluation and parameter studies, from Python and from the command line."""

import subprocess
import sys
import time
from collections.abc import Iterator

import lexcore
from benchmarks.running import ROOT
from benchmarks.timing import Row, seconds
from lexcore.resources.catalogue import bundled_test_sets


def command(*arguments: str) -> float:
    line = [sys.executable, "-m", "lexcore", *arguments]
    return seconds(lambda: subprocess.run(line, cwd=ROOT, check=True, capture_output=True))


def measure() -> Iterator[Row]:
    vectors, lexicon = lexcore.starter_vectors(), lexcore.starter_lexicon()
    offline = bundled_test_sets()
    work = seconds(lambda: lexcore.evaluate(vectors, lexicon, test_sets=offline, public=False))
    yield Row("`evaluate`, starter", work, remark="with held-out runs, intervals and damage")
    for preset in ("balanced", "paper"):
        start = time.perf_counter()
        cells = lexcore.Study(vectors, lexicon).run(lexcore.PLANS["map"](lexcore.PRESETS[preset]))
        arrivals = [time.perf_counter() - start for _ in cells]
        yield Row(f"11 × 11 map, starter, `{preset}`", arrivals[-1], remark=f"first cell after {arrivals[0]:.1f} s")
    for arguments in (["--help"], ["tune"], ["expand", "sad", "sorry"], ["evaluate"]):
        yield Row(f"`lexcore {' '.join(arguments)}`", command(*arguments), remark="whole process")
