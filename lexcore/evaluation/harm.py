"""Both measures of what one tuning breaks: the neighbours that are lost, and the strangers that come."""

from typing import NamedTuple

from lexcore.arguments import check_count
from lexcore.compute import Progress, once, portion, silent
from lexcore.data import Links, Vectors
from lexcore.evaluation.damage import Damage, Neighbourhoods
from lexcore.evaluation.strangers import Strangers
from lexcore.tuning.result import Tuning

DAMAGE_WORDS = 500
SEARCHED = 100_000  # The rest of a large table is rare words, which would crowd out those that people use.


class Harm(NamedTuple):
    damage: Damage
    strangers: float


def harm(tuning: Tuning, words: int = DAMAGE_WORDS, progress: Progress = silent) -> Harm:
    check_count("The number of words checked for damage", words, 1)
    tuning = tuning.converged()
    neighbourhoods, strangers = _untuned(tuning.original, tuning.tuner.links, words, progress=portion(progress, 0, 0.3))
    tuned = tuning.first_rows(SEARCHED)
    return Harm(
        neighbourhoods.damage(tuned, portion(progress, 0.7, 0.9)), strangers.share(tuned, portion(progress, 0.9, 1))
    )


@once
def _untuned(vectors: Vectors, links: Links, words: int, progress: Progress) -> tuple[Neighbourhoods, Strangers]:
    matrix, opposites = vectors.matrix[:SEARCHED], links.opposites[(links.opposites < SEARCHED).all(axis=1)]
    return (
        Neighbourhoods(matrix, opposites, words, portion(progress, 0, 0.5)),
        Strangers(matrix, words, portion(progress, 0.5, 1)),
    )
