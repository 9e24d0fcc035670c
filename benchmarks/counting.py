"""Counts and processor time against quanteda, which reads the dictionary as we write it. It needs Rscript on the path.

python -m benchmarks.counting nltk_data/corpora/reuters/{test,training} loughran-mcdonald.csv
"""

import resource
import subprocess
import sys
import time
import timeit
from itertools import chain, repeat
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

import lexcore
from benchmarks.markdown import table
from lexcore.language.tokens import split

PATTERNS = lexcore.Dictionary(
    {
        "market risk": ["risk*", "threat*", "credit crunch", "trade war*", "interest rate*", "interest", "*default*"],
        "agreement": ["yes", "of course", "on", "agree*", "joint venture", "in principle", "venture"],
    }
)


def by_quanteda(dictionary: lexcore.Dictionary, texts: list[str], suffix: str) -> tuple[pd.DataFrame, float]:
    with TemporaryDirectory() as folder:
        paths = [Path(folder) / name for name in ("texts.csv", f"entries{suffix}", "counts.csv")]
        pd.DataFrame({"text": texts}).to_csv(paths[0], index=False)
        lexcore.save_dictionary(dictionary, paths[1], words=set(split(" ".join(texts))))
        seconds = subprocess.check_output(["Rscript", Path(__file__).with_name("quanteda.R"), *paths])
        return pd.read_csv(paths[2]), float(seconds)


def peak_megabytes(texts: list[str], copies: int) -> float:
    lexcore.count(PATTERNS, chain.from_iterable(repeat(texts, copies)))
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000


def main(*paths: str) -> None:
    texts, rows = list(lexcore.load_documents(*paths[:-1], encoding="latin-1")), []
    print(f"Peak memory: {peak_megabytes(texts, 1):.0f} MB once, {peak_megabytes(texts, 10):.0f} MB ten times over.")
    for dictionary, suffix in ((lexcore.load_dictionary(paths[-1]), ".yml"), (PATTERNS, ".yml"), (PATTERNS, ".dic")):
        theirs, their_seconds = by_quanteda(dictionary, texts, suffix)
        ours = lexcore.count(dictionary, texts)
        times = timeit.repeat(lambda own=dictionary: lexcore.count(own, texts), "", time.process_time, 3, 1)
        same = (ours.to_numpy() == theirs.to_numpy()).all(axis=1).mean()
        totals = int(ours.sum(axis=None)), int(theirs.sum(axis=None))
        rows.append([dictionary.size, suffix, list(theirs), *totals, f"{same:.2%}", sorted(times)[1], their_seconds])
    header = ["entries", "file", "names read", "matches", "by quanteda", "same documents", "seconds", "by quanteda"]
    print(table(header, rows))


if __name__ == "__main__":
    main(*sys.argv[1:])
