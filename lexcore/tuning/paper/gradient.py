"""The paper's model, pair by pair: for plain distance, and for sampling."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from lexcore.compute import Floats, Progress, map_blocks, row_lengths
from lexcore.data import Links, Vectors
from lexcore.data.settings import Settings
from lexcore.tuning.graphs import averaging
from lexcore.tuning.model import AllPoints, KeepsLengths, Selection, State, Step
from lexcore.tuning.paper.irrelevant import Irrelevant, Term
from lexcore.tuning.springs import Springs


class GradientState(KeepsLengths, AllPoints):
    pass


class Gradient:
    def __init__(self, vectors: Vectors, links: Links) -> None:
        self.vectors = vectors
        self.synonyms = averaging(links.synonyms, len(vectors))
        self.antonyms = averaging(links.opposites, len(vectors))
        self.irrelevant = Irrelevant(links, len(vectors))

    def steps(self, settings: Settings, size: float, reports: Iterable[Progress]) -> Iterator[Step]:
        points = np.empty_like(self.vectors.matrix)
        moved = np.empty_like(points)
        map_blocks(lambda block: np.copyto(points[block], self.vectors.unit(block)), len(points))
        for step, progress in enumerate(reports):
            costs, longest = self._descend(points, moved, settings, step, size, progress)
            yield GradientState(points), costs, longest
            points, moved = moved, points

    def forces(self, state: State, settings: Settings, word: Selection) -> Floats:
        assert isinstance(state, GradientState)
        row = int(word.rows[0])
        forces = np.zeros((4, 1, self.vectors.dimensions), dtype=np.float32)
        irrelevant = self._irrelevant_term(state.points, settings, step=0)
        self._add_forces(state.points, slice(row, row + 1), settings, irrelevant, list(forces))
        return forces[:, 0]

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
        own = points[block]
        plain = settings.distance == "plain"
        return [
            Springs.one_each(self.vectors.unit(block)).pull(own, settings.alpha, forces[0], plain=plain),
            Springs.along(self.synonyms, block, points).pull(own, settings.beta, forces[1], plain=plain),
            Springs.along(self.antonyms, block, points).pull(own, -settings.gamma, forces[2], plain=plain),
            irrelevant(block, settings.delta, forces[3]),
        ]
