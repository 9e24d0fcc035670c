"""The lines of a text file, a block at a time."""

import codecs
from collections.abc import Iterator
from functools import partial
from itertools import chain

from lexcore.errors import LexcoreError
from lexcore.io.sources import Stream, size_in_words
from lexcore.io.vectors.limits import BLOCK_BYTES, LONGEST_LINE
from lexcore.wording import quoted

UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def line_blocks(stream: Stream, size: int = BLOCK_BYTES) -> Iterator[list[bytes]]:
    """Lists of whole lines from the top, without their line feeds. UTF-16 comes as UTF-8."""
    stream.seek(0)
    chunks: Iterator[bytes] = iter(partial(stream.read, size), b"")
    if stream.peek().startswith(UTF16_MARKS):
        chunks = map(str.encode, codecs.iterdecode(chunks, "utf-16", "replace"))
    head = next(chunks, b"").removeprefix(codecs.BOM_UTF8)
    line_end = b"\r" if b"\r" in head and b"\n" not in head else b"\n"
    begun, done = b"", 0
    for chunk in chain([head], chunks):
        lines = chunk.split(line_end)
        lines[0] = begun + lines[0]
        if len(lines[0]) > LONGEST_LINE:
            raise LexcoreError(
                f"Line {done + 1:,} of {quoted(stream.name)} is longer than the limit of "
                f"{size_in_words(LONGEST_LINE)}. Put each word on a line of its own."
            )
        begun = lines.pop()
        done += len(lines)
        if lines:
            yield lines
    if begun:
        yield [begun]
