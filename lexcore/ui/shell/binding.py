"""Keeping Streamlit's widgets at the workspace's values, although the browser holds values of its own.

With each click the browser sends the value of every widget. One that the page has since changed may still arrive with
its old value, which Streamlit takes for the user's choice. So the page numbers the values that it writes, and the
browser sends back the last number that it has seen, as the value of an unseen widget.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lexcore.ui.shell.session import session

# One receipt is drawn before a run first waits, and one at its end.
_RECEIPTS = ("receipt-1", "receipt-2")
_MOST_WRITES_KEPT = 20
_UNKNOWN = object()  # what a widget holds that an earlier server drew


class _Write(NamedTuple):
    number: int
    old: Any
    new: Any


@dataclass
class _Writes:
    # From the clock, since after a restart the browser still has the receipts of the last server.
    count: int = field(default_factory=lambda: time.time_ns() // 1_000_000)
    by_key: dict[str, list[_Write]] = field(default_factory=dict)  # those that the browser may not have seen
    crossed: dict[str, Any] = field(default_factory=dict)  # written values that will land on top of the browser's own
    has_finished_a_run: bool = False
    place: DeltaGenerator | None = None
    undrawn: list[str] = field(default_factory=list)


def binding(key: str, current: Any, on_change: Callable[[Any], None]) -> dict[str, Any]:
    """A widget's `key` and `on_change`. One that is not on screen yet must also be given `current` as its default."""
    writes = _writes()
    shown = writes.crossed.get(key, st.session_state.get(key))
    # Writing an unchanged value would snatch a slider from the user's hand.
    if shown != current or st.session_state.get(key) != current:
        _write(key, current)

    def changed() -> None:
        unseen = _unseen_writes(key)
        if unseen:
            writes.crossed[key] = unseen[-1].new
        sent = st.session_state[key]
        if not any(write.old is _UNKNOWN or write.old == sent for write in unseen):
            on_change(sent)

    return {"key": key, "on_change": changed}


def keep_place_for_receipts() -> None:
    writes = _writes()
    writes.place = st.container(key="receipts")
    writes.undrawn = list(_RECEIPTS)


def send_receipt(is_last: bool = False) -> None:
    """Tell the browser how many values have been written, after them in the stream of messages."""
    writes = _writes()
    if is_last:
        writes.has_finished_a_run = True
        writes.crossed.clear()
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
        held = [st.session_state.get(key, _UNKNOWN)]
        if key in writes.crossed:
            held.append(writes.crossed[key])
        earlier = writes.by_key.get(key, [])[-_MOST_WRITES_KEPT:]
        writes.by_key[key] = earlier + [_Write(writes.count, old, new) for old in held if old != new]
    st.session_state[key] = new


def _unseen_writes(key: str) -> list[_Write]:
    """Those that had not reached the browser when it sent this run's values."""
    seen = max(st.session_state.get(receipt) or 0 for receipt in _RECEIPTS)
    return [write for write in _writes().by_key.get(key, []) if write.number > seen]


def _writes() -> _Writes:
    return st.session_state.setdefault("writes", _Writes())
