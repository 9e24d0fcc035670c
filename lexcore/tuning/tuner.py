"""The one way in to every method of tuning, and what a run returns."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import (
    Cache,
    Floats,
    Ints,
    Progress,
    fingerprint_of,
    frozen,
    map_blocks,
    one_blas_thread,
    portion,
    silent,
)
from lexcore.data import RELATIONS, Lexicon, Records, Relation, Tabular, Vectors
from lexcore.data.settings import PRESETS, WEIGHTS, Settings, describe
from lexcore.errors import LexcoreError
from lexcore.language.matching import Words, link, rows_of
from lexcore.resources.english import english_share, share_in_starter
from lexcore.tuning.bounded.model import Bounded
from lexcore.tuning.counter_fitting import CounterFitting
from lexcore.tuning.model import Costs, Diverged, Model, Selection, State, held_bytes
from lexcore.tuning.paper.model import Paper
from lexcore.tuning.retrofitting import Retrofitting

_MODELS: dict[str, type[Model]] = {
    "bounded": Bounded,
    "paper": Paper,
    "retrofitting": Retrofitting,
    "counter-fitting": CounterFitting,
}
FOREIGN = (
    "The lexicon is English and these vectors are not, so it was not applied: a shared spelling would get the English "
    "word's meaning. Load a lexicon in their language."
)
_LEAST_ENGLISH_TABLE = 0.5
_LEAST_ENGLISH_LEXICON = 0.8
_SAME = 0.9999  # the cosine between two copies of a vector
_PREPARING = 0.2  # the share of a progress bar that goes to preparing a model


@checked
def tune(
    vectors: Vectors, lexicon: Lexicon, settings: Settings = PRESETS["balanced"], *, progress: Progress = silent
) -> "Tuning":
    """Move synonyms together and antonyms apart. The tuned table is the result's `vectors`."""
    return Tuner(vectors, lexicon).run(settings, progress=progress)


class Tuner:
    """One table and one lexicon, with the work that runs on them share. Many threads may use it at once."""

    @checked
    def __init__(self, vectors: Vectors, lexicon: Lexicon) -> None:
        self.vectors = vectors
        self.is_foreign = _is_foreign(vectors, lexicon)
        self.links = link(vectors.vocabulary, lexicon)
        if self.is_foreign:
            self.links = self.links.firm_only()
        self._models = Cache({})

    @property
    def fingerprint(self) -> str:
        return fingerprint_of(self.vectors.fingerprint, self.links.fingerprint)

    @property
    def nbytes(self) -> int:
        """The memory held beside the table. It grows with the first run of each model."""
        return sum(map(held_bytes, [self.links, *self._models.results.values()]))

    @checked
    @one_blas_thread()
    def run(
        self, settings: Settings = PRESETS["balanced"], *, progress: Progress = silent, watch: Words = ()
    ) -> "Tuning":
        """Tune, and record the path of the words in `watch`."""
        model = self.model(settings.model, portion(progress, 0, _PREPARING))
        watched = model.select(rows_of(self.vectors, watch))
        warnings = list(self._warnings(settings, model))
        diverged = False
        costs = []
        trail = []
        try:
            for state, cost in model.sweeps(settings, portion(progress, _PREPARING, 1)):
                costs.append(cost)
                trail.append(state.shifts(watched))
        except Diverged as reason:
            warnings.append(str(reason))
            diverged = True
        progress(1)
        return Tuning(settings, self, tuple(costs), tuple(warnings), diverged, state, watched, np.array(trail))

    def forces(self, tuning: "Tuning", row: int) -> Floats:
        """The α, β, γ and δ forces on a word where the run ended, before strength blends it: (4, dimensions)."""
        return self.model(tuning.settings.model).forces(tuning.state, tuning.settings, row)

    def pair_weights(self, settings: Settings, row: int) -> dict[Relation, tuple[Ints, Floats]]:
        """A word's partners in each relation, and the share of β or γ that each gets, the heaviest first."""
        model = self.model(settings.model)
        weighted = {}
        for relation in RELATIONS:
            partners = self.links.partners(row, relation)
            weights = model.pair_weights(self.links, row, relation)
            order = np.argsort(-weights, kind="stable")
            weighted[relation] = partners[order], weights[order]
        return weighted

    def model(self, name: str, progress: Progress = silent) -> Model:
        return self._models.call(_MODELS[name], self.vectors, self.links, progress=progress)

    def _warnings(self, settings: Settings, model: Model) -> Iterator[str]:
        if self.is_foreign:
            yield FOREIGN
        elif not any(len(self.links.relations[relation]) for relation in model.relations):
            kinds = " or ".join(model.relations[:2])
            yield f"No {kinds} pair has both of its words in the vectors, so the lexicon has no effect."
        elif "gamma" in settings.used and not len(self.links.opposites):
            yield "No antonym pair has both of its words in the vectors, so γ has no effect."
        if settings.instability:
            yield settings.instability


