"""The visitors whose workspaces are in memory. Every change goes to their store before it counts."""

import json
import threading
import time
from collections.abc import Callable, Container, Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakSet

from lexcore.compute import Progress, silent
from lexcore.data import Workspace
from lexcore.errors import LexcoreError
from lexcore.io.project.manifest import FIELDS, Manifest
from lexcore.io.project.parts import JSON_GROWTH, MALFORMED, Kind, Part, kind_of
from lexcore.io.sources import size_in_words
from lexcore.server.jobs.board import Client
from lexcore.server.work.blobs import name_of
from lexcore.server.work.store import Conflict, Position, Sized, Snapshot, Step, Store

Change = Callable[[Workspace], Workspace]

LIFETIME = 2 * 3600.0  # of work that is in memory only
_MOST_VISITORS = 2000
_LONGEST_VIEW = 500_000  # characters of JSON
_STEP_FIELDS = [name for name in FIELDS if name != "view"]  # The view is stored beside the history.


@dataclass(eq=False)
class Visitor:
    """One browser. `slots` are those of its most recently used tab."""

    key: str
    store: Store
    workspace: Workspace
    position: Position = field(default_factory=Position)
    revision: int = 0  # differs after every change, even one to the view alone
    resets: int = 0  # how often they have started afresh
    slots: dict[str, Hashable] = field(default_factory=dict)
    uploads: dict[str, Any] = field(default_factory=dict)  # the latest files of each kind, to be read in another way
    cancelled: set[Hashable] = field(default_factory=set)  # jobs that a reload must not start again
    tabs: WeakSet[Client] = field(default_factory=WeakSet)
    lost: str = ""  # what they must be told is gone
    last_seen: float = field(default_factory=time.monotonic)
    nbytes: int = 0
    lock: threading.RLock = field(default_factory=threading.RLock)

    def seconds_away(self) -> float:
        return 0 if any(tab.is_present() for tab in list(self.tabs)) else time.monotonic() - self.last_seen


