"""A class on one server: python -m benchmarks.classroom [--students 30] [--hog]

All arrive in the same moment, and each acts about every 30 s for six minutes. Half way, the server is killed and
started again. With --hog, one more visitor runs sweeps and uploads 90 MB files all the while.
"""

import argparse
import asyncio
import re
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import lexcore
from benchmarks.markdown import table
from benchmarks.running import dashboard, free_port
from benchmarks.student import Log, Student
from benchmarks.visitor import Visitor
from lexcore.io.vectors import vector_file


async def hog(url: str, until: asyncio.Future) -> None:
    content, visitor = vector_file(lexcore.starter_vectors(), "binary"), Visitor(url)
    await visitor.arrive()
    for round_number in range(20):
        await visitor.open("Data")
        await visitor.upload("files-vectors", "large.bin", content)
        await visitor.open("Sensitivity", f"study=Heat+map&beta={round_number / 2}")
        if (await asyncio.wait([until], timeout=30))[0]:
            break


async def lesson(size: int = 30, actions: int = 6, pause: float = 30, with_hog: bool = False) -> tuple[Log, int]:
    """Each student takes `actions` before the restart, and as many after. Gives the server's peak bytes too."""
    log, port, peak = Log(), free_port(), 0
    url = f"http://127.0.0.1:{port}/"
    students = [Student(url, number, log) for number in range(size)]
    with TemporaryDirectory() as work:
        for arrival in ("arrival", "return after the restart"):
            with dashboard(port=port, LEXCORE_WORK=work, NUMBA_THREADING_LAYER="workqueue") as server:
                attending = asyncio.gather(*(student.attend(arrival, actions, pause) for student in students))
                await asyncio.gather(attending, *([hog(url, attending)] if with_hog else []))
                peak = max(peak, _peak_bytes(server.pid))
            log.before_restart = log.before_restart or deepcopy(log.seconds)
    return log, peak


def _peak_bytes(pid: int) -> int:
    """0 on systems other than Linux."""
    status = Path(f"/proc/{pid}/status")
    return 1024 * int(re.findall(r"VmHWM:\s+(\d+)", status.read_text())[0]) if status.exists() else 0


def _rows(log: Log) -> Iterator[list[str]]:
    for kind, times in log.seconds.items():
        earlier = f"{np.quantile(log.before_restart[kind], 0.95):.1f} s" if kind in log.before_restart else ""
        yield [kind, str(len(times)), *(f"{value:.1f} s" for value in np.quantile(times, [0.5, 0.95, 1])), earlier]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=30)
    parser.add_argument("--actions", type=int, default=6, help="on each side of the restart")
    parser.add_argument("--hog", action="store_true")
    options = parser.parse_args()
    log, peak = asyncio.run(lesson(options.students, options.actions, with_hog=options.hog))
    print(table(["action", "count", "median", "95%", "slowest", "95% before the restart"], _rows(log)))
    print(f"\nFaults: {log.faults or 'none'}. Looked for after the restart: {log.sought} pieces of work.")
    print(f"Peak memory {peak / 1e9:.1f} GB.")


if __name__ == "__main__":
    main()
