"""A word among its synonyms, antonyms and irrelevant words, before and after tuning."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Floats, Ints, Progress, fingerprint_of, silent
from lexcore.data import Links, Records, Tabular, Vectors
from lexcore.data.settings import SETTINGS
from lexcore.errors import LexcoreError
from lexcore.expansion.expander import expand
from lexcore.language.lemmas import families
from lexcore.language.matching import Words, rows_of
from lexcore.space.distances import distances
from lexcore.space.projection import Projection, project
from lexcore.tuning.tuner import Tuning

Role = Literal["word", "synonym", "antonym", "related", "contrasting", "irrelevant", "neighbour"]
GROUPS: tuple[Role, ...] = ("synonym", "irrelevant", "antonym")
STRENGTH_STEP = SETTINGS["strength"].increment
STRENGTHS: list[float] = np.arange(0, 1 + STRENGTH_STEP / 2, STRENGTH_STEP).round(2).tolist()
_MEASURED: tuple[Role, ...] = (*GROUPS, "related", "contrasting", "neighbour")
_SAMPLED_IRRELEVANT = 4
_SURROUNDING = 18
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


class SweepPoints(dict[int, Floats], Tabular):
    """For each sweep, where the words of a map were after it."""

    words: tuple[str, ...]

    def table(self) -> Records:
        return [
            {"sweep": sweep, "word": word, **dict(zip("xyz", point, strict=False))}
            for sweep, points in self.items()
            for word, point in zip(self.words, points.tolist(), strict=True)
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
    chosen: dict[int, tuple[Role, int]] = {}  # for each row, its role and its target's position
    for position, target in enumerate(targets):
        opposed = [earlier for earlier in range(position) if target in partners[earlier]["antonym"]]
        chosen[target] = ("word", opposed[0] if opposed else position)

    listed: dict[int, tuple[Role, int]] = {}
    for position, target in enumerate(targets):
        own = partners[position]
        listed = {row: (name, position) for name, rows in own.items() for row in rows.tolist()} | listed
        for row in _nearest_of(vectors, target, own["synonym"], most):
            chosen.setdefault(row, ("synonym", position))
        if not np.isin(targets, own["antonym"]).any():
            for row in _nearest_of(vectors, target, own["antonym"], most):
                chosen.setdefault(row, ("antonym", position))

    for position, target in enumerate(targets):
        if not (len(partners[position]["synonym"]) or len(partners[position]["antonym"])):
            for row in _folded_neighbours(vectors, target, most, without=[*chosen, *irrelevant]):
                chosen[row] = ("neighbour", position)
    for row in irrelevant or _sample_unlinked(len(vectors), {*chosen, *listed}, seed=targets[0]):
        chosen.setdefault(row, listed.get(row, ("irrelevant", 0)))

    rows = np.array(list(chosen))
    roles = tuple(role for role, _ in chosen.values())
    positions = np.array([position for _, position in chosen.values()])
    apart = distances(vectors.matrix[rows], vectors.matrix[rows[positions]])
    return PlotWords(rows, tuple(vectors.words[row] for row in chosen), roles, positions, apart)


def surrounding_words(vectors: Vectors, links: Links, row: int) -> dict[int, str]:
    """Rows and their roles: the word first, then its nearest synonyms and antonyms, and its other neighbours."""
    roles: dict[int, str] = {row: "word"}
    chosen = choose_words(vectors, links, [row])
    for role in ("synonym", "antonym"):
        roles |= dict.fromkeys(chosen.rows[chosen.having(role)].tolist(), role)
    neighbours = _folded_neighbours(vectors, row, _SURROUNDING - (len(roles) - 1), without=list(roles))
    return roles | dict.fromkeys(neighbours, "neighbour")


@checked
def word_map(tuning: Tuning, words: Words, irrelevant: Words = (), *, most: int = 6, axes: int = 2) -> WordMap:
    """The words among their `most` nearest synonyms and antonyms, and irrelevant words: random ones unless given."""
    vectors = tuning.original
    targets = rows_of(vectors, words).tolist()
    if not targets:
        raise LexcoreError("Give at least one word.")
    chosen = choose_words(vectors, tuning.tuner.links, targets, rows_of(vectors, irrelevant).tolist(), most)
    selected = tuning.tuner.model(tuning.settings.model).select(chosen.rows)
    shifts = tuning.state.shifts(selected)
    tuned = tuning.state.blend(selected, shifts, tuning.settings.strength)
    at_each_strength = np.array([tuning.state.blend(selected, shifts, strength) for strength in STRENGTHS])

    # The basis of full strength serves every strength, so that only the points move with its slider.
    plane = project(selected.original, at_each_strength[-1], axes=axes)
    before = plane.points[0]
    return WordMap(
        chosen=chosen,
        projection=replace(plane, points=(before, plane.place(tuned))),
        after=distances(tuned, tuned[chosen.targets]),
        all_points=plane.place(at_each_strength),
        all_distances=distances(at_each_strength, at_each_strength[:, chosen.targets]),
    )


@checked
def sweep_points(tuning: Tuning, shown: WordMap, *, progress: Progress = silent) -> SweepPoints:
    """Where the map's words were after each sweep, from a new run. A long one is thinned, keeping its two ends."""
    trail = tuning.tuner.run(tuning.settings, progress=progress, watch=shown.chosen.rows).trail
    sweeps = np.unique(np.linspace(0, len(trail) - 1, _MOST_FRAMES).round().astype(int))
    points = SweepPoints({sweep: shown.projection.place(trail[sweep]) for sweep in sweeps.tolist()})
    points.words = shown.chosen.words
    return points


def _nearest_of(vectors: Vectors, target: int, rows: Ints, most: int) -> list[int]:
    apart = distances(vectors.matrix[rows], vectors.matrix[target])
    return rows[np.argsort(apart, kind="stable")[:most]].tolist()


def _folded_neighbours(vectors: Vectors, row: int, top: int, without: Sequence[int]) -> list[int]:
    """One form of each of the nearest words, and no form of the words in `without`."""
    if top < 1:
        return []
    found = expand(vectors, [vectors.words[row]], "cosine", top=top + len(without), fold=True).rows
    return [int(found[family[0]]) for family in families(vectors, found, np.array(without))][:top]


def _sample_unlinked(count: int, linked: set[int], seed: int) -> list[int]:
    # Files usually begin with their commonest words, which make a more readable sample.
    # The order does not depend on the lexicon, so that an edit leaves the sample as it was.
    order = np.random.default_rng(seed).permutation(min(count, 5000))
    return order[~np.isin(order, list(linked))][:_SAMPLED_IRRELEVANT].tolist()
