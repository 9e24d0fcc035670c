"""Where the large parts of workspaces lie. A part's name comes from its content, so it lies there once."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from lexcore.compute import silent
from lexcore.io.project.parts import Kind, Part, Place, kind_of
from lexcore.io.sources import atomic_write
from lexcore.io.vectors.limits import MOST_BYTES

_LONGEST_WRITE = 3600.0


def name_of(part: Part) -> str:
    kind = kind_of(part)
    return f"{kind.name}-{kind.fingerprint(part)}{kind.suffix}"


class MemoryShelf:
    def __init__(self) -> None:
        self._parts: dict[str, Part] = {}

    def share(self, name: str, part: Part) -> None:
        self._parts.setdefault(name, part)

    put = share

    def has(self, name: str) -> bool:
        return name in self._parts

    def get(self, kind: Kind, name: str) -> Any:
        return self._parts[name]

    def remove(self, name: str) -> None:
        self._parts.pop(name, None)

    def strays(self) -> list[str]:
        return list(self._parts)


class DiskShelf:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, exist_ok=True)
        self._folder = folder
        self._in_memory: WeakValueDictionary[str, Part] = WeakValueDictionary()
        self._sound: set[str] = set()  # written or read by this process; any other file may be damaged

    def share(self, name: str, part: Part) -> None:
        """While this copy is in use, whoever asks for the part gets it."""
        self._in_memory.setdefault(name, part)

    def put(self, name: str, part: Part) -> None:
        """The part is on the disk itself when this returns."""
        self.share(name, part)
        if name in self._sound and (self._folder / name).exists():
            return
        with atomic_write(self._folder / name) as stream:
            Path(stream.name).chmod(0o600)
            kind_of(part).write(part, stream)
            stream.flush()
            os.fsync(stream.fileno())
        _flush_names(self._folder)
        self._sound.add(name)

    def has(self, name: str) -> bool:
        return (self._folder / name).exists()

    def get(self, kind: Kind, name: str) -> Any:
        if (part := self._in_memory.get(name)) is None:
            part = self._in_memory[name] = kind.read(Place(self._folder / name, None, MOST_BYTES, silent))
            self._sound.add(name)
        return part

    def remove(self, name: str) -> None:
        self._sound.discard(name)
        (self._folder / name).unlink(missing_ok=True)

    def strays(self) -> list[str]:
        """Files that may be left from a crash, being too old for anyone to be still writing them."""
        old = []
        for path in self._folder.iterdir():
            with suppress(FileNotFoundError):
                if time.time() - path.stat().st_mtime > _LONGEST_WRITE:
                    old.append(path.name)
        return old


def _flush_names(folder: Path) -> None:
    # Windows cannot open a folder.
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
