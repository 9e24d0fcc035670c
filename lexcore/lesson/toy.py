"""A dozen words in two dimensions, small enough to watch the real solver move them."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations, product

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Floats, row_lengths
from lexcore.data import Lexicon, Records, Tabular, Vectors
from lexcore.data.settings import PRESETS, Settings
from lexcore.tuning.tuner import Tuner

# Angles in degrees. The temperature words start mixed up, as they are in real vectors.
_HOT = {"hot": 108, "warm": 80, "boiling": 142}
_COLD = {"cold": 66, "cool": 96, "icy": 38}
_OTHERS = {"tiger": 205, "bear": 222, "pear": 262, "apple": 278, "table": 318, "chair": 335}
WORDS = (*_HOT, *_COLD, *_OTHERS)
ROLES = ("word", *["synonym"] * (len(_HOT) - 1), *["antonym"] * len(_COLD), *["irrelevant"] * len(_OTHERS))
# Milder than the paper's weights, which would shrink the toy to a dot in three sweeps.
SETTINGS = Settings("paper", alpha=2, beta=1.5, gamma=1.5, delta=1, strength=1, sweeps=12, step=0.04, threshold=0)
LONG_RUN = 100


@dataclass(frozen=True, eq=False)
class ToyState(Tabular):
    points: Floats
    forces: Floats  # (words, 4, 2)
    trail: Floats

    def table(self) -> Records:
        places = zip(WORDS, ROLES, self.points.tolist(), strict=True)
        return [{"word": word, "role": role, "x": x, "y": y} for word, role, (x, y) in places]


class Lengths(dict[str, Floats], Tabular):
    """For each model, a length after every sweep."""

    def table(self) -> Records:
        return [
            {"model": model, "sweep": sweep, "length": length}
            for model, lengths in self.items()
            for sweep, length in enumerate(lengths.tolist())
        ]


@cache
def _tuner() -> Tuner:
    angles = np.deg2rad([*_HOT.values(), *_COLD.values(), *_OTHERS.values()])
    lexicon = Lexicon(synonyms=[*combinations(_HOT, 2), *combinations(_COLD, 2)], antonyms=product(_HOT, _COLD))
    return Tuner(Vectors(WORDS, np.c_[np.cos(angles), np.sin(angles)]), lexicon)


@checked
def toy_after(sweeps: int) -> ToyState:
    """The paper's model after so many sweeps."""
    # A run has at least one sweep, so the start is a sweep too small to see.
    settings = replace(SETTINGS, sweeps=sweeps) if sweeps else replace(SETTINGS, sweeps=1, step=0.001)
    rows = range(len(WORDS))
    tuning = _tuner().run(settings, watch=rows)
    trail = tuning.trail[: sweeps + 1]
    return ToyState(trail[-1], np.array([_tuner().forces(tuning, row) for row in rows]), trail)


@cache
def all_states() -> tuple[ToyState, ...]:
    return tuple(map(toy_after, range(SETTINGS.sweeps + 1)))


@checked
def longest_vectors(gamma: float) -> Lengths:
    """For each model, the length of the longest vector after every sweep of a long run, or until it diverges."""
    longest = Lengths()
    for model in ("paper", "bounded"):
        settings = replace(PRESETS["paper"], model=model, gamma=gamma, sweeps=LONG_RUN, threshold=0)
        trail = _tuner().run(settings, watch=range(len(WORDS))).trail
        longest[model] = row_lengths(trail).max(axis=1)
    return longest
