"""What every format is turned into: rows of cells, and what is known about each row."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from lexcore.compute import Flags, Ints
from lexcore.data import RELATIONS, Relation
from lexcore.io.tables.cells import Cells

NO_RELATION = -1
CODES: dict[Relation | None, int] = {None: NO_RELATION} | {relation: code for code, relation in enumerate(RELATIONS)}


class Line(NamedTuple):
    """A head word and its list or, if `grouped`, words that all pair with each other."""

    words: Sequence[str]
    relation: Relation | None = None
    grouped: bool = False


@dataclass(frozen=True)
class RelationRows:
    cells: Cells
    relations: Ints  # for each row, the code of its relation
    grouped: Flags  # for each row
    whole_words: bool = False  # no cell is a list

    @classmethod
    def of(cls, cells: Cells, grouped: bool = False) -> "RelationRows":
        return cls(cells, np.full(len(cells.widths), NO_RELATION, dtype=np.int8), np.full(len(cells.widths), grouped))

    @classmethod
    def from_lines(cls, lines: Iterable[Line], place: str, clean: Callable[[str], str] = str.strip) -> "RelationRows":
        relations, grouped = [], []

        def rows() -> Iterator[Sequence[str]]:
            for line in lines:
                relations.append(CODES[line.relation])
                grouped.append(line.grouped)
                yield line.words

        cells = Cells.from_rows(rows(), clean, place)
        return cls(cells, np.array(relations, dtype=np.int8), np.array(grouped, dtype=bool))

    def with_cells(self, cells: Cells) -> "RelationRows":
        return replace(self, cells=cells)

    def with_relations(self, codes: Ints) -> "RelationRows":
        """The same, with these relations for the rows that they speak of."""
        return replace(self, relations=np.where(codes == NO_RELATION, self.relations, codes))
