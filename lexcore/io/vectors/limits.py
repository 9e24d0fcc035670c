"""How much a vector file may hold, and how much of one a caller wants."""

from dataclasses import dataclass, field

from lexcore.arguments import check_count
from lexcore.compute import Progress, silent
from lexcore.errors import LexcoreError
from lexcore.io.reading import Reading
from lexcore.io.sources import size_in_words
from lexcore.wording import counted, quoted

MOST_BYTES = 12 * 10**9
MOST_WORDS = 20_000_000
MOST_DIMENSIONS = 65_536
LONGEST_LINE = 2_000_000
BYTES_PER_WORD = 160  # Its string and its place in the index, without its letters.
_FILE_BYTES_PER_MATRIX_BYTE = 8  # The longest usual spelling of a four-byte number has 26 characters.
_READ_FEWER = "Read only the first words, or use a smaller file."


@dataclass(frozen=True)
class ReadOptions:
    """What the caller asks of a reader."""

    first: int | None = None
    most_bytes: int = MOST_BYTES
    progress: Progress = silent
    reading: Reading = field(default_factory=lambda: Reading(""))

    def __post_init__(self) -> None:
        if self.first is not None:
            check_count("The number of words to read", self.first, 1)

    @property
    def most_file_bytes(self) -> int:
        return self.most_bytes * _FILE_BYTES_PER_MATRIX_BYTE + 4 * LONGEST_LINE

    def wanted(self, rows: int) -> int:
        """How many of so many rows are to be read."""
        return min(rows, self.first or rows)

    def note_cut(self, rows: int | None) -> None:
        """Say so if `first` leaves out some of these rows, or of a number that is not known."""
        if self.first and (rows is None or rows > self.first):
            total = f" of {rows:,}" if rows else ""
            self.reading.notes.append(f"Read only the first {counted(self.first, 'word')}{total}.")

    def check_matrix(self, name: str, rows: int, dimensions: int) -> None:
        if not 0 < dimensions <= MOST_DIMENSIONS:
            raise LexcoreError(
                f"{quoted(name)} has {dimensions:,} dimensions, and the limit is 1 to {MOST_DIMENSIONS:,}. "
                "Check that it holds one row of numbers for each word."
            )
        size = 4 * rows * dimensions
        if size > self.most_bytes:
            raise LexcoreError(
                f"{quoted(name)} is too large: {counted(rows, 'row')} of {counted(dimensions, 'number')} take "
                f"{size_in_words(size)}, and the limit is {size_in_words(self.most_bytes)}. {_READ_FEWER}"
            )
        self.check_words(name, rows)

    def check_words(self, name: str, count: int, letters: int = 0) -> None:
        """Words may take as much memory again as the matrix."""
        if count > MOST_WORDS:
            raise LexcoreError(f"{quoted(name)} has {count:,} words, and the limit is {MOST_WORDS:,}. {_READ_FEWER}")
        if count * BYTES_PER_WORD + letters > max(self.most_bytes, LONGEST_LINE):
            raise LexcoreError(
                f"The words of {quoted(name)} take more than the limit of {size_in_words(self.most_bytes)}. "
                + _READ_FEWER
            )
