"""Vectors as text: word2vec, GloVe, fastText's .vec, CSV and TSV."""

from collections.abc import Sequence

import numpy as np

from lexcore.compute import Floats
from lexcore.data import Vectors
from lexcore.errors import LexcoreError
from lexcore.io.sources import Stream
from lexcore.io.vectors.blocks import MatrixBuilder, decode_words, line_blocks
from lexcore.io.vectors.layout import FILLERS, SPACE
from lexcore.io.vectors.limits import ReadOptions
from lexcore.io.vectors.sniffing import Shape
from lexcore.wording import counted, examples, quoted

# Up to this size, loading the compiled parser would take far longer than it saves.
_SMALL_FILE = 100_000
# With fewer numbers in a column, or fewer columns, a word could be the sum of the others by chance or by design.
_FEWEST_FOR_TOTALS = 3
_ROUNDING = 0.01


class _BadLine(Exception):
    """Its arguments are the line and its fault."""


def read_text(stream: Stream, shape: Shape, options: ReadOptions) -> Vectors:
    notes = options.reading.notes
    rows = read_rows(stream, shape, options)
    matrix = rows.matrix()
    words = decode_words(rows.words, options.reading)
    if shape.layout.separator == SPACE:
        phrases = [word for word in words if " " in word]
        if phrases:
            notes.append(f"Read {counted(len(phrases), 'word')} with spaces inside: {examples(phrases)}.")
    elif _ends_in_totals(matrix):
        notes.append(f"Left out the last row, {quoted(words.pop())}, which is the sum of the others.")
        matrix = matrix[:-1]
    if "" in words:
        notes.append(f"Kept {counted(words.count(''), 'row')} whose word is blank.")
    rows.note_count()
    return Vectors(words, matrix)


def read_rows(stream: Stream, shape: Shape, options: ReadOptions) -> MatrixBuilder:
    options.reading.notes += shape.notes
    rows = MatrixBuilder(stream, options, shape.dimensions, shape.promised)
    before = 0
    for block in line_blocks(stream):
        body = block[max(shape.skipped - before, 0) :]
        lines = [line for line in body if line.lstrip(FILLERS)]
        lines = lines[: rows.room_for(len(lines))]
        try:
            rows.add(*_parse(lines, shape, compiled=before > 0 or sum(map(len, lines)) > _SMALL_FILE))
        except _BadLine as bad:
            line, fault = bad.args
            place = f"Line {before + block.index(line, len(block) - len(body)) + 1:,} of {quoted(stream.name)}"
            is_last = line is block[-1] and not stream.peek()
            fix = "If the file was cut short, download it again; otherwise mend" if is_last else "Mend"
            raise LexcoreError(f"{place} has {fault}. {fix} or delete that line.") from None
        if rows.full:
            return rows
        before += len(block)
    # A file that was cut down at a line end is sound, but one cut inside a number would give that a wrong value.
    if 0 < rows.count < (shape.promised or 0) and not _ends_with_space(stream):
        raise LexcoreError(
            f"{quoted(stream.name)} is cut short: it breaks off in word {rows.count:,} of {shape.promised:,}. "
            f"Download it again, or read only the first {rows.count - 1:,} words."
        )
    return rows


def _ends_with_space(stream: Stream) -> bool:
    stream.seek(stream.tell() - 2)
    return stream.read().strip(b"\0")[-1:].isspace()


def _parse(lines: list[bytes], shape: Shape, compiled: bool) -> tuple[list[bytes], Floats]:
    layout = shape.layout
    # A sound line has a byte for each number. Where there are more lines than that allows, one of these is bad.
    lines = lines[: sum(map(len, lines)) // shape.dimensions + 1]
    matrix = np.empty((len(lines), shape.dimensions), np.float32)
    words = [b""] * len(lines)
    irregular: Sequence[int] = range(len(lines))
    if compiled:
        from lexcore.io.vectors.numbers import parse_rows

        words, numbers = layout.parts(lines)
        irregular = np.flatnonzero(~parse_rows(numbers, layout.spelling, matrix)).tolist()
    with np.errstate(over="ignore"):
        for row in irregular:
            try:
                words[row], matrix[row] = layout.parse(lines[row], shape.dimensions)
            except ValueError as fault:
                raise _BadLine(lines[row], fault) from None
    if layout.quoted:
        words = list(map(layout.unquoted, words))
    return words, matrix[:, shape.order] if shape.order else matrix


def _ends_in_totals(matrix: Floats) -> bool:
    """A spreadsheet's totals are told by their numbers, since “total” is a word too, in many languages."""
    if min(matrix.shape) < _FEWEST_FOR_TOTALS:
        return False
    with np.errstate(invalid="ignore"):
        sums = matrix[:-1].sum(axis=0, dtype=np.float64)
        is_sum = np.linalg.norm(matrix[-1] - sums) < _ROUNDING * np.linalg.norm(sums)
    return bool(is_sum and np.count_nonzero(matrix[:-1], axis=0).min() >= _FEWEST_FOR_TOTALS)
