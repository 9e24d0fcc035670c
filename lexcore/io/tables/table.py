"""A table and its columns. The header is found by the table's shape, unless the user says."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress, pairwise, zip_longest
from statistics import fmean
from typing import TypeVar

import numpy as np

from lexcore.compute import Flags, Ints
from lexcore.errors import LexcoreError
from lexcore.io.reading import SHOWN_ROWS, SPACES, ChoiceNeeded, Reading
from lexcore.io.tables import limits
from lexcore.io.tables.grid import EMPTY, Grid, Row, ranges
from lexcore.io.tables.labels import is_missing, is_number, is_part_of_speech, number_of, plain, share
from lexcore.wording import counted, quoted

SAMPLE_ROWS = 200
_MOST_TITLES = 100
_MOST_FULL_TITLES = 5
_MOST_COLUMNS = 1_000
_FEW_COLUMNS = 3
_LONGEST_TERM = 60
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2},\d{3}")
_TOTAL = re.compile(r"(?:grand )?totals?|sum|summe|gesamt|mean|average")
_Key = TypeVar("_Key")


@dataclass(frozen=True)
class Table:
    place: str  # for messages: the file's name in quotes, and the sheet's
    name: str  # the sheet's, or else the file's without its suffix
    reading: Reading
    grid: Grid
    numbers: Ints  # the grid's rows that belong here, counting from 0; none is blank
    header: Row = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.numbers)

    def rows(self) -> Iterator[Row]:
        return map(self.grid.row, self.numbers.tolist())

    def row(self, position: int) -> Row:
        return self.grid.row(self.numbers[position])

    def top(self, count: int) -> list[Row]:
        return list(self.where(slice(count)).rows())

    def where(self, kept: Flags | Ints | slice) -> "Table":
        return replace(self, numbers=self.numbers[kept])

    def split(self, marks: Mapping[int, _Key], first: _Key) -> dict[_Key, "Table"]:
        """The rows under each key. A marked position is dropped, and gives its key to the rows below it."""
        if not marks:
            return {first: self}
        stretches = defaultdict(list)
        for start, end in pairwise([-1, *sorted(marks), len(self)]):
            stretches[marks.get(start, first)].append(self.numbers[start + 1 : end])
        return {key: replace(self, numbers=np.concatenate(rows)) for key, rows in stretches.items()}

    def filled_cells(self, columns: list[int]) -> tuple[Ints, Ints]:
        """The ids of the cells in these columns that are not empty, row after row, and how many each row has."""
        if len(columns) <= _FEW_COLUMNS or columns != sorted(columns):
            limits.CELLS.check(len(columns) * len(self), self.place)
            ids = [self.grid.column(number, self.numbers) for number in columns]
            cells = np.column_stack(ids).ravel()
            lengths = np.add.reduce([one != EMPTY for one in ids], dtype=np.int32)
            return cells if cells.all() else cells.compress(cells != EMPTY), lengths
        cells, numbers = self._all_cells()
        is_kept = (cells != EMPTY) & np.isin(numbers, columns)
        return cells[is_kept], np.add.reduceat(is_kept, np.flatnonzero(numbers == 0), dtype=np.int32)

    def only(self, columns: list["Column"]) -> "Table":
        """A table of just these columns, in this order."""
        limits.CELLS.check(len(columns) * len(self.grid.widths), self.place)
        every_row = np.arange(len(self.grid.widths))
        ids = np.column_stack([self.grid.column(column.number, every_row) for column in columns])
        grid = Grid(self.grid.texts, ids.ravel(), np.arange(0, ids.size + 1, len(columns)))
        header = [column.name for column in columns] if self.header else []
        return replace(self, grid=grid, numbers=self.numbers[grid.filled[self.numbers] > 0], header=header)

    @cached_property
    def sample(self) -> list[Row]:
        """Rows from all over the table, since the top of a sorted one is not typical."""
        return list(self.where(slice(None, None, len(self) // SAMPLE_ROWS + 1)).rows())

    @cached_property
    def width(self) -> int:
        return max(len(self.header), self.widths.max(initial=0))

    @cached_property
    def columns(self) -> list["Column"]:
        """Those with a heading or a cell."""
        every = [Column(self, number) for number in range(min(self.width, max(len(self.header), _MOST_COLUMNS)))]
        if all(column.name or column.sample for column in every):
            return every
        cells, numbers = self._all_cells()
        filled = np.bincount(numbers[cells != EMPTY], minlength=len(every))
        return [column for column in every if column.name or filled[column.number]]

    @property
    def widths(self) -> Ints:
        """How many cells each row has, the empty ones too."""
        return self.grid.widths.take(self.numbers)

    def headed(self, names_columns: Callable[[Row], bool], usually: bool | None = False) -> "Table":
        """The same below its titles and header, and without a row of totals.

        Only the first full row can be the header. If its cells do not show whether it is, `names_columns` may know its
        headings. Failing that, `usually` decides, and None asks.
        """
        if self.header or not len(self):
            return self.with_header(self.header, may_repeat=False)
        start = self._first_full_row(names_columns)
        is_header = self._is_header(start, names_columns)
        if is_header is None:
            is_header = usually
        if is_header is None:
            question = f"Cannot tell whether the first row of {self.place} is a header."
            answers = {"It is a header": True, "It is data": False}
            raise ChoiceNeeded(question, "Choose header or no header.", "header", answers, self.reading)
        if not is_header:
            if not self._follows_blank(start):  # Then only lone cells are titles.
                start = int(np.argmax(self.grid.filled[self.numbers[: start + 1]] > 1))
            return self.below_titles(start).with_header([])._without_total()
        end = start + 1
        if self._continues_header(start + 1):
            end += 1
        elif self._continues_header(start):
            start -= 1
        header = _joined(self.row(start), self.row(end - 1)) if end - start > 1 else self.row(start)
        body = self.below_titles(start).where(slice(end - start, None))
        is_short = len(body) and body.widths.min() > self.widths[end - 1]
        if is_short and any(column.holds_numbers for column in body.columns):  # as R writes row numbers
            self.reading.notes.append(f"The header of {self.place} is too short to name its columns, so it is unused.")
            header = [""] * len(header)
        return body.with_header(header)._without_total()

    def below_titles(self, count: int) -> "Table":
        if count:
            title = quoted(" ".join(filter(None, self.row(0))))
            self.reading.notes.append(f"Skipped {counted(count, 'row')} above the table in {self.place}, from {title}.")
        return self.where(slice(count, None))

    def refuse_faults(self, is_faulty: Iterable[bool], wanted: str) -> None:
        """Names the first faulty row, for data in which a dropped row would change a result."""
        if not len(self):
            raise LexcoreError(f"{self.place} has no rows. Each should be {wanted}.")
        for number in compress(self.numbers.tolist(), is_faulty):
            shown = quoted(" ".join(filter(None, self.grid.row(number))))
            raise LexcoreError(f"Row {number + 1:,} of {self.place} is not {wanted}: {shown}. Mend or delete it.")

    def with_header(self, header: Row, may_repeat: bool = True) -> "Table":
        """Under this header, and without the rows that repeat it."""
        table = replace(self, header=header)
        if may_repeat and len(header) > 1 and header[1] in self.grid.texts:
            alike = Column(self, 1).ids == self.grid.texts.index(header[1])
            alike[:1] = False  # Right under its name, a category may well have that word first.
            names = list(filter(None, header))
            repeats = [at for at in np.flatnonzero(alike).tolist() if list(filter(None, self.row(at))) == names]
            table = replace(table, numbers=np.delete(self.numbers, repeats)) if repeats else table
        self.reading.header = bool(header)
        self.reading.headings = [column.label for column in table.columns]
        self.reading.cells = []
        self.reading.show_cells(filter(None, [header, *table.top(SHOWN_ROWS)]))
        return table

    def _all_cells(self) -> tuple[Ints, Ints]:
        """Each cell's id and the number of its column, row after row."""
        return self.grid.ids.take(ranges(self.grid.starts.take(self.numbers), self.widths)), ranges(0, self.widths)

    def _first_full_row(self, names_columns: Callable[[Row], bool]) -> int:
        """Titles are narrower than the table, or stand above a blank row and a header."""
        filled = self.grid.filled[self.numbers[:SAMPLE_ROWS]].tolist()
        usual = Counter(reversed(filled)).most_common(1)[0][0]
        opening = self.top(_MOST_TITLES)
        full = [at for at, row in enumerate(opening) if len(row) >= usual and 2 * filled[at] > usual]
        if not full or (names_columns(opening[full[0]]) and not self._follows_blank(full[0] + 1)):
            return min(full, default=0)
        is_data = self._looks_like_header(full[0], names_columns) is False
        for at in full[1:_MOST_FULL_TITLES]:
            if not is_data and self._follows_blank(at) and self._looks_like_header(at, names_columns):
                return at
        # A header may leave the last columns unnamed.
        above = full[0] - 1
        return above if above >= 0 and filled[above] > 1 and names_columns(opening[above]) else full[0]

    def _continues_header(self, position: int) -> bool:
        """Whether a row is like `,M,SD,M,SD` under `Word,Valence,,Arousal,`, whose names span several columns."""
        if not 0 < position < len(self) - 1 or self._follows_blank(position):
            return False
        upper = self.row(position - 1)
        lower = self.row(position)
        has_spans = sum(map(bool, upper)) > 1 and len(upper) <= len(lower) and "" in upper
        is_names = not any(map(is_number, lower)) and any(map(is_number, self.row(position + 1)))
        return has_spans and is_names and len(set(lower)) < len(lower)

    def _follows_blank(self, position: int) -> bool:
        return 0 < position < len(self) and self.numbers[position] > self.numbers[position - 1] + 1

    def _is_header(self, position: int, names_columns: Callable[[Row], bool]) -> bool | None:
        choices = self.reading.choices
        if choices.header is not None:
            return choices.header
        named = {name.casefold() for name in choices.columns if not name.isdigit()}
        if any(cell.casefold() in named for cell in self.row(position)):
            return True
        return self._looks_like_header(position, names_columns)

    def _looks_like_header(self, position: int, names_columns: Callable[[Row], bool]) -> bool | None:
        top = self.row(position)
        if self.reading.separator == SPACES and is_number(top[-1]):
            return False  # A phrase may have pushed its number to the right.
        below = self.where(slice(position + 1, None))
        columns = [Column(below, number) for number in range(min(len(top), _MOST_COLUMNS))]
        above_numbers = [top[column.number] for column in columns if column.holds_numbers]
        if any(not is_number(cell) and not is_missing(cell) for cell in above_numbers):
            return True
        if len(top) > 1 and not top[0] and all(top[1:]) and columns[0].sample:  # as pandas and R write an index
            return True
        if any(above_numbers):
            return False
        if names_columns(top):
            return True
        repeating = [column for column in columns if 2 * len(set(column.sample)) <= len(column.sample) + 1]
        return False if any(top[column.number] in column.sample for column in repeating) else None

    def _without_total(self) -> "Table":
        last = self.row(-1) if len(self) > 2 else []
        words = [cell for cell in last if cell and not is_number(cell)]
        if len(words) != 1 or not _TOTAL.fullmatch(plain(words[0])):
            return self
        body = self.where(slice(-1))
        for number, cell in enumerate(last):
            given = [one for one in map(number_of, Column(body, number).cells) if one is not None]
            totals = (sum(given), fmean(given)) if given else ()
            if any(math.isclose(number_of(cell) or math.nan, total, rel_tol=1e-3) for total in totals):
                self.reading.notes.append(f"Left out the last row of {self.place}, which holds totals.")
                return body
        return self


