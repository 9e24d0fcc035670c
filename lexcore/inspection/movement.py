"""Where words went, and why."""

from dataclasses import dataclass

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Floats, map_blocks, row_lengths
from lexcore.data import Links, Record, Records, ResultDict, ResultList, Tabular, Vectors
from lexcore.data.settings import WEIGHTS
from lexcore.expansion.expander import expand
from lexcore.language.lemmas import lemmas
from lexcore.language.matching import row_of
from lexcore.space.distances import distances
from lexcore.space.search import best_rows
from lexcore.tuning.tuner import Tuning

_STILL = 1e-8  # a squared change that is only rounding
_UNSEEN = 0.005  # a share that rounds to 0%


@dataclass(frozen=True)
class Neighbour:
    word: str
    cosine: float
    relation: str  # a relation of the lexicon, or "unlisted"
    forms: list[str]  # the inflections that were folded into it


class ForceSizes(list[float], Tabular):
    """In the order α, β, γ, δ."""

    def table(self) -> Records:
        return [{"force": force, "size": size} for force, size in zip(WEIGHTS, self, strict=True)]


def relation_between(links: Links, first: int, second: int) -> str:
    return next((name for name in links.relations if second in links.partners(first, name)), "unlisted")


def marked_neighbours(vectors: Vectors, links: Links, row: int, top: int = 12, fold: bool = True) -> list[Neighbour]:
    """Folded, a row has the relation of its first form that the lexicon lists."""
    found = expand(vectors, [vectors.words[row]], "cosine", top=top, fold=fold)
    relation_of = {vectors.words[partner]: name for name in links.relations for partner in links.partners(row, name)}
    marked = []
    for word, cosine, forms in zip(found.words, found.scores.tolist(), found.forms, strict=True):
        relations = [relation_of[form] for form in (word, *forms) if form in relation_of]
        marked.append(Neighbour(word, cosine, relations[0] if relations else "unlisted", forms))
    return marked


def distance_change(tuning: Tuning, first: int, second: int) -> tuple[float, float]:
    """The cosine distance between two words, before and after."""
    rows = np.array([first, second])
    before, after = tuning.original.matrix[rows], tuning.rows(rows)
    return float(distances(before[0], before[1])), float(distances(after[0], after[1]))


def distances_moved(before: Vectors, after: Vectors) -> Floats:
    """Each word's cosine distance from where it began."""
    return np.concatenate(map_blocks(lambda block: distances(before.matrix[block], after.matrix[block]), len(before)))


@checked
def moved_most(before: Vectors, after: Vectors, *, top: int = 12) -> ResultList[tuple[str, float]]:
    """The words at the greatest cosine distance from where they began."""
    moved = distances_moved(before, after)
    farthest = [(before.words[row], float(moved[row])) for row in best_rows(moved, top)]
    return ResultList(farthest, columns=("word", "distance"))


@checked
def shift_shares(tuning: Tuning, word: str | int) -> ResultDict[float]:
    """Each cause's share of a word's change of direction. They add up to one, and one that held it back is negative."""
    row = row_of(tuning.original, word)
    original = tuning.original.unit([row])[0]
    causes = tuning.causes(row)
    turns = {name: part - (part @ original) * original for name, part in causes.items()}
    whole = np.sum(list(turns.values()), axis=0)
    size = whole @ whole
    shares = {} if size < _STILL else {name: float(turn @ whole / size) for name, turn in turns.items()}
    return ResultDict(shares, key="cause", value="share")


def main_shares(tuning: Tuning, row: int) -> dict[str, float]:
    return {name: share for name, share in shift_shares(tuning, row).items() if abs(share) >= _UNSEEN}


def followed_lemma(tuning: Tuning, row: int) -> int | None:
    """The word's lemma, if the word has no shift of its own to speak of."""
    causes = set(main_shares(tuning, row))
    return int(lemmas(tuning.original, np.array([row]))[0]) if causes - {"centring"} == {"its lemma"} else None


@checked
def force_sizes(tuning: Tuning, word: str | int) -> ForceSizes:
    """The length of the α, β, γ and δ force on a word where it came to rest."""
    forces = tuning.tuner.forces(tuning, row_of(tuning.original, word))
    return ForceSizes(row_lengths(forces).tolist())


@checked
def pairs_behind(tuning: Tuning, word: str | int) -> ResultList[Record]:
    """A word's lexicon pairs with their weights and distances, the heaviest of each relation first."""
    row = row_of(tuning.original, word)
    table: Records = []
    for relation, (partners, weights) in tuning.tuner.pair_weights(tuning.settings, row).items():
        rows = np.array([row, *partners])
        before, after = (distances(at[1:], at[0]) for at in (tuning.original.matrix[rows], tuning.rows(rows)))
        table += [
            {
                "word": tuning.original.words[partners[at]],
                "relation": relation,
                "weight": float(weights[at]),
                "before": float(before[at]),
                "after": float(after[at]),
            }
            for at in np.argsort(-np.abs(weights), kind="stable")
        ]
    return ResultList(table)
