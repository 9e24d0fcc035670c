"""The parts of a workspace that may be large. Each is a file of its own."""

import io
import json
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from types import UnionType
from typing import IO, Any, TypeVar

import msgspec
import numpy as np
from msgspec import Struct

from lexcore.compute import Ints, Progress, fingerprint_of, once
from lexcore.data import (
    RELATIONS,
    Analogies,
    Groups,
    LabelledPairs,
    Lexicon,
    Priors,
    Questions,
    RatedPairs,
    TestSet,
    Vectors,
)
from lexcore.data.dictionary import Dictionary, category_of, lists_in
from lexcore.data.documents import Documents
from lexcore.data.ratings import Ratings
from lexcore.io.priors import load_priors, priors_bytes
from lexcore.io.sources import Source, Upload, read_source
from lexcore.io.vectors import load_vectors

Part = Vectors | Lexicon | Priors | TestSet | Groups | Dictionary | Documents | Ratings
Shape = TypeVar("Shape")
Words = tuple[str, ...]

# What reading raises when a file is not what it should be.
MALFORMED = (
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    OverflowError,
    RecursionError,
    EOFError,
    NotImplementedError,
    msgspec.ValidationError,
    zlib.error,
    zipfile.BadZipFile,
)
JSON_GROWTH = 8  # Parsed JSON takes many times its own size.
_CELL_BYTES = 60  # what a string takes, besides its characters
_TESTS: dict[str, type[TestSet | Groups]] = {
    "questions": Questions,
    "labelled": LabelledPairs,
    "rated": RatedPairs,
    "groups": Groups,
    "analogies": Analogies,
}


class _LexiconHeading(Struct):
    words: Words
    notes: Words


class _StoredDictionary(Struct):
    categories: dict[str, dict[str, Words]]
    notes: Words


class _DocumentsHeading(Struct):
    name: str
    text_column: str
    notes: Words
    columns: Words


class _StoredRatings(Struct):
    name: str
    ratings: dict[str, float]


