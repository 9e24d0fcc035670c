"""Each visitor's data, kept in memory so that a reload loses nothing."""

import secrets
import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any

from lexcore.data import Workspace
from lexcore.errors import LexcoreError
from lexcore.io.sources import size_in_words

LIFETIME = 2 * 3600.0
_MOST_VISITORS = 2000
_LEFT_AFTER = 300.0


@dataclass(eq=False)
class Visitor:
    """One browser. `view` and `slots` are those of its most recently used tab."""

    workspace: Workspace
    id: str = field(default_factory=lambda: secrets.token_urlsafe(32))
    view: dict[str, Any] = field(default_factory=dict)
    slots: dict[str, Hashable] = field(default_factory=dict)
    last_seen: float = field(default_factory=time.monotonic)
    nbytes: int = 0


class VisitorStore:
    def __init__(self, each: int, total: int, size_of: Callable[[Workspace], int]) -> None:
        self._each, self._total, self._size_of = each, total, size_of
        self._visitors: dict[str, Visitor] = {}
        self._lock = threading.Lock()

    def admit(self, claimed_id: str | None, fresh: Workspace) -> Visitor:
        """The visitor with this id, or else a new one with a new id: a browser cannot choose its own."""
        with self._lock:
            if claimed_id in self._visitors:
                return self._visitors[claimed_id]
            if len(self._visitors) >= _MOST_VISITORS:
                del self._visitors[min(self._visitors.values(), key=lambda one: (one.nbytes > 0, one.last_seen)).id]
            visitor = Visitor(fresh)
            self._visitors[visitor.id] = visitor
            return visitor

    def update(self, visitor: Visitor, change: Callable[[Workspace], Workspace]) -> None:
        """Apply a change, or refuse it whole. Only visitors who have left make room for others."""
        with self._lock:
            workspace = change(visitor.workspace)
            size = self._size_of(workspace)
            if size > self._each:
                raise LexcoreError(
                    f"That would be {size_in_words(size)} of data, and this server keeps {size_in_words(self._each)} "
                    "for each visitor. Load fewer words, or remove a lexicon."
                )
            others = sorted(
                (one for one in self._visitors.values() if one is not visitor), key=lambda one: one.last_seen
            )
            gone = [one for one in others if one.nbytes and time.monotonic() - one.last_seen > _LEFT_AFTER]
            excess = size + sum(one.nbytes for one in others) - self._total
            if excess > sum(one.nbytes for one in gone):
                raise LexcoreError(
                    "The server is full with other visitors' data. Load fewer words, or try again later."
                )
            while excess > 0:
                excess -= self._visitors.pop(gone.pop(0).id).nbytes
            visitor.workspace, visitor.nbytes = workspace, size
            self._visitors[visitor.id] = visitor

    def expire(self) -> None:
        with self._lock:
            now = time.monotonic()
            self._visitors = {key: one for key, one in self._visitors.items() if now - one.last_seen < LIFETIME}
