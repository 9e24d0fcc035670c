"""How a page waits for a job: progress, Cancel, and results as they arrive."""

import time
from collections.abc import Callable, Hashable, Iterator
from contextvars import ContextVar
from functools import partial
from inspect import signature
from itertools import islice
from typing import Any, TypeVar

import streamlit as st

from lexcore.compute import call_key
from lexcore.server.jobs.board import Job, Work
from lexcore.ui.shell.session import server, session

Result = TypeVar("Result")

_SILENT_POLLS, _POLLS_FOR_FIRST_ITEM = 12, 30
_POLL, _REDRAW = 0.05, 3.0
_may_wait = ContextVar("may_wait", default=True)


class Halt(Exception):
    """The page has said why it cannot go on."""


class _NotReady(Exception):
    """A result would have to be waited for, and there is something to draw first."""


def compute(
    label: str,
    function: Callable[..., Result],
    *arguments: Any,
    slow: bool = False,
    brief: bool = False,
    **options: Any,
) -> Result:
    """What the call gives, from the results that all visitors share or after a wait."""
    slot, (key, work) = function.__qualname__, _job_for(function, arguments, options)
    job, cancelled = _job(slot, key, work, slow, brief)
    if not (_may_wait.get() or _has_succeeded(job)):
        raise _NotReady
    if cancelled:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.info(f"{label} was cancelled.")
            _resume_button("Run again", slot, key)
        raise Halt
    wait_for(job, slot, label)
    if job.error:
        raise job.error
    return job.result


def begin(function: Callable[..., Any], *arguments: Any) -> None:
    """Start a quick job that `compute` will probably be asked for, and do not wait for it."""
    _job(function.__qualname__, *_job_for(function, arguments, {}), slow=False)


def unfold(stages: Callable[[], Iterator[Result]], draw: Callable[[Result], None]) -> None:
    """Draw the last stage that is ready, and run the page again when the next one is. Call this last on a page.

    `stages` gets its results through `compute`, and yields an ever fuller picture.
    """
    remaining = stages()
    ready, is_complete = [next(remaining)], True
    token = _may_wait.set(False)
    try:
        ready.extend(remaining)
    except _NotReady:
        is_complete = False
    finally:
        _may_wait.reset(token)
    draw(ready[-1])
    if not is_complete:
        with st.bottom:  # Where Cancel is, and so where Run again belongs.
            next(islice(stages(), len(ready), None))
        st.rerun()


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
    shown = None
    while not job.finished.is_set():
        session().touch()
        if (state := (job.share_done, _status(job, label))) != shown:
            bar.progress(*(shown := state))
        job.finished.wait(0.15)
    notice.empty()


def stream(
    slot: str,
    label: str,
    draw: Callable[[list[Any]], None],
    function: Callable[..., Any],
    *arguments: Any,
    pinned: bool = False,
    at_once: bool = False,
    **options: Any,
) -> list[Any]:
    """Run a call that yields items in the background, and `draw` them as they come. Gives the items so far.

    Its progress goes under the drawing or, if `pinned`, at the foot of the window.
    The first drawing waits a little for an item, unless it is wanted `at_once`.
    """
    key, work = _job_for(function, arguments, options)
    tab, (job, cancelled) = session(), _job(slot, key, work, slow=True)
    for _ in range(_POLLS_FOR_FIRST_ITEM):
        if at_once or cancelled or job.items or job.finished.wait(_POLL):
            break
    running = not (cancelled or job.finished.is_set())
    if job.error and not (cancelled or job.items):
        raise job.error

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
    if running or cancelled:
        with st.bottom if pinned else st.container():
            if running:
                status()
            else:
                _say_cancelled(slot, key)
    elif job.error:
        raise job.error
    return list(job.items)


def _job_for(function: Callable[..., Any], arguments: tuple, options: dict[str, Any]) -> tuple[Hashable, Work]:
    call, reports = partial(function, *arguments, **options), "progress" in signature(function).parameters
    return call_key(function, *arguments, **options), lambda progress: call(progress=progress) if reports else call()


def _job(slot: str, key: Hashable, work: Work, slow: bool, brief: bool = False) -> tuple[Job, bool]:
    """The job, started unless this browser has cancelled it, and whether it has."""
    tab, jobs = session(), server().jobs
    if key in tab.visitor.cancelled and not _has_succeeded(job := jobs.find(key) or Job()):
        tab.slots.pop(slot, None)
        return job, True
    return jobs.submit(tab, slot, key, work, slow, brief), False


def _has_succeeded(job: Job) -> bool:
    return job.finished.is_set() and job.error is None


def _status(job: Job, label: str) -> str:
    return f"{label}…" if job.started else f"{label}: waiting for a turn…"


def _cancel_button(slot: str, key: str) -> bool:
    slots, cancelled = session().slots, session().visitor.cancelled
    return st.button("Cancel", key=f"cancel-{key}", on_click=lambda: cancelled.add(slots.pop(slot, None)))


def _say_cancelled(slot: str, key: Hashable) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption("Cancelled. What was finished is kept.", width="content")
        _resume_button("Continue", slot, key)


def _resume_button(label: str, slot: str, key: Hashable) -> None:
    st.button(label, key=f"again-{slot}", on_click=session().visitor.cancelled.discard, args=(key,))
