"""Vectors as text: word2vec, GloVe, fastText's .vec, CSV and TSV."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import IO

import numpy as np
import orjson

from lexcore.compute import Floats, Progress
from lexcore.data import Vectors
from lexcore.errors import LexcoreError
from lexcore.io.sources import Stream
from lexcore.io.vectors.blocks import row_blocks
from lexcore.io.vectors.layout import FILLERS, SPACE, Layout
from lexcore.io.vectors.limits import ReadOptions
from lexcore.io.vectors.lines import line_blocks
from lexcore.io.vectors.matrix_builder import MatrixBuilder
from lexcore.io.vectors.sniffing import Shape
from lexcore.io.vectors.totals import ends_in_totals
from lexcore.io.vectors.words import decode_words
from lexcore.wording import counted, examples, quoted

Rewrite = Callable[[bytes], bytes] | None

# Up to this size, loading the compiled parser would take far longer than it saves.
_SMALL_FILE = 100_000


def read_text(stream: Stream, shape: Shape, options: ReadOptions, rewrite: Rewrite = None) -> Vectors:
    rows = read_rows(stream, shape, options, rewrite)
    matrix = rows.matrix()
    words, notes = decode_words(rows.words, options.reading)
    if shape.layout.delimiter != SPACE and ends_in_totals(matrix):
        notes.append(f"Left out the last row, {quoted(words[-1])}, which is the sum of the others.")
        words, matrix = words[:-1], matrix[:-1]
    if shape.layout.delimiter == SPACE and (phrases := [word for word in words if " " in word]):
        notes.append(f"Read {counted(len(phrases), 'word')} with spaces inside: {examples(phrases)}.")
    if nameless := words.count(""):
        notes.append(f"Kept {counted(nameless, 'row')} whose word is blank.")
    return Vectors(words, matrix, notes=[*shape.notes, *notes, *rows.notes()])


def read_rows(stream: Stream, shape: Shape, options: ReadOptions, rewrite: Rewrite = None) -> MatrixBuilder:
    """`rewrite` brings each line into the shape's layout."""
    rows = MatrixBuilder(stream, options, shape.dimensions - len(shape.tallies), shape.promised)
    before = 0
    for block in line_blocks(stream):
        block = list(map(rewrite, block)) if rewrite else block
        body = block[max(shape.skipped - before, 0) :]
        lines = [line for line in body if line.lstrip(FILLERS)]
        lines = lines[: rows.room_for(len(lines))]
        compiled = before > 0 or sum(map(len, lines)) > _SMALL_FILE
        try:
            words, matrix = _parse(lines, shape.layout, shape.dimensions, compiled)
        except _BadLine as bad:
            place = before + block.index(bad.line, len(block) - len(body)) + 1
            raise _refusal(stream, place, bad.fault, is_last=bad.line is block[-1] and not stream.peek()) from None
        rows.add(words, np.delete(matrix, shape.tallies, axis=1) if shape.tallies else matrix)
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


def write_text(stream: IO[bytes], words: Sequence[str], matrix: Floats, progress: Progress) -> None:
    stream.write(b"%d %d\n" % matrix.shape)
    for block in row_blocks(matrix, progress):
        rows = zip(words[block], number_lines(matrix[block], SPACE), strict=True)
        stream.write(b"".join(chain.from_iterable((word.encode(), SPACE, line, b"\n") for word, line in rows)))


def number_lines(rows: Floats, delimiter: bytes) -> list[bytes]:
    """Each row with the fewest digits that read back as the same bits. A JSON library has the fastest such printer."""
    return [orjson.dumps(row, option=orjson.OPT_SERIALIZE_NUMPY)[1:-1].replace(b",", delimiter) for row in rows]


class _BadLine(Exception):
    def __init__(self, line: bytes, fault: str) -> None:
        self.line, self.fault = line, fault


def _parse(lines: list[bytes], layout: Layout, dimensions: int, compiled: bool) -> tuple[list[bytes], Floats]:
    # A sound line has a byte for each number. Where there are more lines than that allows, one of these is bad.
    lines = lines[: sum(map(len, lines)) // dimensions + 1]
    matrix = np.empty((len(lines), dimensions), np.float32)
    words = [b""] * len(lines)
    irregular: Sequence[int] = range(len(lines))
    if compiled:
        from lexcore.io.vectors.numbers import parse_rows

        matches = list(map(layout.pattern.fullmatch, lines))
        words = [match["word"] if match else b"" for match in matches]
        parsed = parse_rows([match["numbers"] if match else b"" for match in matches], layout.spelling, matrix)
        irregular = np.flatnonzero(~parsed).tolist()
    with np.errstate(over="ignore"):
        for row in irregular:
            try:
                words[row], matrix[row] = layout.parse(lines[row], dimensions)
            except ValueError as fault:
                raise _BadLine(lines[row], str(fault)) from None
    return list(map(layout.unquoted, words)) if layout.quoted else words, matrix


def _refusal(stream: Stream, place: int, fault: str, is_last: bool) -> LexcoreError:
    fix = "If the file was cut short, download it again; otherwise mend" if is_last else "Mend"
    return LexcoreError(f"Line {place:,} of {quoted(stream.name)} has {fault}. {fix} or delete that line.")
