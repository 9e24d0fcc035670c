"""Each field of a workspace as JSON. Project files and the server's store both use this.

A new field of `Workspace` needs an entry in `FIELDS` and, if it may be large, a `Kind` in parts.py.
"""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import Any, NamedTuple

from msgspec import Struct

from lexcore.data import Pair, Priors, Vectors, Verdict, WordList
from lexcore.data.dictionary import Dictionary
from lexcore.data.ratings import Ratings
from lexcore.io.addresses import read_settings
from lexcore.io.project.parts import (
    DICTIONARY,
    DOCUMENTS,
    LEXICON,
    PRIORS,
    RATINGS,
    TEST,
    VECTORS,
    Kind,
    Part,
    Words,
    shaped,
)

Manifest = dict[str, Any]
Put = Callable[[Part], str]  # keeps a part, and gives its file's name
Get = Callable[[Kind, str], Any]  # the part in that file


class Field(NamedTuple):
    write: Callable[[Any, Put], Any]
    read: Callable[[Any, Get], Any]


class _StoredList(Struct):
    seeds: Words
    verdicts: tuple[Verdict, ...]
    name: str = ""


def _plain(write: Callable[[Any], Any], read: Callable[[Any], Any]) -> Field:
    return Field(lambda value, _: write(value), lambda stored, _: read(stored))


def _file(kind: Kind) -> Field:
    return Field(lambda part, put: put(part), lambda file, get: get(kind, file))


def _file_unless(empty: object, kind: Kind) -> Field:
    return Field(lambda part, put: put(part) if part else None, lambda file, get: get(kind, file) if file else empty)


def _files_by_name(kind: Kind) -> Field:
    return Field(
        lambda parts, put: {name: put(part) for name, part in parts.items()},
        lambda files, get: {name: get(kind, file) for name, file in files.items()},
    )


def _write_noted(part: Vectors | Priors | None, put: Put) -> dict[str, Any] | None:
    """Their files hold no notes."""
    return None if part is None else {"file": put(part), "notes": list(part.notes)}


def _read_vectors(stored: dict[str, Any], get: Get) -> Vectors:
    vectors = get(VECTORS, stored["file"])
    notes = shaped(stored["notes"], Words)
    return vectors if vectors.notes == notes else Vectors(vectors.words, vectors.matrix, notes=notes)


def _read_priors(stored: dict[str, Any] | None, get: Get) -> Priors | None:
    if stored is None:
        return None
    priors = get(PRIORS, stored["file"])
    return Priors(priors.words, priors.features, priors.entries, notes=shaped(stored["notes"], Words))


def write_word_lists(lists: tuple[WordList, ...]) -> list[dict[str, Any]]:
    return [{"name": one.name, "seeds": list(one.seeds), "verdicts": list(map(list, one.verdicts))} for one in lists]


def _read_word_lists(stored: object) -> tuple[WordList, ...]:
    return tuple(WordList(one.seeds, one.verdicts, one.name) for one in shaped(stored, list[_StoredList]))


def _write_ratings(ratings: Mapping[str, float] | None, put: Put) -> str | None:
    """`load_ratings` gives a plain dict, which has no name."""
    if not ratings:
        return None
    return put(ratings if isinstance(ratings, Ratings) else Ratings("ratings", ratings))


def _cells(view: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in view.items() if isinstance(value, str | int | float)}


_PAIRS = _plain(lambda held: sorted(map(list, held)), lambda stored: shaped(stored, frozenset[Pair]))
FIELDS = {
    "vectors_name": _plain(str, lambda stored: shaped(stored, str)),
    "vectors": Field(_write_noted, _read_vectors),
    "lexicons": _files_by_name(LEXICON),
    "added": _file(LEXICON),
    "removed": _PAIRS,
    "priors": Field(_write_noted, _read_priors),
    "test_sets": _files_by_name(TEST),
    "view": _plain(_cells, _cells),
    "settings": _plain(asdict, read_settings),
    "word_lists": _plain(write_word_lists, _read_word_lists),
    "dictionary": _file_unless(Dictionary(), DICTIONARY),
    "documents": _file_unless(None, DOCUMENTS),
    "ratings": Field(_write_ratings, _file_unless(None, RATINGS).read),
    "unrelated": _PAIRS,
}
