"""Which settings each kind of parameter study tries."""

from collections.abc import Callable
from dataclasses import replace
from itertools import product
from typing import Any

import numpy as np

from lexcore.data.settings import PRESETS, SETTINGS, WEIGHTS, Settings
from lexcore.errors import LexcoreError

STEPS = 11
_SEARCH_GRID = {
    "alpha": (1.0, 3.0),
    "beta": (2.0, 5.0, 8.0),
    "gamma": (3.0, 6.0, 9.0),
    "delta": (1.0, 4.0, 8.0),
    "strength": (0.4, 0.6, 0.8, 1.0),
}
_SEEDS = 5


def values_of(parameter: str, steps: int = STEPS) -> list[float]:
    return np.linspace(*SETTINGS[parameter].span, steps).round(6).tolist()


def curve(base: Settings, parameter: str, steps: int = STEPS) -> list[Settings]:
    """One parameter over its whole range, with the others fixed."""
    return _grid(base, {parameter: values_of(parameter, steps)})


def curves(base: Settings, *weights: str, steps: int = STEPS) -> list[Settings]:
    """The paper's Figure 4: a curve for each weight. The ends and the middle come first, for an early outline."""
    by_weight = [curve(base, weight, steps) for weight in weights or WEIGHTS]
    order = dict.fromkeys([0, steps - 1, steps // 2, *range(steps)])
    return list(dict.fromkeys(settings[step] for step in order for settings in by_weight))


def heat_map(base: Settings, across: str = "gamma", up: str = "delta", steps: int = STEPS) -> list[Settings]:
    if across == up:
        raise LexcoreError("A map needs two different parameters.")
    # Strength varies fastest, since settings that differ only in strength share a run.
    axes = sorted((up, across), key=lambda parameter: parameter == "strength")
    return _grid(base, {parameter: values_of(parameter, steps) for parameter in axes})


def coarse_first(plan: list[Settings]) -> list[Settings]:
    """The same settings, with the ends and the middle of each weight's range first, and then every other value.

    A map then shows its shape early. Settings that differ only in strength stay together.
    """
    ranges = {weight: sorted({getattr(settings, weight) for settings in plan}) for weight in WEIGHTS}

    def fineness(values: list[float], value: float) -> int:
        step = values.index(value)
        return 0 if step in (0, len(values) // 2, len(values) - 1) else 1 + step % 2

    return sorted(plan, key=lambda one: max(fineness(ranges[weight], getattr(one, weight)) for weight in WEIGHTS))


def search(base: Settings) -> list[Settings]:
    return _grid(base, _SEARCH_GRID)


def algorithms(base: Settings) -> list[Settings]:
    """Both of the paper's algorithms over several seeds, at `base` if that is the paper's model."""
    published = base if base.model == "paper" else PRESETS["paper"]
    return _grid(published, {"seed": range(_SEEDS), "algorithm": ("hierarchical", "sampling")})


def _grid(base: Settings, axes: dict[str, Any]) -> list[Settings]:
    if base.model not in ("bounded", "paper"):
        raise LexcoreError(
            f"A study varies α, β, γ and δ, which {base.model} lacks. Choose the bounded or paper model."
        )
    return [replace(base, **dict(zip(axes, values, strict=True))) for values in product(*axes.values())]


PLANS: dict[str, Callable[..., list[Settings]]] = {
    "curves": curves,
    "map": heat_map,
    "search": search,
    "algorithms": algorithms,
}
