"""A word among its synonyms, antonyms and irrelevant words, before and after tuning."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Floats, Ints, Progress, fingerprint_of, silent
from lexcore.data import Links, Records, Tabular, Vectors
from lexcore.errors import LexcoreError
from lexcore.language.matching import Words, rows_of
from lexcore.space.distances import distances
from lexcore.space.neighbours import cosines, neighbours
from lexcore.space.projection import Projection, project
from lexcore.space.search import best_rows
from lexcore.tuning.tuner import Tuning

Role = Literal["word", "synonym", "antonym", "related", "contrasting", "irrelevant", "neighbour"]
GROUPS: tuple[Role, ...] = ("synonym", "irrelevant", "antonym")
STRENGTH_STEP = 0.05
STRENGTHS: list[float] = np.arange(0, 1 + STRENGTH_STEP / 2, STRENGTH_STEP).round(2).tolist()
_MEASURED: tuple[Role, ...] = (*GROUPS, "related", "contrasting", "neighbour")
_SAMPLED_IRRELEVANT = 4
_SURROUNDING = 12
_MOST_FRAMES = 16


@dataclass(frozen=True, eq=False)
class PlotWords:
    """The words of one plot. Each has a role, and a target: the position of the typed word that it is measured to.

    A typed word is its own target, unless it is the antonym of an earlier one.
    """

    rows: Ints
    words: tuple[str, ...]
    roles: tuple[Role, ...]
    targets: Ints
    distances: Floats  # from the target before tuning, by cosine in all dimensions

    def having(self, role: Role) -> list[int]:
        return [position for position, own in enumerate(self.roles) if own == role]

    def opposed(self) -> list[int]:
        """The typed words that are antonyms of earlier ones."""
        return [position for position in self.having("word") if self.targets[position] != position]

    def measured(self) -> dict[Role, list[int]]:
        """The positions in each group that has words."""
        groups = {role: self.having(role) for role in _MEASURED}
        groups["antonym"] += self.opposed()
        return {role: members for role, members in groups.items() if members}


@dataclass(frozen=True, eq=False)
class WordMap(Tabular):
    chosen: PlotWords
    projection: Projection  # before, then after
    after: Floats
    # At each of `STRENGTHS`:
    all_points: Floats
    all_distances: Floats

    @property
    def before(self) -> Floats:
        return self.chosen.distances

    @property
    def fingerprint(self) -> str:
        chosen = self.chosen
        return fingerprint_of(*chosen.words, *chosen.roles, chosen.targets, self.all_points, self.all_distances)

    def at_each_strength(self) -> dict[float, "WordMap"]:
        before = self.projection.points[0]
        return {
            strength: replace(self, projection=replace(self.projection, points=(before, points)), after=after)
            for strength, points, after in zip(STRENGTHS, self.all_points, self.all_distances, strict=True)
        }

    def means(self) -> dict[Role, tuple[float, float]]:
        """The mean distance before and after, for each group that has words."""
        groups = self.chosen.measured().items()
        return {role: (float(self.before[at].mean()), float(self.after[at].mean())) for role, at in groups}

    def summary(self) -> str:
        changes = (f"{role} {before:.2f} → {after:.2f}" for role, (before, after) in self.means().items())
        return f"True cosine distances: {', '.join(changes)}."

    def table(self) -> Records:
        chosen = self.chosen
        return [
            {
                "from": chosen.words[chosen.targets[at]],
                "to": chosen.words[at],
                "relation": role,
                "before": float(self.before[at]),
                "after": float(self.after[at]),
            }
            for role, members in chosen.measured().items()
            for at in members
        ]


def choose_words(
    vectors: Vectors, links: Links, targets: Sequence[int], irrelevant: Sequence[int] = (), most: int = 6
) -> PlotWords:
    """The targets, the `most` synonyms and antonyms that began nearest to each, and irrelevant words.

    Choosing by the original distance picks the familiar senses, and cannot flatter the tuning.
    A target with neither synonyms nor antonyms gets its nearest neighbours instead. Two targets that are antonyms
    get no others, which would land on the opposite target. A word given as irrelevant has the lexicon's relation.
    """
    targets = list(dict.fromkeys(targets))
    partners = [{name: links.partners(target, name) for name in links.relations} for target in targets]
    parts: dict[int, tuple[Role, int]] = {}
    for position, target in enumerate(targets):
        earlier = (at for at in range(position) if target in partners[at]["antonym"])
        parts[target] = "word", next(earlier, position)
    listed: dict[int, tuple[Role, int]] = {}
    for position, (target, own) in enumerate(zip(targets, partners, strict=True)):
        listed = {row: (name, position) for name, rows in own.items() for row in rows.tolist()} | listed
        for role, rows in own.items():
            if role not in GROUPS or (role == "antonym" and np.isin(targets, rows).any()):
                continue
            nearest = np.argsort(distances(vectors.matrix[rows], vectors.matrix[target]), kind="stable")[:most]
            for row in rows[nearest].tolist():
                parts.setdefault(row, (role, position))
    for position, target in enumerate(targets):
        if not (len(partners[position]["synonym"]) or len(partners[position]["antonym"])):
            for row in best_rows(cosines(vectors, vectors.matrix[target]), most, [*parts, *irrelevant]).tolist():
                parts[row] = "neighbour", position
    for row in irrelevant or _sample_unlinked(len(vectors), {*parts, *listed}, seed=targets[0]):
        parts.setdefault(row, listed.get(row, ("irrelevant", 0)))
    roles, positions = zip(*parts.values(), strict=True)
    rows, at = np.array(list(parts)), np.array(positions)
    apart = distances(vectors.matrix[rows], vectors.matrix[rows[at]])
    return PlotWords(rows, tuple(vectors.words[row] for row in parts), roles, at, apart)


def surrounding_words(vectors: Vectors, links: Links, row: int) -> dict[int, str]:
    """Rows and their roles: the word first, then its nearest synonyms and antonyms, and its other neighbours."""
    roles: dict[int, str] = {row: "word"}
    chosen = choose_words(vectors, links, [row])
    roles |= {int(chosen.rows[at]): role for role in ("synonym", "antonym") for at in chosen.having(role)}
    for near in neighbours(vectors, vectors.words[row], top=_SURROUNDING).rows.tolist():
        roles.setdefault(near, "neighbour")
    return roles


@checked
def word_map(tuning: Tuning, words: Words, irrelevant: Words = (), *, most: int = 6, axes: int = 2) -> WordMap:
    """The words among their `most` nearest synonyms and antonyms, and irrelevant words: random ones unless given."""
    vectors = tuning.original
    if not len(targets := rows_of(vectors, words).tolist()):
        raise LexcoreError("Give at least one word.")
    chosen = choose_words(vectors, tuning.tuner.links, targets, rows_of(vectors, irrelevant).tolist(), most)
    selected = tuning.tuner.model(tuning.settings.model).select(chosen.rows)
    shifts = tuning.state.shifts(selected)
    blends = np.array([tuning.state.blend(selected, shifts, one) for one in (*STRENGTHS, tuning.settings.strength)])
    # One basis serves every strength, so that only the points move with its slider.
    plane = project(selected.original, blends[-2], axes=axes)
    points, apart = plane.place(blends), distances(blends, blends[:, chosen.targets])
    return WordMap(chosen, replace(plane, points=(plane.points[0], points[-1])), apart[-1], points[:-1], apart[:-1])


@checked
def sweep_points(tuning: Tuning, shown: WordMap, *, progress: Progress = silent) -> dict[int, Floats]:
    """Where the map's words were after each sweep, from a new run. A long one is thinned, keeping its two ends."""
    trail = tuning.tuner.run(tuning.settings, progress=progress, watch=shown.chosen.rows).trail
    sweeps = np.unique(np.linspace(0, len(trail) - 1, _MOST_FRAMES).round().astype(int))
    return {sweep: shown.projection.place(trail[sweep]) for sweep in sweeps.tolist()}


def _sample_unlinked(count: int, linked: set[int], seed: int) -> list[int]:
    # Files usually begin with their commonest words, which make a more readable sample.
    # The order does not depend on the lexicon, so that an edit leaves the sample as it was.
    order = np.random.default_rng(seed).permutation(min(count, 5000))
    return order[~np.isin(order, list(linked))][:_SAMPLED_IRRELEVANT].tolist()
