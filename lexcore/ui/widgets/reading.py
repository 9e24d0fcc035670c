"""How a file was read, and the controls that correct it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import zip_longest
from typing import Any

import streamlit as st

from lexcore.data import Records
from lexcore.io.reading import SEPARATOR_NAMES, Reading
from lexcore.ui.shell.tasks import Misplaced
from lexcore.ui.shell.text import literal
from lexcore.ui.widgets.output import show_table

ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Western (1252)",
    "cp1250": "Central European (1250)",
    "cp1251": "Cyrillic (1251)",
    "cp1253": "Greek (1253)",
    "cp1254": "Turkish (1254)",
    "cp1255": "Hebrew (1255)",
    "cp1256": "Arabic (1256)",
    "cp1257": "Baltic (1257)",
    "gb18030": "Chinese (GBK)",
    "big5": "Chinese (Big5)",
    "cp932": "Japanese (Shift JIS)",
    "cp949": "Korean (949)",
    "mac-roman": "Mac Roman",
}
_CHOICES = ("encoding", "separator", "columns")


def readings(slot: str) -> dict[str, Reading]:
    """This tab's latest readings, by name. A task may fill them in from its own thread."""
    return st.session_state.setdefault(f"readings-{slot}", {})


def results_of(slot: str) -> dict[str, str]:
    """The fingerprint of what each of the latest readings gave. After Undo, that is no longer what is loaded."""
    return st.session_state.setdefault(f"results-{slot}", {})


def is_correctable(error: Exception | None) -> bool:
    """Whether another reading of a refused file might succeed."""
    return bool(error.refusal) if isinstance(error, Misplaced) else error is not None


def reading_options(slot: str, name: str, key: str, *others: str) -> dict[str, Any]:
    """A loader's arguments: the values of this file's controls, and where to keep its reading."""
    kept = readings(slot)
    options = {option: st.session_state.get(f"{option}-{key}") or None for option in (*_CHOICES, *others)}
    return options | {"on_reading": lambda reading: kept.update({name: reading})}


def forget_choices(key: str, *others: str) -> None:
    for option in (*_CHOICES, *others):
        st.session_state[f"{option}-{key}"] = "" if option == "columns" else None


@contextmanager
def reading_box(
    slot: str, name: str, order: str, read_again: Callable[[], None] | None, key: str
) -> Iterator[dict[str, Any]]:
    """`order` says which columns to choose, and `key` is the file's among the controls.

    The caller may add controls, with the options that this yields.
    """
    reading = readings(slot).get(name) or Reading(name)
    shared: dict[str, Any] = {"placeholder": "Automatic", "persist_state": "session", "on_change": read_again}
    with st.container(border=True, gap="xsmall"):
        st.markdown(f"How to read **{literal(name)}**")
        st.caption(literal(str(reading)))
        with st.container(horizontal=True):
            st.selectbox("Encoding", list(ENCODINGS), None, ENCODINGS.__getitem__, key=f"encoding-{key}", **shared)
            separators = list(SEPARATOR_NAMES.values())
            st.selectbox("Separator", separators, None, key=f"separator-{key}", accept_new_options=True, **shared)
            st.text_input("Columns", key=f"columns-{key}", help=f"Names or numbers, with commas: {order}.", **shared)
        with st.container(horizontal=True):
            yield shared
        _show_rows(reading)


def _show_rows(reading: Reading) -> None:
    numbers = [str(number + 1) for number in range(max(map(len, reading.cells), default=0))]
    tables: dict[str, Records] = {
        "As understood": reading.rows,
        "Columns in the file": [dict(zip_longest(numbers, row, fillvalue="")) for row in reading.cells],
    }
    if shown := {title: table for title, table in tables.items() if table}:
        for tab, table in zip(st.tabs(list(shown)), shown.values(), strict=True):
            with tab:
                show_table(table, row_height=26)
