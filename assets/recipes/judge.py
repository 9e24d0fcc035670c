"""What the starter vectors say about a pair that WordNet proposes."""

from collections.abc import Iterable

import numpy as np

from assets.recipes.people import GROUP_WORDS
from lexcore.compute import unit_rows
from lexcore.data import Pair, Vectors

GENDERED = [("he", "she"), ("his", "her"), ("man", "woman"), ("father", "mother")]
MOST_GENDERED = 0.3  # the cosine with that direction beyond which two words are counterparts, as king and queen are
COMMON_WORDS = 15_000
FAMILIAR_NEIGHBOURS = 2000


class Judge:
    def __init__(self, vectors: Vectors) -> None:
        self._index = vectors.vocabulary.index
        self._usable = self._index.keys() - GROUP_WORDS
        self._points = vectors.unit(slice(None)).astype(np.float64)
        self._centred = unit_rows(self._points - self._points.mean(axis=0))
        self._gender = unit_rows(sum(map(self._difference, GENDERED)))
        # For each common word, the cosine to the last of its familiar neighbours.
        self._reach: list[float] = []
        for block in np.array_split(self._centred[:COMMON_WORDS], 30):
            cosines = np.partition(block @ self._centred.T, -FAMILIAR_NEIGHBOURS)
            self._reach += cosines[:, -FAMILIAR_NEIGHBOURS].tolist()

    def near(self, proposed: Iterable[Pair], least_cosine: float) -> set[Pair]:
        pairs = {(min(pair), max(pair)) for pair in proposed if self._usable.issuperset(pair)}
        return {pair for pair in pairs if np.dot(*self._points[self._rows(pair)]) >= least_cosine}

    def familiar(self, pairs: Iterable[Pair]) -> set[Pair]:
        """A common word's partner that is not among its neighbours comes from a sense that few people mean."""

        def is_familiar(commoner: int, rarer: int) -> bool:
            return commoner >= COMMON_WORDS or self._centred[commoner] @ self._centred[rarer] >= self._reach[commoner]

        return {pair for pair in pairs if is_familiar(*sorted(self._rows(pair)))}

    def is_about_people(self, pair: Pair | None) -> bool:
        if pair is None or not self._index.keys() >= set(pair):
            return False
        return not self._usable.issuperset(pair) or abs(self._difference(pair) @ self._gender) >= MOST_GENDERED

    def _difference(self, pair: Pair) -> np.ndarray:
        return unit_rows(np.subtract(*self._points[self._rows(pair)]))

    def _rows(self, pair: Pair) -> list[int]:
        return [self._index[word] for word in pair]
