"""The tables of history.sqlite, in SQL that SQLite 3.34 knows."""

import math
import sqlite3
import time

PAGE_BYTES = 1024
_FORMAT = 2
_TABLES = (
    """visitors (
        key TEXT PRIMARY KEY,
        step INTEGER,                -- where they are in their history
        view TEXT DEFAULT '{}',
        last_visit REAL,
        revision INTEGER DEFAULT 1,  -- drawn anew at every write
        resets INTEGER DEFAULT 0,    -- how often they have started afresh
        for_good INTEGER DEFAULT 0,  -- whether they have used a server that keeps work for good
        lost TEXT DEFAULT ''         -- what a repair could not save
    )""",
    """steps (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        visitor TEXT REFERENCES visitors ON DELETE CASCADE,
        action TEXT,
        manifest TEXT,
        undo_view TEXT DEFAULT '{}',  -- the controls that the step altered, as they were; null is unset
        redo_view TEXT DEFAULT '{}'   -- and as it left them
    )""",
    "parts (name TEXT PRIMARY KEY, size INTEGER)",
    "uses (step INTEGER REFERENCES steps ON DELETE CASCADE, part TEXT, PRIMARY KEY (step, part))",
    # Parts that are being written for a step to come. After a crash, these rows say which files may go.
    "pending (part TEXT, visitor TEXT, since REAL, PRIMARY KEY (part, visitor))",
)
_INDEXES = ("steps_by_visitor ON steps (visitor)", "uses_by_part ON uses (part)")
_NEW_IN_FORMAT_2 = (
    ("visitors", "revision", "INTEGER DEFAULT 1"),
    ("visitors", "resets", "INTEGER DEFAULT 0"),
    ("visitors", "for_good", "INTEGER DEFAULT 0"),
    ("visitors", "lost", "TEXT DEFAULT ''"),
    ("steps", "undo_view", "TEXT DEFAULT '{}'"),
    ("steps", "redo_view", "TEXT DEFAULT '{}'"),
)


def prepare(connection: sqlite3.Connection) -> None:
    """Make the tables, or bring those of format 1 up to date. Tables that are ready cost no write."""
    (found,) = connection.execute("PRAGMA user_version").fetchone()
    if found > _FORMAT:
        raise sqlite3.NotSupportedError("a later version of Lexcore has written it")
    if found == _FORMAT and "last_visit" in _columns_of(connection, "visitors"):
        return
    connection.execute(f"PRAGMA page_size = {PAGE_BYTES}")
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for table in _TABLES:
            connection.execute(f"CREATE TABLE IF NOT EXISTS {table}")
        for index in _INDEXES:
            connection.execute(f"CREATE INDEX IF NOT EXISTS {index}")
        if "expires" in _columns_of(connection, "visitors"):
            _upgrade(connection)
        connection.execute(f"PRAGMA user_version = {_FORMAT}")


def _columns_of(connection: sqlite3.Connection, table: str) -> list[str]:
    columns = connection.execute(f"PRAGMA table_info({table})").fetchall()
    return [name for _, name, *_ in columns]


def _upgrade(connection: sqlite3.Connection) -> None:
    for table, column, definition in _NEW_IN_FORMAT_2:
        if column not in _columns_of(connection, table):
            connection.execute(f"ALTER TABLE {table} ADD COLUMN {column} {definition}")
    # A deadline does not say when the last visit was, so the days count from now.
    connection.execute("UPDATE visitors SET for_good = (expires = ?), expires = ?", (math.inf, time.time()))
    connection.execute("ALTER TABLE visitors RENAME COLUMN expires TO last_visit")
