"""Bytes to text, and text to lines."""

import codecs
import re
from collections.abc import Iterator
from itertools import islice
from operator import itemgetter

from lexcore.errors import LexcoreError
from lexcore.wording import quoted

_HEAD_START = 1.1
_ASCII_SAMPLE = 1 << 20  # bytes; enough to tell ASCII from the encodings that use only its bytes
_LINE = re.compile(r"[^\r\n]+[\r\n]?|[\r\n]")
_FENCE = re.compile(r"^ *(?:```|// ?\w).*", re.MULTILINE)
_LONGEST_SAMPLED_LINE = 2_000
_FILLED_LINE = re.compile(r"\S[^\r\n]*")


def detect_encoding(name: str, content: bytes) -> str:
    import chardet

    sample = content[:_ASCII_SAMPLE] if content.isascii() else content
    found = chardet.detect_all(
        sample, True, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=len(sample) + 1, prefer_superset=True
    )
    # A few words often fit several encodings equally well, and then the commonest is likeliest.
    best = max(found, key=lambda one: one["confidence"] * (_HEAD_START if one["encoding"] == "Windows-1252" else 1))
    if best["encoding"] is None:
        raise _not_text(name, "a known encoding")
    return "utf-8" if sample.isascii() and best["encoding"] == "Windows-1252" else best["encoding"]


def codec_named(encoding: str) -> str:
    """Python's name for an encoding."""
    try:
        "a".encode(encoding)
    except (LookupError, ValueError):
        raise LexcoreError(f"There is no encoding {quoted(encoding)}. Use a name such as utf-8 or cp1251.") from None
    return codecs.lookup(encoding).name


def decode(name: str, content: bytes, encoding: str | None = None) -> str:
    """The text of a file, with Unix line ends."""
    encoding = encoding or detect_encoding(name, content)
    try:
        text = content.decode(encoding).removeprefix("\ufeff")
    except UnicodeError:
        raise _not_text(name, f"the encoding {encoding}") from None
    if "\0" in text:
        raise LexcoreError(f"{quoted(name)} is not text, or holds NULs. Choose its encoding, or save it as UTF-8 text.")
    return text.replace("\r\n" if "\n" in text else "\r", "\n") if "\r" in text else text


def encoding_notes(name: str, encoding: str) -> list[str]:
    note = f"{quoted(name)} is not Unicode, and was read as {encoding}. If letters look wrong, choose another encoding."
    return [] if encoding.lower().startswith("utf") else [note]


def unfenced(text: str) -> str:
    """The text without the code fence, or the opening `//` comments, that came along when it was copied."""
    return _FENCE.sub("", text) if text[:_LONGEST_SAMPLED_LINE].lstrip().startswith(("```", "//")) else text


def each_line(text: str) -> Iterator[str]:
    """The lines with their ends, one at a time, so that a large text is never held twice."""
    return map(itemgetter(0), _LINE.finditer(text))


def first_lines(text: str, most: int) -> list[str]:
    """The first lines that are not blank, trimmed, and cut short if they are very long."""
    return [line[0][:_LONGEST_SAMPLED_LINE].rstrip() for line in islice(_FILLED_LINE.finditer(text), most)]


def _not_text(name: str, encoding: str) -> LexcoreError:
    return LexcoreError(f"{quoted(name)} is not text in {encoding}. Choose its encoding, or save it as UTF-8 text.")
