"""How much each clue counts. benchmarks/fit_weights.py writes weights.json.

There is a set of weights for synonyms, one for members of a kind, and one for a dictionary's categories. Each has a
second version for when there are tuned vectors.
"""

import json
from collections.abc import Mapping
from math import tanh
from pathlib import Path
from typing import NamedTuple

Weights = Mapping[str, float]  # by clue; one that is not named does not count

FITTED_FILE = Path(__file__).with_suffix(".json")
FITTED: dict[str, Weights] = json.loads(FITTED_FILE.read_bytes())
# For lists, these were set by judgement, since the test groups cannot tell.
JUDGED = {"entity": 0.05, "seed_form": -0.35, "rejected": -0.35}

USUAL_COHERENCE = 0.3
_USUAL_NOUNS = 0.7
_LEAST_SHARE_WITHOUT_PRIORS = 0.45
_NARROWING = 6
_FORMS_PACE = 0.4


class SeedTraits(NamedTuple):
    """What tells members of a category from synonyms."""

    nouns: float | None  # the share of nouns in the seeds' profile, if there are priors
    tightness: float  # the mean cosine among the likeliest words
    coherence: float  # the mean cosine among the seeds
    coherence_gain: float | None  # how much tuning added to that, if there are tuned vectors


def rough_weights() -> Weights:
    return {**FITTED["rough"], **JUDGED, "rejected": -1}


def dictionary_weights(traits: SeedTraits) -> Weights:
    return _fitted("dictionary", traits)


def list_weights(traits: SeedTraits) -> Weights:
    """Between those for synonyms and those for members."""
    synonyms = _fitted("synonyms", traits)
    members = dict(_fitted("members", traits))
    # Members that are very alike mean a narrow category, which their neighbours would widen. Forms keep pace.
    extra = _NARROWING * max(traits.coherence - USUAL_COHERENCE, 0)
    members["seeds"] += extra
    members["other_form"] -= _FORMS_PACE * extra
    share = category_share(traits)
    return JUDGED | {name: weight + share * (members[name] - weight) for name, weight in synonyms.items()}


def category_share(traits: SeedTraits) -> float:
    """How much the seeds look like members of a category and not like synonyms, from 0 to 1.

    Members are nouns, their neighbours form a cluster that is tighter than the seeds themselves, and tuning does not
    draw them together.
    """
    # Taking members for synonyms is the costlier mistake, so without priors the guess leans the other way.
    least = _LEAST_SHARE_WITHOUT_PRIORS if traits.nouns is None else 0
    log_odds = sum(FITTED["blend"][name] * value for name, value in blend_inputs(traits).items())
    probability = (1 + tanh(log_odds / 2)) / 2
    return least + (1 - least) * probability


def blend_inputs(traits: SeedTraits) -> dict[str, float]:
    return {
        "bias": 1,
        "nouns": _USUAL_NOUNS if traits.nouns is None else traits.nouns,
        "tightness": traits.tightness,
        "coherence": traits.coherence,
        "coherence_gain": traits.coherence_gain or 0,
        "tuned": traits.coherence_gain is not None,
    }


def _fitted(name: str, traits: SeedTraits) -> Weights:
    return FITTED[name if traits.coherence_gain is None else f"tuned {name}"]
