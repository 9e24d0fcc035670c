"""What all visitors of this process share: its limits, the result cache, the visitors and their store."""

import ctypes
import gc
import logging
import math
import os
import platform
import threading
import time
from contextlib import suppress
from pathlib import Path
from weakref import WeakSet, WeakValueDictionary

from platformdirs import user_data_path

from lexcore.compute import Cache, Progress, one_blas_thread
from lexcore.data import Vectors
from lexcore.errors import LexcoreError
from lexcore.io.vectors import load_vectors
from lexcore.resources.starter import starter_workspace
from lexcore.server.http.cookies import new_id
from lexcore.server.jobs.board import JobBoard
from lexcore.server.work.store import Quota, Store
from lexcore.server.work.visitors import Visitor, Visitors

DAY = 86400
_MEGABYTE = 1_000_000
_STARTER_IN_A_PROJECT = 8 * _MEGABYTE  # Its lexicon is written out, and counts against no allowance.
_FOR_DATA = 1000 * _MEGABYTE
_FOR_RESULTS = 2000 * _MEGABYTE  # enough for a class's tunings, one each
_TIDY_EVERY = 15  # seconds


class Server:
    def __init__(self, is_shared: bool, upload_bytes: int) -> None:
        self.is_shared = is_shared
        self.upload_bytes = upload_bytes
        self.visitor_bytes = 2 * upload_bytes
        self.project_bytes = self.visitor_bytes + _STARTER_IN_A_PROJECT
        memory = int(os.environ.get("LEXCORE_MEMORY_MB", 0)) * _MEGABYTE
        self.starter = starter_workspace()
        self.jobs = JobBoard(budget=memory or _FOR_RESULTS)
        self._public_tables = Cache(WeakValueDictionary())
        self._public: WeakSet[object] = WeakSet()
        left_after = float(os.environ.get("LEXCORE_AWAY_SECONDS", "300"))
        total = max(memory or _FOR_DATA, 2 * self.visitor_bytes)
        self.visitors = Visitors(self.starter, self.visitor_bytes, total, self._public, left_after)
        self._in_memory = Store(None, Quota(each=2 * self.visitor_bytes))
        self.store = self._in_memory
        self.why_unstored = "This server is set to keep nothing."
        if not os.environ.get("LEXCORE_KEEP_NOTHING"):
            self._open_store()

    def admit(self, key: str | None, had_work: bool) -> Visitor:
        """A browser without a cookie could never find its work again, so that is not stored."""
        return self.visitors.admit(key or new_id(), self.store if key else self._in_memory, had_work)

    def start(self) -> None:
        threading.Thread(target=self._keep_house, daemon=True).start()

    def public_vectors(self, paths: list[Path], first: int | None, member: str | None, progress: Progress) -> Vectors:
        """A table of the operator's. All who choose it share one copy, which counts against nobody's allowance."""
        versions = {path: path.stat().st_mtime_ns for path in paths}
        vectors = self._public_tables.call(_load, versions, first, member, progress=progress)
        self._public.add(vectors)
        return vectors

    def tidy(self) -> None:
        self.jobs.tidy()
        # A failing disk is reported to whoever changes something. It must not end the housekeeping.
        with suppress(LexcoreError):
            self.visitors.expire()
            self.store.expire(present=self.visitors)
            self.store.tidy()
        # Streamlit's own collection after every run is turned off, since it slows each slider move.
        gc.collect()
        # glibc keeps freed memory that lies between blocks in use, unless it is asked not to.
        if platform.libc_ver()[0] == "glibc":
            ctypes.CDLL(None).malloc_trim(0)

    def _open_store(self) -> None:
        folder = Path(os.environ.get("LEXCORE_WORK") or user_data_path("lexcore", appauthor=False)) / "workspaces"
        days = float(os.environ.get("LEXCORE_KEEP_DAYS", 30 if self.is_shared else math.inf))
        disk = float(os.environ.get("LEXCORE_DISK_MB", 10_000 if self.is_shared else math.inf)) * _MEGABYTE
        each = 5 * self.visitor_bytes if self.is_shared else math.inf
        try:
            self.store = Store(folder.expanduser(), Quota(each, disk, days * DAY))
        except LexcoreError as error:
            logging.getLogger(__name__).warning("Work will not be stored in %s. %s", folder, error)
            self.why_unstored = "The folder for stored work cannot be written."

    def _keep_house(self) -> None:
        # The limit stays for good: jobs bring their own threads, and the matrix library's would spin against them.
        with one_blas_thread():
            while True:
                time.sleep(_TIDY_EVERY)
                self.tidy()


def _load(versions: dict[Path, int], first: int | None, member: str | None, progress: Progress) -> Vectors:
    return load_vectors(*versions, first=first, member=member, progress=progress)
