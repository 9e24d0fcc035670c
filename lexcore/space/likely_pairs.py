"""Pairs that may be synonyms or antonyms, for a person to judge where there is no lexicon."""

from math import ceil

import numpy as np

from lexcore.arguments import check_count, checked
from lexcore.compute import Progress, row_lengths, silent
from lexcore.compute.pairs import key_pairs, pair_keys
from lexcore.data import Pair, Vectors
from lexcore.space.products import pair_products
from lexcore.space.search import neighbour_sets

_WORDS_SEARCHED, _NEIGHBOURS = 10_000, 3
_GRAMMAR_SHARE = 0.02  # The commonest words are mostly articles, pronouns and prepositions.
_STEM_SHARE = 0.6
_RARITY_COST = 0.05


@checked
def likely_pairs(vectors: Vectors, top: int = 1000, progress: Progress = silent) -> list[Pair]:
    """Common words that are among each other's three nearest and are not forms of one word, the likeliest first."""
    check_count("The number of pairs", top, 1)
    plain = vectors.vocabulary.plain_words[:_WORDS_SEARCHED]
    rows = [row for row in range(int(_GRAMMAR_SHARE * len(plain)), len(plain)) if _is_word(plain[row])]
    if len(rows) < 2:
        return []
    points = vectors.unit(rows)
    points -= points.mean(axis=0)
    points /= np.maximum(row_lengths(points), 1e-30)[:, None]
    own, count = np.arange(len(rows)), min(_NEIGHBOURS, len(rows) - 1)
    nearest = neighbour_sets(points, np.ones(len(rows), np.float32), own, count, np.empty((0, 2), int), progress)
    near = np.c_[np.repeat(own, count), nearest.ravel()]
    cosines = pair_products(points, near).reshape(-1, count)
    keys, times = np.unique(pair_keys(near), return_counts=True)
    mutual = key_pairs(keys[times == 2])
    # A pair should stand out from its neighbours, which those in a series such as five, six, seven do not.
    crowding = cosines.min(axis=1)[mutual].mean(axis=1)
    worth = pair_products(points, mutual) - crowding - _RARITY_COST * np.log(mutual[:, 1] + 100)
    ranked = ((rows[first], rows[second]) for first, second in mutual[np.argsort(-worth, kind="stable")])
    return [(vectors.words[a], vectors.words[b]) for a, b in ranked if not _share_a_stem(plain[a], plain[b])][:top]


def _is_word(word: str) -> bool:
    return any(map(str.isalpha, word)) and not any(map(str.isdigit, word))


def _share_a_stem(first: str, second: str) -> bool:
    stem = ceil(_STEM_SHARE * min(len(first), len(second)))
    return first[:stem].lower() == second[:stem].lower()
