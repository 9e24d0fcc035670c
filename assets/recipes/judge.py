"""What the starter vectors say about a pair that WordNet proposes."""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path

import numpy as np

from lexcore.compute import unit_rows
from lexcore.data import Pair, Vectors

_LINES = Path(__file__).with_name("people.txt").read_text(encoding="utf-8").splitlines()
PEOPLE = [line.split() for line in _LINES if not line.startswith("#")]
GENDERED = [("he", "she"), ("his", "her"), ("man", "woman"), ("father", "mother")]
MOST_GENDERED = 0.3  # the cosine with that direction beyond which two words are counterparts, as king and queen are
COMMON_WORDS, FAMILIAR_NEIGHBOURS = 15_000, 2000


class Judge:
    def __init__(self, vectors: Vectors) -> None:
        points = vectors.unit(slice(None)).astype(np.float64)
        centred = unit_rows(points - points.mean(axis=0))
        self._index, self._points, self._centred = vectors.vocabulary.index, points, centred
        self._gender = unit_rows(sum(map(self._difference, GENDERED)))
        self._usable = self._index.keys() - chain(*PEOPLE)
        blocks = np.array_split(centred[:COMMON_WORDS], 30)
        self._reach = np.concatenate(
            [np.partition(block @ centred.T, -FAMILIAR_NEIGHBOURS)[:, -FAMILIAR_NEIGHBOURS].copy() for block in blocks]
        )

    def near(self, least_cosine: float, *sources: Iterable[Pair]) -> set[Pair]:
        pairs = {(min(pair), max(pair)) for pair in chain(*sources) if self._usable.issuperset(pair)}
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
