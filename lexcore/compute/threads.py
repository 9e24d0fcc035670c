"""Long work runs on threads of our own, and keeps the matrix library to one thread meanwhile.

That library's threads wait for each other by spinning. On a busy machine they made a run ten times as slow.
"""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cache
from threading import Lock
from typing import TypeVar

from threadpoolctl import ThreadpoolController

from lexcore.compute.progress import Progress, silent

_Result = TypeVar("_Result")

THREADS = min(len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1, 8)
BLOCK = 1024  # rows; a block of vectors stays in the processor's cache
_BLOCKS_PER_REPORT = 16

_controller = cache(ThreadpoolController)
_lock, _limit = Lock(), ExitStack()
_users = 0


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """The limit holds for the whole process, so the first to enter sets it and the last to leave lifts it."""
    global _users
    with _lock:
        if not _users:
            _limit.enter_context(_controller().limit(limits=1, user_api="blas"))
        _users += 1
    try:
        yield
    finally:
        with _lock:
            _users -= 1
            if not _users:
                _limit.close()


def map_blocks(
    work: Callable[[slice], _Result], count: int, size: int = BLOCK, progress: Progress = silent
) -> list[_Result]:
    """Run `work` on consecutive slices of `range(count)`, on several threads. It should release the GIL."""
    blocks = [slice(start, min(start + size, count)) for start in range(0, count, size)]
    progress(0)
    if len(blocks) < 2:
        return [work(block) for block in blocks]
    results = []
    with one_blas_thread(), ThreadPoolExecutor(THREADS) as pool:
        try:
            for result in pool.map(work, blocks):
                results.append(result)
                if len(results) % _BLOCKS_PER_REPORT == 0:
                    progress(len(results) / len(blocks))
        finally:
            pool.shutdown(cancel_futures=True)
    return results
