"""The box that says how a file was read, asks what the file does not say, and lets both be corrected."""

from collections.abc import Mapping
from functools import partial
from itertools import zip_longest
from typing import Any

import streamlit as st

from lexcore.data import Records
from lexcore.io.reading import SEPARATOR_NAMES, ChoiceNeeded
from lexcore.io.sources import ChooseMember
from lexcore.ui.shell import tasks
from lexcore.ui.shell.binding import binding
from lexcore.ui.shell.session import workspace
from lexcore.ui.shell.text import literal, show_notes
from lexcore.ui.widgets.loading import Kept, Question, kept_in, read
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
_MOST_BUTTONS = 8
_MOST_SHOWN_ROWS = 6


def show_readings(slot: str, error: Exception | None, notes: bool = False) -> None:
    """The last task's error, and a box for each of the uploader's files. `notes` adds those of the reading."""
    if not isinstance(error, ChoiceNeeded | ChooseMember):
        tasks.show_error(error)
    for kept in kept_in(slot):
        has_yet_to_run = kept.loader.waits and kept.sources
        if kept.question or kept.refusal or has_yet_to_run or kept.is_loaded(workspace()):
            _show_box(kept, is_refusal_shown=error is not None, notes=notes)


def _show_box(kept: Kept, is_refusal_shown: bool, notes: bool) -> None:
    is_refused = kept.question or kept.refusal
    outcome = "not loaded" if is_refused else kept.reading.summary
    label = f"How to read **{literal(kept.name)}**" + (f": {literal(outcome)}" if outcome else "")
    bound = binding(f"box-{kept.key}", kept.is_open, partial(setattr, kept, "is_open"))
    with st.expander(label, kept.is_open, **bound), st.container(gap="xsmall"):
        if kept.question:
            _ask(kept, kept.question)
        elif kept.refusal and not is_refusal_shown:
            st.error(literal(kept.refusal))
        _show_rows(kept, is_understood=not is_refused)
        if str(kept.reading):
            st.caption(literal(str(kept.reading)))
        if notes:
            show_notes(kept.reading.notes)
        _show_controls(kept)
        if not kept.sources:
            st.caption("This file is no longer kept. To read it another way, choose here and upload it again.")


def _choose(kept: Kept, option: str, value: Any) -> None:
    kept.choices[option] = None if value in ("", []) else value
    has_run = kept.stamp is not None or kept.question or kept.refusal
    if kept.sources and (has_run or not kept.loader.waits):
        read(kept.loader.slot)


def _ask(kept: Kept, question: Question) -> None:
    def answer(label: str) -> None:
        _choose(kept, question.option, question.answers[label])

    st.info(literal(question.text), icon=":material/help:")
    if len(question.answers) > _MOST_BUTTONS:
        key = f"answer-{kept.key}-{question.option}"
        st.selectbox("Choose one", list(question.answers), None, **binding(key, None, answer))
        return
    with st.container(horizontal=True, gap="xsmall"):
        for number, label in enumerate(question.answers):
            st.button(literal(label), key=f"answer-{kept.key}-{number}", on_click=answer, args=(label,))


def _show_controls(kept: Kept) -> None:
    loader = kept.loader
    reading = kept.reading
    with st.container(horizontal=True):
        if "columns" in loader.options:
            _columns_control(kept)
        if len(reading.sheets) > 1:
            _menu(kept, "sheet", "Sheet", {name: name for name in reading.sheets})
        for option, (label, values) in loader.menus.items():
            _menu(kept, option, label, values)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if reading.encoding or not reading.sheets:
            _menu(kept, "encoding", "Encoding", ENCODINGS)
            _menu(kept, "separator", "Separator", {name: name for name in SEPARATOR_NAMES.values()}, takes_any=True)
        if "header" in loader.options:
            chosen = kept.choices.get("header")
            has_header = bool(reading.header if chosen is None else chosen)
            st.checkbox("The first row is a header", has_header, **_bound(kept, "header", has_header))


def _columns_control(kept: Kept) -> None:
    chosen = kept.choices.get("columns") or []
    chosen = chosen.split(",") if isinstance(chosen, str) else list(chosen)
    placeholder = ", ".join(kept.reading.columns) or "Automatic"
    if kept.reading.headings:
        names = list(dict.fromkeys([*kept.reading.headings, *chosen]))
        tip = f"In this order: {kept.loader.columns}."
        bound = _bound(kept, "columns", chosen)
        st.multiselect("Columns", names, chosen, help=tip, placeholder=placeholder, select_all=False, **bound)
    else:
        typed = ",".join(chosen)
        tip = f"Names, numbers or spans such as `3-`, with commas: {kept.loader.columns}."
        bound = binding(f"typed-columns-{kept.key}", typed, partial(_choose, kept, "columns"))
        st.text_input("Columns", typed, help=tip, placeholder=placeholder, **bound)


def _menu(kept: Kept, option: str, label: str, labels: Mapping[str, str], takes_any: bool = False) -> None:
    if option not in kept.loader.options:
        return
    chosen = kept.choices.get(option)
    values = list(dict.fromkeys([*labels, *([chosen] if chosen else [])]))
    st.selectbox(
        label,
        values,
        None,
        lambda value: labels.get(value, value),
        placeholder="Automatic",
        accept_new_options=takes_any,
        **_bound(kept, option, chosen),
    )


def _bound(kept: Kept, option: str, current: Any) -> dict[str, Any]:
    return binding(f"{option}-{kept.key}", current, partial(_choose, kept, option))


def _show_rows(kept: Kept, is_understood: bool) -> None:
    reading = kept.reading
    numbers = [str(number + 1) for number in range(max(map(len, reading.cells), default=0))]
    tables: dict[str, Records] = {
        "As understood": reading.rows if is_understood else [],
        "In the file": [dict(zip_longest(numbers, row, fillvalue="")) for row in reading.cells],
    }
    shown = {title: table for title, table in tables.items() if table}
    titles = list(shown)
    if len(titles) > 1:
        bound = binding(f"view-{kept.key}", kept.view, partial(setattr, kept, "view"))
        st.segmented_control("Rows", titles, default=kept.view, required=True, label_visibility="collapsed", **bound)
    if titles:
        table = shown.get(kept.view, shown[titles[0]])
        show_table(table, row_height=26, height=200 if len(table) > _MOST_SHOWN_ROWS else "content")
