"""The one tokenizer: the words and signs of a text, and of a dictionary's entries."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Generic, TypeVar

import regex

_Value = TypeVar("_Value")
_MOST_REMEMBERED = 200_000
_LONGEST_REMEMBERED = 30

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}ー"
_APOSTROPHE = "['’ʼ]"
_ASCII_SIGN = r"[!-/:-@\[-`{-~]"

_WEB_ADDRESS = rf"(?i:https?://|ftp://|www\.)[[\p{{L}}\p{{M}}!-~]--[{_UNSPACED}<>\"]]*[\w/*]"
_MAIL_ADDRESS = r"[A-Za-z0-9][A-Za-z0-9._+-]{0,63}+@[A-Za-z0-9-]++(?:\.[A-Za-z0-9-]++)++"
# The commonest faces may touch a word. Other faces, and any other run of signs, must follow a space.
_FACE = r"(?:[:;=][-'^]?[)(/DdPp]|(?<!\S)[:;=][-'^]?[!-~]|</?3(?![.,]\d))(?![\p{L}\p{N}/])"
_DRAWING = rf"""(?<!\S)(?![.,!?"'-]++(?!\S)|[#@$]\*){_ASCII_SIGN}{{2,12}}?(?=[.,!?]*+(?!\S))"""
# French, Italian and Catalan words that lose their last vowel, and lean on the next word.
_ELIDED = (
    "[cdjlmnst]|(?:jus|lors|puis|quoi|quel)?qu|(?:a|da|de|ne|su|co|que|be)ll|un|(?:ness|alc|ciasc)un"
    "|quest|tutt|senz|sant|mezz|anch|com|cos|dov|quand|quant"
)
_VOWEL = "[aeiouyhàáâèéêëìíîïòóôùúûœæ*]"

_PLAIN_CHUNK = re.compile(r"""([("]?)([A-Za-z0-9]++(?:-[A-Za-z0-9]++)*+)(?:([.,])([0-9]++))?([.,)"!?]?)([.,"]?)""")
_VOWEL_MARKS = regex.compile(r"[\p{Mn}&&[\u0591-\u05c7]]|[\u064b-\u0652\u0670\u0640]", regex.V1)
_STYLES = "\xad\ufe0e\ufe0f🏻🏼🏽🏾🏿"  # the soft hyphen, and the style and skin tone of an emoji
_VARIANTS = str.maketrans("’ʼ‐‑", "''--", _STYLES)
_IDLE_STAR = regex.compile(rf"(?<=[{_UNSPACED}])\*+|\*+(?=[{_UNSPACED}])")  # there entries match inside words anyway


def _tokenizer(unspaced: str, wildcards: bool = False) -> regex.Pattern[str]:
    """`unspaced` is the pattern for a token in the scripts that put no spaces between words."""
    letter = rf"[[\p{{L}}\p{{N}}\p{{M}}\xad\u200c\u200d]--[{_UNSPACED}ʼ]]"
    if wildcards:
        letter = rf"(?:{letter}|\*|(?<=[\w*]\?*)\?|\?(?=\?*[\w*]))"
    possessive = rf"{_APOSTROPHE}[sS](?!{letter})"
    elided = rf"(?i:(?:{_ELIDED})(?={_APOSTROPHE}{_VOWEL}))"
    word = rf"{letter}++(?:(?!{possessive})['’ʼ‐‑_-]{letter}++)*+"
    sign = r"(?![\s\x1c-\x1f])\X"
    kinds = [_WEB_ADDRESS, _MAIL_ADDRESS, _FACE, _DRAWING, elided, word, rf"(?<=\S){possessive}", unspaced, sign]
    return regex.compile("|".join(kinds), regex.V1)


_CHARACTER = rf"[{_UNSPACED}]\p{{M}}*+"
_TOKEN = _tokenizer(_CHARACTER)
_ENTRY_TOKEN = _tokenizer(_CHARACTER, wildcards=True)
_SEGMENTED_TOKEN = _tokenizer(f"(?:{_CHARACTER})++")


class ByChunk(dict[str, _Value], Generic[_Value]):
    """Works out a value once for each distinct run of characters between spaces, in bounded memory."""

    def __init__(self, work_out: Callable[[str], _Value]) -> None:
        self._work_out = work_out

    def __missing__(self, chunk: str) -> _Value:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        value = self._work_out(chunk)
        return self.setdefault(chunk, value) if len(chunk) <= _LONGEST_REMEMBERED else value

    def over(self, text: str) -> Iterator[_Value]:
        return map(self.__getitem__, text.split())


def tokens(chunk: str) -> list[str]:
    """The words and signs between two spaces, as they are written. Unspaced scripts go character by character."""
    return _plain_tokens(chunk) or _TOKEN.findall(chunk)


def entry_tokens(chunk: str) -> list[str]:
    """The same, with `*` and `?` as parts of words."""
    return _ENTRY_TOKEN.findall(_IDLE_STAR.sub("", chunk))


def split(text: str) -> list[str]:
    """The tokens of a text, in the form in which they are compared."""
    return list(map(folded, chain.from_iterable(map(tokens, text.split()))))


def vocabulary_words(chunk: str) -> list[str]:
    """The words between two spaces, in lower case. Unspaced scripts are taken to be segmented already."""
    found = _plain_tokens(chunk.lower())
    if not found:
        written = _SEGMENTED_TOKEN.findall(chunk)
        found = [_without_variants(unicodedata.normalize("NFC", token.lower())) for token in written]
    return list(filter(is_word, found))


def is_word(token: str) -> bool:
    return token[:1].isalnum()


def has_wildcard(token: str) -> bool:
    """For a token of an entry. In an emoticon, `*` and `?` stand for themselves."""
    if "*" not in token and "?" not in token:
        return False
    return token == "*" or (token[0] not in ":;=" and any(map(str.isalnum, token)))


def is_pattern(entry: str) -> bool:
    if "*" not in entry and "?" not in entry:
        return False
    return any(has_wildcard(token) for chunk in entry.split() for token in _ENTRY_TOKEN.findall(chunk))


def folded(token: str) -> str:
    """The form in which tokens are compared."""
    if token.isascii():
        return token.lower()
    return _without_variants(unicodedata.normalize("NFKC", token).casefold())


def without_vowel_marks(text: str) -> str:
    """Hebrew and Arabic as they are usually written. In other scripts the marks are spelling, and stay."""
    return _VOWEL_MARKS.sub("", text)


def _without_variants(text: str) -> str:
    if text.isascii():
        return text
    # Turkish İ keeps its dot in lower case.
    return without_vowel_marks(text).translate(_VARIANTS).replace("i\u0307", "i")


def _plain_tokens(chunk: str) -> list[str]:
    """Most chunks are a word or a number with plain punctuation, and the full pattern is slow. Others give nothing."""
    if not chunk.isascii():
        return []
    if chunk.isalnum():
        return [chunk]
    plain = _PLAIN_CHUNK.fullmatch(chunk)
    return list(filter(None, plain.groups())) if plain else []
