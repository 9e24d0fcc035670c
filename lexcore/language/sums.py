"""Reading `king - man + woman` and `man : woman :: king : ?` as signed words."""

import re
from typing import NamedTuple

from lexcore.data import Vectors
from lexcore.errors import LexcoreError
from lexcore.language.matching import not_found, row_of

MOST_TERMS = 20
_LONGEST = 2000  # characters
_FORMS = "Write a sum such as king - man + woman, or man : woman :: king : ?"
_SIGN = re.compile(r"([-+])")
_MOST_PIECES = 9  # of one word: its parts and the signs between them
_PROPORTION = re.compile(r"([^:]*):([^:]*)::([^:]*)(?::([^:]*))?")


class Term(NamedTuple):
    sign: int
    word: str


def read_sum(vectors: Vectors, question: str) -> list[Term]:
    """The terms, spelt as the vectors spell them."""
    terms = typed_terms(vectors, question)
    unknown = [word for _, word in terms if word not in vectors]
    if unknown:
        raise LexcoreError(not_found(vectors, unknown))
    return [Term(sign, vectors.words[row_of(vectors, word)]) for sign, word in terms]


def typed_terms(vectors: Vectors, question: str) -> list[Term]:
    if len(question) > _LONGEST:
        raise LexcoreError(f"A question takes at most {_LONGEST:,} characters.")
    text = question.strip()
    if text in vectors:
        return [Term(1, text)]
    text = text.translate(str.maketrans("−–—", "---"))
    terms = _proportion(text) if "::" in text else _sum(vectors, re.sub(r"=\s*\??$", "", text))
    if not terms or not all(word for _, word in terms):
        raise LexcoreError(_FORMS)
    if len(terms) > MOST_TERMS:
        raise LexcoreError(f"A sum takes at most {MOST_TERMS} words, not {len(terms)}.")
    return terms


def _proportion(text: str) -> list[Term]:
    """a : b :: c : d means a + d = b + c, and the gap may stand for any of the four."""
    match = _PROPORTION.fullmatch(text)
    words = [word.strip() for word in match.groups("")] if match else []
    gaps = [at for at, word in enumerate(words) if word in ("", "?")]
    if len(gaps) != 1:
        return []
    a, b, c, d = words
    solutions = [(b, d, c), (a, c, d), (d, b, a), (c, a, b)]  # a = b − d + c, and so on
    first, subtracted, added = solutions[gaps[0]]
    return [Term(1, first), Term(-1, subtracted), Term(1, added)]


def _sum(vectors: Vectors, text: str) -> list[Term]:
    """A sign separates two words, unless it belongs to one that has a vector, as in e-mail and c++."""
    terms: list[Term] = []
    sign = 1
    pieces = _SIGN.split(text)  # text and signs in turn
    while pieces:
        sizes = range(min(len(pieces), _MOST_PIECES), 1, -2)
        size = next((size for size in sizes if "".join(pieces[:size]).strip() in vectors), 1)
        word = "".join(pieces[:size]).strip()
        if word or terms or size == len(pieces):
            terms.append(Term(sign, word))
        sign = -1 if pieces[size : size + 1] == ["-"] else 1
        pieces = pieces[size + 1 :]
    return terms
