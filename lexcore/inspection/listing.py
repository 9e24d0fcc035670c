"""The data as short tables."""

from itertools import islice

import numpy as np

from lexcore.data import RELATIONS, Lexicon, Records, Vectors, Workspace

PairRow = tuple[str, str, str]  # two words and their relation
MOST_LISTED = 300


def vector_preview(vectors: Vectors, words: int = 100, dimensions: int = 6) -> Records:
    rows = vectors.matrix[:words, :dimensions].tolist()
    return [
        {"word": word} | {str(column): value for column, value in enumerate(row, start=1)}
        for word, row in zip(vectors.words, rows, strict=False)
    ]


def pair_table(workspace: Workspace, word: str = "") -> list[PairRow]:
    """The pairs that the user added, then a share of each relation: the pairs of `word`, if one is given."""
    listed = [*_rows(workspace.added, word.strip()), *_rows(workspace.lexicon, word.strip())]
    return list(islice(dict.fromkeys(listed), MOST_LISTED))


def _rows(lexicon: Lexicon, word: str) -> list[PairRow]:
    words = lexicon.words
    wanted = [at for at, own in enumerate(words) if own.casefold() == word.casefold()] if word else None
    rows: list[PairRow] = []
    for relation, pairs in lexicon.relations.items():
        ids = pairs.ids if wanted is None else pairs.ids[np.isin(pairs.ids, wanted).any(axis=1)]
        rows += [(words[first], words[second], relation) for first, second in ids[: MOST_LISTED // len(RELATIONS)]]
    return rows
