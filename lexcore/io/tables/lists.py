"""Cells that list several words."""

import re

from lexcore.compute import Flags
from lexcore.io.tables.cells import Cells
from lexcore.io.tables.labels import share

_BETWEEN_WORDS = re.compile(r"[;|\n、，]|(?<!\d),|,(?!\d)| / ")
_PRINTED_LIST = re.compile(r"""[\[{(]\s*(?:(['"]).*['"],?\s*)?[\]})]""", re.DOTALL)
_PRINTED_WORD = re.compile(r"""'([^']*)'|"([^"]*)\"""")
_WORD_END = "\x01"
_NOTHING = frozenset(("", "-", "--", "–", "—", "n/a", "N/A", "#N/A"))


def is_placeholder(text: str) -> bool:
    """Whether a whole list only says that it is empty."""
    return text.strip(" .()").lower() in ("none", "null", "nan", "na", "nil")


def joined(words: list[str]) -> str:
    """One cell for words that are already apart, and may hold any punctuation."""
    return "".join(word + _WORD_END for word in words)


def is_joined(text: str) -> bool:
    return text.endswith(_WORD_END)


def words_in(text: str) -> list[str]:
    """The words of `warm, boiling`, or of `['warm', 'boiling']` as pandas writes a list."""
    if is_joined(text):
        return _parted(text, _WORD_END)
    if _PRINTED_LIST.fullmatch(text):
        pieces = [single or double for single, double in _PRINTED_WORD.findall(text)]
    else:
        pieces = _BETWEEN_WORDS.split(text)
    return [word for piece in pieces if (word := piece.strip()) not in _NOTHING]


def has_hashed_lists(cells: Cells) -> bool:
    """Whether lists are written `warm#boiling#`, as in Fallows's dictionary, as opposed to a word such as `C#`."""
    sample = cells.first_texts()
    return share(lambda text: "#" in text[1:] and not is_joined(text), sample) > 0.5 and any(
        re.search(r"\w#\w", text) for text in sample
    )


def split_lists(cells: Cells, chosen: Flags, place: str) -> Cells:
    return cells.split(chosen, _parted if has_hashed_lists(cells.where(chosen)) else words_in, place)


def has_lists(cells: Cells) -> bool:
    return _BETWEEN_WORDS.search("\0".join(cells.distinct)) is not None


def _parted(text: str, sign: str = "#") -> list[str]:
    return [word for piece in text.split(sign) if (word := piece.strip())]
