"""Keeping Streamlit's widgets at the workspace's values, although the browser holds values of its own.

With each click the browser sends the value of every widget. One that the page has since changed may still arrive with
its old value, which Streamlit takes for the user's choice. So the page numbers the values that it writes, and the
browser sends back the last number that it has seen, as the value of an unseen widget.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lexcore.ui.shell.session import session

# One receipt is drawn before a run first waits, and one at its end.
_RECEIPTS = ("receipt-1", "receipt-2")
_UNKNOWN = object()  # what a widget holds that an earlier server drew


@dataclass
class _Writes:
    # From the clock, since after a restart the browser still has the receipts of the last server.
    count: int = field(default_factory=lambda: time.time_ns() // 1_000_000)
    seen: int = 0
    has_finished_a_run: bool = False
    replaced: dict[str, list[tuple[int, Any]]] = field(default_factory=dict)  # each write's number, and the old value
    place: DeltaGenerator | None = None
    undrawn: list[str] = field(default_factory=list)


def binding(key: str, current: Any, on_change: Callable[[Any], None]) -> dict[str, Any]:
    """A widget's `key` and `on_change`. One that is not on screen yet must also be given `current` as its default."""
    # Writing an unchanged value would snatch a slider from the user's hand.
    if st.session_state.get(key) != current:
        _write(key, current)

    def changed() -> None:
        if not _is_outdated(key):
            on_change(st.session_state[key])

    return {"key": key, "on_change": changed}


def keep_place_for_receipts() -> None:
    writes = _writes()
    writes.place = st.container(key="receipts")
    writes.undrawn = list(_RECEIPTS)


def send_receipt(is_last: bool = False) -> None:
    """Tell the browser how many values have been written, after them in the stream of messages."""
    writes = _writes()
    writes.has_finished_a_run |= is_last
    kept_for_later = 0 if is_last else 1
    while writes.place and len(writes.undrawn) > kept_for_later:
        key = writes.undrawn.pop(0)
        if st.session_state.get(key) != writes.count:
            st.session_state[key] = writes.count
        writes.place.number_input(key, step=1, key=key)


def _write(key: str, new: Any) -> None:
    writes = _writes()
    has_unknown_value = session().has_reconnected and not writes.has_finished_a_run
    if key in st.session_state or has_unknown_value:
        writes.count += 1
        unseen = [(number, old) for number, old in writes.replaced.get(key, []) if number > writes.seen]
        writes.replaced[key] = [*unseen, (writes.count, st.session_state.get(key, _UNKNOWN))]
    st.session_state[key] = new


def _is_outdated(key: str) -> bool:
    """Whether the browser has sent a value that was replaced by a write that had not reached it yet."""
    writes = _writes()
    writes.seen = max(st.session_state.get(receipt) or 0 for receipt in _RECEIPTS)
    outdated = [old for number, old in writes.replaced.get(key, []) if number > writes.seen]
    return st.session_state[key] in outdated or _UNKNOWN in outdated


def _writes() -> _Writes:
    return st.session_state.setdefault("writes", _Writes())
