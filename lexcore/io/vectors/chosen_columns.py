"""Vectors as text whose separator or columns the user chose: the word's column, and then those of the numbers."""

import csv
from itertools import chain, islice

from lexcore.data import Vectors
from lexcore.errors import LexcoreError
from lexcore.io.reading import MOST_OPENING_ROWS, SPACES, Reading
from lexcore.io.sources import Stream
from lexcore.io.tables.spreadsheet import split_off_separator
from lexcore.io.tables.table import cell_at
from lexcore.io.vectors.layout import WORD_FIRST, Layout
from lexcore.io.vectors.limits import ReadOptions
from lexcore.io.vectors.lines import line_blocks
from lexcore.io.vectors.sniffing import Shape
from lexcore.io.vectors.text import read_text
from lexcore.wording import quoted

# Lines are parted before their encoding is known. This one gives every byte back as it was.
_AS_BYTES = "latin-1"


def show_first_rows(stream: Stream, reading: Reading, separator: str | None) -> list[list[str]]:
    """The cells of the first lines, which the reading then shows."""
    lines = list(islice(chain.from_iterable(line_blocks(stream, 1 << 16)), MOST_OPENING_ROWS))
    texts = [line.decode(reading.choices.encoding or "utf-8", "replace") for line in lines]
    reading.separator = separator or split_off_separator("\n".join(texts))[1] or SPACES
    rows = [_cells(text, reading.separator) for text in texts]
    reading.show_cells(filter(any, rows))
    return rows


def read_chosen_columns(stream: Stream, options: ReadOptions) -> Vectors:
    """With only the word's column chosen, the numbers are all that follows it."""
    reading, place = options.reading, quoted(stream.name)
    rows = show_first_rows(stream, reading, reading.choices.separator)
    chosen, header = reading.choices.locate(rows, place)
    word, *numbers = chosen or [0]
    numbers = numbers or list(range(word + 1, max(map(len, rows), default=0)))
    reading.show_columns([word, *numbers], () if header is None else rows[header])
    layout = Layout(b"\0", WORD_FIRST, decimal_comma=any(_has_decimal_comma(row, numbers) for row in rows))
    separator = reading.separator.encode().decode(_AS_BYTES)

    def rewrite(line: bytes) -> bytes:
        cells = _cells(line.decode(_AS_BYTES), separator)
        row = " ".join([cell_at(cells, number) for number in numbers])
        return f"{cell_at(cells, word)}\0{row}".encode(_AS_BYTES) if any(cells) else b""

    top = [rewrite(line) for line in islice(chain.from_iterable(line_blocks(stream, 1 << 16)), len(rows))]
    widths = [layout.width(line) if header is None or at > header else 0 for at, line in enumerate(top)]
    if not any(widths):
        raise LexcoreError(f"The chosen columns of {place} are not a word and its numbers. Choose the word's first.")
    skipped = widths.index(max(widths))
    # pandas heads its columns 0, 1, 2.
    skipped += layout.split(top[skipped])[1] == [b"%d" % number for number in range(max(widths))] and max(widths) > 1
    return read_text(stream, Shape(layout, max(widths), skipped, None, ()), options, rewrite)


def _cells(line: str, separator: str) -> list[str]:
    line = line.replace("\r", "")
    if separator == SPACES:
        return list(filter(None, line.replace("\t", SPACES).split(SPACES)))
    try:
        return (
            next(csv.reader([line], delimiter=separator))
            if '"' in line and len(separator) == 1
            else line.split(separator)
        )
    except csv.Error:
        return [line]


def _has_decimal_comma(row: list[str], numbers: list[int]) -> bool:
    return len(numbers) > 1 and any("," in cell_at(row, number) for number in numbers)
