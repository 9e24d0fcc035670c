import numpy as np
import pytest

from lexcore import Lexicon, Vectors
from lexcore.data import RELATIONS
from lexcore.tuning.tuner import Tuner


@pytest.fixture(scope="session")
def random_case():
    """Makes vectors that lean one way, as real ones do, and random pairs among the first `listed` words."""

    def make(words=60, dimensions=8, pairs=40, listed=45, seed=0):
        random = np.random.default_rng(seed)
        names = [f"w{row}" for row in range(words)]
        matrix = (random.normal(size=(words, dimensions)) + 0.5) * random.uniform(0.5, 3, (words, 1))
        relations = [[(names[a], names[b]) for a, b in random.integers(listed, size=(pairs, 2))] for _ in RELATIONS]
        return Vectors(names, matrix), Lexicon.of(dict(zip(RELATIONS, relations, strict=True)))

    return make


@pytest.fixture(scope="session")
def tuner(random_case):
    return Tuner(*random_case())


@pytest.fixture(scope="session")
def starter_tuner(starter_vectors, starter_lexicon):
    return Tuner(starter_vectors, starter_lexicon)


@pytest.fixture(scope="session")
def cosine():
    def between(tuning, first, second):
        one, other = tuning.rows(tuning.original.vocabulary.rows([first, second]))
        return one @ other / np.linalg.norm(one) / np.linalg.norm(other)

    return between


@pytest.fixture(scope="session")
def downhill():
    """Minus the gradient of each of a function's terms, by central differences: (terms, dimensions)."""

    def slopes(terms, point, gap=1e-5):
        return np.array([terms(point - step) - terms(point + step) for step in gap * np.eye(len(point))]).T / (2 * gap)

    return slopes
