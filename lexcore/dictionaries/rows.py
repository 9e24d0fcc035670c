"""The rows of a dictionary's categories."""

from collections.abc import Iterable, Mapping

import numpy as np

from lexcore.compute import Ints
from lexcore.data import Vectors
from lexcore.language.forms import families_of
from lexcore.language.tokens import is_pattern


def category_rows(vectors: Vectors, categories: Mapping[str, Iterable[str]]) -> dict[str, Ints]:
    """For each category that has words with vectors, their rows in order. A pattern stands for all its matches."""
    found = {}
    for name, entries in categories.items():
        words = list(entries)
        matched = [word for entry in filter(is_pattern, words) for word in families_of(vectors).patterns.matches(entry)]
        if known := sorted(set(vectors.vocabulary.rows([*words, *matched]).tolist()) - {-1}):
            found[name] = np.array(known)
    return found