@dataclass(frozen=True, eq=False, repr=False)
class Tuning(Tabular):
    """A finished run. It holds the result at full strength, and blends it with the original when asked."""

    settings: Settings
    tuner: Tuner
    sweep_costs: tuple[Costs, ...]
    warnings: tuple[str, ...]
    diverged: bool
    state: State
    watched: Selection
    watched_shifts: Floats

    def __repr__(self) -> str:
        return f"<Tuning: {self.settings.model}, strength {self.settings.strength:g}, {self.original!r}>"

    @property
    def original(self) -> Vectors:
        return self.tuner.vectors

    @property
    def fingerprint(self) -> str:
        return fingerprint_of(self.tuner.fingerprint, repr(self.settings), self.watched.rows)

    @cached_property
    def costs(self) -> Floats:
        """The α, β, γ and δ terms before the first sweep and after each. γ's is negative in LWET."""
        return frozen(np.array([costs() if callable(costs) else costs for costs in self.sweep_costs]))

    @cached_property
    def vectors(self) -> Vectors:
        """The whole tuned table. Only the paper's model leaves rows at other lengths than one."""
        return self.original.with_matrix(self.rows(np.arange(len(self.original))))

    @property
    def trail(self) -> Floats:
        """Where the watched words were before the first sweep and after each: (sweeps + 1, words, dimensions)."""
        later = (self.state.blend(self.watched, one, self.settings.strength) for one in self.watched_shifts[1:])
        return np.array([self.watched.original, *later])

    @property
    def nbytes(self) -> int:
        """The memory held now, which grows once `vectors` is built."""
        table = self.original.nbytes if "vectors" in vars(self) else 0
        return self.state.nbytes + self.watched_shifts.nbytes + table

    def table(self) -> Records:
        """The four terms of the cost, before the first sweep and after each."""
        return [{"sweep": at} | dict(zip(WEIGHTS, terms, strict=True)) for at, terms in enumerate(self.costs.tolist())]

    @checked
    @one_blas_thread()
    def rows(self, rows: Words) -> Floats:
        """The rows of `vectors` for some words or row numbers, without building the rest."""
        chosen = rows_of(self.original, rows)
        model = self._model
        matrix = np.empty((len(chosen), self.original.dimensions), dtype=np.float32)

        def fill(block: slice) -> None:
            matrix[block] = self.state.tuned(model.select(chosen[block]), self.settings.strength)

        map_blocks(fill, len(chosen))
        return matrix

    def converged(self) -> "Tuning":
        """This run, for whatever is computed from it. One that diverged may be looked at, but is refused here."""
        if self.diverged:
            raise LexcoreError(
                f"The tuning diverged ({describe(self.settings)}), so it gives no results. "
                "Lower γ or the number of sweeps, or choose the balanced preset."
            )
        return self

    def first_rows(self, count: int) -> Floats:
        """A small table is built whole, and kept for other uses."""
        return self.vectors.matrix if len(self.original) <= count else self.rows(np.arange(count))

    def causes(self, row: int) -> dict[str, Floats]:
        """Named parts that add up to a word's whole change."""
        return self.state.causes(self._model.select(np.array([row])), self.settings.strength)

    def at_strength(self, strength: float) -> "Tuning":
        """The same run at another strength, at no cost."""
        return replace(self, settings=replace(self.settings, strength=strength))

    @checked
    def transform(self, vectors: Vectors) -> Vectors:
        """Tune further words from the same space. One that the table holds already gets its row of `vectors`."""
        if vectors.dimensions != self.original.dimensions:
            raise LexcoreError(
                f"These vectors have {vectors.dimensions} dimensions, but the table has {self.original.dimensions}."
            )
        rows = self.original.vocabulary.rows(vectors.words)
        matrix = np.empty_like(vectors.matrix)

        def fill(block: slice) -> None:
            unit = vectors.unit(block)
            known = rows[block]
            tuned = matrix[block]
            is_new = (known < 0) | (np.vecdot(unit, self.original.unit(known)) < _SAME)
            tuned[~is_new] = self.rows(known[~is_new])
            if is_new.any():
                tuned[is_new] = self.state.tuned(self._model.select_new(unit[is_new]), self.settings.strength)

        map_blocks(fill, len(matrix))
        return vectors.with_matrix(matrix)

    @property
    def _model(self) -> Model:
        return self.tuner.model(self.settings.model)


def _is_foreign(vectors: Vectors, lexicon: Lexicon) -> bool:
    """A short list is applied whatever its language."""
    if len(lexicon.firm) == len(lexicon) or english_share(vectors.vocabulary) >= _LEAST_ENGLISH_TABLE:
        return False
    sample = lexicon.words[:: len(lexicon.words) // 1000 + 1]
    return share_in_starter(sample) >= _LEAST_ENGLISH_LEXICON
