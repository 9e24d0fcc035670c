"""What results have in common: each can be had as a table."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

from lexcore.compute import Floats, Ints
from lexcore.data.records import Records

if TYPE_CHECKING:
    from pandas import DataFrame

_Item = TypeVar("_Item")


class Tabular(ABC):
    @abstractmethod
    def table(self) -> Records: ...

    def to_frame(self) -> "DataFrame":
        from pandas import DataFrame

        return DataFrame(self.table())

    def _repr_html_(self) -> str:
        """What a notebook shows."""
        return self.to_frame().to_html(index=False, float_format="{:.3f}".format, na_rep="", max_rows=60, border=0)


@dataclass(frozen=True, eq=False)
class ScoredWords(Tabular):
    words: list[str]
    rows: Ints = field(repr=False)
    scores: Floats = field(repr=False)

    def table(self) -> Records:
        return [{"word": word, "score": score} for word, score in zip(self.words, self.scores.tolist(), strict=True)]


class ResultList(list[_Item], Tabular):
    """A list of dataclasses, with a row for each."""

    def table(self) -> Records:
        return [dict(vars(item)) for item in self]
