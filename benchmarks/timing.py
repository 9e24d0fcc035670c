"""What the speed benchmarks share. Each `speed_*.py` has a `measure()` that yields rows of the one table."""

import time
from collections.abc import Callable
from statistics import median
from typing import NamedTuple


class Row(NamedTuple):
    operation: str
    seconds: float
    peer: str = ""
    peer_seconds: float | None = None
    remark: str = ""


def seconds(work: Callable[[], object], repeats: int = 3) -> float:
    """The median wall time of several calls."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return median(times)


def in_turns(*works: Callable[[], object], repeats: int = 7) -> list[float]:
    """The median wall time of each. They take turns, so that a slow spell of the machine hits them alike."""
    rounds = [[seconds(work, 1) for work in works] for _ in range(repeats)]
    return list(map(median, zip(*rounds, strict=True)))
