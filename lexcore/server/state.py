"""What all visitors of this process share: its limits, the result cache and the visitor store."""

import ctypes
import gc
import os
import platform
import threading
import time
from pathlib import Path
from weakref import WeakSet, WeakValueDictionary

from lexcore.compute import Cache, Progress, one_blas_thread
from lexcore.data import Vectors, Workspace
from lexcore.io.vectors import load_vectors
from lexcore.resources.starter import starter_workspace
from lexcore.server.jobs import JobBoard
from lexcore.server.visitors import VisitorStore

_MEGABYTE = 1_000_000
_TIDY_EVERY = 15  # seconds


class Server:
    def __init__(self, is_shared: bool, upload_bytes: int) -> None:
        self.is_shared, self.upload_bytes, self.visitor_bytes = is_shared, upload_bytes, 2 * upload_bytes
        memory = int(os.environ.get("LEXCORE_MEMORY_MB", "1000")) * _MEGABYTE
        self.starter = starter_workspace()
        self.jobs = JobBoard(budget=memory)
        self.visitors = VisitorStore(self.visitor_bytes, max(memory, 2 * self.visitor_bytes), self._private_bytes)
        self._public_tables = Cache(WeakValueDictionary())
        self._public: WeakSet[object] = WeakSet([self.starter.vectors, *self.starter.lexicons.values()])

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
        self.visitors.expire()
        # Streamlit's own collection after every run is turned off, since it slows each slider move.
        gc.collect()
        # glibc keeps freed memory that lies between blocks in use, unless it is asked not to.
        if platform.libc_ver()[0] == "glibc":
            ctypes.CDLL(None).malloc_trim(0)

    def _private_bytes(self, workspace: Workspace) -> int:
        parts = [workspace.vectors, *workspace.lexicons.values(), *filter(None, [workspace.added, workspace.priors])]
        # A test set is tuples of words; its text form is a fair stand-in for its size.
        tests = sum(4 * len(repr(test_set)) for test_set in workspace.test_sets.values())
        return tests + sum(part.nbytes for part in parts if part not in self._public)

    def _keep_house(self) -> None:
        # The limit stays for good: jobs bring their own threads, and the matrix library's would spin against them.
        with one_blas_thread():
            while True:
                time.sleep(_TIDY_EVERY)
                self.tidy()


def _load(versions: dict[Path, int], first: int | None, member: str | None, progress: Progress) -> Vectors:
    return load_vectors(*versions, first=first, member=member, progress=progress)
