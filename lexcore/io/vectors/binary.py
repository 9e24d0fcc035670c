"""word2vec's binary format: a line of counts, and then each word, a space and its float32 row."""

import re
from functools import partial

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from lexcore.data import Vectors
from lexcore.errors import LexcoreError
from lexcore.io.sources import Stream
from lexcore.io.vectors.blocks import BLOCK_BYTES, MatrixBuilder, decode_words
from lexcore.io.vectors.limits import LONGEST_LINE, ReadOptions
from lexcore.wording import counted, quoted

_CONTROL_BYTE = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_COUNTS = re.compile(rb" *(\d{1,30})[ \t]+(\d{1,30})[ \t\r]*\n")
_NUMBER = rb'[ \t,;"]++(?:[-+]?[.,]?\d++(?:[.,]\d*+)?(?:[eE][-+]?\d++)?|-?nan)'
_WRITTEN_NUMBERS = re.compile(rb'(?<![ \t,;"])%b(?:%b[ \t,;"]|[ \t\r,;"]*+$)' % (_NUMBER, _NUMBER))


def is_binary(head: bytes) -> bool:
    """Whether a line of counts is followed by something other than lines with numbers written out."""
    counts = _COUNTS.match(head)
    if not counts:
        return False
    lines = [line for line in head[counts.end() :].split(b"\n", 50)[:50] if line.strip(b" \t\r,;")]
    written = [line for line in lines if _WRITTEN_NUMBERS.search(line) and not _CONTROL_BYTE.search(line[:1000])]
    return 2 * len(written) < len(lines)


def read_binary(stream: Stream, options: ReadOptions) -> Vectors:
    promised, dimensions = map(int, stream.readline().split())
    rows = MatrixBuilder(stream, options, dimensions, promised)
    size = 4 * dimensions
    # The second branch takes the unfinished record at the end of a block.
    record = re.compile(rb"([^ ]*+ ).{%d}|.+" % size, re.DOTALL)
    begun = b""
    for chunk in iter(partial(stream.read, BLOCK_BYTES), b""):
        block = begun + chunk
        labels = list(filter(None, record.findall(block)))
        labels = labels[: rows.room_for(len(labels))]
        begun = block
        if labels:
            ends = np.cumsum(np.fromiter(map(len, labels), np.intp, len(labels)) + size)
            numbers = sliding_window_view(np.frombuffer(block, np.uint8), size)[ends - size]
            # Some writers end a row with a line feed, and some do not.
            words = [label[:-1].lstrip(b"\r\n") for label in labels]
            _check_alignment(stream, words, dimensions)
            rows.add(words, numbers.view("<f4"))
            begun = block[ends[-1] :]
        if rows.full or len(begun) > LONGEST_LINE:
            break
    if begun.strip() and not rows.full:
        raise LexcoreError(
            f"{quoted(stream.name)} is cut short or damaged: it breaks off in the middle of word {rows.count + 1:,} "
            f"of {promised:,}. Download it again."
        )
    rows.note_count()
    return Vectors(decode_words(rows.words, options.reading, may_be_cut=True), rows.matrix())


def _check_alignment(stream: Stream, words: list[bytes], dimensions: int) -> None:
    """Once rows are out of step, numbers are taken for words, and half of such words have control bytes."""
    if 4 * sum(map(bool, map(_CONTROL_BYTE.search, words[-32:]))) > len(words[-32:]):
        raise LexcoreError(
            f"{quoted(stream.name)} is damaged: its rows are not {counted(dimensions, 'float32 number')} each, as its "
            "first line says. Download or export it again."
        )
