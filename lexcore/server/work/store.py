"""Each visitor's history of steps, in SQLite. A step is an action's name and the manifest that it left."""

import json
import math
import secrets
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
"""
_NEW_COLUMNS = (
    "ALTER TABLE visitors ADD COLUMN revision INTEGER DEFAULT 1",
    "ALTER TABLE visitors ADD COLUMN resets INTEGER DEFAULT 0",
    "ALTER TABLE steps ADD COLUMN undo_view TEXT DEFAULT '{}'",
    "ALTER TABLE steps ADD COLUMN redo_view TEXT DEFAULT '{}'",
    "PRAGMA user_version = 2",
)

View = Mapping[str, Any]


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


@dataclass(frozen=True)
class Snapshot:
    """A visitor's stored state. Every write draws a new `revision`, and `resets` counts Start afresh."""

    revision: int = 0
    resets: int = 0
    position: Position = field(default_factory=Position)
    view: View = field(default_factory=dict)


class Conflict(Exception):
    """Another tab or process wrote first. The change must be worked out again."""


class Sized(NamedTuple):
    part: Part
    size: int


class Step(NamedTuple):
    """With `merge`, it takes the place of a step of the same name just before it."""

    action: str
    manifest: Manifest
    parts: Mapping[str, Sized]
    merge: bool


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
        with self._writing():
            if self._value("PRAGMA user_version") < 2:
                for statement in _NEW_COLUMNS:
                    self._run(statement)

    def revision(self, key: str) -> int:
        return self._value("SELECT revision FROM visitors WHERE key = ?", key) or 0

    def snapshot(self, key: str) -> Snapshot:
        with self._reading(), self._database:
            self._run("BEGIN")
            return self._snapshot(key)

    def _snapshot(self, key: str) -> Snapshot:
        row = self._run("SELECT revision, resets, view FROM visitors WHERE key = ?", key).fetchone()
        if not row:
            return Snapshot()
        revision, resets, view = row
        return Snapshot(revision, resets, self.position(key), json.loads(view))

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

    def manifest_beside(self, key: str, step: int | None, back: bool) -> Manifest:
        """The manifest that Undo, or else Redo, would lead to."""
        return json.loads(self._value("SELECT manifest FROM steps WHERE id = ?", self._beside(key, step, back)) or "{}")

    def size_of(self, name: str) -> int | None:
        return self._value("SELECT size FROM parts WHERE name = ?", name)

    def sizes(self, key: str) -> dict[str, int]:
        """Of all the parts in this visitor's history."""
        query = "SELECT name, size FROM steps JOIN uses ON step = id JOIN parts ON name = part WHERE visitor = ?"
        with self._reading():
            return dict(self._run(query, key))

    def write(self, key: str, revision: int, view: View, step: Step | None) -> Snapshot:
        """Store the view, and the step if there is one, provided that nothing was written since `revision`."""
        with self._writing():
            before = self._snapshot(key)
            if before.revision != revision:
                raise Conflict
            self._enrol(key)
            if step:
                self._record(key, before, view, step)
            self._set_view(key, view)
            after = self._snapshot(key)
        if step:
            self._drop_unused_parts()
        return after

    def _record(self, key: str, before: Snapshot, view: View, step: Step) -> None:
        """Add a step after the current one. What could be redone goes."""
        # A part may have gone since the caller stored it, with somebody else's last use of it.
        if not all(map(self.shelf.has, step.parts)):
            raise Conflict
        bytes_before = self._total_bytes()
        altered = [name for name in {*before.view, *view} if before.view.get(name) != view.get(name)]
        undo_view = {name: before.view.get(name) for name in altered}
        redo_view = {name: view.get(name) for name in altered}
        current = before.position.step or self._add_step(key, "", {}, {}, {})
        self._run("DELETE FROM steps WHERE visitor = ? AND id > ?", key, current)
        if step.merge and before.position.undo == step.action:
            undo_view = undo_view | self._view_of(current, back=True)
            redo_view = self._view_of(current, back=False) | redo_view
            self._run("DELETE FROM steps WHERE id = ?", current)
        added = self._add_step(key, step.action, step.manifest, undo_view, redo_view)
        for name, (_, size) in step.parts.items():
            self._run("INSERT OR IGNORE INTO parts VALUES (?, ?)", name, size)
            self._run("INSERT INTO uses VALUES (?, ?)", added, name)
        self._drop_oldest_steps(key)
        if self._total_bytes() > max(self.quota.total, bytes_before):
            raise LexcoreError("The server's disk is full with visitors' data. Load fewer words, or try later.")

    def move(self, key: str, seen: Position, back: bool) -> None:
        """Undo or redo, provided that the step is still the one that the button named."""
        with self._writing():
            now = self._snapshot(key)
            if now.position != seen:
                raise LexcoreError("Your work has changed since this page was drawn. See what the button says now.")
            target = self._beside(key, seen.step, back)
            if target is None:
                return
            view = {**now.view, **self._view_of(seen.step if back else target, back)}
            self._run("UPDATE visitors SET step = ? WHERE key = ?", target, key)
            self._set_view(key, {name: value for name, value in view.items() if value is not None})

    def _beside(self, key: str, step: int | None, back: bool) -> int | None:
        if back:
            return self._value("SELECT max(id) FROM steps WHERE visitor = ? AND id < ?", key, step)
        return self._value("SELECT min(id) FROM steps WHERE visitor = ? AND id > ?", key, step)

    def _view_of(self, step: int | None, back: bool) -> dict[str, Any]:
        column = "undo_view" if back else "redo_view"
        return json.loads(self._value(f"SELECT {column} FROM steps WHERE id = ?", step))

    def _set_view(self, key: str, view: View) -> None:
        revision = secrets.randbits(63)
        self._run("UPDATE visitors SET view = ?, revision = ? WHERE key = ?", json.dumps(view), revision, key)

    def reset(self, key: str) -> None:
        """Start afresh. The visitor's row stays, to tell other processes."""
        with self._writing():
            self._enrol(key)
            self._run("DELETE FROM steps WHERE visitor = ?", key)
            self._run("UPDATE visitors SET step = NULL, resets = resets + 1 WHERE key = ?", key)
            self._set_view(key, {})
        self._drop_unused_parts()
        # The log would still hold their words.
        self._value("PRAGMA wal_checkpoint(TRUNCATE)")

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

    def _add_step(self, key: str, action: str, manifest: Manifest, undo_view: View, redo_view: View) -> int:
        texts = map(json.dumps, (action, manifest, undo_view, redo_view))
        step = self._run("INSERT INTO steps VALUES (NULL, ?, ?, ?, ?, ?)", key, *texts).lastrowid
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
