"""The rows of a dictionary's categories."""

from collections.abc import Iterable, Mapping

import numpy as np

from lexcore.compute import Ints
from lexcore.data import Vectors


def category_rows(vectors: Vectors, categories: Mapping[str, Iterable[str]]) -> dict[str, Ints]:
    """For each category that has words with vectors, their rows in order. `threat*` stands for all that begin so."""
    found = {}
    for name, entries in categories.items():
        words = list(entries)
        rows = vectors.vocabulary.rows(words).tolist()
        if stems := {word[:-1].lower() for word in words if word.endswith("*")}:
            sizes = set(map(len, stems))
            lower = map(str.lower, vectors.vocabulary.plain_words)
            rows += [row for row, word in enumerate(lower) if any(word[:size] in stems for size in sizes)]
        if known := sorted(set(rows) - {-1}):
            found[name] = np.array(known)
    return found
