"""Print the table of docs/speed.md: python -m benchmarks.speed [PART...]"""

import sys
from importlib import import_module

from benchmarks.markdown import table
from benchmarks.timing import Row

PARTS = ("tuning", "expansion", "files", "lexicons", "analysis", "map", "dashboard")


def _time(seconds: float | None) -> str:
    return "" if seconds is None else f"{seconds:.3g} s" if seconds >= 0.1 else f"{1000 * seconds:.2g} ms"


def _cells(row: Row) -> list[str]:
    ratio = f"{row.peer_seconds / row.seconds:.1f}×" if row.peer_seconds else ""
    peer = f"{row.peer}: {_time(row.peer_seconds)}" if row.peer else ""
    return [row.operation, _time(row.seconds), peer, ratio, row.remark]


if __name__ == "__main__":
    rows = (row for part in sys.argv[1:] or PARTS for row in import_module(f"benchmarks.speed_{part}").measure())
    print(table(["operation", "Lexcore", "peer", "speed-up", "remark"], map(_cells, rows)))
