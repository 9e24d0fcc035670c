"""The words nearest to a word or a direction."""

import numpy as np

from lexcore.arguments import check_count, checked
from lexcore.compute import Floats, unit_rows
from lexcore.data import ScoredWords, Vectors
from lexcore.language.matching import row_of
from lexcore.space.search import best_rows


def cosines(vectors: Vectors, direction: Floats) -> Floats:
    """The cosine of every word to one direction."""
    return vectors.matrix @ unit_rows(direction).astype(np.float32) / vectors.lengths


@checked
def neighbours(vectors: Vectors, word: str, *, top: int = 10) -> ScoredWords:
    """The words nearest to one word, and their cosines to it."""
    check_count("The number of neighbours", top, 1)
    row = row_of(vectors, word)
    scores = cosines(vectors, vectors.matrix[row])
    rows = best_rows(scores, top, exclude=[row])
    return ScoredWords([vectors.words[near] for near in rows], rows, scores[rows])
