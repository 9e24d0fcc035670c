"""The data that ship with Lexcore."""

from functools import cache

import numpy as np

from lexcore.compute import Floats, frozen, row_lengths
from lexcore.data import RELATIONS, Groups, Lexicon, Priors, Vectors, Workspace
from lexcore.io.priors import load_priors
from lexcore.io.testsets import load_groups
from lexcore.resources.places import APP_FOLDER

STARTER_FOLDER = APP_FOLDER / "assets" / "starter"
STARTER_VECTORS_NAME = "Starter vectors"
STARTER_LEXICON_NAME = "Starter lexicon (WordNet)"
_MOST_ADULT = 0.1  # of a vector's length, along the direction that comes from adult sites


@cache
def starter_vectors() -> Vectors:
    """English vectors in 300 dimensions, the commonest words first."""
    words, matrix = stored_vectors()
    direction = np.load(STARTER_FOLDER / "adult_direction.npy")
    excess = np.einsum("ij,j->i", matrix, direction) - _MOST_ADULT * row_lengths(matrix)
    matrix[excess > 0] -= np.outer(excess[excess > 0], direction)
    return Vectors(words, frozen(matrix))


def stored_vectors() -> tuple[list[str], Floats]:
    with np.load(STARTER_FOLDER / "vectors.npz") as stored:
        return _words(stored["words"]), stored["steps"] * stored["scales"][:, None]


@cache
def starter_lexicon() -> Lexicon:
    """Pairs from WordNet, among the words of the starter vectors."""
    with np.load(STARTER_FOLDER / "lexicon.npz") as stored:
        return Lexicon.from_ids(_words(stored["words"]), *(stored[relation].T for relation in RELATIONS))


@cache
def starter_priors() -> Priors:
    """English priors, which rank every word of the starter vectors."""
    return load_priors(STARTER_FOLDER / "priors.npz")


@cache
def starter_groups() -> Groups:
    """WordNet's synsets of four to eight common words, in a shuffled order."""
    return load_groups(STARTER_FOLDER / "groups.txt", name="WordNet synonym groups")


def starter_workspace() -> Workspace:
    return Workspace(STARTER_VECTORS_NAME, starter_vectors(), {STARTER_LEXICON_NAME: starter_lexicon()})


def _words(stored: np.ndarray) -> list[str]:
    return stored.tobytes().decode().split("\n")
