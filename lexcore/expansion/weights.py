"""How much each kind of evidence counts in `focused`. benchmarks/fit_expansion.py writes weights.json."""

import json
from math import tanh
from pathlib import Path
from typing import NamedTuple


class Weights(NamedTuple):
    seeds: float  # cosine to the seeds' mean
    tuned: float  # the same in the tuned vectors
    spread: float  # the standard deviation of the cosines to single seeds, in the tuned vectors if there are any
    nearest: float  # cosine to the mean of the words nearest to the seeds
    likeliest: float  # the same for the words that cosine and priors together rank first
    shortlist: float  # the same for the whole shortlist, whose words are mostly near misses
    part_of_speech: float
    dependency: float
    role_likeness: float
    rarity: float
    other_form: float = -0.15  # an inflection among plain seeds, or the reverse
    entity: float = 0.05
    seed_form: float = -0.35
    rejected: float = -0.35


class SeedTraits(NamedTuple):
    """What tells members of a category from synonyms."""

    nouns: float | None  # the share of nouns in the seeds' profile, if there are priors
    tightness: float  # the mean cosine among the likeliest words
    coherence: float  # the mean cosine among the seeds
    coherence_gain: float | None  # how much tuning added to that


FITTED_FILE = Path(__file__).with_suffix(".json")
_FITTED = json.loads(FITTED_FILE.read_bytes())
ROUGH = Weights(**_FITTED["rough"], other_form=-0.05, rejected=-1)
USUAL_COHERENCE = 0.3
_USUAL_NOUNS, _LEAST_SHARE_WITHOUT_PRIORS = 0.7, 0.45
_NARROWING = 6


def category_share(traits: SeedTraits) -> float:
    """How much the seeds look like members of a category and not like synonyms, from 0 to 1.

    Members are nouns, their neighbours form a cluster that is tighter than the seeds themselves, and tuning does not
    draw them together.
    """
    # Taking members for synonyms is the costlier mistake, so without priors the guess leans the other way.
    least = _LEAST_SHARE_WITHOUT_PRIORS if traits.nouns is None else 0
    log_odds = sum(_FITTED["blend"][name] * value for name, value in blend_inputs(traits).items())
    return least + (1 - least) * (1 + tanh(log_odds / 2)) / 2


def blend_inputs(traits: SeedTraits) -> dict[str, float]:
    nouns = _USUAL_NOUNS if traits.nouns is None else traits.nouns
    given = {"nouns": nouns, "tuned": traits.coherence_gain is not None, "coherence_gain": traits.coherence_gain or 0}
    return {"bias": 1} | traits._asdict() | given


def weights_for(traits: SeedTraits) -> Weights:
    tuned = "" if traits.coherence_gain is None else "tuned "
    synonyms, members = Weights(**_FITTED[tuned + "synonyms"]), Weights(**_FITTED[tuned + "members"])
    # Members that are very alike mean a narrow category, which their neighbours would widen.
    members = members._replace(seeds=members.seeds + _NARROWING * max(traits.coherence - USUAL_COHERENCE, 0))
    share = category_share(traits)
    return Weights(*(one + share * (other - one) for one, other in zip(synonyms, members, strict=True)))
