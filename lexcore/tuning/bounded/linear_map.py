"""One linear map for all words. It shrinks the directions in which synonyms differ, and stretches those of antonyms."""

from functools import reduce

import numpy as np

from lexcore.compute import Floats, Ints, map_blocks, unit_rows
from lexcore.data import Links, Vectors
from lexcore.language.lemmas import lemmas
from lexcore.tuning.bounded.centring import Centring

POWER = 0.4
PRIOR_PAIRS = 300  # what the assumption that all directions are alike is worth
FORMS_WEIGHT = 0.5
_SAMPLE = 4000  # pairs of each kind
_WORDS_WITH_FORMS = 12_000


class LinearMap:
    def __init__(self, vectors: Vectors, centring: Centring, links: Links, reach: float) -> None:
        axes = centring.axes
        identity = np.eye(axes.shape[1])

        def scatter(pairs: Ints) -> Floats:
            """Of the differences within the pairs, along the axes and with a mean variance of one."""
            sample = pairs[:: len(pairs) // _SAMPLE + 1]
            differences = centring.centred(vectors, sample[:, 0]) - centring.centred(vectors, sample[:, 1])
            along_axes = differences @ axes
            summed = along_axes.T @ along_axes
            trust = reach * len(pairs) / (len(pairs) + PRIOR_PAIRS)
            mean_variance = max(summed.trace() / len(summed), 1e-30)
            return identity + trust * (summed / mean_variance - identity)

        kinds = [np.r_[links.synonyms, links.related], links.opposites, _form_pairs(vectors)]
        alike, opposite, inflected = map_blocks(lambda block: scatter(kinds[block.start]), len(kinds), size=1)
        # Tense and number say nothing about meaning either.
        within = (alike + FORMS_WEIGHT * inflected) / (1 + FORMS_WEIGHT) + 1e-6 * identity
        whitening = _power(within, -0.5)
        metric = whitening @ _power(whitening @ opposite @ whitening, 2 * POWER) @ whitening
        # Of all maps that give these distances, the symmetric one turns the space least.
        stretch = _power(metric, 0.5)
        change = (axes @ (stretch - identity)).astype(np.float32)
        # A very wide table is mapped within its leading axes only.
        self._factors = [change @ axes.T] if len(axes) == len(identity) else [change, axes.T]

    def __call__(self, centred: Floats) -> Floats:
        return unit_rows(centred + reduce(np.matmul, self._factors, centred))

    def followed_by(self, axes: Floats) -> Floats:
        """One matrix that maps rows and projects them onto `axes`, up to their lengths."""
        return axes + np.linalg.multi_dot([*self._factors, axes])


def _form_pairs(vectors: Vectors) -> Ints:
    """Common inflected words, each with its lemma."""
    rows = np.arange(min(len(vectors), _WORDS_WITH_FORMS))
    lemma_rows = lemmas(vectors, rows)
    return np.c_[rows, lemma_rows][rows != lemma_rows]


def _power(symmetric: Floats, exponent: float) -> Floats:
    values, axes = np.linalg.eigh(symmetric)
    return axes * np.maximum(values, 1e-9) ** exponent @ axes.T
