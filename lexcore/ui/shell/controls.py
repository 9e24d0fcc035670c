"""Widgets whose values are kept in the workspace, and shown in the address.

Streamlit's own binding covers only the widgets on screen, but every page's address must carry the tuning settings.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lexcore.errors import LexcoreError
from lexcore.ui.shell.address import follow_link, put_in_address, report_misfit
from lexcore.ui.shell.binding import binding
from lexcore.ui.shell.session import Control, change_workspace, session

Number = TypeVar("Number", int, float)
Value = TypeVar("Value", int, float, str, bool)
FormerTabs = Mapping[str, Mapping[str, Any]]
OnText = Callable[[str], None]

LONGEST_TEXT = 30_000


def value(
    key: str, default: Value, accepts: Callable[[Value], bool] = lambda _: True, label: str = "", per_tab: bool = False
) -> Value:
    """A control's value. It may come from a link, so anything of the wrong type or range gives the default."""
    tab = session()
    follow_link(key, label or key)
    tab.controls[key] = Control(default, per_tab)
    result = _parsed(tab.stored(key, tab.controls[key]), default)
    if result is None or not accepts(result):
        report_misfit(key, label or key)
        result = default
    put_in_address(key, result, default)
    return result


def assign(**values: Any) -> None:
    """Set controls from a callback. None goes back to the default."""
    tab = session()
    tab.places.update(values)
    if tab.link is not None:
        tab.link.update(values)
    for key in values:
        tab.link_notices.pop(key, None)
    change_workspace("storing what you chose", lambda data: data.with_view(**values))


def slider(label: str, key: str, default: Number, span: tuple[Number, Number], step: Number, **options: Any) -> Number:
    low, high = span
    current = value(key, default, lambda number: low <= number <= high, label)
    return st.slider(label, low, high, current, step, **_bound(key, current), **options)


def number(label: str, key: str, default: Number, span: tuple[Number, Number], step: Number, **options: Any) -> Number:
    low, high = span
    current = value(key, default, lambda number: low <= number <= high, label)
    st.number_input(label, low, high, current, step, **_bound(key, current), **options)
    return current


def text(label: str, key: str, default: str = "", **options: Any) -> str:
    return _typed(st.text_input, label, key, default, **options)


def text_area(label: str, key: str, default: str = "", **options: Any) -> str:
    return _typed(st.text_area, label, key, default, **options)


def toggle(label: str, key: str, default: bool, **options: Any) -> bool:
    current = value(key, default, label=label)
    return st.toggle(label, current, **_bound(key, current), **options)


def choice(
    label: str,
    key: str,
    labels: Mapping[str, str],
    default: str = "",
    menu: bool = False,
    per_tab: bool = False,
    **options: Any,
) -> str:
    """One of the keys of `labels`, the first by default, as a row of buttons or as a menu."""
    current = value(key, default or next(iter(labels)), labels.__contains__, label, per_tab)
    options |= {"format_func": labels.__getitem__, **_bound(key, current)}
    if menu:
        st.selectbox(label, list(labels), list(labels).index(current), **options)
    else:
        st.segmented_control(label, list(labels), default=current, required=True, **options)
    return current


def choices(label: str, key: str, names: Sequence[str], default: Sequence[str], **options: Any) -> list[str]:
    """Any number of the names, which must hold no comma."""
    chosen = value(key, ",".join(default), label=label).split(",")
    current = [name for name in names if name in chosen]
    bound = binding(key, current, lambda shown: assign(**{key: ",".join(shown)}))
    st.pills(label, names, selection_mode="multi", default=current, **bound, **options)
    return current


def expander(label: str, key: str, **options: Any) -> DeltaGenerator | None:
    """Gives the container only while it is open, since only then does it need filling."""
    is_open = value(key, False, label=label, per_tab=True)
    container = st.expander(label, is_open, **_bound(key, is_open), **options)
    return container if is_open else None


def open_tab(labels: Sequence[str], key: str, renamed: FormerTabs | None = None) -> tuple[str, DeltaGenerator]:
    """Draw tabs, and give the label and container of the open one. Only that one needs filling."""
    current = tab_name(labels, key, renamed)
    tabs = st.tabs(labels, **_bound(key, current))
    return current, tabs[labels.index(current)]


def tab_name(labels: Sequence[str], key: str, renamed: FormerTabs | None = None) -> str:
    """`renamed` keeps old links working: for the name of a former tab, the controls that now lead to its content."""
    former = value(key, labels[0], per_tab=True)
    if renamed and former in renamed:
        assign(**renamed[former])
    return value(key, labels[0], labels.__contains__, "Tab", per_tab=True)


def _typed(
    box: Callable[..., Any], label: str, key: str, default: str, on_text: OnText | None = None, **options: Any
) -> str:
    """`on_text` stores what was typed, where that changes more than the control."""
    current = value(key, default, label=label)
    box(label, current, **(binding(key, current, on_text) if on_text else _bound(key, current)), **options)
    if len(current) > LONGEST_TEXT:
        raise LexcoreError(f"“{label}” has more than {LONGEST_TEXT:,} characters. Please enter fewer words.")
    return current


def _parsed(stored: Any, default: Value) -> Value | None:
    if isinstance(default, bool):
        return str(stored).lower() == "true"
    try:
        return type(default)(stored)
    except (ValueError, TypeError, OverflowError):
        return None


def _bound(key: str, current: Any) -> dict[str, Any]:
    return binding(key, current, lambda shown: assign(**{key: shown}))
