"""Long work runs on threads of our own, and keeps the matrix library to one thread meanwhile.

That library's threads wait for each other by spinning. On a busy machine they made a run ten times as slow.
"""

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from threading import Lock
from typing import TypeVar

from threadpoolctl import ThreadpoolController

from lexcore.compute.progress import Progress, silent

_Result = TypeVar("_Result")

_CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
THREADS = min(_CORES, 8)
BLOCK = 1024  # rows; a block of vectors stays in the processor's cache
_BLOCKS_PER_REPORT = 8

_helpers = ThreadPoolExecutor(max(THREADS - 1, 1))  # for all callers, who also work themselves
_controller = cache(ThreadpoolController)
_lock = Lock()
_limit = ExitStack()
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
    results: dict[int, _Result] = {}
    waiting = deque(blocks)

    def take_blocks(report: Progress) -> None:
        try:
            for taken, block in enumerate(_draining(waiting), 1):
                results[block.start] = work(block)
                if taken % _BLOCKS_PER_REPORT == 0:
                    report(len(results) / len(blocks))
        finally:
            waiting.clear()  # After an error, the other threads stop too.

    with one_blas_thread():
        helping = [_helpers.submit(take_blocks, silent) for _ in range(THREADS - 1)]
        try:
            take_blocks(progress)
        finally:
            # A helper that is busy with other work is not waited for.
            started = [helper for helper in helping if not helper.cancel()]
            wait(started)
    for helper in started:
        helper.result()
    return [results[block.start] for block in blocks]


def _draining(blocks: deque[slice]) -> Iterator[slice]:
    with suppress(IndexError):
        while True:
            yield blocks.popleft()
