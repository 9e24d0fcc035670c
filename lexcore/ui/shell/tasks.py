"""Loading, training and downloading: jobs that a click starts, and that change the visitor's data when they end."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from lexcore.compute import Progress
from lexcore.errors import Cancelled, LexcoreError
from lexcore.io.sources import Upload, size_in_words
from lexcore.server.jobs.board import Priority
from lexcore.server.work.visitors import Change
from lexcore.ui.shell.session import server, session
from lexcore.ui.shell.text import literal
from lexcore.ui.shell.waiting import Watch

_QUICK_BYTES = 1_000_000


class Misplaced(LexcoreError):
    """A file belongs in another uploader. If that is only a guess, `refusal` is what the reader itself said."""

    def __init__(self, message: str, refusal: str = "") -> None:
        super().__init__(message)
        self.refusal = refusal


def start(
    slot: str,
    action: str,
    work: Callable[[Progress], Change],
    size: int | None = None,
    then: Callable[[], None] | None = None,
    largest: int | None = None,
    priority: Priority = Priority.HIGH,
) -> None:
    """Call this from a widget's callback. The change is applied even if the visitor moves on to another page."""
    visitor = session().visitor
    visitors = server().visitors
    largest = largest or server().upload_bytes
    resets = visitor.resets
    key = object()

    def run(report: Progress) -> None:
        def progress(share_done: float) -> None:
            # Other tabs may be waiting for the task too, but Cancel or Start afresh in any of them stops it.
            if key in visitor.cancelled or visitor.resets != resets:
                raise Cancelled
            report(share_done)

        if size and size > largest:
            raise LexcoreError(f"An upload may hold {size_in_words(largest)} in all. Use the data folder.")
        visitors.update(visitor, action, work(progress), progress=progress)
        if then:
            then()

    if size is None or size > _QUICK_BYTES:
        priority = Priority.LOW
    st.session_state[f"task-{slot}"] = server().jobs.submit(session(), slot, key, run, priority)


def outcome(slot: str, label: str) -> Exception | None:
    """Wait for the task in this slot, if there is one. Gives the error of the last, until the next one starts."""
    key = session().slots.get(slot)
    job = server().jobs.find(key)
    if job:
        st.session_state[f"task-{slot}"] = job  # Another tab may have started it.
        Watch(label, slot, key, job).wait()
        session().slots.pop(slot, None)
        # A rerun refreshes what was drawn before the wait.
        st.rerun()
    last = st.session_state.get(f"task-{slot}")
    if last:
        # A task that ended before Cancel reached it has made its change.
        return last.error if last.finished.is_set() else Cancelled()
    return None


def show_error(error: Exception | None) -> None:
    if isinstance(error, Cancelled):
        st.info("Cancelled. What you had loaded is unchanged.")
    elif isinstance(error, LexcoreError):
        st.error(literal(f"{error} What you had loaded is unchanged."))
        if isinstance(error, Misplaced) and error.refusal:
            st.expander("If it does belong here", type="compact").caption(literal(error.refusal))
    elif error:
        raise error


def size_of(files: list[Upload]) -> int:
    return sum(len(file.content) for file in files)


def setting(**fields: Any) -> Change:
    return lambda data: data.changed(**fields)
