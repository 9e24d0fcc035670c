"""Bytes to text, and text to lines."""

import re
from collections.abc import Iterator
from itertools import islice
from operator import itemgetter

from lexcore.errors import LexcoreError
from lexcore.wording import quoted

_LINE = re.compile(r"[^\r\n]+[\r\n]?|[\r\n]")
_FENCE = re.compile(r"^ *(?:```|// ?\w).*", re.MULTILINE)
_LONGEST_SAMPLED_LINE = 2_000
_FILLED_LINE = re.compile(r"\S[^\r\n]*")


def decode(name: str, content: bytes, declared: str | None = None) -> str:
    """The text of a file, with Unix line ends. `declared` is the encoding that the file itself names, if any."""
    from charset_normalizer import from_bytes

    # Lists of words are too unlike prose for the library to judge, so it samples next to nothing and rejects nothing:
    # the first of these encodings that fits all of the bytes wins.
    encodings = [declared] if declared else ["utf_8", "utf_16", "cp1252"]
    match = from_bytes(content, cp_isolation=encodings, steps=1, chunk_size=1, threshold=10).best()
    if match is None or "\0" in (text := str(match)):
        raise LexcoreError(f"{quoted(name)} is not text in a known encoding, or holds NULs. Save it as UTF-8 text.")
    return text.replace("\r\n" if "\n" in text else "\r", "\n")


def unfenced(text: str) -> str:
    """The text without the code fence, or the opening `//` comments, that came along when it was copied."""
    return _FENCE.sub("", text) if text[:_LONGEST_SAMPLED_LINE].lstrip().startswith(("```", "//")) else text


def each_line(text: str) -> Iterator[str]:
    """The lines with their ends, one at a time, so that a large text is never held twice."""
    return map(itemgetter(0), _LINE.finditer(text))


def first_lines(text: str, most: int) -> list[str]:
    """The first lines that are not blank, trimmed, and cut short if they are very long."""
    return [line[0][:_LONGEST_SAMPLED_LINE].rstrip() for line in islice(_FILLED_LINE.finditer(text), most)]
