"""Pairs that may be synonyms or antonyms, for a person to judge where there is no lexicon."""

from math import ceil

import numpy as np

from lexcore.arguments import check_count, checked
from lexcore.compute import Progress, silent, unit_rows
from lexcore.compute.pairs import key_pairs, pair_keys
from lexcore.data import Pair, ResultList, Vectors
from lexcore.space.products import pair_products
from lexcore.space.search import nearest_rows

_WORDS_SEARCHED = 10_000
_NEIGHBOURS = 3
_GRAMMAR_SHARE = 0.02  # The commonest words are mostly articles, pronouns and prepositions.
_STEM_SHARE = 0.6
_RARITY_COST = 0.05


@checked
def likely_pairs(vectors: Vectors, *, top: int = 1000, progress: Progress = silent) -> ResultList[Pair]:
    """Common words that are among each other's three nearest and are not forms of one word, the likeliest first."""
    check_count("The number of pairs", top, 1)
    plain = vectors.vocabulary.plain_words[:_WORDS_SEARCHED]
    rows = [row for row in range(int(_GRAMMAR_SHARE * len(plain)), len(plain)) if _is_word(plain[row])]
    if len(rows) < 2:
        return ResultList()
    points = vectors.unit(rows)
    points = unit_rows(points - points.mean(axis=0))
    own = np.arange(len(rows))
    count = min(_NEIGHBOURS, len(rows) - 1)
    nearest, cosines = nearest_rows(points, points, count, barred=np.c_[own, own], progress=progress)
    near = np.c_[np.repeat(own, count), nearest.ravel()]
    keys, times = np.unique(pair_keys(near), return_counts=True)
    mutual = key_pairs(keys[times == 2])
    # A pair should stand out from its neighbours, which those in a series such as five, six, seven do not.
    background = cosines.min(axis=1)[mutual].mean(axis=1)
    worth = pair_products(points, mutual) - background - _RARITY_COST * np.log(mutual[:, 1] + 100)
    ranked = np.array(rows)[mutual[np.argsort(-worth, kind="stable")]]
    distinct = [(first, second) for first, second in ranked if not _share_a_stem(plain[first], plain[second])]
    pairs = [(vectors.words[first], vectors.words[second]) for first, second in distinct[:top]]
    return ResultList(pairs, columns=("first", "second"))


def _is_word(word: str) -> bool:
    return any(map(str.isalpha, word)) and not any(map(str.isdigit, word))


def _share_a_stem(first: str, second: str) -> bool:
    stem = ceil(_STEM_SHARE * min(len(first), len(second)))
    return first[:stem].lower() == second[:stem].lower()
