"""What a visitor's clicks on pairs do to their workspace."""

from collections.abc import Iterable, Sequence
from itertools import product

import numpy as np

from lexcore.data import RELATIONS, Lexicon, Pair, Workspace
from lexcore.inspection.listing import PairRow


def apply_table(workspace: Workspace, shown: Sequence[PairRow], edited: Iterable[PairRow]) -> Workspace:
    """The workspace after `shown` was changed into `edited`. A row that is still being filled in does not count."""
    trimmed = {row if row in shown else (row[0].strip(), row[1].strip(), row[2]) for row in edited}
    complete = {row for row in trimmed if all(row) and row[0] != row[1]}
    if complete == set(shown):
        return workspace
    added = {name: [row[:2] for row in complete - set(shown) if row[2] == name] for name in RELATIONS}
    return workspace.edited(Lexicon.of(added), remove=[row[:2] for row in set(shown) - complete])


def set_relation(workspace: Workspace, pair: Pair, relation: str) -> Workspace:
    """Give two of the vectors' words this relation, or none, however the lexicon spells them."""
    vocabulary, words = workspace.vectors.vocabulary, workspace.lexicon.words
    rows = vocabulary.rows(words)
    first, second = ([words[at] for at in np.flatnonzero(rows == vocabulary.index[word])] for word in pair)
    added = {name: [pair] for name in RELATIONS if name == relation}
    return workspace.edited(add=Lexicon.of(added), remove=product(first, second))
