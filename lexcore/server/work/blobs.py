"""Where the large parts of workspaces are kept. A part's name comes from its content, so it is kept once."""

import json
import os
import tempfile
import zipfile
from collections.abc import Container
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from lexcore.compute import fingerprint_of, silent
from lexcore.io.project.parts import MALFORMED, Kind, Part, Place, kind_of
from lexcore.io.vectors.limits import MOST_BYTES


def name_of(part: Part) -> str:
    kind = kind_of(part)
    return f"{kind.name}-{kind.fingerprint(part)}{kind.suffix}"


class MemoryBlobs:
    def __init__(self) -> None:
        self._parts: dict[str, Part] = {}

    def share(self, name: str, part: Part) -> None:
        """There is only one copy here, so there is nothing to do."""

    def exists(self, name: str) -> bool:
        return name in self._parts

    is_whole = exists

    def write(self, name: str, part: Part) -> None:
        self._parts[name] = part

    def read(self, kind: Kind, name: str) -> Any:
        return self._parts[name]

    def remove(self, name: str) -> None:
        self._parts.pop(name, None)

    take_back = remove

    def remove_partial_files(self, being_written: Container[str]) -> None:
        """There are none here."""


class DiskBlobs:
    """Each part is the one member of an uncompressed zip, whose checksum shows a cut or a change.

    Format 1 of the folder kept each part as a bare file. Those are still read.
    """

    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, exist_ok=True)
        self._folder = folder
        self._in_memory: WeakValueDictionary[str, Part] = WeakValueDictionary()
        self._checked: set[str] = set()  # written or read by this process; any other file may be damaged

    def share(self, name: str, part: Part) -> None:
        """While this copy is in use, whoever asks for the part gets it."""
        self._in_memory.setdefault(name, part)

    def exists(self, name: str) -> bool:
        return self._zip(name).exists() or self._bare(name).exists()

    def is_whole(self, name: str) -> bool:
        if name in self._checked:
            return self.exists(name)
        try:
            _check_zip(self._zip(name), name)
        except (OSError, *MALFORMED):
            return False
        self._checked.add(name)
        return True

    def write(self, name: str, part: Part) -> None:
        """The part is on the disk itself when this returns."""
        descriptor, partial = tempfile.mkstemp(prefix=f".{name}~", suffix=".partial", dir=self._folder)
        try:
            with os.fdopen(descriptor, "wb") as stream:
                with zipfile.ZipFile(stream, "w") as archive, archive.open(name, "w", force_zip64=True) as member:
                    kind_of(part).write(part, member)
                stream.flush()
                os.fsync(descriptor)
            Path(partial).replace(self._zip(name))
        finally:
            Path(partial).unlink(missing_ok=True)
        _flush_names(self._folder)
        self._checked.add(name)

    def read(self, kind: Kind, name: str) -> Any:
        part = self._in_memory.get(name)
        if part is not None:
            return part
        self._checked.discard(name)
        if self._zip(name).exists():
            _check_zip(self._zip(name), name)
            part = kind.read(Place(self._zip(name), name, MOST_BYTES, silent))
        else:
            _check_bare(self._bare(name))
            part = kind.read(Place(self._bare(name), None, MOST_BYTES, silent))
        self._in_memory[name] = part
        self._checked.add(name)
        return part

    def remove(self, name: str) -> None:
        self.take_back(name)
        self._bare(name).unlink(missing_ok=True)

    def take_back(self, name: str) -> None:
        """Remove only what `write` made."""
        self._checked.discard(name)
        self._zip(name).unlink(missing_ok=True)

    def remove_partial_files(self, being_written: Container[str]) -> None:
        for path in self._folder.glob(".*.partial"):
            name = path.name.removeprefix(".").partition("~")[0]
            if name not in being_written:
                path.unlink(missing_ok=True)

    def _zip(self, name: str) -> Path:
        return self._folder / f"{name}.zip"

    def _bare(self, name: str) -> Path:
        return self._folder / name


def _check_zip(path: Path, member: str | None = None) -> None:
    with zipfile.ZipFile(path) as archive:
        if archive.testzip() or (member and archive.namelist() != [member]):
            raise ValueError("The file must be as it was written.")


def _check_bare(path: Path) -> None:
    """An .npz has checksums, and JSON and lexicons cannot be read once cut. Documents could, a line being a text."""
    if path.suffix == ".npz":
        _check_zip(path)
    elif path.suffix == ".jsonl" and path.stem != f"documents-{_format_1_fingerprint(path)}":
        raise ValueError("The documents must be those that the file is named after.")


def _format_1_fingerprint(path: Path) -> str:
    """From the file alone, so that it holds however `Documents` changes."""
    with path.open("rb") as lines:
        heading = json.loads(lines.readline())
        columns = zip(*map(json.loads, lines), strict=True)
    digests = [fingerprint_of(name, *cells) for name, cells in zip(heading["columns"], columns, strict=True)]
    return fingerprint_of(heading["name"], heading["text_column"], *heading["notes"], *digests)


def _flush_names(folder: Path) -> None:
    # Windows cannot open a folder.
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
