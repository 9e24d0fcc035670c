"""What pages ask for about the visitor's data, through the shared cache."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

import streamlit as st

from lexcore.data import Vectors, Workspace
from lexcore.data.settings import Settings, describe
from lexcore.tuning.tuner import Tuner, Tuning
from lexcore.ui.shell.session import session, workspace
from lexcore.ui.shell.waiting import begin, compute

Result = TypeVar("Result")

# Up to here a run takes about a second, and can follow a slider.
_LIVE_NUMBERS, _LIVE_PAIRS = 50_000_000, 1_000_000


def is_large() -> bool:
    return workspace().vectors.matrix.size > _LIVE_NUMBERS or len(workspace().lexicon) > _LIVE_PAIRS


def cached(label: str, function: Callable[..., Result], *arguments: Any, slow: bool = False, **options: Any) -> Result:
    """`compute`, in the slow lane if the visitor's data are large."""
    return compute(label, function, *arguments, slow=slow or is_large(), **options)


def tuner(data: Workspace | None = None) -> Tuner:
    data = data or workspace()
    return cached("Matching the lexicon", Tuner, data.vectors, data.lexicon)


def tuning(settings: Settings, data: Workspace | None = None) -> Tuning:
    """Strength only blends, so all strengths share one cached run."""
    run = cached("Tuning", Tuner.run, tuner(data), replace(settings, strength=1), slow=_is_slow(settings))
    return run.at_strength(settings.strength)


def tune_ahead() -> None:
    """While someone looks at their new data, prepare what every other page opens on."""
    if not (is_large() or _is_slow(settings := session().settings)):
        begin(Tuner.run, tuner(), replace(settings, strength=1))


def tuned_vectors(run: Tuning) -> Vectors:
    return cached("Building the tuned table", _whole_table, run.converged(), slow=True, brief=not is_large())


def settings_to_show() -> Settings:
    """The sliders' settings. A large table keeps those of its last run until Run is pressed."""
    tab = session()
    wanted = tab.settings
    if tab.last_run is None or not is_large():
        tab.last_run = wanted
    tab.last_run = shown = replace(tab.last_run, strength=wanted.strength)
    if shown != wanted:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.button("Run", type="primary", on_click=setattr, args=(tab, "last_run", wanted))
            st.caption(f"This table is large, so new settings wait for Run. Showing: {describe(shown)}.")
    return shown


def _is_slow(settings: Settings) -> bool:
    return settings.model == "counter-fitting" or settings.sweeps > 50


def _whole_table(run: Tuning) -> Vectors:
    return run.vectors
