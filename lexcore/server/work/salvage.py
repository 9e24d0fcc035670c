"""Reading the rows of a damaged SQLite file page by page, so that a bad page hides no other.

Each leaf page of a table is a valid table by itself. A scratch copy gets a new first page, whose one table is
pointed at each leaf in turn.
"""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from lexcore.server.work.schema import PAGE_BYTES

_MOST_COLUMNS = 8
_TABLE_LEAF = 0x0D  # the first byte of such a page
_PAGE_COUNT = slice(28, 32)  # in the file's header; zero makes SQLite go by the file's size


def readable_rows(path: Path) -> Iterator[tuple[Any, ...]]:
    """The rows of all tables, each as its rowid and eight values, padded with None."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        scratch = Path(folder) / "scratch.sqlite"
        first_page = _first_page(scratch)
        shutil.copyfile(path, scratch)
        with scratch.open("r+b") as stream:
            stream.write(first_page)
            pages = iter(lambda: stream.read(PAGE_BYTES), b"")
            leaves = [number for number, page in enumerate(pages, start=2) if page[0] == _TABLE_LEAF]
        for leaf in leaves:
            _point_table_at(scratch, leaf)
            yield from _rows_in_table(scratch)


def _first_page(scratch: Path) -> bytearray:
    columns = ", ".join(f"column_{number}" for number in range(_MOST_COLUMNS))
    with closing(sqlite3.connect(scratch)) as database:
        database.executescript(f"PRAGMA page_size = {PAGE_BYTES}; CREATE TABLE leaf ({columns})")
    page = bytearray(scratch.read_bytes()[:PAGE_BYTES])
    page[_PAGE_COUNT] = bytes(4)
    return page


def _point_table_at(scratch: Path, leaf: int) -> None:
    with closing(sqlite3.connect(scratch)) as database:
        database.executescript(
            "PRAGMA writable_schema = ON; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"
            f"UPDATE sqlite_master SET rootpage = {leaf}"
        )


def _rows_in_table(scratch: Path) -> list[tuple[Any, ...]]:
    rows = []
    with closing(sqlite3.connect(scratch)) as database, suppress(sqlite3.DatabaseError):
        for (rowid,) in database.execute("SELECT rowid FROM leaf").fetchall():
            # A long row goes on in other pages, which may be the damaged ones.
            with suppress(sqlite3.DatabaseError):
                rows += database.execute("SELECT rowid, * FROM leaf WHERE rowid = ?", (rowid,)).fetchall()
    return rows
