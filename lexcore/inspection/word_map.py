"""A word among its synonyms, antonyms and irrelevant words, before and after tuning."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Floats, Ints, Progress, fingerprint_of, silent
from lexcore.data import Links, Records, Tabular, Vectors
from lexcore.errors import LexcoreError
from lexcore.language.matching import Words, rows_of
from lexcore.space.distances import distances
from lexcore.space.neighbours import best_rows, cosines
from lexcore.space.projection import Projection, project
from lexcore.tuning.result import Tuning

Role = Literal["word", "synonym", "antonym", "irrelevant", "neighbour"]
GROUPS: tuple[Role, ...] = ("synonym", "irrelevant", "antonym")
_MEASURED: tuple[Role, ...] = (*GROUPS, "neighbour")
_SAMPLED_IRRELEVANT = 4
_MOST_FRAMES = 16


@dataclass(frozen=True, eq=False)
class PlotWords:
    """The words of one plot. Each has a role, and a target: the position of the typed word that it is measured to."""

    rows: Ints
    words: tuple[str, ...]
    roles: tuple[Role, ...]
    targets: Ints
    distances: Floats  # from the target before tuning, by cosine in all dimensions

    def having(self, role: Role) -> list[int]:
        return [position for position, own in enumerate(self.roles) if own == role]


@dataclass(frozen=True, eq=False)
class WordMap(Tabular):
    chosen: PlotWords
    projection: Projection  # before, then after
    after: Floats

    @property
    def before(self) -> Floats:
        return self.chosen.distances

    @property
    def fingerprint(self) -> str:
        return fingerprint_of(self.chosen.rows, self.projection.centre, self.projection.basis)

    def means(self) -> dict[Role, tuple[float, float]]:
        """The mean distance before and after, for each group that has words."""
        members = {role: self.chosen.having(role) for role in _MEASURED}
        return {
            role: (float(self.before[at].mean()), float(self.after[at].mean())) for role, at in members.items() if at
        }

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
            for role in _MEASURED
            for at in chosen.having(role)
        ]


def choose_words(
    vectors: Vectors, links: Links, targets: Sequence[int], irrelevant: Sequence[int] = (), most: int = 6
) -> PlotWords:
    """The targets, the `most` synonyms and antonyms that began nearest to each, and irrelevant words.

    Choosing by the original distance picks the familiar senses, and cannot flatter the tuning.
    A target with neither synonyms nor antonyms gets its nearest neighbours instead.
    """
    targets = list(dict.fromkeys(targets))
    parts: dict[int, tuple[Role, int]] = {row: ("word", position) for position, row in enumerate(targets)}
    linked = set(targets)
    for position, target in enumerate(targets):
        linked.update(row for relation in links.relations for row in links.partners(target, relation).tolist())
        for role in ("synonym", "antonym"):
            partners = links.partners(target, role)
            nearest = np.argsort(distances(vectors.matrix[partners], vectors.matrix[target]), kind="stable")[:most]
            for row in partners[nearest].tolist():
                parts.setdefault(row, (role, position))
    unrelated = irrelevant or _sample_unlinked(len(vectors), linked, seed=targets[0])
    for position, target in enumerate(targets):
        if not any(len(links.partners(target, role)) for role in ("synonym", "antonym")):
            for row in best_rows(cosines(vectors, vectors.matrix[target]), most, [*parts, *unrelated]).tolist():
                parts[row] = "neighbour", position
    for row in unrelated:
        parts.setdefault(row, ("irrelevant", 0))
    roles, positions = zip(*parts.values(), strict=True)
    rows, at = np.array(list(parts)), np.array(positions)
    apart = distances(vectors.matrix[rows], vectors.matrix[rows[at]])
    return PlotWords(rows, tuple(vectors.words[row] for row in parts), roles, at, apart)


@checked
def word_map(tuning: Tuning, words: Words, irrelevant: Words = (), most: int = 6, axes: int = 2) -> WordMap:
    """The words among their `most` nearest synonyms and antonyms, and irrelevant words: random ones unless given."""
    vectors = tuning.original
    if not len(targets := rows_of(vectors, words).tolist()):
        raise LexcoreError("Give at least one word.")
    chosen = choose_words(vectors, tuning.tuner.links, targets, rows_of(vectors, irrelevant).tolist(), most)
    before, after = vectors.unit(chosen.rows), tuning.rows(chosen.rows)
    return WordMap(chosen, project(before, after, axes=axes), distances(after, after[chosen.targets]))


@checked
def sweep_points(tuning: Tuning, shown: WordMap, progress: Progress = silent) -> dict[int, Floats]:
    """Where the map's words were after each sweep, from a new run. A long one is thinned, keeping its two ends."""
    trail = tuning.tuner.run(tuning.settings, progress, shown.chosen.rows).trail
    sweeps = np.unique(np.linspace(0, len(trail) - 1, _MOST_FRAMES).round().astype(int))
    return {sweep: shown.projection.place(trail[sweep]) for sweep in sweeps.tolist()}


def _sample_unlinked(count: int, linked: set[int], seed: int) -> list[int]:
    # Files usually begin with their commonest words, which make a more readable sample.
    pool = min(count, 5000)
    drawn = np.random.default_rng(seed).choice(pool, min(pool, len(linked) + _SAMPLED_IRRELEVANT), replace=False)
    return [row for row in drawn.tolist() if row not in linked][:_SAMPLED_IRRELEVANT]
