"""Fit the weights of the clues behind `suggest`, on the development categories of published dictionaries.

python -m benchmarks.fit_suggestions general-inquirer.csv loughran-mcdonald.csv
"""

import json
import sys
from pathlib import Path

import numpy as np
from scipy.special import logit
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

import lexcore
from benchmarks.reviewer import FAMILIES, NAME, VECTORS, Trial, trials, tuned
from lexcore.data.word_lists import ROUND
from lexcore.dictionaries.suggesting import evidence_for, weighed

TARGET = Path(__file__).parents[1] / "lexcore" / "dictionaries" / "weights.json"
FIRST_GUESS = {"rough": 0.5, "all examples": 1.0}
CONTENDERS = 300

Round = tuple[dict[str, np.ndarray], np.ndarray]  # the likeliest candidates' clues, and which are members


def rounds_of(trial: Trial, weights: dict[str, float]) -> list[Round]:
    rounds = []

    def method(dictionary: lexcore.Dictionary) -> list[str]:
        evidence = evidence_for(VECTORS, dictionary, NAME, tuned=tuned())
        clues = evidence.clues()
        best = np.argsort(-weighed(clues, weights))[:CONTENDERS]
        words = [FAMILIES.entries[row] for row in evidence.rows[best]]
        rounds.append(({name: clue[best] for name, clue in clues.items()}, np.isin(words, list(trial.members))))
        return words[:ROUND]

    trial.found(method)
    return rounds


def fitted(rounds: list[Round]) -> dict[str, float]:
    """Only the order within a round matters, so clues are centred in each, and its share of members is given."""
    names = list(rounds[0][0])
    inputs = np.concatenate(
        [
            np.column_stack([*(clue - clue.mean() for clue in clues.values()), np.full(len(members), odds)])
            for clues, members in rounds
            for odds in [logit((members.sum() + 1) / (len(members) + 2))]
        ]
    )
    scaler = StandardScaler().fit(inputs)
    model = LogisticRegression(C=1e-3).fit(scaler.transform(inputs), np.concatenate([members for _, members in rounds]))
    return dict(zip(names, (model.coef_[0] / scaler.scale_).astype(float).round(3).tolist(), strict=False))


def main(paths: list[str]) -> None:
    development = [trial for path in paths for own in trials(path, development=True) for trial in own]
    weights = fitted([one for trial in development for one in rounds_of(trial, FIRST_GUESS)])
    TARGET.write_text(json.dumps(weights, indent=2) + "\n")


if __name__ == "__main__":
    main(sys.argv[1:])
