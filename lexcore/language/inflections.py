"""What an English word may be an inflection of, going by its spelling alone."""

import re
from collections.abc import Container
from importlib.resources import files

# Endings, and what a lemma may have in their place.
_ENDINGS = {"s": ("",), "es": ("e", ""), "ies": ("y", "ie"), "ied": ("y", "ie"), "ier": ("y",), "iest": ("y",)}
_ENDINGS |= dict.fromkeys(("ed", "ing", "er", "est"), ("e", ""))
_INFLECTED = re.compile(f"(.+?)({'|'.join(_ENDINGS)})")
_SHORTEST_LEMMA = 3
# Each line has a form, then its lemmas.
_LINES = (files("lexcore.language") / "irregular.txt").read_text("utf-8").splitlines()
_IRREGULAR = {form: lemmas for form, *lemmas in (line.split() for line in _LINES if not line.startswith("#"))}


def possible_lemmas(word: str, words: Container[str]) -> list[str]:
    """For a word in lower case. `words` are those of its table, which tell `darker` from `teacher`."""
    return _IRREGULAR.get(word) or regular_lemmas(word, words)


def regular_lemmas(word: str, words: Container[str]) -> list[str]:
    match = _INFLECTED.fullmatch(word)
    if not match:
        return []
    stem, ending = match.groups()
    if ending.endswith("er") and word.removesuffix("er") + "est" not in words:
        return []
    lemmas = [stem + replacement for replacement in _ENDINGS[ending]]
    if stem[-1:] == stem[-2:-1]:  # a doubled letter, as in `stopped`
        lemmas.append(stem[:-1])
    return [lemma for lemma in lemmas if len(lemma) >= _SHORTEST_LEMMA]
