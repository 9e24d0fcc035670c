"""Twenty suggestions at a time. A verdict shows at once, and the list holds still until the next round."""

from dataclasses import asdict
from functools import partial
from importlib.resources import files
from typing import Any

import streamlit as st

from lexcore.data.dictionary import Dictionary
from lexcore.dictionaries.review import Ruling, is_running_dry, is_same_round, ruling_on
from lexcore.dictionaries.suggesting import Suggestions, suggest
from lexcore.texts.context import usage
from lexcore.ui.dictionary.state import dictionary, documents, edit
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.session import workspace
from lexcore.ui.widgets.expansions import priors, tables
from lexcore.wording import counted, quoted

_STYLE, _SCRIPT = ((files(__package__) / f"review.{kind}").read_text("utf-8") for kind in ("css", "js"))
_KEY, _ROUND, _TAKEN = "review", "review-round", "review-taken"
_YIELDS_SHOWN = 6


def review_panel(name: str) -> None:
    with st.container(horizontal=True, vertical_alignment="center", horizontal_alignment="distribute"):
        st.caption(_progress(name), width="content")
        only_used = controls.toggle("Only words in the documents", "used", False)
    found = _round(name, only_used)
    if not found.words:
        st.info("No word is left to suggest.")
        return
    used = results.cached("Reading the documents", usage, workspace().vectors, documents(), found.words)
    items = [
        asdict(ruling_on(dictionary(), name, [word, *forms], rival))
        | {"counts": [used.counts[form] for form in (word, *forms)], "lines": used.lines.get(word, [])}
        for word, forms, rival in zip(found.words, found.forms, found.rivals, strict=True)
    ]
    data = {"items": items, "documents": documents().name, "taken": st.session_state.get(_TAKEN, 0)}
    component = st.components.v2.component(_KEY, html="<section tabindex=0></section>", css=_STYLE, js=_SCRIPT)
    component(key=_KEY, data=data, on_moves_change=_take_moves)


def _round(name: str, only_used: bool) -> Suggestions:
    """The suggestions come from the dictionary as it was when the round began."""
    vectors, tuned = tables(results.settings_to_show(), "both")
    view, now = (name, only_used, vectors.fingerprint), dictionary()
    earlier_view, basis, forms = st.session_state.get(_ROUND) or (None, now, [])
    if earlier_view != view or not is_same_round(basis, now, name, forms):
        basis = now
    options: dict[str, Any] = {"tuned": tuned, "priors": priors(), "within": documents() if only_used else None}
    found = results.cached("Finding suggestions", suggest, vectors, basis, name, **options)
    st.session_state[_ROUND] = view, basis, found.with_forms()
    return found


def _progress(name: str) -> str:
    category = dictionary().category(name)
    yields = category.yields()
    accepted, judged = sum(one for one, _ in yields), len(category.reviewed)
    parts = [counted(len(category.entries), "entry", "entries"), f"{accepted} accepted, {judged - accepted} rejected"]
    if yields:
        parts.append("last rounds: **" + ", ".join(f"{one}/{of}" for one, of in yields[-_YIELDS_SHOWN:]) + "**")
    if is_running_dry(category):
        parts.append(":orange[Few belong now: stop, or add a seed of another kind.]")
    return " · ".join(parts)


def _take_moves() -> None:
    """The browser sends its moves again until it hears that they were taken, so none is lost between reruns."""
    moves: list[dict[str, Any]] = st.session_state[_KEY].get("moves") or []
    for move in moves:
        if move["number"] <= st.session_state.get(_TAKEN, 0):
            continue
        if rulings := [Ruling(**ruling) for ruling in move["rulings"]]:
            edit(_action(rulings), partial(_ruled, rulings))
        if move["next"]:
            st.session_state[_ROUND] = None
        st.session_state[_TAKEN] = move["number"]


def _ruled(rulings: list[Ruling], now: Dictionary) -> Dictionary:
    for ruling in rulings:
        now = ruling.applied_to(now)
    return now


def _action(rulings: list[Ruling]) -> str:
    homes = rulings[0].homes
    verb = "clearing" if homes is None else "accepting" if homes else "rejecting"
    return f"{verb} {counted(len(rulings), 'word') if rulings[1:] else quoted(rulings[0].forms[0])}"
