"""Bytes to text, and text to lines."""

import codecs
import re
from collections.abc import Iterator
from itertools import islice
from operator import itemgetter

from lexcore.errors import LexcoreError
from lexcore.wording import counted, quoted

_WESTERN_HEAD_START = 0.015
_LINE = re.compile(r"[^\r\n]+[\r\n]?|[\r\n]")
_FENCE = re.compile(r"^ *(?:```|// ?\w).*", re.MULTILINE)
_LONGEST_SAMPLED_LINE = 2_000
_FILLED_LINE = re.compile(r"\S[^\r\n]*")
_REPLACED = "\ufffd"


def decode(name: str, content: bytes, encoding: str | None = None, notes: list[str] | None = None) -> str:
    """The text of a file, with Unix line ends. `notes` is told of an old encoding, and of bytes that were replaced."""
    encoding = encoding or detect_encoding(name, content)
    text = content.decode(encoding, "replace").removeprefix("\ufeff")
    if "\0" in text:
        raise LexcoreError(f"{quoted(name)} is not text, or holds NULs. Choose its encoding, or save it as UTF-8 text.")
    if notes is not None and not encoding.lower().startswith("utf"):
        advice = "If letters look wrong, choose another encoding."
        notes.append(f"{quoted(name)} is not Unicode, and was read as {encoding}. {advice}")
    if notes is not None and _REPLACED in text:
        notes.append(_replacement_note(name, text, encoding))
    if "\r" in text:
        return text.replace("\r\n" if "\n" in text else "\r", "\n")
    return text


def detect_encoding(name: str, content: bytes) -> str:
    if _is_mostly_utf8(content):
        return "utf-8"
    import chardet

    found = chardet.detect_all(content, ignore_threshold=True, max_bytes=len(content), prefer_superset=True)
    # A few words often fit several encodings equally well, and then the commonest is likeliest.
    best = max(found, key=lambda one: one["confidence"] + _WESTERN_HEAD_START * (one["encoding"] == "Windows-1252"))
    if best["encoding"] is None:
        raise LexcoreError(f"{quoted(name)} is not text in a known encoding. Choose one, or save it as UTF-8 text.")
    return best["encoding"]


def codec_named(encoding: str) -> str:
    """Python's name for an encoding."""
    try:
        "a".encode(encoding)
    except (LookupError, ValueError):
        raise LexcoreError(f"There is no encoding {quoted(encoding)}. Use a name such as utf-8 or cp1251.") from None
    return codecs.lookup(encoding).name


def unfenced(text: str) -> str:
    """The text without the code fence, or the opening `//` comments, that came along when it was copied."""
    return _FENCE.sub("", text) if text[:_LONGEST_SAMPLED_LINE].lstrip().startswith(("```", "//")) else text


def each_line(text: str) -> Iterator[str]:
    """The lines with their ends, one at a time, so that a large text is never held twice."""
    return map(itemgetter(0), _LINE.finditer(text))


def first_lines(text: str, most: int) -> list[str]:
    """The first lines that are not blank, trimmed, and cut short if they are very long."""
    return [line[0][:_LONGEST_SAMPLED_LINE].rstrip() for line in islice(_FILLED_LINE.finditer(text), most)]


def _is_mostly_utf8(content: bytes) -> bool:
    """chardet rules UTF-8 out for one stray byte, which would garble every sound letter."""
    if b"\0" in content or (b"\x1b" in content and b"\x1b$" in content):  # UTF-16 and ISO-2022 can pass for ASCII.
        return False
    if content.isascii():
        return True
    text = content.decode("utf-8", "replace")
    stray = text.count(_REPLACED) - content.count(_REPLACED.encode())
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return 2 * stray <= beyond_ascii


def _replacement_note(name: str, text: str, encoding: str) -> str:
    first = text.index(_REPLACED)
    line = text.count("\n", 0, first) + 1
    around = quoted(text[max(first - 12, 0) : first + 12].strip())
    broken = counted(text.count(_REPLACED), "character")
    return (
        f"{quoted(name)} has {broken} that {encoding} cannot read, now {_REPLACED}, first in line {line:,}: {around}."
    )
