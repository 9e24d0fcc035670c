"""Finding the rows of words from elsewhere: typed, pasted, or in a lexicon."""

import re
from collections.abc import Iterable, Iterator

import numpy as np

from lexcore.compute import Ints, frozen
from lexcore.compute.pairs import distinct_keys, key_pairs, settle
from lexcore.data import Lexicon, Links, Vectors, Vocabulary
from lexcore.errors import LexcoreError
from lexcore.language.phrases import Phrase, composed
from lexcore.language.spelling import suggestions
from lexcore.wording import examples, quoted

Seeds = str | Iterable[str]
Words = Iterable[str | int] | np.ndarray  # words, or their rows

MOST_SEEDS = 2000
_LONGEST_PHRASE = 5
_SEPARATORS = re.compile(r"[,;\t\r\n，、；،؛]+")
_WRAPPING = ",;\"'“”‘’«»()[]{}.。!?:•*-–\ufeff\u200b"


def match_words(vectors: Vectors, text: Seeds) -> tuple[list[str], list[str]]:
    """The words that have vectors, as the vectors spell them, and those that do not, as typed. Each comes once.

    Commas or new lines separate a text's entries. If it has neither, spaces do.
    """
    vocabulary = vectors.vocabulary
    pasted = isinstance(text, str) and text not in vocabulary.index
    if pasted:
        entries = _SEPARATORS.split(str(text))
    elif isinstance(text, str):
        entries = [text]
    else:
        entries = list(text)
    if not all(isinstance(entry, str) for entry in entries):
        raise LexcoreError("Every seed must be a string.")
    if sum(len(entry.split()) for entry in entries) > MOST_SEEDS:
        raise LexcoreError(f"That is more than the limit of {MOST_SEEDS:,} words. Give fewer.")
    if pasted and not _SEPARATORS.search(str(text).strip()):
        entries = [phrase for entry in entries for phrase in _phrases(vocabulary, entry.split())]
    found = {entry.strip(): _find(vocabulary, entry) for entry in entries if entry.strip()}
    known = dict.fromkeys(vocabulary.words[row] for row in found.values() if row is not None)
    unknown = [entry for entry, row in found.items() if row is None and entry.strip(_WRAPPING)]
    return list(known), unknown


def match_seeds(vectors: Vectors, text: Seeds) -> tuple[list[str], dict[str, Phrase], list[str]]:
    """As `match_words`, and between its two lists the phrases that can be composed from their words."""
    known, others = match_words(vectors, text)
    found = {entry: composed(vectors.vocabulary, entry.strip(_WRAPPING + " ")) for entry in others}
    phrases = {entry: phrase for entry, phrase in found.items() if phrase}
    return known, phrases, [entry for entry in others if entry not in phrases]


def with_entry_replaced(text: str, entry: str, replacement: str) -> str:
    """The text with a whole entry replaced, as `match_words` splits it, and never a piece of a longer one."""
    between = _SEPARATORS.pattern if _SEPARATORS.search(text.strip()) else r"\s+"
    pieces = re.split(f"({between})", text)
    return "".join(piece.replace(entry, replacement) if piece.strip() == entry else piece for piece in pieces)


def parts_of(text: str) -> list[str]:
    """Split at commas and new lines, without the quotation marks that people put around a phrase."""
    parts = [part.strip().strip('"“”') for part in _SEPARATORS.split(text)]
    return [part for part in parts if part]


def row_of(vectors: Vectors, word: str | int) -> int:
    """The row of a word that has to be there. A row stands for itself."""
    row = vectors.vocabulary.find(word) if isinstance(word, str) else word
    if row is None or not -len(vectors) <= row < len(vectors):
        raise LexcoreError(not_found(vectors, [str(word)]))
    return row


def rows_of(vectors: Vectors, words: Words) -> Ints:
    if isinstance(words, np.ndarray) and words.dtype.kind in "iu" and words.max(initial=0) < len(vectors):
        return words
    listed = [words] if isinstance(words, str) else words
    return np.array([row_of(vectors, word) for word in listed], dtype=np.intp)


def link(vocabulary: Vocabulary, lexicon: Lexicon) -> Links:
    rows = vocabulary.rows(lexicon.words)
    # Two spellings may meet in one row, so the pairs are settled again.
    settled = settle(*(distinct_keys(rows[pairs.ids]) for pairs in lexicon.relations.values()))
    synonyms, antonyms, related, contrasting = map(frozen, settled)
    firm = key_pairs(distinct_keys(rows[lexicon.firm.ids]))
    return Links(synonyms, antonyms, related, contrasting, frozen(firm), frozen(rows))


def not_found(vectors: Vectors, words: list[str]) -> str:
    """A sentence that names unknown words, with what the first few may have meant."""
    for_each = 3 if len(words) < 3 else 1
    meant = [near for word in words[:3] for near in suggestions(vectors.vocabulary, word, for_each)]
    advice = f" Did you mean {' or '.join(map(quoted, meant))}?" if meant else ""
    return f"{examples(words, 8)} {'is' if len(words) == 1 else 'are'} not in the vectors.{advice}"


def _phrases(vocabulary: Vocabulary, words: list[str]) -> Iterator[str]:
    """The words, joined from the left into the longest phrases that have vectors."""
    while words:
        sizes = range(min(_LONGEST_PHRASE, len(words)), 1, -1)
        size = next((size for size in sizes if _find(vocabulary, " ".join(words[:size])) is not None), 1)
        yield " ".join(words[:size])
        words = words[size:]


def _find(vocabulary: Vocabulary, entry: str) -> int | None:
    row = vocabulary.find(entry)
    return vocabulary.find(" ".join(entry.split()).strip(_WRAPPING + " ")) if row is None else row
