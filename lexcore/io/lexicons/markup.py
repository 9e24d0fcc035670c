"""What the makers of wordnets and thesauri write into their words, and running text does not have."""

import unicodedata
from collections.abc import Iterable

import regex

from lexcore.io.lexicons.pair_reader import PairReader
from lexcore.language.tokens import without_vowel_marks
from lexcore.wording import counted, examples, quoted

_MARKUP = regex.compile(
    r"""
      ^(?:PSEUDO)?GAP!$                          # a meaning for which the language has no word
    | ^!(?=\p{Hebrew}) | ^!?\?(?=\p{L})          # an editor's doubt
    | (?<=.)\+(?:的|地|する)$                     # a particle that only shows the part of speech
    | (?<=\p{Han})\+(?=\p{Han})                  # a seam inside a word
    | ^(?:\[-?\p{L}{1,2}\]|\|-?\p{L}{1,2}\|)[ ]  # an optional pronoun, as in Romanian [se]
    | \[\[ | \]\]                                # a wiki's link
    | (?<=\S)[ ]\([^()]{4,}\)$                   # a remark on the sense
    """,
    regex.VERBOSE,
)
# A sense or a part of speech, as in able#1, able#a#1, Haus|NN and gut--bowel, intestine.
_TAG = regex.compile(r"(?<=[^\s-])(?:(?:#(?:\d+|[nvars]))++\b|\|[A-Z]+\b|--\w.*)")
_HEBREW = regex.compile(r"\p{Hebrew}")
# Without its points, Hebrew writes ו for u, and for o unless a silent letter does; and י for i before a doubled letter.
_U_OR_O = regex.compile(r"\u05bb|(?<!ו)\u05b9(?!\p{M}*+(?:[וא](?![\u05b0-\u05bb])|ה\b))")
_I = regex.compile(r"(?<!\bה)\u05b4(?=\p{M}*+[^\Wי][\u05b1-\u05bb]?\u05bc)")
_TATWEEL = "\u0640"  # counts as a letter, though it only stretches one
_MARKS_ARE_SPELLING = ("yi", "yid", "ks", "kas")


class Spelling(dict[str, str]):
    """Each word as ordinary texts have it. It is empty if there was only markup."""

    def __init__(self, language: str = "") -> None:
        self._language = language

    def __missing__(self, word: str) -> str:
        return self.setdefault(word, _as_written(word, self._language))

    def report(self, reader: PairReader) -> None:
        changed = [word for word, written in self.items() if written and written != word.strip()]
        if changed:
            example = f"{quoted(changed[0])} became {quoted(self[changed[0]])}"
            reader.note(f"took markup or vowel marks out of {counted(len(changed), 'word')}: {example}")


def untagged(words: Iterable[str], notes: list[str]) -> dict[str, str]:
    """The bare word for each tagged one, provided that most are tagged. Otherwise the signs may be spelling."""
    distinct = dict.fromkeys(filter(None, words))
    tags = {word: tag for word, tag in zip(distinct, map(_TAG.search, distinct), strict=True) if tag}
    if 2 * len(tags) <= len(distinct):
        return {}
    bare = {word: word[: tag.start()] for word, tag in tags.items() if tag.end() == len(word)}
    if bare:
        first = next(iter(bare))
        notes.append(f"Took the tag off {counted(len(bare), 'word')}: {quoted(first)} became {quoted(bare[first])}.")
    kept = [word for word in tags if word not in bare]
    if kept:
        notes.append(f"No text will match {counted(len(kept), 'cell')} with a tag inside: {examples(kept)}.")
    return bare


def _as_written(word: str, language: str) -> str:
    if word.isalpha() and _TATWEEL not in word:
        return word
    word = _MARKUP.sub("", word.strip())
    if word.isascii() or language in _MARKS_ARE_SPELLING:
        return word
    if _HEBREW.search(word):
        word = _I.sub("י", unicodedata.normalize("NFC", word))
        word = _U_OR_O.sub("ו", word)
    return without_vowel_marks(word)
