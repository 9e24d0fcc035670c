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

from lexcore.server.work.salvage import readable_rows
from lexcore.server.work.schema import prepare

Row = dict[str, Any]

_PART_NAME = re.compile(r"[a-z]+-[0-9a-f]{32}\.[a-z]+")


def is_damage(error: Exception) -> bool:
    """As against a full disk or a lock, which say nothing about the file."""
    if isinstance(error, json.JSONDecodeError | UnicodeDecodeError):
        return True
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return primary_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def repair(path: Path) -> None:
    """In place, so that other processes carry on with the file that they have open."""
    copy = _file_for_copy(path)
    try:
        with closing(_locked(path)) as damaged:
            # Through SQLite, since opening the file in any other way would drop the lock.
            with closing(sqlite3.connect(copy)) as target:
                damaged.backup(target)
            _rebuilt_from(copy).backup(damaged)
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if not is_damage(error):
            copy.unlink()
            raise
        # SQLite cannot even lock or copy it, and so nobody else is writing to it.
        shutil.copyfile(path, copy)
        rebuilt = _rebuilt_from(copy)
        os.truncate(path, 0)
        with closing(_locked(path)) as emptied:
            rebuilt.backup(emptied)
    logging.getLogger(__name__).warning("%s was damaged, and has been rebuilt. It is kept as it was in %s.", path, copy)


def _locked(path: Path) -> sqlite3.Connection:
    """No other connection can read or write until this one closes."""
    connection = sqlite3.connect(path, timeout=30, isolation_level=None)
    try:
        connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
    except BaseException:
        connection.close()
        raise
    return connection


def _file_for_copy(path: Path) -> Path:
    prefix = f"damaged-{time.strftime('%Y-%m-%d')}-"
    descriptor, name = tempfile.mkstemp(prefix=prefix, suffix=".sqlite", dir=path.parent)
    os.close(descriptor)
    return Path(name)


def _rebuilt_from(copy: Path) -> sqlite3.Connection:
    rebuilt = sqlite3.connect(":memory:", isolation_level=None)
    prepare(rebuilt)
    visitors: dict[str, Row] = {}
    steps: dict[str, list[int]] = defaultdict(list)
    sizes: dict[str, int] = {}
    # A page does not say which table it is from, but the shape of its rows does.
    for rowid, *values in readable_rows(copy):
        match values:
            case [None, str(key), action, manifest, undo_view, redo_view, *_]:
                texts = [action, manifest, undo_view or "{}", redo_view or "{}"]
                if all(map(_is_json, texts)):
                    steps[key].append(rowid)
                    _add_step(rebuilt, rowid, key, texts)
            case [str(key), int() | None as step, view, last_visit, _, resets, for_good, lost] if _is_json(view):
                visitors[key] = {
                    "step": step,
                    "view": view,
                    "resets": resets or 0,
                    "for_good": bool(for_good) or last_visit == math.inf,  # The latter is how format 1 said so.
                    "lost": lost or "",
                }
            case [str(name), int(size), None, *_]:
                sizes[name] = size
    rebuilt.executemany("UPDATE parts SET size = ? WHERE name = ?", [(size, name) for name, size in sizes.items()])
    listed = _steps_in_index(copy)
    for key in {*visitors, *steps}:
        _add_visitor(rebuilt, key, _mended(visitors.get(key), steps[key], listed.get(key, 0)))
    return rebuilt


def _add_step(rebuilt: sqlite3.Connection, step: int, key: str, texts: list[str]) -> None:
    rebuilt.execute("INSERT OR IGNORE INTO steps VALUES (?, ?, ?, ?, ?, ?)", (step, key, *texts))
    # From the manifest, since a lost row of `uses` would let a part be deleted that is still needed.
    _, manifest, _, _ = texts
    for name in _PART_NAME.findall(manifest):
        rebuilt.execute("INSERT OR IGNORE INTO uses VALUES (?, ?)", (step, name))
        rebuilt.execute("INSERT OR IGNORE INTO parts (name) VALUES (?)", (name,))


def _add_visitor(rebuilt: sqlite3.Connection, key: str, row: Row) -> None:
    # The last visit is taken to be now, since a garbled time must not make work expire.
    row = row | {"key": key, "last_visit": time.time(), "revision": secrets.randbits(63)}
    places = ", ".join(f":{name}" for name in row)
    rebuilt.execute(f"INSERT INTO visitors ({', '.join(row)}) VALUES ({places})", row)


def _mended(visitor: Row | None, steps: list[int], steps_listed: int) -> Row:
    """At the nearest step that is left, with a note of what is gone."""
    if visitor is None:
        return {"step": max(steps), "lost": "typed words"}
    if visitor["step"] is not None and visitor["step"] not in steps:
        earlier = [step for step in steps if step < visitor["step"]]
        nearest = max(earlier) if earlier else min(steps, default=None)
        return visitor | {"step": nearest, "lost": "latest changes" if steps else "work"}
    if steps_listed > len(steps):
        return visitor | {"lost": "full history for Undo"}
    return visitor


def _steps_in_index(copy: Path) -> dict[str, int]:
    """How many steps each visitor had, if the index has outlived the rows."""
    with closing(sqlite3.connect(copy)) as damaged, suppress(sqlite3.DatabaseError, UnicodeDecodeError):
        return dict(damaged.execute("SELECT visitor, count(*) FROM steps GROUP BY visitor").fetchall())
    return {}


def _is_json(text: object) -> bool:
    with suppress(ValueError):
        return isinstance(text, str) and json.loads(text) is not None
    return False
