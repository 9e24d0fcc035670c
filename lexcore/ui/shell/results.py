"""What pages ask for about the visitor's data, through the shared cache."""

from collections.abc import Callable, Iterator
from contextvars import ContextVar
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any, TypeVar

import streamlit as st

from lexcore.data import Vectors, Workspace
from lexcore.data.settings import Settings, describe
from lexcore.server.jobs.board import Priority
from lexcore.tuning.tuner import Tuner, Tuning
from lexcore.ui.shell.session import session, workspace
from lexcore.ui.shell.waiting import Halt, watch

Result = TypeVar("Result")

# Up to here a run takes about a second, and can follow a slider.
_LIVE_NUMBERS = 50_000_000
_LIVE_PAIRS = 1_000_000
_may_wait = ContextVar("may_wait", default=True)


class _NotReady(Exception):
    """A result would have to be waited for, and there is something to draw first."""


def is_large() -> bool:
    return workspace().vectors.matrix.size > _LIVE_NUMBERS or len(workspace().lexicon) > _LIVE_PAIRS


def cached(
    label: str, function: Callable[..., Result], *arguments: Any, priority: Priority = Priority.HIGH, **options: Any
) -> Result:
    """What the call gives, from the results that all visitors share or after a wait. Large data have low priority."""
    call = partial(function, *arguments, **options)
    watched = watch(label, function.__qualname__, call, Priority.LOW if is_large() else priority)
    if not (_may_wait.get() or watched.job.has_succeeded):
        raise _NotReady
    if watched.is_cancelled:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.info(f"{label} was cancelled.")
            watched.offer_resume("Run again")
        raise Halt
    watched.wait()
    if watched.job.error:
        raise watched.job.error
    return watched.job.result


def unfold(stages: Callable[[], Iterator[Result]], draw: Callable[[Result], None]) -> None:
    """Draw the last stage that is ready, and run the page again when the next one is. Call this last on a page.

    `stages` gets its results through `cached`, and yields an ever fuller picture.
    """
    remaining = stages()
    ready = [next(remaining)]
    is_complete = True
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


def tuner(data: Workspace | None = None) -> Tuner:
    data = data or workspace()
    return cached("Matching the lexicon", Tuner, data.vectors, data.lexicon)


def tuning(settings: Settings, data: Workspace | None = None) -> Tuning:
    """Strength only blends, so all strengths share one cached run."""
    run = cached("Tuning", Tuner.run, tuner(data), replace(settings, strength=1), priority=_priority_of(settings))
    return run.at_strength(settings.strength)


def tune_ahead() -> None:
    """While someone looks at their new data, prepare what every other page opens on."""
    settings = workspace().settings
    if not is_large() and _priority_of(settings) is Priority.HIGH:
        call = partial(Tuner.run, tuner(), replace(settings, strength=1))
        watch("Tuning", Tuner.run.__qualname__, call, Priority.HIGH)


def tuned_vectors(run: Tuning) -> Vectors:
    return cached("Building the tuned table", _whole_table, run.converged(), priority=Priority.MEDIUM)


def settings_to_show() -> Settings:
    """The sliders' settings. A large table keeps those of its last run until Run is pressed."""
    tab = session()
    wanted = workspace().settings
    if tab.last_run is None or not is_large():
        tab.last_run = wanted
    shown = replace(tab.last_run, strength=wanted.strength)
    tab.last_run = shown
    if shown != wanted:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.button("Run", type="primary", on_click=setattr, args=(tab, "last_run", wanted))
            st.caption(f"This table is large, so new settings wait for Run. Showing: {describe(shown)}.")
    return shown


def _priority_of(settings: Settings) -> Priority:
    is_slow = settings.model == "counter-fitting" or settings.sweeps > 50
    return Priority.LOW if is_slow else Priority.HIGH


def _whole_table(run: Tuning) -> Vectors:
    return run.vectors
