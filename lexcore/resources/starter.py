"""The data that ship with Lexcore."""

from functools import cache

import numpy as np

from lexcore.compute import frozen
from lexcore.data import RELATIONS, Groups, Lexicon, Priors, Vectors, Workspace
from lexcore.io.priors import load_priors
from lexcore.io.testsets import load_groups
from lexcore.resources.places import APP_FOLDER

STARTER_FOLDER = APP_FOLDER / "assets" / "starter"
STARTER_VECTORS_NAME, STARTER_LEXICON_NAME = "Starter vectors", "Starter lexicon (WordNet)"


@cache
def starter_vectors() -> Vectors:
    """English vectors in 300 dimensions, the commonest words first."""
    with np.load(STARTER_FOLDER / "vectors.npz") as stored:
        matrix = stored["steps"] * stored["scales"][:, None]
        return Vectors(_words(stored["words"]), frozen(matrix))


@cache
def starter_lexicon() -> Lexicon:
    """WordNet's synonyms, antonyms and related words, among the words of the starter vectors."""
    with np.load(STARTER_FOLDER / "lexicon.npz") as stored:
        synonyms, antonyms, related = (stored[relation].T for relation in RELATIONS)
        return Lexicon.from_ids(_words(stored["words"]), synonyms, antonyms, related)


@cache
def starter_priors() -> Priors:
    """English priors, which rank every word of the starter vectors."""
    return load_priors(STARTER_FOLDER / "priors.npz")


@cache
def starter_groups() -> Groups:
    """WordNet's synsets of four to eight common words, in a shuffled order."""
    return load_groups(STARTER_FOLDER / "groups.txt", "WordNet synonym groups")


def starter_workspace() -> Workspace:
    return Workspace(STARTER_VECTORS_NAME, starter_vectors(), {STARTER_LEXICON_NAME: starter_lexicon()})


def _words(stored: np.ndarray) -> list[str]:
    return stored.tobytes().decode().split("\n")
