"""LWET as Liu, Liu and Chen published it: gradient descent on four kinds of distance, with nothing to bound it."""

from collections.abc import Iterator, Sequence
from math import ceil

import numpy as np

from lexcore.compute import Floats, Progress, map_blocks, row_lengths, stage
from lexcore.data import Links, Vectors
from lexcore.data.settings import Settings
from lexcore.tuning.graphs import averaging
from lexcore.tuning.model import AllPoints, Diverged, Model, State, Sweep
from lexcore.tuning.paper.irrelevant import Irrelevant, Term
from lexcore.tuning.paper.means import Means
from lexcore.tuning.springs import Springs

LONGEST = 100


class Paper(Model):
    def __init__(self, vectors: Vectors, links: Links, progress: Progress) -> None:
        self.vectors = vectors
        self.synonyms, self.antonyms = averaging(links.synonyms, len(vectors)), averaging(links.opposites, len(vectors))
        self.irrelevant = Irrelevant(links, len(vectors))

    def sweeps(self, settings: Settings, progress: Progress) -> Iterator[Sweep]:
        # A step that would overshoot is taken in several parts, so that step × sweeps stays what was asked for.
        parts = max(1, ceil(2 * settings.step * (settings.alpha + 2 * settings.beta + settings.delta)))
        points, moved = np.empty_like(self.vectors.matrix), np.empty_like(self.vectors.matrix)
        map_blocks(lambda block: np.copyto(points[block], self.vectors.unit(block)), len(points))
        means, last, steps = self._means(settings), None, settings.sweeps * parts
        for step in range(steps + 1):
            report = stage(progress, step, steps + 1)
            if means:
                costs, longest = means.descend(points, moved, settings.step / parts, report)
            else:
                costs, longest = self._descend(points, moved, settings, step, settings.step / parts, report)
            if step % parts == 0 or longest > LONGEST:
                yield AllPoints(points, keeps_lengths=True), costs
                settled = last is not None and abs(costs.sum() - last) < settings.threshold * abs(last)
                if step == steps or settled:
                    return
                last = costs.sum()
            if longest > LONGEST:
                raise Diverged(
                    f"The run diverged and was stopped in sweep {step // parts + 1}, when a vector grew to over "
                    f"{LONGEST} times its length. Lower γ, raise α or δ, or use the bounded model."
                )
            points, moved = moved, points

    def forces(self, state: State, settings: Settings, row: int) -> Floats:
        assert isinstance(state, AllPoints)
        if means := self._means(settings):
            return means.forces(state.points, row)
        forces = np.zeros((4, 1, self.vectors.dimensions), dtype=np.float32)
        irrelevant = self._irrelevant_term(state.points, settings, step=0)
        self._add_forces(state.points, slice(row, row + 1), settings, irrelevant, list(forces))
        return forces[:, 0]

    def _means(self, settings: Settings) -> Means | None:
        if (settings.algorithm, settings.distance) != ("hierarchical", "squared"):
            return None
        graphs = self.synonyms, self.antonyms, self.irrelevant.excluded
        return Means(self.vectors, graphs, self.irrelevant.shares, settings)

    def _descend(
        self, points: Floats, moved: Floats, settings: Settings, step: int, size: float, progress: Progress
    ) -> tuple[Floats, float]:
        """Fill `moved` with the next points. Returns the cost per word of `points`, and the longest new length."""
        irrelevant = self._irrelevant_term(points, settings, step)

        def move(block: slice) -> tuple[list[float], float]:
            force = moved[block]
            force[:] = 0
            costs = self._add_forces(points, block, settings, irrelevant, [force] * 4)
            force *= size
            force += points[block]
            return costs, row_lengths(force).max()

        costs, longest = zip(*map_blocks(move, len(points), progress=progress), strict=True)
        return np.sum(costs, axis=0) / len(points), max(longest)

    def _irrelevant_term(self, points: Floats, settings: Settings, step: int) -> Term:
        if settings.algorithm == "sampling":
            return self.irrelevant.by_sampling(points, settings.distance == "plain", (settings.seed, step))
        return self.irrelevant.by_groups(points)

    def _add_forces(
        self, points: Floats, block: slice, settings: Settings, irrelevant: Term, forces: Sequence[Floats]
    ) -> list[float]:
        """Add each term's downhill gradient to its array in `forces`, and return the four costs."""
        own, plain = points[block], settings.distance == "plain"
        return [
            Springs.one_each(self.vectors.unit(block)).pull(own, plain, settings.alpha, forces[0]),
            Springs.along(self.synonyms, block, points).pull(own, plain, settings.beta, forces[1]),
            Springs.along(self.antonyms, block, points).pull(own, plain, -settings.gamma, forces[2]),
            irrelevant(block, settings.delta, forces[3]),
        ]
