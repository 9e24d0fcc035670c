"""Each visitor's view and history of steps. A step is an action's name and the manifest that it left.

A file is deleted only when the database says that it is ours and that nothing uses it any more.
"""

import json
import math
import secrets
import time
from collections.abc import Collection, Container, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from lexcore.errors import LexcoreError
from lexcore.io.project.manifest import Manifest
from lexcore.io.project.parts import Part
from lexcore.server.work.blobs import DiskBlobs, MemoryBlobs
from lexcore.server.work.database import Database, worded_for_visitors

View = Mapping[str, Any]

MOST_UNDOS = 50
_LONGEST_WRITE = 3600.0  # seconds
_NOTE_VISITS_EVERY = 300.0  # seconds
_FULL = "The server's disk is full with visitors' data. Load fewer words, or try later."


@dataclass(frozen=True)
class Quota:
    """Bytes for `each` visitor and in `total`, to which steps of Undo give way, and `seconds` after a last visit."""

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
    """A visitor's stored state. schema.py says what the fields hold."""

    revision: int = 0
    resets: int = 0
    lost: str = ""
    position: Position = field(default_factory=Position)
    view: View = field(default_factory=dict)


class Sized(NamedTuple):
    part: Part
    size: int


class Step(NamedTuple):
    """With `merge`, it takes the place of a step of the same name just before it."""

    action: str
    manifest: Manifest
    parts: Mapping[str, Sized]
    merge: bool


class Conflict(Exception):
    """Another tab or process wrote first. The change must be worked out again."""


