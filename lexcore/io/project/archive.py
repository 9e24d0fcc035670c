"""The project file: a zip of the manifest and its parts."""

import json
import zipfile
from collections import Counter
from typing import IO, Any

from lexcore.compute import Progress
from lexcore.data import Workspace
from lexcore.errors import LexcoreError
from lexcore.io.project.manifest import FIELDS
from lexcore.io.project.parts import JSON_GROWTH, MALFORMED, VECTORS, Kind, Part, Place, kind_of
from lexcore.io.project.version_1 import upgraded
from lexcore.io.sources import Source, archive_members, read_source, size_in_words, source_name
from lexcore.wording import quoted

VERSION = 3
_MANIFEST = "project.json"
_STARTER = "starter"
_MOST_MANIFEST_BYTES = 300_000_000


def read_project(source: Source, starter: Workspace, most_bytes: int, progress: Progress) -> Workspace:
    """What the project has in common with `starter` is shared with it. `most_bytes` limits all parts together."""
    name = quoted(source_name(source))
    members = archive_members(source)
    if _MANIFEST not in members:
        raise LexcoreError(f"{name} is not a Lexcore project: it is not a zip archive that holds {_MANIFEST}.")
    room = most_bytes
    at_hand: dict[str, Part] = {}

    def get(kind: Kind, member: str) -> Any:
        nonlocal room
        if kind is VECTORS and member == _STARTER:
            return starter.vectors
        part = at_hand.get(member)
        if part is None:
            if member not in members:
                raise LexcoreError(f"{name} is damaged: it lacks {quoted(member)}.")
            part = kind.read(Place(source, member, most_bytes, progress))
            room -= kind.size(part)
            if room < 0:
                raise LexcoreError(f"{name} holds more than the limit of {size_in_words(most_bytes)}.")
        if kind_of(part) is not kind:
            raise TypeError("A field must name a part of its own kind.")
        return next((own for own in starter.lexicons.values() if own == part), part)

    try:
        manifest = json.loads(read_source(source, min(most_bytes // JSON_GROWTH, _MOST_MANIFEST_BYTES), _MANIFEST)[1])
        if manifest["version"] == 1:
            manifest, at_hand = upgraded(manifest, members)
        elif manifest["version"] not in (2, VERSION):
            raise LexcoreError(f"{name} was saved in format {manifest['version']!r:.20}. Upgrade Lexcore to open it.")
        return Workspace(**{key: field.read(manifest[key], get) for key, field in FIELDS.items() if key in manifest})
    except MALFORMED as error:
        raise LexcoreError(f"{name} is damaged: it is not in the project format.") from error


def write_project(workspace: Workspace, starter: Workspace, stream: IO[bytes]) -> None:
    """Even the starter lexicon is written out, since a later release may improve it."""
    written: Counter[str] = Counter()

    def put(part: Part) -> str:
        if part is starter.vectors:
            return _STARTER
        kind = kind_of(part)
        written[kind.name] += 1
        member = kind.name + (f"-{written[kind.name]}" if written[kind.name] > 1 else "") + kind.suffix
        # Packing a matrix takes long and gains little.
        entry = zipfile.ZipInfo(member) if kind is VECTORS else member
        with archive.open(entry, "w", force_zip64=True) as file:
            kind.write(part, file)
        return member

    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        manifest = {key: field.write(getattr(workspace, key), put) for key, field in FIELDS.items()}
        archive.writestr(_MANIFEST, json.dumps({"version": VERSION, **manifest}, separators=(",", ":")))
