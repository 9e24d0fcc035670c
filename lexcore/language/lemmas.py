"""Which rows are forms of one word.

The spelling only proposes a lemma. The vectors must agree, which rules out `news` from `new`, and the chance matches of
English endings in another language.
"""

import numpy as np

from lexcore.compute import Ints, Progress, RowValues, once
from lexcore.data import Vectors
from lexcore.language.inflections import possible_lemmas

_LEAST_LIKENESS = 0.4  # the share of the way from two random words' cosine to 1
_ROWS_AT_ONCE = 4096


def lemmas(vectors: Vectors, rows: Ints) -> Ints:
    """The row of each word's lemma, which may be the word itself."""

    def find(missing: Ints) -> Ints:
        blocks = np.array_split(missing, len(missing) // _ROWS_AT_ONCE + 1)
        return np.concatenate([_find_lemmas(vectors, block) for block in blocks])

    return _lemmas_so_far(vectors).get(rows, find)


def families(vectors: Vectors, rows: Ints, without: Ints) -> list[list[int]]:
    """Positions in `rows`, grouped by lemma in any letter case and by first appearance, less the forms of `without`."""
    grouped: dict[str, list[int]] = {}
    for position, lemma in enumerate(lemmas(vectors, rows).tolist()):
        grouped.setdefault(vectors.words[lemma].lower(), []).append(position)
    unwanted = {vectors.words[row].lower() for row in (*without, *lemmas(vectors, without))}
    return [family for lemma, family in grouped.items() if lemma not in unwanted]


@once
def _lemmas_so_far(vectors: Vectors, progress: Progress) -> RowValues:
    return RowValues(len(vectors), np.int32)


def _find_lemmas(vectors: Vectors, rows: Ints) -> Ints:
    vocabulary = vectors.vocabulary
    proposed = []
    for position, row in enumerate(rows.tolist()):
        word = vocabulary.plain_words[row]
        prefix = vocabulary.words[row].removesuffix(word)
        lower = word.lower()
        spellings = possible_lemmas(lower, vocabulary.index)
        if not spellings and lower != word:
            spellings = [lower]
        for spelling in spellings:
            other = vocabulary.index.get(prefix + spelling)
            if other is not None:
                proposed.append((position, other))
    found = rows.copy()
    if proposed:
        positions, others = np.array(proposed).T
        cosines = np.vecdot(vectors.unit(rows[positions]), vectors.unit(others))
        least = _LEAST_LIKENESS + (1 - _LEAST_LIKENESS) * vectors.usual_cosine
        # The nearest comes last, and so wins.
        agreed = np.argsort(cosines, kind="stable")[np.count_nonzero(cosines <= least) :]
        found[positions[agreed]] = others[agreed]
    return found
