"""Refit lexcore/expansion/weights.json, for lists or for dictionaries.

    lexcore download && python -m benchmarks.fit_weights
    python -m benchmarks.fit_weights general-inquirer.csv loughran-mcdonald.csv

It uses the first, third, fifth and so on of the groups and categories. docs/results.md reports on the others.
"""

import json
import sys
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax, logit
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

import lexcore
from benchmarks import reviewer
from lexcore.compute import Flags, Floats
from lexcore.data import Groups
from lexcore.data.word_lists import ROUND
from lexcore.evaluation.expansion import group_rows, make_trials, tune_without_groups
from lexcore.expansion.categories import category_evidence
from lexcore.expansion.evidence import SHORTLIST, Evidence
from lexcore.expansion.ranker import Ranker
from lexcore.expansion.weights import FITTED, FITTED_FILE, JUDGED, SeedTraits, Weights, blend_inputs
from lexcore.resources.catalogue import ENTRIES, load_entry
from lexcore.resources.starter import starter_groups

ROUGH_CLUES = ["seeds", "part_of_speech", "dependency", "rarity", "other_form"]
SHARPNESS = 10  # keeps the fitted weights on the scale of the judged ones
PENALTY = 0.001
FIRST_GUESS = {"seeds": 1.0, "tuned": 1.0, "verdicts": 1.0, "rarity": -0.3}
CONTENDERS = 300
PASSES = 2  # The weights decide which words are judged, and so what the next fit sees.


class Example(NamedTuple):
    """One query's candidates."""

    clues: dict[str, Floats]
    wanted: Flags
    traits: SeedTraits | None = None


def halves(first: int) -> tuple[Groups, Groups]:
    """Every other synonym group and category."""
    categories = tuple(group for entry in ENTRIES if entry.form == "groups" for group in load_entry(entry).groups)
    return (
        Groups("WordNet", "synonyms", starter_groups().groups[first::2]),
        Groups("Battig, AP", "categories", categories[first::2]),
    )


def list_examples(groups: Groups, tuned: bool) -> list[Example]:
    vectors = lexcore.starter_vectors()
    members, _ = group_rows(vectors, groups)
    tables = [vectors]
    if tuned:
        tables.append(tune_without_groups(vectors, lexcore.starter_lexicon(), members, lexcore.Settings()))
    profiles = Ranker(vectors).profiles()
    examples = []
    for trial in make_trials(members, groups.kind):
        evidence = Evidence(tables, profiles, trial.query, SHORTLIST)
        examples.append(Example(evidence.clues, np.isin(evidence.rows, trial.wanted), evidence.traits))
    return examples


def fit_softmax(sets: Sequence[list[Example]], names: Sequence[str]) -> Weights:
    """The weights that give the wanted words the highest softmax likelihood. Each set counts equally."""
    stacked = []
    for examples in sets:
        clues = np.array([np.column_stack([one.clues[name] for name in names]) for one in examples])
        judged = np.array([sum(JUDGED[name] * one.clues.get(name, 0) for name in JUDGED) for one in examples])
        wanted = np.array([one.wanted for one in examples])
        shares = wanted / np.maximum(wanted.sum(axis=1, keepdims=True), 1) / wanted.any(axis=1).sum()
        stacked.append((clues, judged.reshape(len(examples), -1), shares))

    def loss(weights: Floats) -> tuple[float, Floats]:
        total = PENALTY * weights @ weights
        slope = 2 * PENALTY * weights
        for clues, judged, shares in stacked:
            logs = log_softmax(SHARPNESS * (clues @ weights + judged), axis=1)
            errors = np.exp(logs) * shares.sum(axis=1, keepdims=True) - shares
            total -= np.sum(shares * logs)
            slope += SHARPNESS * np.einsum("qw,qwi->i", errors, clues)
        return total, slope

    best = minimize(loss, np.zeros(len(names)), jac=True).x
    return dict(zip(names, best.tolist(), strict=True))


def fit_blend(sets: dict[str, list[Example]]) -> Weights:
    """A logistic regression on the kind of group."""
    inputs = [blend_inputs(one.traits) for examples in sets.values() for one in examples]
    are_members = [name.endswith("members") for name, examples in sets.items() for _ in examples]
    regression = LogisticRegression(C=100, fit_intercept=False, class_weight="balanced", max_iter=1000)
    regression.fit([list(one.values()) for one in inputs], are_members)
    return dict(zip(inputs[0], regression.coef_[0].tolist(), strict=True))


def fit_lists() -> None:
    kinds = dict(zip(("synonyms", "members"), halves(0), strict=True))
    rough = fit_softmax([list_examples(groups, tuned=False) for groups in kinds.values()], ROUGH_CLUES)
    # The rough ranking decides some of the clues, so the rest are gathered with the new one.
    FITTED["rough"] = {name: weight / rough["seeds"] for name, weight in rough.items()}
    sets = {kind: list_examples(groups, tuned=False) for kind, groups in kinds.items()}
    sets |= {f"tuned {kind}": list_examples(groups, tuned=True) for kind, groups in kinds.items()}
    for name, examples in sets.items():
        FITTED[name] = fit_softmax([examples], [clue for clue in examples[0].clues if clue not in JUDGED])
    FITTED["blend"] = fit_blend(sets)


def review_examples(trial: reviewer.Trial, ranker: Ranker, weights: Weights) -> list[Example]:
    """The likeliest candidates of each round, when the simulated reviewer gets suggestions by these weights."""
    examples = []

    def method(dictionary: lexcore.Dictionary) -> list[str]:
        evidence = category_evidence(ranker, dictionary, reviewer.NAME)
        best = evidence.weighed(weights).order()[:CONTENDERS]
        words = [reviewer.FAMILIES.entries[row] for row in evidence.rows[best]]
        clues = {name: values[best] for name, values in evidence.clues.items()}
        examples.append(Example(clues, np.array([word in trial.members for word in words])))
        return words[:ROUND]

    trial.found(method)
    return examples


def fit_logistic(examples: list[Example]) -> Weights:
    """Only the order within a round matters, so clues are centred in each, and its share of members is given."""
    blocks = []
    for clues, wanted, _ in examples:
        centred = [values - values.mean() for values in clues.values()]
        log_odds = logit((wanted.sum() + 1) / (len(wanted) + 2))
        blocks.append(np.column_stack([*centred, np.full(len(wanted), log_odds)]))
    inputs = np.concatenate(blocks)
    scaler = StandardScaler().fit(inputs)
    model = LogisticRegression(C=1e-3).fit(scaler.transform(inputs), np.concatenate([one.wanted for one in examples]))
    weights = model.coef_[0] / scaler.scale_
    return dict(zip(examples[0].clues, weights[:-1].tolist(), strict=True))


def fit_dictionaries(paths: list[str]) -> None:
    trials = [trial for path in paths for own in reviewer.trials(path, development=True) for trial in own]
    for name, tuned in {"dictionary": None, "tuned dictionary": reviewer.tuned()}.items():
        ranker = Ranker(reviewer.VECTORS, tuned)
        weights = FIRST_GUESS
        for _ in range(PASSES):
            weights = fit_logistic([one for trial in trials for one in review_examples(trial, ranker, weights)])
        FITTED[name] = weights


def main(paths: list[str]) -> None:
    if paths:
        fit_dictionaries(paths)
    else:
        fit_lists()
    rounded = {name: {clue: round(value, 2) for clue, value in weights.items()} for name, weights in FITTED.items()}
    FITTED_FILE.write_text(json.dumps(rounded, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
