"""Refit lexcore/expansion/weights.json: lexcore download && python -m benchmarks.fit_expansion

It uses the first, third, fifth and so on of the groups. docs/results.md reports on the others.
"""

import json
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax
from sklearn.linear_model import LogisticRegression

import lexcore
from lexcore.compute import Flags, Floats
from lexcore.data import Groups
from lexcore.evaluation.expansion import group_rows, make_trials, tune_without_groups
from lexcore.expansion import focused
from lexcore.expansion.profiles import Profiles
from lexcore.expansion.weights import FITTED_FILE, Weights, blend_inputs
from lexcore.resources.catalogue import ENTRIES, load_entry
from lexcore.resources.starter import starter_groups

# The weights with defaults were set by judgement, and the sharpness keeps the others on their scale.
FITTED = [name for name in Weights._fields if name not in Weights._field_defaults]
ROUGH = ["seeds", "part_of_speech", "dependency", "rarity"]
SHARPNESS = 10
PENALTY = 0.001


class Shortlists(NamedTuple):
    evidence: Floats  # (queries, words, weights)
    wanted: Flags  # (queries, words)
    blend_inputs: list[dict[str, float]]


def halves(first: int) -> tuple[Groups, Groups]:
    """Every other synonym group and category."""
    categories = tuple(group for entry in ENTRIES if entry.form == "groups" for group in load_entry(entry).groups)
    return (
        Groups("WordNet", "synonyms", starter_groups().groups[first::2]),
        Groups("Battig, AP", "categories", categories[first::2]),
    )


def shortlists(groups: Groups, tuned: bool) -> Shortlists:
    vectors = lexcore.starter_vectors()
    members, tables = group_rows(vectors, groups)[0], [vectors]
    if tuned:
        tables.append(tune_without_groups(vectors, lexcore.starter_lexicon(), members, lexcore.Settings()))
    profiles, alone = Profiles(vectors, lexcore.starter_priors()), np.eye(len(Weights._fields))
    evidence, wanted, inputs = [], [], []
    for trial in make_trials(members, groups.kind):
        found = focused.Evidence(tables, profiles, trial.query, focused.SHORTLIST)
        # A score is linear in the weights, so each weight alone gives its column.
        evidence.append(np.transpose([sum(found.weighed(Weights(*one)).parts.values()) for one in alone]))
        wanted.append(np.isin(found.rows, trial.wanted))
        inputs.append(blend_inputs(found.traits))
    return Shortlists(np.array(evidence), np.array(wanted), inputs)


def fit(parts: Sequence[Shortlists], names: Sequence[str]) -> dict[str, float]:
    """The weights that give the wanted words the highest softmax likelihood. Each part counts equally."""
    columns = [Weights._fields.index(name) for name in names]
    judged = np.array(Weights(*np.zeros(len(FITTED))))

    def loss(values: Floats) -> tuple[float, Floats]:
        weights, total, slope = judged.copy(), PENALTY * values @ values, 2 * PENALTY * values
        weights[columns] = values
        for evidence, wanted, _ in parts:
            shares = wanted / np.maximum(wanted.sum(axis=1, keepdims=True), 1) / wanted.any(axis=1).sum()
            logs = log_softmax(SHARPNESS * evidence @ weights, axis=1)
            errors = np.exp(logs) * shares.sum(axis=1, keepdims=True) - shares
            total -= np.sum(shares * logs)
            slope += SHARPNESS * np.einsum("qw,qwi->i", errors, evidence)[columns]
        return total, slope

    best = minimize(loss, np.zeros(len(names)), jac=True).x
    return dict.fromkeys(FITTED, 0.0) | dict(zip(names, best.tolist(), strict=True))


def fit_blend(parts: dict[str, Shortlists]) -> dict[str, float]:
    """A logistic regression on the kind of group."""
    inputs = [one for part in parts.values() for one in part.blend_inputs]
    are_members = [name.endswith("members") for name, part in parts.items() for _ in part.blend_inputs]
    regression = LogisticRegression(C=100, fit_intercept=False, class_weight="balanced", max_iter=1000)
    regression.fit([list(one.values()) for one in inputs], are_members)
    return dict(zip(inputs[0], regression.coef_[0].tolist(), strict=True))


def main() -> None:
    kinds = dict(zip(("synonyms", "members"), halves(0), strict=True))
    rough = fit([shortlists(groups, tuned=False) for groups in kinds.values()], ROUGH)
    fitted = {"rough": {name: value / rough["seeds"] for name, value in rough.items()}}
    # The rough ranking decides some of the evidence, so the rest is gathered with the new one.
    focused.ROUGH = focused.ROUGH._replace(**fitted["rough"])
    parts = {
        prefix + kind: shortlists(groups, tuned=bool(prefix))
        for prefix in ("", "tuned ")
        for kind, groups in kinds.items()
    }
    fitted |= {name: fit([part], FITTED) for name, part in parts.items()} | {"blend": fit_blend(parts)}
    rounded = {name: {key: round(value, 2) for key, value in values.items()} for name, values in fitted.items()}
    FITTED_FILE.write_text(json.dumps(rounded, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
