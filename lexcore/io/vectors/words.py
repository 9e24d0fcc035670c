"""Words from their bytes."""

import re
from itertools import filterfalse

from lexcore.wording import counted, examples

# Two of Python's policies for bytes that are not UTF-8. A sound word stays as it is under both.
AS_WINDOWS, AS_UNKNOWN = "surrogateescape", "replace"
_ESCAPED = re.compile("[\udc80-\udcff]+")


def decode_words(raw: list[bytes], errors: str) -> tuple[list[str], list[str]]:
    """The words as text, and a note on any that are not UTF-8."""
    words = [word.decode("utf-8", errors) for word in raw]
    odd = [word for word in filterfalse(bytes.isascii, raw) if word.decode(errors="replace").encode() != word]
    if not odd:
        return words, []
    repair = "as Windows-1252" if errors == AS_WINDOWS else "with � for the broken characters"
    shown = examples(_unescaped(word.decode("utf-8", errors)) for word in odd)
    note = f"Read {counted(len(odd), 'word')} {repair}, since the bytes are not UTF-8: {shown}."
    return list(map(_unescaped, words)), [note]


def _unescaped(word: str) -> str:
    return _ESCAPED.sub(lambda odd: odd[0].encode(errors=AS_WINDOWS).decode("cp1252", "replace"), word)
