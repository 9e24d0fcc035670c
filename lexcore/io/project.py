"""The project file: a whole workspace as a zip of JSON and arrays. docs/projects.md describes it."""

import json
import zipfile
import zlib
from dataclasses import asdict
from typing import IO, Any

import numpy as np

from lexcore.compute import Progress
from lexcore.data import (
    RELATIONS,
    Groups,
    LabelledPairs,
    Lexicon,
    Question,
    Questions,
    RatedPairs,
    TestSet,
    Vectors,
    Workspace,
)
from lexcore.errors import LexcoreError
from lexcore.io.addresses import read_settings, read_word_list, word_list_text
from lexcore.io.priors import load_priors, priors_bytes
from lexcore.io.sources import Source, Upload, archive_members, read_source, source_name
from lexcore.io.vectors import load_vectors, write_npz
from lexcore.wording import quoted

VERSION = 1
_MANIFEST, _VECTORS, _PRIORS = "project.json", "vectors.npz", "priors.npz"
_MOST_MANIFEST_BYTES = 300_000_000
_FORMS = {Questions: "questions", LabelledPairs: "labelled", RatedPairs: "rated", Groups: "groups"}
_MALFORMED = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError, zlib.error)


def read_project(source: Source, starter: Workspace, most_bytes: int, progress: Progress) -> Workspace:
    """What the project has in common with `starter` is shared with it."""
    name, members = quoted(source_name(source)), archive_members(source)
    if _MANIFEST not in members:
        raise LexcoreError(f"{name} is not a Lexcore project: it is not a zip archive that holds {_MANIFEST}.")
    try:
        # Parsed JSON takes many times its own size.
        manifest = json.loads(read_source(source, min(most_bytes // 8, _MOST_MANIFEST_BYTES), _MANIFEST)[1])
        if manifest["version"] != VERSION:
            raise LexcoreError(f"{name} was saved in format {manifest['version']!r:.20}. Upgrade Lexcore to open it.")
        described = manifest["vectors"]
        if described["starter"]:
            vectors = starter.vectors
        else:
            read = load_vectors(source, member=_VECTORS, most_bytes=most_bytes, progress=progress)
            vectors = Vectors(read.words, read.matrix, _strings(described["notes"]))
        view = {key: value for key, value in manifest["view"].items() if isinstance(value, str | int | float)}
        shared = {lexicon: lexicon for lexicon in starter.lexicons.values()}
        lexicons = {str(key): _lexicon(stored) for key, stored in manifest["lexicons"].items()}
        return Workspace(
            vectors_name=str(described["name"]),
            vectors=vectors,
            lexicons={key: shared.get(lexicon, lexicon) for key, lexicon in lexicons.items()},
            added=_lexicon(manifest["added"]),
            removed=frozenset(_pairs(manifest["removed"])),
            priors=load_priors(Upload(*read_source(source, most_bytes, _PRIORS))) if _PRIORS in members else None,
            test_sets={str(stored["name"]): _test_set(stored) for stored in manifest["test_sets"]},
            view=view,
            settings=read_settings(view),
            word_lists=tuple(filter(None, [read_word_list(view)])),
        )
    except _MALFORMED as error:
        raise LexcoreError(f"{name} is damaged: its {_MANIFEST} is not in the project format.") from error


def write_project(workspace: Workspace, starter: Workspace, stream: IO[bytes]) -> None:
    vectors = workspace.vectors
    is_starter = vectors is starter.vectors
    view = {**workspace.view, **asdict(workspace.settings)}
    if workspace.word_lists:
        view["verdicts"] = word_list_text(workspace.word_lists[0])
    manifest = {
        "version": VERSION,
        "vectors": {"name": workspace.vectors_name, "starter": is_starter, "notes": vectors.notes},
        # Even the starter lexicon is written out, since a later release may improve it.
        "lexicons": {name: _stored(lexicon) for name, lexicon in workspace.lexicons.items()},
        "added": _stored(workspace.added),
        "removed": sorted(workspace.removed),
        "test_sets": [{"form": _FORMS[type(one)], **asdict(one)} for one in workspace.test_sets.values()],
        "view": view,
    }
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr(_MANIFEST, json.dumps(manifest, separators=(",", ":")), zipfile.ZIP_DEFLATED, 1)
        if not is_starter:
            with archive.open(_VECTORS, "w", force_zip64=True) as member:
                write_npz(vectors, member)
        if workspace.priors:
            archive.writestr(_PRIORS, priors_bytes(workspace.priors))


def _stored(lexicon: Lexicon) -> dict[str, Any]:
    ids: dict[str, Any] = {relation: pairs.ids.ravel().tolist() for relation, pairs in lexicon.relations.items()}
    return {"words": lexicon.words, "notes": lexicon.notes, **ids}


def _lexicon(stored: dict[str, Any]) -> Lexicon:
    words = _strings(stored["words"])
    ids = [np.array(stored.get(name, []), dtype=np.uint32).reshape(-1, 2) for name in RELATIONS]
    if len(set(words)) < len(words) or any(pairs.size and pairs.max() >= len(words) for pairs in ids):
        raise ValueError("Pairs must be positions in a list of distinct words.")
    return Lexicon.from_ids(words, *ids, notes=_strings(stored["notes"]))


def _test_set(stored: dict[str, Any]) -> TestSet | Groups:
    name, form = str(stored["name"]), stored["form"]
    if form == "groups":
        groups = tuple(map(_strings, stored["groups"]))
        return Groups(name, "synonyms" if stored["kind"] == "synonyms" else "categories", groups)
    if form == "questions":
        questions = [Question(str(one["target"]), _strings(one["candidates"]), one["answer"]) for one in stored[form]]
        if not questions or any(one.answer not in one.candidates for one in questions):
            raise ValueError("An answer must be one of the candidates.")
        return Questions(name, tuple(questions))
    pairs, values = _pairs(stored["pairs"]), stored[{"labelled": "opposite", "rated": "ratings"}[form]]
    if not 0 < len(pairs) == len(values):
        raise ValueError("Each pair must have one value.")
    if form == "labelled":
        return LabelledPairs(name, pairs, tuple(map(bool, values)))
    return RatedPairs(name, pairs, tuple(map(float, values)))


def _pairs(stored: list[Any]) -> tuple[tuple[str, str], ...]:
    return tuple((first, second) for first, second in map(_strings, stored))


def _strings(stored: list[Any]) -> tuple[str, ...]:
    if not all(isinstance(item, str) for item in stored):
        raise TypeError("Words must be strings.")
    return tuple(stored)
