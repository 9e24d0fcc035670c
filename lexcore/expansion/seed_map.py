"""Seeds and what they found, placed for a plot and set against each other."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Ints, unit_rows
from lexcore.data import Records, Tabular, Vectors
from lexcore.expansion.result import Expansion, found_once
from lexcore.space.projection import Projection, project

_MOST_SEEDS_DRAWN = 8
_RESULTS_DRAWN = 5


@dataclass(frozen=True, eq=False)
class SeedMap(Tabular):
    words: tuple[str, ...]
    roles: tuple[str, ...]  # "seed", "shared", or the one method that found the word
    projection: Projection

    def table(self) -> Records:
        (points,) = self.projection.points
        places = zip(self.words, self.roles, points.tolist(), strict=True)
        return [{"word": word, "role": role, "x": x, "y": y} for word, role, (x, y) in places]


@checked
def seed_map(vectors: Vectors, expansions: Sequence[Expansion], *, dimensions: Ints | None = None) -> SeedMap:
    """The seeds, the top of each list, and the best word that each list alone has, in some dimensions or in all."""
    alone = found_once(expansions)
    roles = dict.fromkeys(expansions[0].seeds[:_MOST_SEEDS_DRAWN], "seed")
    for expansion in expansions:
        own = [word for word in expansion.words if word in alone]
        for word in [*expansion.words[:_RESULTS_DRAWN], *own[:1]]:
            roles[word] = expansion.method if word in alone else "shared"
    rows = vectors.matrix[vectors.vocabulary.rows(list(roles))]
    kept = rows if dimensions is None else rows[:, np.sort(dimensions)]
    return SeedMap(tuple(roles), tuple(roles.values()), project(unit_rows(kept)))
