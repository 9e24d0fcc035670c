"""Each visitor's history of steps, in SQLite. A step is an action's name and the manifest that it left."""

import json
import math
import sqlite3
import threading
import time
from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from lexcore.errors import LexcoreError
from lexcore.io.project.manifest import Manifest
from lexcore.io.project.parts import Part
from lexcore.server.work.shelves import DiskShelf, MemoryShelf

MOST_UNDOS = 50
_SCHEMA = """
PRAGMA page_size = 1024;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA secure_delete = ON;
PRAGMA foreign_keys = ON;
CREATE TABLE IF NOT EXISTS visitors (key TEXT PRIMARY KEY, step INTEGER, view TEXT DEFAULT '{}', expires REAL);
CREATE TABLE IF NOT EXISTS steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT, visitor TEXT REFERENCES visitors ON DELETE CASCADE, action TEXT, manifest TEXT
);
CREATE TABLE IF NOT EXISTS parts (name TEXT PRIMARY KEY, size INTEGER);
CREATE TABLE IF NOT EXISTS uses (step INTEGER REFERENCES steps ON DELETE CASCADE, part TEXT, PRIMARY KEY (step, part));
CREATE INDEX IF NOT EXISTS steps_by_visitor ON steps (visitor);
CREATE INDEX IF NOT EXISTS uses_by_part ON uses (part);
PRAGMA user_version = 1;
"""


@dataclass(frozen=True)
class Quota:
    """`each` includes what only Undo needs, and the oldest steps give way to it."""

    each: float = math.inf
    total: float = math.inf
    seconds: float = math.inf


@dataclass(frozen=True)
class Position:
    """Where a visitor is in their history. A field that the manifest lacks is the starter's."""

    step: int | None = None
    manifest: Manifest = field(default_factory=dict)
    undo: str | None = None
    redo: str | None = None


class Sized(NamedTuple):
    part: Part
    size: int


