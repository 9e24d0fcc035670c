"""Rebuilding a damaged history.sqlite from the rows that can still be read. A copy of it is kept as it was."""

import json
import logging
import math
import os
import re
import secrets
import shutil
import sqlite3
import tempfile
import time
from collections import defaultdict
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from lexcore.server.work.schema import columns_of, prepare

Row = dict[str, Any]

_JSON_COLUMNS = ("view", "action", "manifest", "undo_view", "redo_view")
_PART_NAME = re.compile(r"[a-z]+-[0-9a-f]{32}\.[a-z]+")
_HIGHEST_ROW = 2**32


def is_damage(error: Exception) -> bool:
    """As against a full disk or a lock, which say nothing about the file."""
    if isinstance(error, json.JSONDecodeError | UnicodeDecodeError):
        return True
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return primary_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def repair(path: Path) -> None:
    """In place, so that other processes carry on with the file that they have open."""
    try:
        _rebuild(path)
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if not is_damage(error):
            raise
        # Without its first pages, none of the file can be read.
        shutil.copyfile(path, _file_for_copy(path))
        os.truncate(path, 0)


def _rebuild(path: Path) -> None:
    with closing(sqlite3.connect(path, timeout=30, isolation_level=None)) as damaged:
        damaged.text_factory = bytes.decode
        damaged.execute("PRAGMA writable_schema = ON")  # which lets a cut file be read
        damaged.execute("PRAGMA locking_mode = EXCLUSIVE")  # which holds the lock until the connection closes
        damaged.execute("BEGIN EXCLUSIVE")
        damaged.execute("ROLLBACK")
        with closing(sqlite3.connect(_file_for_copy(path))) as copy:
            damaged.backup(copy)
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as rebuilt:
            prepare(rebuilt)
            _copy_rows(damaged, rebuilt)
            rebuilt.backup(damaged)


def _file_for_copy(path: Path) -> str:
    descriptor, name = tempfile.mkstemp(
        prefix=f"damaged-{time.strftime('%Y-%m-%d')}-", suffix=".sqlite", dir=path.parent
    )
    os.close(descriptor)
    logging.getLogger(__name__).warning("%s is damaged, and is being rebuilt. It is kept as it was in %s.", path, name)
    return name


def _copy_rows(damaged: sqlite3.Connection, rebuilt: sqlite3.Connection) -> None:
    visitors = {row["key"]: row for row in _readable_rows(damaged, "visitors")}
    sizes = {row["name"]: row["size"] for row in _readable_rows(damaged, "parts")}
    steps = defaultdict(list)
    for step in _readable_rows(damaged, "steps"):
        steps[step["visitor"]].append(step["id"])
        _insert(rebuilt, "steps", step)
        # From the manifest, since a lost row of `uses` would let a part be deleted that is still needed.
        for name in set(_PART_NAME.findall(step["manifest"])):
            _insert(rebuilt, "uses", {"step": step["id"], "part": name})
            _insert(rebuilt, "parts", {"name": name, "size": sizes.get(name)})
    for key in {*visitors, *steps}:
        _insert(rebuilt, "visitors", _mended_visitor(damaged, key, visitors.get(key), steps[key]))


def _mended_visitor(damaged: sqlite3.Connection, key: str, row: Row | None, steps: list[int]) -> Row:
    """At the nearest step that is left, with a note of what is gone."""
    if row is None:
        row = {"key": key, "step": steps[-1], "lost": "typed words"}
    elif row["step"] is not None and row["step"] not in steps:
        earlier = [step for step in steps if step < row["step"]]
        row["step"] = max(earlier, default=min(steps, default=None))
        row["lost"] = "latest changes" if steps else "work"
    elif _count_steps(damaged, key) > len(steps):
        row["lost"] = "full history for Undo"
    row["revision"] = secrets.randbits(63)
    row.setdefault("last_visit", time.time())
    row.setdefault("for_good", row.get("expires") == math.inf)
    return row


def _count_steps(damaged: sqlite3.Connection, key: str) -> int:
    """By the index, which may outlive the rows."""
    with suppress(sqlite3.DatabaseError):
        return damaged.execute("SELECT count(*) FROM steps WHERE visitor = ?", (key,)).fetchone()[0]
    return 0


def _readable_rows(damaged: sqlite3.Connection, table: str) -> list[Row]:
    columns = columns_of(damaged, table)
    if not columns:
        return []
    query = f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    rows = []
    start = skip = 0
    while start + skip < _HIGHEST_ROW:
        try:
            found = damaged.execute(query, (start + skip,)).fetchone()
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if not is_damage(error):
                raise
            skip += 1 + skip // 1000  # Row by row at first, and then fast enough to reach the end.
            continue
        if found is None:
            break
        rowid, *values = found
        start = max(rowid, start + skip) + 1
        skip = 0
        rows.append(dict(zip(columns, values, strict=True)))
    return list(filter(_holds_json, rows))


def _holds_json(row: Row) -> bool:
    try:
        for column in row.keys() & _JSON_COLUMNS:
            json.loads(row[column])
    except (ValueError, TypeError):
        return False
    return True


def _insert(rebuilt: sqlite3.Connection, table: str, row: Row) -> None:
    columns = [name for name in columns_of(rebuilt, table) if name in row]
    places = ", ".join(f":{name}" for name in columns)
    rebuilt.execute(f"INSERT OR IGNORE INTO {table} ({', '.join(columns)}) VALUES ({places})", row)
