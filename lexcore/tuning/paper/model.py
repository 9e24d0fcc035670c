"""LWET as Liu, Liu and Chen published it: gradient descent on four kinds of distance, with nothing to bound it."""

from collections.abc import Iterator
from functools import cached_property
from math import ceil

import numpy as np

from lexcore.compute import Floats, Progress, stage
from lexcore.data import Links, Vectors
from lexcore.data.settings import Settings
from lexcore.tuning.model import Diverged, Model, State, Sweep
from lexcore.tuning.paper.gradient import Gradient
from lexcore.tuning.paper.means import Means

LONGEST = 100
_REMEDY = " Lower γ, or raise α or δ."  # Unstable settings have a warning of their own that says so.


class Paper(Model):
    def __init__(self, vectors: Vectors, links: Links, progress: Progress) -> None:
        self.vectors = vectors
        self.links = links

    def sweeps(self, settings: Settings, progress: Progress) -> Iterator[Sweep]:
        # A step that would overshoot is taken in several parts, so that step × sweeps stays what was asked for.
        parts = max(1, ceil(2 * settings.step * (settings.alpha + 2 * settings.beta + settings.delta)))
        count = settings.sweeps * parts + 1
        last = None  # the total cost at the last whole sweep
        reports = (stage(progress, step, count) for step in range(count))
        steps = self._descent(settings).steps(settings, settings.step / parts, reports)
        for step, (state, costs, longest) in enumerate(steps):
            if step % parts == 0 or longest > LONGEST:
                yield state, costs
                settled = last is not None and abs(costs.sum() - last) < settings.threshold * abs(last)
                if step == count - 1 or settled:
                    return
                last = costs.sum()
            if longest > LONGEST:
                raise Diverged(
                    f"The run diverged and was stopped in sweep {step // parts + 1}, when a vector grew to over "
                    f"{LONGEST} times its length." + ("" if settings.instability else _REMEDY)
                )

    def forces(self, state: State, settings: Settings, row: int) -> Floats:
        return self._descent(settings).forces(state, settings, self.select(np.array([row])))

    def _descent(self, settings: Settings) -> Means | Gradient:
        has_means = (settings.algorithm, settings.distance) == ("hierarchical", "squared")
        return self._means if has_means else self._gradient

    @cached_property
    def _means(self) -> Means:
        return Means(self.vectors, self.links)

    @cached_property
    def _gradient(self) -> Gradient:
        return Gradient(self.vectors, self.links)
