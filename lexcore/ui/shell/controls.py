"""Widgets whose values outlive a change of page and live in the address.

Streamlit's own binding covers only the widgets on screen, but every page's address must carry the tuning settings.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar
from urllib.parse import quote

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lexcore.ui.shell.session import session

Number = TypeVar("Number", int, float)
Value = TypeVar("Value", int, float, str, bool)

LONGEST_TEXT = 30_000
_LONGEST_IN_ADDRESS = 4000  # Servers and proxies refuse a much longer address, and a reload would then fail.


def value(key: str, default: Value, accepts: Callable[[Value], bool] = lambda _: True) -> Value:
    """A control's value. It may come from a link, so anything of the wrong type or range gives the default."""
    tab = session()
    tab.defaults[key] = default
    if tab.link is not None and key not in tab.link and _fits_address(tab.view.get(key)):
        tab.view.pop(key, None)
    stored, result = tab.view.get(key, default), default
    with suppress(ValueError, TypeError, OverflowError):
        parsed: Any = str(stored).lower() == "true" if isinstance(default, bool) else type(default)(stored)
        if len(str(parsed)) <= LONGEST_TEXT and accepts(parsed):
            result = parsed
    put_in_address(key, result, default)
    return result


def put_in_address(key: str, current: Value, default: Value) -> None:
    if (text := in_address(current, default)) is not None:
        session().address[key] = text


def in_address(current: Value, default: Value) -> str | None:
    if current == default or not _fits_address(current):
        return None
    return str(current).removesuffix(".0") if isinstance(current, float) else str(current)


def assign(**values: Any) -> None:
    """Set controls from a callback. None goes back to the default."""
    view = session().view
    for key, new in values.items():
        if new is None:
            view.pop(key, None)
        else:
            view[key] = new


def slider(label: str, key: str, default: Number, span: tuple[Number, Number], step: Number, **options: Any) -> Number:
    current = value(key, default, lambda number: span[0] <= number <= span[1])
    return st.slider(label, span[0], span[1], current, step, **_bound(key, current), **options)


def number(label: str, key: str, default: Number, span: tuple[Number, Number], step: Number, **options: Any) -> Number:
    current = value(key, default, lambda number: span[0] <= number <= span[1])
    st.number_input(label, span[0], span[1], current, step, **_bound(key, current), **options)
    return current


def text(label: str, key: str, default: str = "", **options: Any) -> str:
    current = value(key, default)
    return st.text_input(label, current, **_bound(key, current), **options)


def text_area(label: str, key: str, default: str = "", **options: Any) -> str:
    if len(str(session().view.get(key, ""))) > LONGEST_TEXT:
        st.warning(f"That is more than {LONGEST_TEXT:,} characters. Please enter fewer words.")
    current = value(key, default)
    return st.text_area(label, current, **_bound(key, current), **options)


def toggle(label: str, key: str, default: bool, **options: Any) -> bool:
    current = value(key, default)
    return st.toggle(label, current, **_bound(key, current), **options)


def choice(
    label: str, key: str, labels: Mapping[str, str], default: str = "", menu: bool = False, **options: Any
) -> str:
    """One of the keys of `labels`, the first by default, as a row of buttons or as a menu."""
    current = value(key, default or next(iter(labels)), labels.__contains__)
    options |= {"format_func": labels.__getitem__, **_bound(key, current)}
    if menu:
        st.selectbox(label, list(labels), list(labels).index(current), **options)
    else:
        st.segmented_control(label, list(labels), default=current, required=True, **options)
    return current


def choices(label: str, key: str, names: Sequence[str], default: Sequence[str], **options: Any) -> list[str]:
    """Any number of the names, which must hold no comma."""
    current = [name for name in names if name in value(key, ",".join(default)).split(",")]
    st.pills(label, names, selection_mode="multi", default=current, **_bound(key, current, ",".join), **options)
    return current


def expander(label: str, key: str, **options: Any) -> DeltaGenerator | None:
    """Draw an expander, and give its container if it is open."""
    is_open = value(key, False)
    container = st.expander(label, is_open, **_bound(key, is_open), **options)
    return container if is_open else None


def open_tab(
    labels: Sequence[str], key: str, renamed: Mapping[str, Mapping[str, str]] | None = None
) -> tuple[str, DeltaGenerator]:
    """Draw tabs, and give the label and container of the open one. Only that one needs filling.

    `renamed` keeps old links working: for the name of a former tab, the controls that now lead to its content.
    """
    former = value(key, labels[0])
    if renamed and former in renamed:
        assign(**renamed[former])
        (session().link or {}).update(renamed[former])
    session().address.pop(key, None)
    current = value(key, labels[0], labels.__contains__)
    tabs = st.tabs(labels, **_bound(key, current))
    return current, tabs[labels.index(current)]


def _fits_address(stored: object) -> bool:
    return len(quote(str(stored))) <= _LONGEST_IN_ADDRESS


def _bound(key: str, current: Any, stored: Callable[[Any], Any] = lambda shown: shown) -> dict[str, Any]:
    return binding(key, current, lambda shown: assign(**{key: stored(shown)}))


def binding(key: str, current: Any, on_change: Callable[[Any], None]) -> dict[str, Any]:
    """Keep a widget that is on screen at `current`. One that appears later takes it from its default instead."""
    # Writing an unchanged value would snatch a slider from the user's hand.
    if st.session_state.get(key) != current:
        st.session_state[key] = current
    return {"key": key, "on_change": lambda: on_change(st.session_state[key])}
