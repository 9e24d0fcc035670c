"""What speaks for and against each candidate for a category, before it is weighed."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from lexcore.compute import Flags, Floats, Ints
from lexcore.data import Vectors
from lexcore.dictionaries.examples import Verdicts
from lexcore.dictionaries.traits import traits_of
from lexcore.expansion.profiles import Profiles
from lexcore.language.phrases import Terms
from lexcore.space.search import best_rows
from lexcore.space.whitening import WhiteRows, whitening_of

Clues = Iterator[tuple[str, Floats]]

CANDIDATES = 1000
_RANDOM_WORDS = 250
_VERDICT_NOISE, _OTHER_NOISE = 1.2, 1.0
_SHARPNESS, _RARITY_WIDTH = 2.0, 16
_RARITY_COST, _STEM_WORTH = 0.4, 1.0  # in standard deviations of the rough scores
_NEAREST = 3
_RIVAL_SHARE = 0.85


class Evidence:
    """A quick linear score picks the candidates from the whole table, and only they get every clue.

    `tables` holds the vectors, then their tuned version if there is one. The examples are the accepted words, and
    against them the rejected words, the other categories' entries and some ordinary words.
    """

    def __init__(
        self, tables: Sequence[Vectors], profiles: Profiles | None, verdicts: Verdicts, allowed: Flags, size: int
    ) -> None:
        self._traits, self._profiles, self._rival_names = traits_of(tables[0]), profiles, verdicts.rival_names
        random = Terms(self._traits.ordinary(_RANDOM_WORDS, without=verdicts.barred))
        kinds = [verdicts.accepted, verdicts.rejected, verdicts.rivals, random]
        sizes, examples = list(map(len, kinds)), sum(kinds[1:], kinds[0])
        self._accepted, _, self._rivals, _ = map(slice, np.cumsum(sizes) - sizes, np.cumsum(sizes))
        self._targets = np.repeat([1, 0, 0, 0], sizes).astype(np.float32)
        self._noise = np.repeat([_VERDICT_NOISE, _VERDICT_NOISE, _OTHER_NOISE, _OTHER_NOISE], sizes).astype(np.float32)
        self._known = examples.rows
        units = [examples.units(partial(_white_units, table)) for table in tables]
        self._among = np.mean([own @ own.T for own in units], axis=0)

        rough = self._rough_scores(tables, units)
        self.rows = best_rows(np.where(allowed, rough, -np.inf), size)
        self._rough = rough[self.rows]
        self._by_table = [_white(table, self.rows).cosines(own) for table, own in zip(tables, units, strict=True)]
        self._cosines = np.mean(self._by_table, axis=0)  # (examples, candidates)

    def clues(self) -> dict[str, Floats]:
        """Each clue has a number for each candidate."""
        return dict([*self._regressions(), *self._neighbours(), *self._spelling(), *self._grammar()])

    def rival_of(self, position: int) -> str:
        """The other category whose entries are about as near to this candidate as its own, if there is one."""
        cosines, names = self._cosines[:, position], np.array(self._rival_names)
        nearness = {name: float(_nearest(cosines[self._rivals][names == name])) for name in set(self._rival_names)}
        best = max(nearness, key=nearness.__getitem__, default="")
        return best if best and nearness[best] > _RIVAL_SHARE * _nearest(cosines[self._accepted]) else ""

    def _rough_scores(self, tables: Sequence[Vectors], units: list[Floats]) -> Floats:
        traits, accepted, weights = self._traits, self._known[self._accepted], self._fit(self._among)
        words = slice(len(traits.rarity))
        lines = [_white(table, words).cosines(weights @ own) for table, own in zip(tables, units, strict=True)]
        rarer = np.maximum(traits.rarity - traits.rarity[accepted].mean(), 0)
        kin = np.isin(traits.stems, traits.stems[accepted])
        return _standardised(np.sum(lines, axis=0)) + _STEM_WORTH * kin - _RARITY_COST * rarer

    def _fit(self, kernel: Floats) -> Floats:
        """The weights of a kernel ridge regression on as many of the examples as the kernel has."""
        targets, noise = self._targets[: len(kernel)], self._noise[: len(kernel)]
        return np.linalg.solve(kernel + np.diag(noise), targets - targets.mean())

    def _regressions(self) -> Clues:
        """A category has several clusters, which a kernel can hold and one centre cannot."""
        rarity, known, judged = self._traits.rarity, self._known, slice(self._rivals.stop)

        def kernel(cosines: Floats, rows: Ints) -> Floats:
            return np.exp(_SHARPNESS * (cosines - 1) - np.square(rarity[known, None] - rarity[rows]) / _RARITY_WIDTH)

        inner, outer = kernel(self._among, known), kernel(self._cosines, self.rows)
        yield "rough", self._rough
        yield "all examples", _standardised(self._fit(inner) @ outer)
        yield "verdicts", self._fit(inner[judged, judged]) @ outer[judged]
        inner, outer = (self._traits.likeness(known[judged], rows) for rows in (known[judged], self.rows))
        yield "shape", self._fit(inner) @ outer

    def _neighbours(self) -> Clues:
        for name, cosines in (("original", self._by_table[0]), ("tuned", self._by_table[-1])):
            yield f"{name} mean", cosines[self._accepted].mean(axis=0)
            yield f"{name} nearest", _nearest(cosines[self._accepted])

    def _spelling(self) -> Clues:
        traits, accepted = self._traits, self._known[self._accepted]
        # A word that is near an example and begins as it does is probably derived from it.
        same_stem = traits.stems[accepted, None] == traits.stems[self.rows]
        yield "stem", (same_stem * self._by_table[0][self._accepted]).max(axis=0)
        yield "rarity gap", np.abs(traits.rarity[self.rows] - traits.rarity[accepted].mean())
        yield "forms", traits.forms[self.rows]
        yield "plain", traits.is_plain[self.rows].astype(np.float32)

    def _grammar(self) -> Clues:
        if profiles := self._profiles:
            overlaps, roles = profiles.overlaps(self.rows, profiles.shared(self._known[self._accepted]))
            yield from zip(("part of speech", "entity", "dependency", "roles"), (*overlaps, roles), strict=True)


def _white(table: Vectors, rows: Ints | slice) -> WhiteRows:
    return WhiteRows(table, whitening_of(table), rows)


def _white_units(table: Vectors, rows: Ints) -> Floats:
    return _white(table, rows).units()


def _nearest(cosines: Floats) -> Floats:
    return np.sort(cosines, axis=0)[-_NEAREST:].mean(axis=0)


def _standardised(scores: Floats) -> Floats:
    return (scores - scores.mean()) / (scores.std() or 1)
