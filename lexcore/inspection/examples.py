"""A word that shows what tuning does, for a page or command that was given none."""

import numpy as np

from lexcore.data import Links, Vectors
from lexcore.inspection.word_map import choose_words

PAPER_WORDS = ("increase", "important", "similar")


def example_row(vectors: Vectors, links: Links) -> int:
    """One of the paper's words if it has entries of both kinds, or else the earliest word with the fullest entries."""
    synonyms, antonyms = (
        np.bincount(pairs.ravel(), minlength=len(vectors)) for pairs in (links.synonyms, links.antonyms)
    )
    for row in vectors.vocabulary.rows(PAPER_WORDS):
        if row >= 0 and synonyms[row] and antonyms[row]:
            return int(row)
    fullness = 10 * ((synonyms > 0) & (antonyms > 0)) + np.minimum(synonyms, 4) + np.minimum(antonyms, 4)
    return int(fullness.argmax())


def example_opposite(vectors: Vectors, links: Links, row: int) -> int:
    """The word's nearest antonym, or else the last word of its plot."""
    chosen = choose_words(vectors, links, [row], most=1)
    antonyms = chosen.having("antonym")
    return int(chosen.rows[antonyms[0] if antonyms else -1])
