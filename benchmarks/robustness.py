"""Whether the default holds on data that it was not chosen on: python -m benchmarks.robustness VECTORS...

It prints the table of other vectors in docs/results.md.
"""

import sys
from pathlib import Path
from statistics import mean

import numpy as np

import lexcore
from benchmarks.markdown import table
from benchmarks.results_everyday import RELATEDNESS
from lexcore import Vectors
from lexcore.space.distances import pair_distances
from lexcore.space.projection import principal_axes

COLUMNS = {"GRE": ("GRE",), "SimLex": ("SimLex-999",), "relatedness": RELATEDNESS}


def narrowed(vectors: Vectors, dimensions: int) -> Vectors:
    points = vectors.unit(slice(None))
    return Vectors(vectors.words, points @ principal_axes(points, dimensions)[0].T)


def row(name: str, vectors: Vectors) -> list[object]:
    tuning = lexcore.tune(vectors, lexcore.starter_lexicon())
    links = tuning.tuner.links
    results = lexcore.evaluate(vectors, lexcore.starter_lexicon()).results

    def change(tests: tuple[str, ...]) -> str:
        own = [result for result in results if result.test in tests]
        return (
            f"{mean(one.before.value for one in own):.2f} → {mean(one.after.value for one in own):.2f}" if own else ""
        )

    def parted(pairs: np.ndarray) -> str:
        return f"{np.mean(pair_distances(tuning.vectors.matrix, pairs) > pair_distances(vectors.matrix, pairs)):.0%}"

    return [name, *map(change, COLUMNS.values()), parted(links.synonyms), parted(links.antonyms)]


if __name__ == "__main__":
    rows = [row(Path(path).stem, lexcore.load_vectors(path)) for path in sys.argv[1:]]
    rows.append(row("the starter in 50 dimensions", narrowed(lexcore.starter_vectors(), 50)))
    print(table(["vectors", *COLUMNS, "synonyms that part", "antonyms that part"], rows))
