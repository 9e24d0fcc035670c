"""Telling what a file holds, when it may have been given to the wrong reader."""

import re
import zipfile
from contextlib import suppress
from enum import Enum
from io import BytesIO

from lexcore.data import Questions, RatedPairs
from lexcore.errors import LexcoreError
from lexcore.io.lexicons import load_lexicon
from lexcore.io.signatures import Format, format_of
from lexcore.io.sources import Upload, archive_members
from lexcore.io.testsets import load_test_set
from lexcore.io.vectors import load_vectors

_OPENING_BYTES = 20_000
_LARGEST_TRIED = 2_000_000
_ROWS_TRIED = 20
_MOST_VECTOR_BYTES = 50_000_000
_PRIORS_ARRAYS = {"words.npy", "features.npy", "entries.npy"}
_CONLLU = re.compile(r"(?:#.*\n|\s)*+1\t(?:[^\t\n]+\t){5}(?:\d+|_)(?:\t[^\t\n]+){3}\r?\n")
_SENTENCE = re.compile(r"(?:\b[^\W\d]++,? ){5}[^\W\d]++[.?!]")
_TERM = re.compile(r"[^\d\s]+(?: [^\d\s]+){0,2}")
_NEARLY_ALL = 0.9


class Content(Enum):
    PROJECT = "a Lexcore project"
    PRIORS = "material for priors"
    DICTIONARY = "a dictionary of categories"
    VECTORS = "word vectors"
    RATINGS = "ratings of words"
    TEST = "a test set"
    LEXICON = "pairs of words"
    TEXT = "running text"


def evident_content(file: Upload) -> Content | None:
    """For formats with a signature."""
    with suppress(LexcoreError, zipfile.BadZipFile):
        if "project.json" in archive_members(file):
            return Content.PROJECT
        if set(zipfile.ZipFile(BytesIO(file.content)).namelist()) == _PRIORS_ARRAYS:
            return Content.PRIORS
    if _CONLLU.match(_opening(file)):
        return Content.PRIORS
    return Content.DICTIONARY if format_of(file.content) is Format.LIWC else None


def likely_content(file: Upload) -> Content | None:
    """A guess, mostly from which reader takes the file. The strictest are asked first."""
    with suppress(LexcoreError):
        vectors = load_vectors(file, first=_ROWS_TRIED, most_bytes=_MOST_VECTOR_BYTES)
        return Content.VECTORS if vectors.dimensions > 1 else Content.RATINGS
    if file.name.lower().endswith((".yml", ".yaml", ".cat", ".ykd", ".lcd", ".lc3")):
        return Content.DICTIONARY
    if _SENTENCE.search(_opening(file)):
        return Content.TEXT
    if len(file.content) > _LARGEST_TRIED:
        return None
    with suppress(LexcoreError):
        if isinstance(load_test_set(file), RatedPairs | Questions):
            return Content.TEST
    with suppress(LexcoreError):
        words = load_lexicon(file, relation="related").words
        if sum(bool(_TERM.fullmatch(word)) for word in words) >= _NEARLY_ALL * len(words):
            return Content.LEXICON
    return None


def _opening(file: Upload) -> str:
    return file.content[:_OPENING_BYTES].decode("utf-8-sig", "replace")