class Visitors:
    """`each` and `total` limit memory, and `public` parts count against neither."""

    def __init__(
        self, starter: Workspace, each: int, total: int, public: Container[object] = (), left_after: float = 300
    ) -> None:
        self._starter = starter
        self._each = each
        self._total = total
        self._public = public
        self._left_after = left_after
        self._starter_parts = {name_of(lexicon): lexicon for lexicon in starter.lexicons.values()}
        self._visitors: dict[str, Visitor] = {}
        self._lock = threading.Lock()

    def __contains__(self, key: object) -> bool:
        return key in self._visitors

    def admit(self, key: str, store: Store, had_work: bool = False) -> Visitor:
        """`had_work` is the browser's own memory of that, which outlasts the server's."""
        with self._lock:
            if key not in self._visitors:
                if len(self._visitors) >= _MOST_VISITORS:
                    self._dismiss(min(self._visitors.values(), key=lambda one: (one.nbytes > 0, one.last_seen)))
                lost = "work" if had_work and store.snapshot(key).position.step is None else ""
                self._visitors[key] = Visitor(key, store, self._starter, lost=lost)
                _note_visit(self._visitors[key])
            self._visitors[key].last_seen = time.monotonic()
            return self._visitors[key]

    def catch_up(self, visitor: Visitor) -> None:
        """Bring the workspace to where the store is: after a restart, an Undo, or a change by another process."""
        while visitor.store.revision(visitor.key) != visitor.revision:
            with visitor.lock:
                self._follow(visitor, visitor.store.snapshot(visitor.key))

    def update(
        self, visitor: Visitor, action: str, change: Change, merge: bool = False, progress: Progress = silent
    ) -> None:
        """Apply a change to the workspace as it then is, or refuse it whole.

        `change` is called again if another tab or process writes first. A change to the view alone is no step of Undo.
        With `merge`, a run of changes with one name is one step.
        """
        names: set[str] = set()  # of the parts of every attempt
        try:
            while True:
                with suppress(Conflict):
                    return self._try_update(visitor, action, change, merge, progress, names)
        finally:
            if names:
                # Whether the change was made is settled. What cannot be deleted now is left to `Store.tidy`.
                with suppress(LexcoreError):
                    visitor.store.take_back(visitor.key, names)

    def move(self, visitor: Visitor, seen: Position, back: bool) -> None:
        """Undo or redo, provided that the step is still the one that the button named."""
        with visitor.lock:
            # Loaded first, so that a move for which there is no room is refused. Its parts stay in memory meanwhile.
            _loaded = self._load(visitor, visitor.store.manifest_beside(visitor.key, seen.step, back))
            visitor.store.move(visitor.key, seen, back)
            self.catch_up(visitor)

    def forget(self, visitor: Visitor) -> None:
        """Start afresh. Other processes follow when they next catch up."""
        with visitor.lock:
            visitor.store.reset(visitor.key)
            self.catch_up(visitor)

    def expire(self) -> None:
        """Free the memory of those who have left, and tell the store who is still here."""
        with self._lock:
            visitors = list(self._visitors.values())
            for visitor in visitors:
                if visitor.seconds_away() > (self._left_after if visitor.store.folder else LIFETIME):
                    self._dismiss(visitor)
        for visitor in visitors:
            _note_visit(visitor)

    def _follow(self, visitor: Visitor, stored: Snapshot) -> None:
        if stored.resets > visitor.resets:
            self._empty(visitor)
        workspace, unreadable = self._load(visitor, stored.position.manifest)
        if unreadable and visitor.store.revision(visitor.key) != stored.revision:
            return  # Another process has moved on meanwhile, and may have deleted what it no longer needs.
        if workspace.view != stored.view:
            workspace = workspace.changed(view=stored.view)
        has_vanished = visitor.position.step is not None and stored.position.step is None
        lost = ["work"] if has_vanished else [stored.lost, *unreadable]
        visitor.lost = ", ".join(filter(None, lost)) or visitor.lost
        _adopt(visitor, workspace, stored)

    def _try_update(
        self, visitor: Visitor, action: str, change: Change, merge: bool, progress: Progress, names: set[str]
    ) -> None:
        with visitor.lock:
            self.catch_up(visitor)
            before = visitor.workspace
            revision = visitor.revision
        after = change(before)
        # Undo can bring back words beside newer ones, and so pass the limit. Only growth is refused.
        if _view_length(after) > max(_LONGEST_VIEW, _view_length(before)):
            raise LexcoreError(
                f"The boxes on all pages may hold {_LONGEST_VIEW:,} characters together. Empty one, or enter less."
            )
        if not any(_differs(name, before, after) for name in _STEP_FIELDS):
            if after.view != before.view:
                self._commit(visitor, revision, before.changed(view=after.view), None)
            return

        manifest, parts = self._describe(after, visitor.store)
        self._check_allowance(manifest, parts)
        names.update(parts)
        nbytes = visitor.nbytes
        try:
            self._make_room(visitor, parts)
            for name, (part, _) in parts.items():
                visitor.store.put(visitor.key, name, part)
            progress(1)
            self._commit(visitor, revision, after, Step(action, manifest, parts, merge))
        except (LexcoreError, Conflict):
            visitor.nbytes = nbytes
            raise
        with suppress(LexcoreError):
            visitor.store.delete_unused_parts()

    def _commit(self, visitor: Visitor, revision: int, workspace: Workspace, step: Step | None) -> None:
        with visitor.lock:
            stored = visitor.store.write(visitor.key, revision, dict(workspace.view), step)
            _adopt(visitor, workspace, stored)

    def _check_allowance(self, manifest: Manifest, parts: Mapping[str, Sized]) -> None:
        size = sum(one.size for one in parts.values()) + JSON_GROWTH * len(json.dumps(manifest))
        if size > self._each:
            raise LexcoreError(
                f"That would be {size_in_words(size)} of data, and this server keeps {size_in_words(self._each)} "
                "for each visitor. Load fewer words, or remove a lexicon."
            )

    def _empty(self, visitor: Visitor) -> None:
        visitor.workspace = self._starter
        visitor.position = Position()
        visitor.lost = ""
        visitor.nbytes = 0
        visitor.uploads.clear()
        visitor.cancelled.clear()

    def _load(self, visitor: Visitor, manifest: Manifest) -> tuple[Workspace, list[str]]:
        """The workspace of this manifest, and the names of any fields that are damaged."""
        fields, unreadable = self._read(visitor, manifest)
        if not fields:
            return visitor.workspace, []
        workspace = visitor.workspace.changed(**fields)
        _, parts = self._describe(workspace, visitor.store)
        self._make_room(visitor, parts)
        for name, (part, _) in parts.items():
            visitor.store.blobs.share(name, part)
        return workspace, unreadable

    def _describe(self, workspace: Workspace, store: Store) -> tuple[Manifest, dict[str, Sized]]:
        """The fields that are not the starter's, and the parts that they name."""
        parts: dict[str, Sized] = {}

        def put(part: Part) -> str:
            name = name_of(part)
            size = 0 if name in self._starter_parts or part in self._public else store.size_of(name)
            parts[name] = Sized(part, kind_of(part).size(part) if size is None else size)
            return name

        own = (name for name in _STEP_FIELDS if getattr(workspace, name) != getattr(self._starter, name))
        return {name: FIELDS[name].write(getattr(workspace, name), put) for name in own}, parts

    def _read(self, visitor: Visitor, manifest: Manifest) -> tuple[dict[str, Any], list[str]]:
        """The fields in which this manifest differs from the visitor's, and the names of any that are damaged."""

        def get(kind: Kind, name: str) -> Any:
            return self._starter_parts.get(name) or visitor.store.blobs.read(kind, name)

        differing = [name for name in _STEP_FIELDS if manifest.get(name) != visitor.position.manifest.get(name)]
        if "vectors" in differing:
            differing.append("vectors_name")  # Damaged vectors have left the starter's name in place of their own.
        fields = {name: getattr(self._starter, name) for name in differing}
        unreadable = []
        for name in filter(manifest.__contains__, differing):
            try:
                fields[name] = FIELDS[name].read(manifest[name], get)
            except (LexcoreError, OSError, *MALFORMED):
                unreadable.append({"added": "added pairs"}.get(name, name.replace("_", " ")))
        if "vectors" in unreadable:
            fields["vectors_name"] = self._starter.vectors_name
        return fields, unreadable

    def _make_room(self, visitor: Visitor, parts: Mapping[str, Sized]) -> None:
        """Only visitors who have left make room for others."""
        store = visitor.store
        sizes = {name: one.size for name, one in parts.items()}
        in_memory = sizes if store.folder else store.sizes(visitor.key) | sizes
        size = int(min(sum(in_memory.values()), store.quota.each))
        with self._lock:
            others = [one for one in self._visitors.values() if one is not visitor and one.nbytes]
            excess = size + sum(one.nbytes for one in others) - self._total
            if size > visitor.nbytes and excess > 0:
                gone = [one for one in others if one.seconds_away() > self._left_after]
                if excess > sum(one.nbytes for one in gone):
                    raise LexcoreError("The server is full with other visitors' data. Try again later.")
                for one in sorted(gone, key=lambda one: one.last_seen):
                    if excess > 0:
                        excess -= one.nbytes
                        self._dismiss(one)
            visitor.nbytes = size
            self._visitors.setdefault(visitor.key, visitor)

    def _dismiss(self, visitor: Visitor) -> None:
        del self._visitors[visitor.key]
        if not visitor.store.folder:
            visitor.store.delete(visitor.key)


def _note_visit(visitor: Visitor) -> None:
    # A full disk must not keep a visitor from their work, or from Start afresh.
    with suppress(LexcoreError):
        visitor.store.note_visit(visitor.key)


def _adopt(visitor: Visitor, workspace: Workspace, stored: Snapshot) -> None:
    visitor.workspace = workspace
    visitor.position = stored.position
    visitor.resets = stored.resets
    visitor.revision = stored.revision  # Last, since `catch_up` reads it without the lock.


def _view_length(workspace: Workspace) -> int:
    return len(json.dumps(dict(workspace.view), ensure_ascii=False))


def _differs(name: str, before: Workspace, after: Workspace) -> bool:
    """Whether this field would be stored differently."""
    old = getattr(before, name)
    new = getattr(after, name)
    return old is not new and FIELDS[name].write(old, name_of) != FIELDS[name].write(new, name_of)
