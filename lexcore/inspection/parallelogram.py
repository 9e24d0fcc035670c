"""An analogy in a plane."""

from dataclasses import dataclass

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Floats
from lexcore.data import Vectors
from lexcore.space.analogies import Analogy, analogy
from lexcore.space.projection import Projection, project

_ANSWERS = 3


@dataclass(frozen=True, eq=False)
class Parallelogram:
    analogy: Analogy
    words: list[str]
    roles: list[str]
    points: Floats
    starts: Floats  # of the arrows
    ends: Floats
    explained: Floats
    is_closed: bool  # whether the sum has the form a − b + c


@checked
def parallelograms(question: str, vectors: Vectors, *others: Vectors) -> list[Parallelogram]:
    """One for each table, all in the plane that best fits the question's words and their sums."""
    solved = [(table, analogy(table, question)) for table in (vectors, *others)]
    plane = project(*(np.vstack([table.unit(found.term_rows), found.steps.sum(axis=0)]) for table, found in solved))
    return [_shape(table, found, plane, corners) for (table, found), corners in zip(solved, plane.points, strict=True)]


def _shape(table: Vectors, found: Analogy, plane: Projection, corners: Floats) -> Parallelogram:
    signs, answers = [sign for sign, _ in found.terms], found.words[:_ANSWERS]
    if is_closed := sorted(signs) == [-1, 1, 1]:
        # The step from b to a, and the same step from c.
        taken, first, second = np.argsort(signs, kind="stable")
        starts, ends = corners[[taken, second]], corners[[first, -1]]
    else:
        partial_sums = plane.place(np.cumsum(found.steps, axis=0))
        starts, ends = partial_sums[:-1], partial_sums[1:]
    words = [*(word for _, word in found.terms), "the sum", *answers]
    roles = ["question"] * len(signs) + ["sum"] + ["answer"] * len(answers)
    points = np.vstack([corners, plane.place(table.unit(found.rows[:_ANSWERS]))])
    return Parallelogram(found, words, roles, points, starts, ends, plane.explained, is_closed)
