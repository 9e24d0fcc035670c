"""Texts, and what else their owner knows about each."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from lexcore.compute import fingerprint_of
from lexcore.data.records import Records
from lexcore.data.results import Tabular
from lexcore.errors import LexcoreError
from lexcore.wording import counted, examples, quoted


@dataclass(frozen=True, eq=False, repr=False)
class Documents(Tabular):
    """Iterating gives the texts. Each of `columns` has a cell for each text."""

    name: str
    columns: Mapping[str, tuple[str, ...]]
    text_column: str = "text"
    notes: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        self.column(self.text_column)
        if len(set(map(len, self.columns.values()))) > 1:
            raise LexcoreError("Every column must have one cell for each text.")

    def __len__(self) -> int:
        return len(self.texts)

    def __iter__(self) -> Iterator[str]:
        return iter(self.texts)

    def __repr__(self) -> str:
        return f"<Documents: {counted(len(self), 'text')}>"

    @property
    def texts(self) -> tuple[str, ...]:
        return self.columns[self.text_column]

    @property
    def others(self) -> dict[str, tuple[str, ...]]:
        return {name: cells for name, cells in self.columns.items() if name != self.text_column}

    @cached_property
    def fingerprint(self) -> str:
        columns = (fingerprint_of(name, *cells) for name, cells in self.columns.items())
        return fingerprint_of(self.name, self.text_column, *self.notes, *columns)

    def column(self, name: str) -> tuple[str, ...]:
        if name not in self.columns:
            raise LexcoreError(f"There is no column {quoted(name)}. Choose from {examples(self.columns, 8)}.")
        return self.columns[name]

    def table(self) -> Records:
        return [dict(zip(self.columns, cells, strict=True)) for cells in zip(*self.columns.values(), strict=True)]


def distinct_names(names: Iterable[str]) -> list[str]:
    """A name that is taken gets a number, so that no column hides another."""
    taken: dict[str, None] = {}
    for name in names:
        free = name
        number = 1
        while free in taken:
            number += 1
            free = f"{name} ({number})"
        taken[free] = None
    return list(taken)
