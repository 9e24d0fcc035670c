"""What a visitor's clicks on pairs do to their workspace."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product

import numpy as np

from lexcore.data import RELATIONS, Lexicon, Pair, Workspace

PairRow = tuple[str, str, str]  # two words and their relation
Edits = Mapping[Pair, str | None]  # each pair's new relation, or None to remove it


def edits_between(shown: Sequence[PairRow], edited: Iterable[PairRow]) -> Edits:
    """A row that is still being filled in does not count."""
    unchanged = set(shown)
    trimmed = [row if row in unchanged else (row[0].strip(), row[1].strip(), row[2]) for row in edited]
    complete = [row for row in trimmed if all(row) and row[0] != row[1]]
    kept = {_pair(row) for row in complete}
    removed: dict[Pair, str | None] = {_pair(row): None for row in shown if _pair(row) not in kept}
    return removed | {_pair(row): row[2] for row in complete if row not in unchanged}


def edits_in(data: Workspace) -> Edits:
    added: dict[Pair, str | None] = {pair: name for name, pairs in data.added.relations.items() for pair in pairs}
    return dict.fromkeys(data.removed) | added


def apply_edits(data: Workspace, edits: Edits, applied: Edits, before: Edits) -> Workspace:
    """Go from the edits that were `applied` to these. A pair that they no longer name is again as it was `before`."""
    new = {pair: relation for pair, relation in edits.items() if pair not in applied or applied[pair] != relation}
    for pair in applied.keys() - edits.keys():
        data = data.without_edit(pair)
        if pair in before:
            new[pair] = before[pair]
    added = {name: [pair for pair, relation in new.items() if relation == name] for name in RELATIONS}
    return data.edited(Lexicon.of(added), remove=[pair for pair, relation in new.items() if relation is None])


def _pair(row: PairRow) -> Pair:
    return min(row[:2]), max(row[:2])


def set_relation(workspace: Workspace, pair: Pair, relation: str) -> Workspace:
    """Give two of the vectors' words this relation, or none, however the lexicon spells them."""
    vocabulary, words = workspace.vectors.vocabulary, workspace.lexicon.words
    rows = vocabulary.rows(words)
    first, second = ([words[at] for at in np.flatnonzero(rows == vocabulary.index[word])] for word in pair)
    added = {name: [pair] for name in RELATIONS if name == relation}
    return workspace.edited(add=Lexicon.of(added), remove=product(first, second))
