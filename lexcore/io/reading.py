"""What the user chose about reading a file, and a record of how it was read."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice

from lexcore.data import Records
from lexcore.errors import LexcoreError
from lexcore.io.text import codec_named, decode, detect_encoding
from lexcore.wording import counted, examples, quoted

Columns = str | Sequence[str | int]

SPACES = " "
SEPARATOR_NAMES = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas", SPACES: "spaces"}
SHOWN_ROWS = 5
_MOST_OPENING_ROWS = 20
_SHOWN_CELLS = 30
_SHOWN_CHARACTERS = 60
_MOST_COLUMNS = 70_000
_SPAN = re.compile(r"(\d{1,9})(?:(-)(\d{0,9}))?")


@dataclass(frozen=True)
class Choices:
    """Whatever is chosen is not guessed. A column is a name in the header, a number from 1, or a span such as `3-`."""

    encoding: str | None = None
    separator: str | None = None
    columns: tuple[str, ...] = ()
    header: bool | None = None  # whether the first row is one
    sheet: str | None = None

    @classmethod
    def of(
        cls,
        encoding: str | None = None,
        separator: str | None = None,
        columns: Columns | None = None,
        header: bool | None = None,
        sheet: str | None = None,
    ) -> "Choices":
        signs = {spelling: sign for sign, name in SEPARATOR_NAMES.items() for spelling in (name, name[:-1])}
        if separator and re.search(r'["\0\r\n\ud800-\udfff]', separator):
            raise LexcoreError("A separator cannot hold a quotation mark or a line break. Choose another.")
        listed = columns.split(",") if isinstance(columns, str) else map(str, columns or ())
        return cls(
            codec_named(encoding) if encoding else None,
            (signs | {"\\t": "\t"}).get(separator, separator) if separator else None,
            tuple(filter(None, map(str.strip, listed))),
            header,
            sheet,
        )

    def locate(self, rows: Sequence[Sequence[str]], place: str) -> tuple[list[int], int | None]:
        """The chosen columns, counting from 0, and which of these first rows is the header, if one is named."""
        names = {column.casefold() for column in self.columns if not _SPAN.fullmatch(column)}
        opening = [[cell.casefold() for cell in row] for row in rows[:_MOST_OPENING_ROWS]]
        header = next((at for at, row in enumerate(opening) if names <= set(row)), None) if names else None
        if names and header is None:
            raise LexcoreError(f"{place} has no header with {examples(sorted(names))}. Choose the columns by number.")
        width = max(map(len, rows), default=0)
        numbers = []
        for column in self.columns:
            span = _SPAN.fullmatch(column)
            if not span:
                numbers.append(opening[header or 0].index(column.casefold()))
                continue
            first = int(span[1])
            last = int(span[3] or width) if span[2] else first
            if not 1 <= first <= last <= min(width, _MOST_COLUMNS):
                raise LexcoreError(
                    f"{place} has {counted(width, 'column')}, so it has no {quoted(column)}. "
                    "Count from 1, and check the separator."
                )
            numbers += range(first - 1, last)
        if len(set(numbers)) < len(numbers):
            raise LexcoreError("A column is chosen twice. Choose each once.")
        return numbers, header


@dataclass
class Reading:
    """How one file was read. It is filled in along the way, so after a refusal it shows how far the reading came."""

    name: str
    choices: Choices = Choices()
    format: str = ""
    encoding: str = ""
    separator: str = ""
    layout: str = ""
    header: bool | None = None
    sheets: list[str] = field(default_factory=list)  # all that could be chosen
    headings: list[str] = field(default_factory=list)  # of all the columns that could be chosen
    columns: list[str] = field(default_factory=list)  # those that were used
    summary: str = ""  # what came of it, as in “10,222 ratings, from happiness_average”
    cells: list[list[str]] = field(default_factory=list)  # the first rows, as they were split
    rows: Records = field(default_factory=list)  # the first rows, as they were understood
    notes: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        parts = {
            "Format": self.format,
            "Layout": self.layout,
            "Encoding": self.encoding,
            "Separator": SEPARATOR_NAMES.get(self.separator, self.separator),
            "Columns": ", ".join(self.columns),
        }
        return " ".join(f"{name}: {value}." for name, value in parts.items() if value)

    def decode(self, content: bytes, declared: str | None = None) -> str:
        """The text of the file. `declared` is the encoding that the file itself names, if any."""
        self.encoding = codec_named(self.choices.encoding or declared or detect_encoding(self.name, content))
        return decode(self.name, content, self.encoding, self.notes)

    def show_cells(self, rows: Iterable[Sequence[str]]) -> None:
        shown = islice(rows, SHOWN_ROWS)
        self.cells = self.cells or [[cell[:_SHOWN_CHARACTERS] for cell in row[:_SHOWN_CELLS]] for row in shown]

    def show_columns(self, numbers: Sequence[int], names: Sequence[str] = ()) -> None:
        """Each by its name if it has one, or else by its number."""
        shown = [names[at] if at < len(names) and names[at] else str(at + 1) for at in numbers]
        self.columns = shown if len(shown) <= 6 else [*shown[:3], "…", shown[-1]]


class ChoiceNeeded(LexcoreError):
    """A file can be read in several ways. Ask again, with one of the values of `choices` for the argument `option`.

    `choices` is keyed by what to call each answer, and `preview` holds the file's first rows.
    """

    def __init__(
        self, question: str, advice: str, option: str, choices: Mapping[str, object], reading: Reading
    ) -> None:
        super().__init__(f"{question} {advice}")
        self.question = question
        self.option = option
        self.choices = dict(choices)
        self.preview = reading.cells


OnReading = Callable[[Reading], object] | None


@contextmanager
def recorded(name: str, choices: Choices, on_reading: OnReading) -> Iterator[Reading]:
    """A record for a reader to fill in, which goes to `on_reading` whether or not the file is refused."""
    reading = Reading(name, choices)
    try:
        yield reading
    finally:
        if on_reading:
            on_reading(reading)
