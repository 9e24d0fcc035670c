"""The connection to history.sqlite: transactions, and what happens when the file is damaged or the disk is full."""

import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from lexcore.errors import LexcoreError
from lexcore.server.work.repair import is_damage, repair
from lexcore.server.work.schema import prepare

Result = TypeVar("Result")

_RESERVE_BYTES = 4_000_000
_SETTINGS = """
PRAGMA journal_mode = TRUNCATE;  -- A write-ahead log needs shared memory, which network disks lack.
PRAGMA synchronous = FULL;
PRAGMA secure_delete = ON;
PRAGMA foreign_keys = ON;
"""


class Database:
    """In a folder that only its owner can read, or else in memory. Queries belong inside `read` or `write`."""

    def __init__(self, folder: Path | None) -> None:
        self._path = folder / "history.sqlite" if folder else None
        self._reserve = folder / "reserve" if folder else None
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection
        with worded_for_visitors():
            if self._path:
                self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                # Closing a file, as `touch` may, would drop the locks that this process holds on it.
                with suppress(FileExistsError):
                    self._path.touch(mode=0o600, exist_ok=False)
            self._repairing(self._connect)
        self.keep_reserve()

    def read(self, work: Callable[..., Result], *arguments: Any) -> Result:
        """Call `work` in one transaction. If the file proves damaged, it is repaired and `work` is called again."""
        return self._transaction("BEGIN", work, arguments)

    def write(self, work: Callable[..., Result], *arguments: Any) -> Result:
        """As `read`, while no other thread or process writes."""
        return self._transaction("BEGIN IMMEDIATE", work, arguments)

    def run(self, query: str, *values: object) -> list[Any]:
        """All the rows, since a cursor that is left open would hold a lock."""
        return self._connection.execute(query, values).fetchall()

    def column(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in self.run(query, *values)]

    def value(self, query: str, *values: object) -> Any:
        return next(iter(self.column(query, *values)), None)

    def used_bytes(self) -> int:
        pages = self.value("PRAGMA page_count") - self.value("PRAGMA freelist_count")
        return pages * self.value("PRAGMA page_size")

    def keep_reserve(self) -> None:
        """Hold some of the disk, since even deleting needs room for the journal."""
        with suppress(OSError):
            if self._reserve:
                self._reserve.touch(mode=0o600)
                with self._reserve.open("ab") as stream:
                    # Random, so that a disk that compresses cannot shrink it.
                    stream.write(os.urandom(max(_RESERVE_BYTES - stream.tell(), 0)))

    @contextmanager
    def using_reserve(self) -> Iterator[None]:
        with self._lock:
            if self._reserve:
                with worded_for_visitors():
                    self._reserve.unlink(missing_ok=True)
            try:
                yield
            finally:
                self.keep_reserve()

    def _transaction(self, begin: str, work: Callable[..., Result], arguments: tuple[Any, ...]) -> Result:
        def attempt() -> Result:
            with self._connection:
                self.run(begin)
                return work(*arguments)

        with self._lock, worded_for_visitors():
            return self._repairing(attempt)

    def _repairing(self, attempt: Callable[[], Result]) -> Result:
        try:
            return attempt()
        except (sqlite3.DatabaseError, ValueError) as error:
            if not (self._path and is_damage(error)):
                raise
            self._connection.close()
            try:
                repair(self._path)
            finally:
                self._connect()
        return attempt()

    def _connect(self) -> None:
        self._connection = sqlite3.connect(
            self._path or ":memory:", timeout=30, isolation_level=None, check_same_thread=False
        )
        self._connection.text_factory = bytes.decode  # so that garbled text raises an error of its own
        self._connection.executescript(_SETTINGS)
        prepare(self._connection)


@contextmanager
def worded_for_visitors() -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, OSError) as error:
        reason = getattr(error, "strerror", None) or error
        raise LexcoreError(f"The folder for stored work cannot be used: {reason}.") from error
