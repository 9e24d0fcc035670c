"""Cells that list several words."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress

from lexcore.io.tables.labels import share

_BETWEEN_WORDS = re.compile(r"[;|\n、，]|(?<!\d),|,(?!\d)| / ")
_LIST_SIGN = re.compile(r"[#(\[{]|" + _BETWEEN_WORDS.pattern)
_PRINTED_LIST = re.compile(r"""[\[{(]\s*(?:(['"]).*['"],?\s*)?[\]})]""", re.DOTALL)
_PRINTED_WORD = re.compile(r"""'([^']*)'|"([^"]*)\"""")
_NOTHING = frozenset(("", "-", "--", "–", "—", "n/a", "N/A", "#N/A"))


def words_in(text: str, hashed: bool = False) -> list[str]:
    """The words of `warm, boiling`, or of `['warm', 'boiling']` as pandas writes a list, or of `warm#boiling#`."""
    if hashed:
        pieces = text.split("#")
    elif _PRINTED_LIST.fullmatch(text):
        pieces = [single or double for single, double in _PRINTED_WORD.findall(text)]
        with suppress(ValueError, RecursionError):
            pieces = list(map(str, json.loads(text)))
    else:
        pieces = _BETWEEN_WORDS.split(text)
    return [word for word in map(str.strip, pieces) if word not in _NOTHING]


def is_placeholder(text: str) -> bool:
    """Whether a whole list only says that it is empty."""
    return text.strip(" .()").lower() in ("none", "null", "nan", "na", "nil")


def may_be_list(text: str) -> bool:
    return is_placeholder(text) or text in _NOTHING or (not text.isalnum() and bool(_LIST_SIGN.search(text)))


def has_lists(cells: Iterable[str]) -> bool:
    return any(map(_BETWEEN_WORDS.search, cells))


def has_hashed_lists(cells: list[str]) -> bool:
    """Whether lists are written as in Fallows's dictionary, as opposed to a word such as `C#`."""
    return share(lambda cell: "#" in cell[1:], cells) > 0.5 and any(re.search(r"\w#\w", cell) for cell in cells)
