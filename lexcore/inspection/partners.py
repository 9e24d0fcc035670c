"""What holds two words where they are: their own pair, and the words that both are paired with."""

import numpy as np

from lexcore.compute import Ints
from lexcore.data import Pair, Relation, Workspace
from lexcore.inspection.examples import example_opposite
from lexcore.space.distances import distances
from lexcore.tuning.tuner import Tuning

_CANDIDATES = 6
_AIMS: dict[Relation, float] = {"synonym": 0, "antonym": 1.5}  # about the distance at which such pairs come to rest


def weightiest_partner(tuning: Tuning, row: int) -> int:
    """The partner whose removal should show most: the pair weighs much for both words, and had far to go."""
    tuner = tuning.tuner
    matrix = tuning.original.matrix
    weighted = tuner.pair_weights(tuning.settings, row)
    effects = {}
    for relation, aim in _AIMS.items():
        partners, weights = weighted[relation]
        for partner, weight in zip(partners[:_CANDIDATES].tolist(), weights, strict=False):
            its_partners, its_weights = tuner.pair_weights(tuning.settings, partner)[relation]
            to_go = abs(aim - distances(matrix[row], matrix[partner]))
            effects[partner] = (weight + its_weights[its_partners == row].sum()) * to_go
    return max(effects, key=effects.__getitem__) if effects else example_opposite(tuning.original, tuner.links, row)


def edited_partners(workspace: Workspace, row: int) -> dict[int, list[Pair]]:
    """The rows whose pair with this word was edited, each with its edits as the lexicon spells them."""
    edits = [*sorted(workspace.removed), *(pair for pairs in workspace.added.relations.values() for pair in pairs)]
    rows = workspace.vectors.vocabulary.rows([word for pair in edits for word in pair]).reshape(-1, 2)
    found: dict[int, list[Pair]] = {}
    for pair, (first, second) in zip(edits, rows.tolist(), strict=True):
        if row in (first, second) and min(first, second) >= 0:
            found.setdefault(second if first == row else first, []).append(pair)
    return found


def shared_partners(tuning: Tuning, first: int, second: int) -> dict[str, list[str]]:
    """The words that hold two others "together", being on the same side of both, and those that hold them "apart"."""
    vectors = tuning.original
    (near, far), (its_near, its_far) = (_sides(tuning, row) for row in (first, second))
    held = {
        "together": np.union1d(np.intersect1d(near, its_near), np.intersect1d(far, its_far)),
        "apart": np.union1d(np.intersect1d(near, its_far), np.intersect1d(far, its_near)),
    }
    return {how: [vectors.words[row] for row in rows] for how, rows in held.items() if len(rows)}


def _sides(tuning: Tuning, row: int) -> tuple[Ints, Ints]:
    """The partners that pull on a word in this model, and those that push it."""
    weighted = tuning.tuner.pair_weights(tuning.settings, row)
    heeded = {name: partners[weights != 0] for name, (partners, weights) in weighted.items()}
    return np.r_[heeded["synonym"], heeded["related"]], np.r_[heeded["antonym"], heeded["contrasting"]]
