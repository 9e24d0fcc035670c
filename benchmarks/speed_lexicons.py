"""Reading a lexicon of two million pairs, against the two usual ways to get distinct pairs out of a file."""

import csv
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from benchmarks.timing import Row, in_turns
from lexcore.io.lexicons import load_lexicon

PAIRS = 2_000_000
WORDS = 100_000


def with_sets(path: Path) -> dict[str, set[tuple[str, str]]]:
    pairs: dict[str, set[tuple[str, str]]] = {"synonym": set(), "antonym": set()}
    with path.open(newline="") as lines:
        rows = csv.reader(lines)
        next(rows)
        for first, second, relation in rows:
            pairs[relation].add((first, second) if first < second else (second, first))
    return pairs


def with_pandas(path: Path) -> pd.DataFrame:
    table = pd.read_csv(path, keep_default_na=False)
    ids, _ = pd.factorize(pd.concat([table.word1, table.word2]), sort=True)
    table["word1"], table["word2"] = np.sort(ids.reshape(2, -1), axis=0)
    return table.drop_duplicates()


def write_sample(path: Path) -> None:
    random = np.random.default_rng(0)
    words = random.integers(ord("a"), ord("z") + 1, (WORDS, 8), dtype=np.uint8).view("S8").ravel().astype(str)
    relations = random.choice(["synonym", "antonym"], PAIRS)
    columns = {"word1": random.choice(words, PAIRS), "word2": random.choice(words, PAIRS), "relation": relations}
    pd.DataFrame(columns).to_csv(path, index=False)


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        write_sample(path := Path(folder) / "pairs.csv")
        ours, *peers = in_turns(*(partial(read, path) for read in (load_lexicon, with_sets, with_pandas)))
        for name, peer in zip(("csv module and sets", "pandas"), peers, strict=True):
            yield Row(f"Read a lexicon of {PAIRS:,} pairs from CSV", ours, name, peer)