class Store:
    """In a folder that only its owner can read, or else in memory. Several processes may share a folder."""

    def __init__(self, folder: Path | None, quota: Quota) -> None:
        self.folder, self.quota = folder, quota
        self._lock = threading.RLock()
        if folder:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            (folder / "history.sqlite").touch(mode=0o600)
        self.shelf = DiskShelf(folder / "parts") if folder else MemoryShelf()
        self._database = sqlite3.connect(
            folder / "history.sqlite" if folder else ":memory:",
            timeout=30,
            isolation_level=None,
            check_same_thread=False,
        )
        self._database.executescript(_SCHEMA)

    def position(self, key: str) -> Position:
        with self._reading():
            here = self._run(
                "SELECT id, manifest, action FROM visitors JOIN steps ON id = step WHERE key = ?", key
            ).fetchone()
            if not here:
                return Position()
            step, manifest, action = here
            has_earlier = self._value("SELECT 1 FROM steps WHERE visitor = ? AND id < ?", key, step)
            later = self._value("SELECT action FROM steps WHERE visitor = ? AND id > ? ORDER BY id", key, step)
        return Position(step, json.loads(manifest), has_earlier and json.loads(action), later and json.loads(later))

    def manifests(self, key: str) -> list[Manifest]:
        """The latest first."""
        rows = self._column("SELECT manifest FROM steps WHERE visitor = ? ORDER BY id DESC", key)
        return list(map(json.loads, rows))

    def view(self, key: str) -> dict[str, Any]:
        return json.loads(self._value("SELECT view FROM visitors WHERE key = ?", key) or "{}")

    def size_of(self, name: str) -> int | None:
        return self._value("SELECT size FROM parts WHERE name = ?", name)

    def sizes(self, key: str) -> dict[str, int]:
        """Of all the parts in this visitor's history."""
        query = "SELECT name, size FROM steps JOIN uses ON step = id JOIN parts ON name = part WHERE visitor = ?"
        with self._reading():
            return dict(self._run(query, key))

    def record(self, key: str, action: str, manifest: Manifest, parts: Mapping[str, Sized], amend: bool) -> None:
        """Add a step after the current one, or with `amend` in its place. What could be redone goes."""
        with self._writing():
            self._enrol(key)
            bytes_before = self._total_bytes()
            if (current := self.position(key).step) is None:
                current = self._add_step(key, "", {})
            self._run("DELETE FROM steps WHERE visitor = ? AND id >= ?", key, current if amend else current + 1)
            step = self._add_step(key, action, manifest)
            for name, (_, size) in parts.items():
                self._run("INSERT OR IGNORE INTO parts VALUES (?, ?)", name, size)
                self._run("INSERT INTO uses VALUES (?, ?)", step, name)
            self._drop_oldest_steps(key)
            if self._total_bytes() > max(self.quota.total, bytes_before):
                raise LexcoreError("The server's disk is full with visitors' data. Load fewer words, or try later.")
            # The caller has put them there, but they may have gone since with somebody else's last use of them.
            for name, (part, _) in parts.items():
                self.shelf.put(name, part)
        self._drop_unused_parts()

    def move(self, key: str, back: bool) -> None:
        nearest, side = ("max", "<") if back else ("min", ">")
        neighbour = f"SELECT {nearest}(id) FROM steps WHERE visitor = key AND id {side} step"
        with self._writing():
            self._run(f"UPDATE visitors SET step = coalesce(({neighbour}), step) WHERE key = ?", key)

    def keep_view(self, key: str, view: Mapping[str, Any]) -> None:
        with self._writing():
            self._enrol(key)
            self._run("UPDATE visitors SET view = ? WHERE key = ?", json.dumps(view), key)

    def renew(self, key: str) -> None:
        # Never sooner: a shared server must not expire what its operator keeps for good in the same folder.
        with self._writing():
            self._run("UPDATE visitors SET expires = max(expires, ?) WHERE key = ?", self._expiry(), key)

    def forget(self, key: str) -> None:
        with self._writing():
            self._run("DELETE FROM visitors WHERE key = ?", key)
        self._drop_unused_parts()
        # The log would still hold their words.
        self._value("PRAGMA wal_checkpoint(TRUNCATE)")

    def expire(self, present: Container[str]) -> None:
        for key in self._column("SELECT key FROM visitors WHERE expires < ?", time.time()):
            if key not in present:
                self.forget(key)
        self.discard(self.shelf.strays())

    def discard(self, names: Iterable[str]) -> None:
        """Take these parts off the shelf, unless a step uses them."""
        with self._writing():
            for name in names:
                if self.size_of(name) is None:
                    self.shelf.remove(name)

    def _enrol(self, key: str) -> None:
        self._run("INSERT OR IGNORE INTO visitors (key, expires) VALUES (?, ?)", key, self._expiry())

    def _expiry(self) -> float:
        return time.time() + self.quota.seconds

    def _add_step(self, key: str, action: str, manifest: Manifest) -> int:
        step = self._run(
            "INSERT INTO steps VALUES (NULL, ?, ?, ?)", key, json.dumps(action), json.dumps(manifest)
        ).lastrowid
        assert step
        self._run("UPDATE visitors SET step = ? WHERE key = ?", step, key)
        return step

    def _drop_oldest_steps(self, key: str) -> None:
        earlier = self._column("SELECT id FROM steps WHERE visitor = ? ORDER BY id", key)[:-1]
        while earlier and (len(earlier) > MOST_UNDOS or sum(self.sizes(key).values()) > self.quota.each):
            self._run("DELETE FROM steps WHERE id = ?", earlier.pop(0))

    def _drop_unused_parts(self) -> None:
        """Apart from the change that freed them, so that no file goes for a change that then fails."""
        with self._writing():
            for name in self._column("DELETE FROM parts WHERE name NOT IN (SELECT part FROM uses) RETURNING name"):
                self.shelf.remove(name)

    def _total_bytes(self) -> int:
        parts = self._value("SELECT total(size) FROM parts WHERE name IN (SELECT part FROM uses)")
        return parts + self._value("PRAGMA page_count") * self._value("PRAGMA page_size")

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except (sqlite3.DatabaseError, OSError) as error:
            raise LexcoreError(
                f"The folder for stored work cannot be used: {getattr(error, 'strerror', error)}."
            ) from error

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self._reading(), self._database:
            self._run("BEGIN IMMEDIATE")
            yield

    def _run(self, query: str, *values: object) -> sqlite3.Cursor:
        return self._database.execute(query, values)

    def _column(self, query: str, *values: object) -> list[Any]:
        with self._reading():
            return [row[0] for row in self._run(query, *values)]

    def _value(self, query: str, *values: object) -> Any:
        return next(iter(self._column(query, *values)), None)
