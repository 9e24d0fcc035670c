"""What a run of tuning returns."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Floats, Ints, fingerprint_of, map_blocks, one_blas_thread
from lexcore.data import Records, Tabular, Vectors
from lexcore.data.settings import WEIGHTS, Settings
from lexcore.language.matching import Words, rows_of
from lexcore.tuning.model import State, held_bytes

if TYPE_CHECKING:
    from lexcore.tuning.tuner import Tuner

_SHORTEST = 1e-6


@dataclass(frozen=True, eq=False, repr=False)
class Tuning(Tabular):
    """A finished run. It holds the result at full strength, and blends it with the original when asked."""

    settings: Settings
    tuner: "Tuner"
    costs: Floats  # the α, β, γ and δ terms before the first sweep and after each; γ's is negative in LWET
    warnings: tuple[str, ...]
    diverged: bool
    state: State
    watched: Ints
    watched_shifts: Floats

    def __repr__(self) -> str:
        return f"<Tuning: {self.settings.model}, strength {self.settings.strength:g}, {self.original!r}>"

    @property
    def original(self) -> Vectors:
        return self.tuner.vectors

    @property
    def fingerprint(self) -> str:
        return fingerprint_of(self.tuner.fingerprint, repr(self.settings), self.watched)

    @cached_property
    def vectors(self) -> Vectors:
        """The whole tuned table. Only the paper's model leaves rows at other lengths than one."""
        matrix = np.empty_like(self.original.matrix)

        def fill(block: slice) -> None:
            matrix[block] = self.rows(np.arange(block.start, block.stop))

        map_blocks(fill, len(matrix))
        return self.original.with_matrix(matrix)

    @property
    def trail(self) -> Floats:
        """Where the watched words were before the first sweep and after each: (sweeps + 1, words, dimensions)."""
        return self._blend(self.original.unit(self.watched), self.watched_shifts)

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
        chosen = rows_of(self.original, rows)
        original = self.original.unit(chosen)
        return self._blend(original, self.state.shifts(chosen, original))

    def at_strength(self, strength: float) -> "Tuning":
        """The same run at another strength, at no cost."""
        return replace(self, settings=replace(self.settings, strength=strength))

    def _blend(self, original: Floats, shifts: Floats) -> Floats:
        blended = self.settings.strength * shifts
        blended += original
        lengths = np.sqrt(np.vecdot(blended, blended))
        # Where the two cancel, the word keeps the direction that it had.
        if (lost := lengths < _SHORTEST).any():
            blended[lost], lengths[lost] = _SHORTEST * np.broadcast_to(original, blended.shape)[lost], _SHORTEST
        if self.settings.model != "paper":
            blended /= lengths[..., None]
        return blended