@dataclass(frozen=True, eq=False)
class Column:
    table: Table
    number: int  # counting from 0

    @property
    def name(self) -> str:
        return cell_at(self.table.header, self.number)

    @property
    def label(self) -> str:
        """What to choose it by: its heading if that will do, or else its number."""
        is_clear = any(map(str.isalpha, self.name)) and self.table.header.count(self.name) == 1
        return self.name if is_clear else str(self.number + 1)

    @cached_property
    def ids(self) -> Ints:
        return self.table.grid.column(self.number, self.table.numbers)

    @cached_property
    def cells(self) -> list[str]:
        """One for each row."""
        return list(map(self.table.grid.texts.__getitem__, self.ids.tolist()))

    @cached_property
    def distinct(self) -> list[str]:
        """Each text that is in it, once."""
        return list(map(self.table.grid.texts.__getitem__, self._distinct_ids.tolist()))

    @cached_property
    def _distinct_ids(self) -> Ints:
        is_used = np.zeros(len(self.table.grid.texts), dtype=bool)
        is_used[self.ids] = True
        is_used[EMPTY] = False
        return np.flatnonzero(is_used)

    def map(self, value: Callable[[str], int]) -> Ints:
        """A small number for each row, worked out once for each distinct text. An empty cell gets 0."""
        values = np.zeros(len(self.table.grid.texts), dtype=np.int8)
        values[self._distinct_ids] = list(map(value, self.distinct))
        return values.take(self.ids)

    @cached_property
    def sample(self) -> list[str]:
        """Its cells in the table's sample, without the empty ones."""
        return list(filter(None, (cell_at(row, self.number) for row in self.table.sample)))

    @cached_property
    def holds_numbers(self) -> bool:
        return share(is_number, (cell for cell in self.sample if not is_missing(cell))) > 0.5

    @cached_property
    def holds_words(self) -> bool:
        """Words and short phrases, as opposed to numbers, parts of speech and sentences."""
        return share(_is_term, self.sample) > 0.5 and not self.holds_no_words

    @property
    def holds_no_words(self) -> bool:
        return share(is_number, self.sample) > 0.8 or share(is_part_of_speech, self.sample) > 0.8

    def as_numbers(self) -> list[float | None]:
        """One for each row, or None where it is missing. Anything else is refused."""
        with_comma = [cell for cell in self.distinct if "," in cell and is_number(cell)]
        if with_comma and all(map(_THOUSANDS.fullmatch, with_comma)):
            raise LexcoreError(
                f"Cannot tell whether the comma of {quoted(with_comma[0])} in {self.table.place} marks decimals or "
                "thousands. Write decimals with a point, and thousands with no mark."
            )
        faults = (not is_number(cell) and not is_missing(cell) for cell in self.cells)
        self.table.refuse_faults(faults, f"a row with a number in column {quoted(self.label)}")
        return list(map(number_of, self.cells))


def cell_at(row: Sequence[str], number: int) -> str:
    return row[number] if number < len(row) else ""


def _joined(upper: Row, lower: Row) -> Row:
    names = []
    spanning = ""
    for above, below in zip_longest(upper, lower, fillvalue=""):
        spanning = above or spanning
        names.append(f"{spanning} {below}".strip())
    return names


def _is_term(cell: str) -> bool:
    if any(map(str.isalpha, cell)):
        return len(cell) <= _LONGEST_TERM and not is_number(cell)
    return not is_missing(cell) and not any(map(str.isdigit, cell))  # an emoticon