@dataclass(frozen=True)
class Place:
    """Where a part is read from, and how much memory it may take."""

    source: Source
    member: str | None
    most_bytes: int
    progress: Progress

    def content(self, growth: int = 1) -> bytes:
        return read_source(self.source, self.most_bytes // growth, self.member)[1]

    def json(self) -> Any:
        return json.loads(self.content(JSON_GROWTH))


@dataclass(frozen=True)
class Kind:
    """`size` is about the memory that a part takes. It is no less than its file, so what fits in one fits the other."""

    name: str
    suffix: str
    holds: type | UnionType
    write: Callable[[Any, IO[bytes]], object]
    read: Callable[[Place], Any]
    size: Callable[[Any], int]
    fingerprint: Callable[[Any], str]


def kind_of(part: Part) -> Kind:
    kinds = VECTORS, LEXICON, PRIORS, TEST, DICTIONARY, DOCUMENTS, RATINGS
    return next(kind for kind in kinds if isinstance(part, kind.holds))


def shaped(parsed: object, shape: type[Shape]) -> Shape:
    """Parsed JSON, checked against a type. msgspec's own parser would refuse a word with a lone surrogate."""
    return msgspec.convert(parsed, shape, strict=False)


def lexicon_from(stored: dict[str, Any]) -> Lexicon:
    heading = shaped(stored, _LexiconHeading)
    words = heading.words
    ids = {name: np.asarray(stored.get(name, []), dtype=np.uint32).reshape(-1, 2) for name in (*RELATIONS, "firm")}
    if len(set(words)) < len(words) or any(some.size and some.max() >= len(words) for some in ids.values()):
        raise ValueError("Pairs must be positions in a list of distinct words.")
    firm = ids["firm"] if "firm" in stored else None
    return Lexicon.from_ids(words, *(ids[name] for name in RELATIONS), notes=heading.notes, firm=firm)


def test_from(stored: dict[str, Any]) -> TestSet | Groups:
    test = shaped(stored, _TESTS[stored["form"]])
    if not _is_consistent(test):
        raise ValueError("A test must have items, each with its answer.")
    if isinstance(test, Analogies):
        return Analogies(test.name, tuple(filter(None, test.sections)))
    return test


def _is_consistent(test: TestSet | Groups) -> bool:
    match test:
        case Questions():
            return bool(test.questions) and all(one.answer in one.candidates for one in test.questions)
        case LabelledPairs():
            return 0 < len(test.pairs) == len(test.opposite)
        case RatedPairs():
            return 0 < len(test.pairs) == len(test.ratings)
        case Analogies():
            lengths = {len(question) for section in test.sections for question in section}
            return lengths == {4}
        case Groups():
            return True


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _write_vectors(vectors: Vectors, stream: IO[bytes]) -> None:
    # As JSON, since an array of words is padded to the longest and can outweigh the matrix.
    np.savez(stream, words_json=np.frombuffer(_json(vectors.words), np.uint8), vectors=vectors.matrix)


def _read_vectors(place: Place) -> Vectors:
    return load_vectors(place.source, member=place.member, most_bytes=place.most_bytes, progress=place.progress)


def _pair_lists(lexicon: Lexicon) -> dict[str, Ints]:
    return {str(name): listed.ids for name, listed in lexicon.relations.items()} | {"firm": lexicon.firm.ids}


def _lexicon_heading(lexicon: Lexicon) -> bytes:
    sizes = {name: len(ids) for name, ids in _pair_lists(lexicon).items()}
    return _json({"words": lexicon.words, "notes": lexicon.notes, "pairs": sizes}) + b"\n"


def _write_lexicon(lexicon: Lexicon, stream: IO[bytes]) -> None:
    stream.write(_lexicon_heading(lexicon))
    for ids in _pair_lists(lexicon).values():
        stream.write(ids.astype("<u4").tobytes())


def _read_lexicon(place: Place) -> Lexicon:
    stream = io.BytesIO(place.content())
    heading = json.loads(stream.readline(place.most_bytes // JSON_GROWTH))
    ids = np.frombuffer(stream.read(), "<u4").reshape(-1, 2)
    ends = np.cumsum(list(heading["pairs"].values()))
    if ends[-1] != len(ids):
        raise ValueError("The pairs must be as many as the heading says.")
    return lexicon_from(heading | dict(zip(heading["pairs"], np.split(ids, ends[:-1]), strict=True)))


def _test_json(test: TestSet | Groups) -> bytes:
    form = next(name for name, kind in _TESTS.items() if isinstance(test, kind))
    return _json({"form": form, **asdict(test)})


def _dictionary_json(dictionary: Dictionary) -> bytes:
    categories = {name: lists_in(dictionary.category(name)) for name in dictionary.categories}
    return _json({"categories": categories, "notes": dictionary.notes})


def _read_dictionary(place: Place) -> Dictionary:
    stored = shaped(place.json(), _StoredDictionary)
    return Dictionary({name: category_of(**lists) for name, lists in stored.categories.items()}, stored.notes)


def _documents_lines(documents: Documents) -> Iterator[bytes]:
    """A heading, then a line for each document, so that a large corpus is never held twice."""
    heading = {"name": documents.name, "text_column": documents.text_column, "notes": documents.notes}
    yield _json(heading | {"columns": list(documents.columns)}) + b"\n"
    for cells in zip(*documents.columns.values(), strict=True):
        yield json.dumps(cells, ensure_ascii=False).encode(errors="replace") + b"\n"


def _read_documents(place: Place) -> Documents:
    content = place.content()
    if _CELL_BYTES * (content.count(b'", "') + content.count(b"\n")) > place.most_bytes:
        raise ValueError("The cells must fit in memory.")
    lines = io.BytesIO(content)
    heading = shaped(json.loads(lines.readline()), _DocumentsHeading)
    rows = (shaped(json.loads(line), Words) for line in lines)
    columns = dict(zip(heading.columns, zip(*rows, strict=True), strict=True))
    return Documents(heading.name, columns, heading.text_column, heading.notes)


@once
def _documents_size(documents: Documents, progress: Progress) -> int:
    return sum(len(line) + _CELL_BYTES * (line.count(b'", "') + 1) for line in _documents_lines(documents))


def _ratings_json(ratings: Ratings) -> bytes:
    return _json({"name": ratings.name, "ratings": {word: float(rating) for word, rating in ratings.items()}})


def _read_ratings(place: Place) -> Ratings:
    stored = shaped(place.json(), _StoredRatings)
    return Ratings(stored.name, stored.ratings)


def _json_kind(
    name: str,
    holds: type | UnionType,
    to_json: Callable[[Any], bytes],
    read: Callable[[Place], Any],
    fingerprint: Callable[[Any], str],
) -> Kind:
    return Kind(
        name,
        ".json",
        holds,
        write=lambda part, stream: stream.write(to_json(part)),
        read=read,
        size=lambda part: JSON_GROWTH * len(to_json(part)),
        fingerprint=fingerprint,
    )


VECTORS = Kind(
    "vectors",
    ".npz",
    Vectors,
    write=_write_vectors,
    read=_read_vectors,
    size=lambda vectors: vectors.nbytes + len(_json(vectors.words)),
    fingerprint=lambda vectors: vectors.fingerprint,
)
LEXICON = Kind(
    "lexicon",
    ".pairs",
    Lexicon,
    write=_write_lexicon,
    read=_read_lexicon,
    size=lambda lexicon: 8 * (len(lexicon) + len(lexicon.firm)) + JSON_GROWTH * len(_lexicon_heading(lexicon)),
    fingerprint=lambda lexicon: fingerprint_of(lexicon.fingerprint, *lexicon.notes),
)
PRIORS = Kind(
    "priors",
    ".npz",
    Priors,
    write=lambda priors, stream: stream.write(priors_bytes(priors)),
    read=lambda place: load_priors(Upload("priors.npz", place.content())),
    size=lambda priors: priors.nbytes,
    fingerprint=lambda priors: priors.fingerprint,
)
TEST = _json_kind(
    "test",
    TestSet | Groups,
    to_json=_test_json,
    read=lambda place: test_from(place.json()),
    fingerprint=lambda test: fingerprint_of(repr(test)),
)
DICTIONARY = _json_kind(
    "dictionary",
    Dictionary,
    to_json=_dictionary_json,
    read=_read_dictionary,
    fingerprint=lambda dictionary: fingerprint_of(dictionary.fingerprint, *dictionary.notes),
)
DOCUMENTS = Kind(
    "documents",
    ".jsonl",
    Documents,
    write=lambda documents, stream: stream.writelines(_documents_lines(documents)),
    read=_read_documents,
    size=_documents_size,
    fingerprint=lambda documents: documents.fingerprint,
)
RATINGS = _json_kind(
    "ratings",
    Ratings,
    to_json=_ratings_json,
    read=_read_ratings,
    fingerprint=lambda ratings: fingerprint_of(repr(ratings)),
)