class Store:
    """In a folder, which several processes may share, or else in memory.

    Public methods open transactions, and private ones run inside them.
    """

    def __init__(self, folder: Path | None, quota: Quota) -> None:
        self.folder = folder
        self.quota = quota
        self._db = Database(folder)
        with worded_for_visitors():
            self.blobs = DiskBlobs(folder / "parts") if folder else MemoryBlobs()

    def revision(self, key: str) -> int:
        return self._db.read(self._db.value, "SELECT revision FROM visitors WHERE key = ?", key) or 0

    def snapshot(self, key: str) -> Snapshot:
        return self._db.read(self._snapshot, key)

    def manifests(self, key: str) -> list[Manifest]:
        """The latest first."""
        query = "SELECT manifest FROM steps WHERE visitor = ? ORDER BY id DESC"
        return self._db.read(lambda: [json.loads(text) for text in self._db.column(query, key)])

    def manifest_beside(self, key: str, step: int | None, back: bool) -> Manifest:
        """The manifest that Undo, or else Redo, would lead to."""
        return self._db.read(lambda: self._json_of(self._beside(key, step, back), "manifest"))

    def size_of(self, name: str) -> int | None:
        return self._db.read(self._db.value, "SELECT size FROM parts WHERE name = ?", name)

    def sizes(self, key: str) -> dict[str, int]:
        """Of all the parts in this visitor's history."""
        return self._db.read(self._sizes, key)

    def put(self, key: str, name: str, part: Part) -> None:
        """Keep a part for a step to come. A large table takes seconds, so no lock is held meanwhile."""
        self.blobs.share(name, part)
        with worded_for_visitors():
            if self.blobs.is_whole(name):
                return
            self._db.write(self._db.run, "INSERT OR REPLACE INTO pending VALUES (?, ?, ?)", name, key, time.time())
            try:
                self.blobs.write(name, part)
            except FileNotFoundError:
                if self._db.read(self._db.value, "SELECT 1 FROM pending WHERE part = ?", name):
                    raise
                raise Conflict from None  # Start afresh has taken the file.

    def take_back(self, key: str, names: Collection[str]) -> None:
        """Delete what `put` wrote for a step that never came."""
        pending = self._db.read(self._db.column, "SELECT part FROM pending WHERE visitor = ?", key)
        for name in set(pending).intersection(names):
            self._db.write(self._take_back, key, name)

    def write(self, key: str, revision: int, view: View, step: Step | None) -> Snapshot:
        """Store the view, and the step if there is one, provided that nothing was written since `revision`."""
        return self._db.write(self._write, key, revision, view, step)

    def move(self, key: str, seen: Position, back: bool) -> None:
        """Undo or redo, provided that the step is still the one that the button named."""
        self._db.write(self._move, key, seen, back)

    def note_visit(self, key: str) -> None:
        query = "SELECT 1 FROM visitors WHERE key = ? AND (last_visit < ? OR for_good < ?)"
        if self._db.read(self._db.value, query, key, time.time() - _NOTE_VISITS_EVERY, self._keeps_for_good):
            self._db.write(self._note_visit, key)

    def reset(self, key: str) -> None:
        """Start afresh, even on a full disk. An empty row stays, to tell other processes."""
        with self._db.using_reserve():
            # A step at a time, so that the journal fits in the reserve.
            while self._db.write(self._drop_farthest_step, key):
                pass
            self._db.write(self._reset, key)
            self.tidy()

    def delete(self, key: str) -> None:
        self._db.write(self._db.run, "DELETE FROM visitors WHERE key = ?", key)
        self.delete_unused_parts()

    def expire(self, present: Container[str]) -> None:
        """Delete the work of those who have stayed away for longer than this server keeps it."""
        overdue = "FROM visitors WHERE last_visit < ? AND NOT for_good"
        cutoff = time.time() - self.quota.seconds
        for key in self._db.read(self._db.column, f"SELECT key {overdue}", cutoff):
            if key not in present:
                with self._db.using_reserve():
                    self._db.write(self._db.run, f"DELETE {overdue} AND key = ?", cutoff, key)
                    self.delete_unused_parts()

    def tidy(self) -> None:
        """Delete what a crash left behind."""
        self.delete_unused_parts()
        self._db.write(self._delete_abandoned_files)
        self._db.keep_reserve()

    def delete_unused_parts(self) -> None:
        """Apart from the change that freed them, so that no file goes for a change that then fails."""
        self._db.write(self._delete_unused_parts)

    @property
    def _keeps_for_good(self) -> bool:
        return math.isinf(self.quota.seconds)

    def _snapshot(self, key: str) -> Snapshot:
        rows = self._db.run("SELECT revision, resets, lost, step, view FROM visitors WHERE key = ?", key)
        if not rows:
            return Snapshot()
        revision, resets, lost, step, view = rows[0]
        return Snapshot(revision, resets, lost, self._position(key, step), json.loads(view))

    def _position(self, key: str, step: int | None) -> Position:
        if step is None:
            return Position()
        earlier = self._beside(key, step, back=True)
        later = self._beside(key, step, back=False)
        undo = self._json_of(step, "action") if earlier else None
        redo = self._json_of(later, "action") if later else None
        return Position(step, self._json_of(step, "manifest"), undo, redo)

    def _beside(self, key: str, step: int | None, back: bool) -> int | None:
        """The step before this one, or else after it. At the end of the history there is none."""
        if back:
            return self._db.value("SELECT max(id) FROM steps WHERE visitor = ? AND id < ?", key, step)
        return self._db.value("SELECT min(id) FROM steps WHERE visitor = ? AND id > ?", key, step)

    def _json_of(self, step: int | None, column: str) -> Any:
        if step is None:
            return {}
        # A step that is named but missing is damage, which the empty text brings to light.
        return json.loads(self._db.value(f"SELECT {column} FROM steps WHERE id = ?", step) or "")

    def _sizes(self, key: str) -> dict[str, int]:
        uses = "steps JOIN uses ON step = id JOIN parts ON name = part"
        return dict(self._db.run(f"SELECT name, coalesce(size, 0) FROM {uses} WHERE visitor = ?", key))

    def _write(self, key: str, revision: int, view: View, step: Step | None) -> Snapshot:
        before = self._snapshot(key)
        if before.revision != revision:
            raise Conflict
        self._set_view(key, view)
        if step:
            # A server that is over its quota still takes a change that adds nothing.
            limit = max(self.quota.total, self._total_bytes())
            self._record(key, before, view, step)
            self._fit_visitor(key)
            self._fit_all(limit)
        return self._snapshot(key)

    def _record(self, key: str, before: Snapshot, view: View, step: Step) -> None:
        """Add a step after the current one. What could be redone goes."""
        # A part may have gone since `put`, with somebody else's last use of it.
        if not all(map(self.blobs.exists, step.parts)):
            raise Conflict
        altered = [name for name in {*before.view, *view} if before.view.get(name) != view.get(name)]
        undo_view = {name: before.view.get(name) for name in altered}
        redo_view = {name: view.get(name) for name in altered}
        current = before.position.step or self._add_step(key, "", {}, {}, {})
        self._db.run("DELETE FROM steps WHERE visitor = ? AND id > ?", key, current)
        if step.merge and before.position.undo == step.action:
            undo_view = undo_view | self._json_of(current, "undo_view")
            redo_view = self._json_of(current, "redo_view") | redo_view
            self._db.run("DELETE FROM steps WHERE id = ?", current)
        added = self._add_step(key, step.action, step.manifest, undo_view, redo_view)
        self._db.run("UPDATE visitors SET step = ? WHERE key = ?", added, key)
        for name, (_, size) in step.parts.items():
            self._db.run("INSERT OR REPLACE INTO parts VALUES (?, ?)", name, size)
            self._db.run("INSERT INTO uses VALUES (?, ?)", added, name)
            self._db.run("DELETE FROM pending WHERE part = ? AND visitor = ?", name, key)

    def _add_step(self, key: str, action: str, manifest: Manifest, undo_view: View, redo_view: View) -> int:
        texts = map(json.dumps, (action, manifest, undo_view, redo_view))
        self._db.run("INSERT INTO steps VALUES (NULL, ?, ?, ?, ?, ?)", key, *texts)
        return self._db.value("SELECT last_insert_rowid()")

    def _move(self, key: str, seen: Position, back: bool) -> None:
        now = self._snapshot(key)
        if now.position != seen:
            raise LexcoreError("Your work has changed since this page was drawn. See what the button says now.")
        target = self._beside(key, seen.step, back)
        if target is None:
            return
        restored = self._json_of(seen.step, "undo_view") if back else self._json_of(target, "redo_view")
        view = {**now.view, **restored}
        self._db.run("UPDATE visitors SET step = ? WHERE key = ?", target, key)
        self._set_view(key, {name: value for name, value in view.items() if value is not None})

    def _set_view(self, key: str, view: View) -> None:
        self._db.run("INSERT OR IGNORE INTO visitors (key) VALUES (?)", key)
        self._db.run("UPDATE visitors SET view = ?, lost = '' WHERE key = ?", json.dumps(view), key)
        self._note_visit(key)
        self._draw_revision(key)

    def _draw_revision(self, key: str) -> None:
        # Not a count, which would start again when a row is deleted and so could repeat.
        self._db.run("UPDATE visitors SET revision = ? WHERE key = ?", secrets.randbits(63), key)

    def _note_visit(self, key: str) -> None:
        # A shared server must not expire what its operator keeps for good in the same folder.
        query = "UPDATE visitors SET last_visit = ?, for_good = max(for_good, ?) WHERE key = ?"
        self._db.run(query, time.time(), self._keeps_for_good, key)

    def _reset(self, key: str) -> None:
        self._set_view(key, {})
        self._db.run("DELETE FROM steps WHERE visitor = ?", key)
        self._db.run("UPDATE visitors SET step = NULL, resets = resets + 1 WHERE key = ?", key)
        for name in self._db.column("SELECT part FROM pending WHERE visitor = ?", key):
            self._take_back(key, name)

    def _fit_visitor(self, key: str) -> None:
        def is_over() -> bool:
            undos = self._db.value("SELECT count(*) - 1 FROM steps WHERE visitor = ?", key)
            return undos > MOST_UNDOS or sum(self._sizes(key).values()) > self.quota.each

        while is_over() and self._drop_farthest_step(key):
            pass

    def _fit_all(self, limit: float) -> None:
        """Shorten histories, the largest first. If that cannot make room, the change is refused and they stay."""
        if self._total_bytes() <= limit:
            return
        current = "SELECT part FROM visitors JOIN uses USING (step)"
        if self._db.value(f"SELECT total(size) FROM parts WHERE name IN ({current})") > limit:
            raise LexcoreError(_FULL)
        only_for_undo = (
            f"SELECT total(size) FROM uses JOIN parts ON name = part WHERE step = id AND part NOT IN ({current})"
        )
        order = f"total(length(manifest) + ({only_for_undo})) DESC"
        for key in self._db.column(f"SELECT visitor FROM steps GROUP BY visitor ORDER BY {order}"):
            while self._drop_farthest_step(key):
                if self._total_bytes() <= limit:
                    return
        raise LexcoreError(_FULL)

    def _drop_farthest_step(self, key: str) -> bool:
        """The oldest step of Undo, or else the last of Redo. Says whether there was one."""
        current = self._db.value("SELECT step FROM visitors WHERE key = ?", key)
        oldest = self._db.value("SELECT min(id) FROM steps WHERE visitor = ? AND id < ?", key, current)
        farthest = oldest or self._db.value("SELECT max(id) FROM steps WHERE visitor = ? AND id > ?", key, current)
        if farthest is None:
            return False
        self._db.run("DELETE FROM steps WHERE id = ?", farthest)
        self._draw_revision(key)
        return True

    def _total_bytes(self) -> float:
        parts = self._db.value("SELECT total(size) FROM parts WHERE name IN (SELECT part FROM uses)")
        return parts + self._db.used_bytes()

    def _delete_unused_parts(self) -> None:
        for name in self._db.column("SELECT name FROM parts WHERE name NOT IN (SELECT part FROM uses)"):
            self.blobs.remove(name)
            self._db.run("DELETE FROM parts WHERE name = ?", name)

    def _delete_abandoned_files(self) -> None:
        query = "SELECT visitor, part FROM pending WHERE since < ?"
        for key, name in self._db.run(query, time.time() - _LONGEST_WRITE):
            self._take_back(key, name)
        self.blobs.remove_partial_files(being_written=self._db.column("SELECT part FROM pending"))

    def _take_back(self, key: str, name: str) -> None:
        is_wanted = "SELECT 1 FROM parts WHERE name = ? UNION SELECT 1 FROM pending WHERE part = ? AND visitor != ?"
        if not self._db.value(is_wanted, name, name, key):
            self.blobs.take_back(name)
        self._db.run("DELETE FROM pending WHERE part = ? AND visitor = ?", name, key)
