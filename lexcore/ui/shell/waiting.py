"""How a page waits for a job. Every wait is a `Watch`, which shows the job's progress and lets it be cancelled."""

import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from inspect import signature
from typing import Any

import streamlit as st

from lexcore.compute import Progress, call_key
from lexcore.server.jobs.board import Job, Priority
from lexcore.ui.shell.binding import send_receipt
from lexcore.ui.shell.session import server, session

_POLL = 0.05  # seconds
_SILENT_POLLS = 12
_POLLS_FOR_FIRST_ITEM = 30
_REDRAW = 3.0  # seconds


class Halt(Exception):
    """The page has said why it cannot go on."""


@dataclass(frozen=True)
class Watch:
    """A job, as one tab sees it. A tab wants one job in each `slot`, so a new one there supersedes the last."""

    label: str
    slot: str
    key: Hashable
    job: Job
    is_cancelled: bool = False

    def wait(self) -> None:
        """Return when the job ends. Any move of a control interrupts the wait."""
        if not self.job.finished.is_set():
            send_receipt()
        for _ in range(_SILENT_POLLS):
            session().touch()  # Reading the session state is where Streamlit can interrupt a run.
            if self.job.finished.wait(_POLL):
                return
        # In the bottom bar, progress shifts nothing on the page, so the plots keep their places.
        notice = st.bottom.empty()
        with notice.container(horizontal=True, vertical_alignment="center"):
            bar = st.empty()
            # A run can wait twice for one slot, if the first result was dropped meanwhile.
            self._offer_cancel(f"{self.slot}-{time.monotonic_ns()}")
        shown = None
        while not self.job.finished.is_set():
            session().touch()
            if self._progress() != shown:
                shown = self._progress()
                bar.progress(*shown)
            self.job.finished.wait(3 * _POLL)
        notice.empty()

    def follow(self, draw: Callable[[list[Any]], None], pinned: bool, at_once: bool) -> None:
        """Let the page go on, and `draw` the job's items again as more arrive."""
        job = self.job
        for _ in range(_POLLS_FOR_FIRST_ITEM):
            if at_once or self.is_cancelled or job.items or job.finished.wait(_POLL):
                break
        is_running = not (self.is_cancelled or job.finished.is_set())
        if job.error and not (self.is_cancelled or job.items):
            raise job.error

        # Charts cost far more to redraw than a bar, so they are redrawn less often.
        @st.fragment(run_every=_REDRAW if is_running else None)
        def pictures() -> None:
            draw(list(job.items))

        @st.fragment(run_every=0.5)
        def status() -> None:
            session().touch()
            with st.container(horizontal=True, vertical_alignment="center"):
                st.progress(*self._progress())
                if self._offer_cancel(self.slot) or job.finished.is_set():
                    st.rerun()

        pictures()
        if is_running:
            with st.bottom if pinned else st.container():
                status()
        elif self.is_cancelled:
            place = st.bottom if pinned else st
            with place.container(horizontal=True, vertical_alignment="center"):
                st.caption("Cancelled. What was finished is kept.", width="content")
                self.offer_resume("Continue")
        elif job.error:
            raise job.error

    def offer_resume(self, label: str) -> None:
        st.button(label, key=f"again-{self.slot}", on_click=session().visitor.cancelled.discard, args=(self.key,))

    def _offer_cancel(self, widget: str) -> bool:
        # Streamlit keeps a button's callback as long as the tab lives, so it must not hold the job and its result.
        return st.button("Cancel", key=f"cancel-{widget}", on_click=_cancel, args=(self.slot,))

    def _progress(self) -> tuple[float, str]:
        text = f"{self.label}…" if self.job.started else f"{self.label}: waiting for a turn…"
        return self.job.share_done, text


def _cancel(slot: str) -> None:
    tab = session()
    tab.visitor.cancelled.add(tab.slots.pop(slot, None))


def watch(label: str, slot: str, call: partial[Any], priority: Priority) -> Watch:
    """The job for this call, which all visitors share. It is started unless this browser has cancelled it."""
    tab = session()
    key = call_key(call.func, *call.args, **call.keywords)
    if key in tab.visitor.cancelled:
        job = server().jobs.find(key) or Job()
        if not job.has_succeeded:
            tab.slots.pop(slot, None)
            return Watch(label, slot, key, job, is_cancelled=True)

    def work(progress: Progress) -> Any:
        return call(progress=progress) if "progress" in signature(call.func).parameters else call()

    return Watch(label, slot, key, server().jobs.submit(tab, slot, key, work, priority))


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
    watched = watch(label, slot, partial(function, *arguments, **options), Priority.LOW)
    watched.follow(draw, pinned, at_once)
    return list(watched.job.items)
