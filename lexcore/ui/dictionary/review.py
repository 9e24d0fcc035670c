"""Twenty suggestions at a time. The list holds still until the next round is asked for."""

from typing import Any

import streamlit as st

from lexcore.data import WordList
from lexcore.server.work.verdicts import CategorySubject, Round, Row, round_in_progress
from lexcore.texts.context import usage
from lexcore.texts.suggesting import suggest
from lexcore.ui.dictionary.state import dictionary, documents
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.session import workspace
from lexcore.ui.widgets.expansions import priors, tables
from lexcore.ui.widgets.judging import Item, Uses, judging_list
from lexcore.wording import counted

_YIELDS_SHOWN = 6
_LOW_YIELD = 0.1


def review_panel(name: str) -> None:
    with st.container(horizontal=True, vertical_alignment="center", horizontal_alignment="distribute"):
        st.caption(_progress(dictionary().category(name)), width="content")
        only_used = controls.toggle("Only words in the documents", "used", False)
    current = _round(name, only_used)
    if not current.rows:
        st.info("No word is left to suggest.")
        return
    words = [row.words[0] for row in current.rows]
    used = results.cached("Reading the documents", usage, workspace().vectors, documents(), words)
    items = []
    for row in current.rows:
        counts = [used.counts[form] for form in row.words]
        uses = Uses(documents().name, counts, used.lines.get(row.words[0], []))
        rival = row.rival if row.rival in dictionary().categories else ""
        items.append(Item(Row(row.words, rival), uses=uses))
    judging_list(CategorySubject(name, current), {"": items}, "Next twenty", scope=name)


def is_running_dry(category: WordList) -> bool:
    """Whether the last two rounds were whole, and few of their words belonged."""
    if len(category.yields()) < 2:
        return False
    (first_accepted, first_judged), (last_accepted, last_judged) = category.yields()[-2:]
    return first_judged == last_judged and first_accepted + last_accepted <= _LOW_YIELD * (first_judged + last_judged)


def _round(name: str, only_used: bool) -> Round:
    conditions = workspace().vectors.fingerprint + (documents().fingerprint if only_used else "")
    begun = round_in_progress(workspace(), name, conditions)
    if begun:
        return begun
    vectors, tuned = tables(results.settings_to_show(), "both")
    options: dict[str, Any] = {"tuned": tuned, "priors": priors(), "within": documents() if only_used else None}
    found = results.cached("Finding suggestions", suggest, vectors, dictionary(), name, **options)
    suggested = zip(found.words, found.forms, found.rivals, strict=True)
    return Round([Row((word, *forms), rival) for word, forms, rival in suggested], conditions)


def _progress(category: WordList) -> str:
    yields = category.yields()
    accepted = sum(count for count, _ in yields)
    rejected = len(category.reviewed) - accepted
    parts = [counted(len(category.entries), "entry", "entries"), f"{accepted} accepted, {rejected} rejected"]
    if yields:
        shares = ", ".join(f"{count}/{judged}" for count, judged in yields[-_YIELDS_SHOWN:])
        parts.append(f"last rounds: **{shares}**")
    if is_running_dry(category):
        parts.append(":orange[Few belong now: stop, or add a seed of another kind.]")
    return " · ".join(parts)
