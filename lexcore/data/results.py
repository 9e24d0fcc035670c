"""What results have in common: each can be had as a table."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar, cast

from lexcore.compute import Floats, Ints
from lexcore.data.records import Cell, Records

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
    """A list that is a table too. Tuples need `columns` to name their parts."""

    def __init__(self, items: Iterable[_Item] = (), columns: Sequence[str] = ()) -> None:
        super().__init__(items)
        self._columns = columns

    def table(self) -> Records:
        return [record for item in self for record in self._records(item)]

    def _records(self, item: object) -> Records:
        if isinstance(item, Tabular):
            return item.table()
        if isinstance(item, tuple):
            return [dict(zip(self._columns, item, strict=True))]
        return [dict(item if isinstance(item, dict) else vars(item))]


class ResultDict(dict[str, _Item], Tabular):
    """Named results or numbers, as one table. The names go in the column `key`, and numbers in `value`."""

    def __init__(self, items: Mapping[str, _Item], key: str, value: str = "value") -> None:
        super().__init__(items)
        self._key = key
        self._value = value

    def table(self) -> Records:
        table: Records = []
        for name, item in self.items():
            records = item.table() if isinstance(item, Tabular) else [{self._value: cast(Cell, item)}]
            table += [{self._key: name, **record} for record in records]
        return table
