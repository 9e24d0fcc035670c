"""Evaluate: whether tuning helped, on words that the lexicon never mentioned too, and what it broke."""

from typing import cast

import streamlit as st

from lexcore.evaluation.damage import DAMAGE_WORDS
from lexcore.space.distances import Distance
from lexcore.ui.evaluate.reports import show_comparison, show_damage, show_scores
from lexcore.ui.evaluate.task import show_tasks
from lexcore.ui.evaluate.test_sets import test_sets_panel
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.frame import is_phone, open_page, section
from lexcore.ui.widgets.notices import show_tuning_notice
from lexcore.ui.widgets.settings import settings_popover

DISTANCES = {"cosine": "Cosine", "euclidean": "Euclidean"}
REPORTS = {"Scores": show_scores, "Damage": show_damage, "Compare": show_comparison}
RENAMED = {
    "Mistakes": {"report": "Scores", "mistakes": "true"},
    "Expansion": {"report": "Tasks", "task": "expansion"},
    "Your task": {"report": "Tasks", "task": "documents"},
}
WHY_HELD_OUT = (
    "A lexicon often lists the very pairs that a test asks about, so **after** partly measures memory, "
    "and **held out** comes from a second run whose lexicon lacked them."
)
OWN_TESTS = (
    "The **Lexicon** rows are made from your own lexicon. **Whole words** is the strictest: "
    "its held-out run had no pair at all for the tested words. **Unlisted** does the same for tests of similarity."
)


with open_page("Evaluate", "Did it help, and what did it break?"):
    side, main = st.columns([1, 3.7], gap="medium")
    with side:
        settings_popover()
    notes = st.container() if is_phone() else side
    with main:
        settings = results.settings_to_show()
        view, tab = controls.open_tab([*REPORTS, "Tasks", "Test sets"], "report", RENAMED)
        with side:
            is_unused = view not in REPORTS
            tip = "The paper uses Euclidean distance."
            distance = controls.choice("Distance", "by", DISTANCES, help=tip, disabled=is_unused)
            span = (100, 20_000)
            words = controls.number("Words checked for damage", "sample", DAMAGE_WORDS, span, 500, disabled=is_unused)
        if view in ("Scores", "Compare"):
            notes.markdown(WHY_HELD_OUT)
            notes.caption(OWN_TESTS)
        with tab, section():
            if view != "Test sets":
                with st.container():
                    show_tuning_notice(results.tuning(settings))
            if view in REPORTS:
                REPORTS[view](settings, cast(Distance, distance), words)
            elif view == "Tasks":
                show_tasks(settings)
            else:
                test_sets_panel()
