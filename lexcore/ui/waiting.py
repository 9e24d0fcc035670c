"""How a page waits for a job: progress, Cancel, and results as they arrive."""

import time
from collections.abc import Callable, Hashable
from functools import partial
from inspect import signature
from typing import Any, TypeVar

import streamlit as st

from lexcore.compute import call_key
from lexcore.server.jobs import Job, Work
from lexcore.ui.session import server, session

Result = TypeVar("Result")

_SILENT_POLLS, _POLLS_FOR_FIRST_ITEM = 12, 30
_POLL, _REDRAW = 0.05, 3.0


class Halt(Exception):
    """The page has said why it cannot go on."""


def compute(label: str, function: Callable[..., Result], *arguments: Any, slow: bool = False, **options: Any) -> Result:
    """What the call gives, from the results that all visitors share or after a wait."""
    slot, (key, work) = function.__qualname__, _job_for(function, arguments, options)
    if key in session().cancelled:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.info(f"{label} was cancelled.")
            st.button("Run again", key=f"again-{slot}", on_click=session().cancelled.discard, args=(key,))
        raise Halt
    job = server().jobs.submit(session(), slot, key, work, slow)
    wait_for(job, slot, label)
    if job.error:
        raise job.error
    return job.result


def wait_for(job: Job, slot: str, label: str) -> None:
    """Return when the job ends. Any move of a control interrupts the wait."""
    for _ in range(_SILENT_POLLS):
        session().touch()  # Reading the session state is where Streamlit can interrupt a run.
        if job.finished.wait(_POLL):
            return
    # In the bottom bar, progress shifts nothing on the page, so the plots keep their places.
    notice = st.bottom.empty()
    with notice.container(horizontal=True, vertical_alignment="center"):
        bar = st.empty()
        # A run can wait twice for one slot, if the first result was dropped meanwhile.
        _cancel_button(slot, f"{slot}-{time.monotonic_ns()}")
    while not job.finished.is_set():
        session().touch()
        bar.progress(job.share_done, _status(job, label))
        job.finished.wait(0.15)
    notice.empty()


def stream(
    slot: str,
    label: str,
    draw: Callable[[list[Any]], None],
    function: Callable[..., Any],
    *arguments: Any,
    **options: Any,
) -> list[Any]:
    """Run a call that yields items in the background, and `draw` them as they come. Gives the items so far."""
    key, work = _job_for(function, arguments, options)
    tab, jobs = session(), server().jobs
    cancelled = key in tab.cancelled
    job = (jobs.find(key) or Job()) if cancelled else jobs.submit(tab, slot, key, work, slow=True)
    for _ in range(_POLLS_FOR_FIRST_ITEM):
        if cancelled or job.items or job.finished.wait(_POLL):
            break
    running = not (cancelled or job.finished.is_set())

    # Charts cost far more to redraw than a bar, so they are redrawn less often.
    @st.fragment(run_every=_REDRAW if running else None)
    def pictures() -> None:
        draw(list(job.items))

    @st.fragment(run_every=0.5)
    def status() -> None:
        tab.touch()
        with st.container(horizontal=True, vertical_alignment="center"):
            st.progress(job.share_done, _status(job, label))
            if _cancel_button(slot, slot) or job.finished.is_set():
                st.rerun()

    pictures()
    if running:
        status()
    if cancelled:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption("Cancelled. What was finished is kept.", width="content")
            st.button("Continue", key=f"again-{slot}", on_click=tab.cancelled.discard, args=(key,))
    elif job.error:
        raise job.error
    return list(job.items)


def _job_for(function: Callable[..., Any], arguments: tuple, options: dict[str, Any]) -> tuple[Hashable, Work]:
    call, reports = partial(function, *arguments, **options), "progress" in signature(function).parameters
    return call_key(function, *arguments, **options), lambda progress: call(progress=progress) if reports else call()


def _status(job: Job, label: str) -> str:
    return f"{label}…" if job.started else f"{label}: waiting for a turn…"


def _cancel_button(slot: str, key: str) -> bool:
    tab = session()
    return st.button("Cancel", key=f"cancel-{key}", on_click=lambda: tab.cancelled.add(tab.slots.pop(slot, None)))
