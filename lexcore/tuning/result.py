"""What a run of tuning returns."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Floats, fingerprint_of, frozen, map_blocks, one_blas_thread
from lexcore.data import Records, Tabular, Vectors
from lexcore.data.settings import WEIGHTS, Settings, describe
from lexcore.errors import LexcoreError
from lexcore.language.matching import Words, rows_of
from lexcore.tuning.model import Costs, Model, Selection, State, held_bytes

if TYPE_CHECKING:
    from lexcore.tuning.tuner import Tuner

_SAME = 0.9999  # the cosine between two copies of a vector


@dataclass(frozen=True, eq=False, repr=False)
class Tuning(Tabular):
    """A finished run. It holds the result at full strength, and blends it with the original when asked."""

    settings: Settings
    tuner: "Tuner"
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
        return held_bytes(self.state) + self.watched_shifts.nbytes + table

    def table(self) -> Records:
        """The four terms of the cost, before the first sweep and after each."""
        return [{"sweep": at} | dict(zip(WEIGHTS, terms, strict=True)) for at, terms in enumerate(self.costs.tolist())]

    @checked
    @one_blas_thread()
    def rows(self, rows: Words) -> Floats:
        """The rows of `vectors` for some words or row numbers, without building the rest."""
        chosen, model = rows_of(self.original, rows), self._model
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
        rows, matrix = self.original.vocabulary.rows(vectors.words), np.empty_like(vectors.matrix)

        def fill(block: slice) -> None:
            unit, known, tuned = vectors.unit(block), rows[block], matrix[block]
            is_new = (known < 0) | (np.vecdot(unit, self.original.unit(known)) < _SAME)
            tuned[~is_new] = self.rows(known[~is_new])
            if is_new.any():
                tuned[is_new] = self.state.tuned(self._model.select_new(unit[is_new]), self.settings.strength)

        map_blocks(fill, len(matrix))
        return vectors.with_matrix(matrix)

    @property
    def _model(self) -> Model:
        return self.tuner.model(self.settings.model)
