"""Sensitivity: which parameters matter, and which setting suits the data."""

import streamlit as st

from lexcore.evaluation.study import DAMAGE_POOL
from lexcore.ui.sensitivity.studies import show_curves, show_expansion, show_heat_map, show_search
from lexcore.ui.sensitivity.sweeps import question_sources
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.binding import binding
from lexcore.ui.shell.frame import is_phone, open_page, section
from lexcore.ui.shell.session import workspace
from lexcore.ui.widgets.settings import settings_popover, switch_model

MODELS = ("bounded", "paper")
STUDIES = {"Curves": show_curves, "Heat map": show_heat_map, "Search": show_search}
RENAMED = {"Map": {"study": "Heat map"}, "Algorithms": {"study": "Curves", "algorithms": "true"}}


with open_page("Sensitivity", "Which parameters matter?"):
    side, main = st.columns([1, 4.4], gap="medium")
    with side:
        model = settings_popover().model
        studied = model if model in MODELS else None
        st.segmented_control(
            "Model", MODELS, default=studied, required=True, **binding("studied", studied, switch_model)
        )
        questions = controls.choice(
            "Questions", "questions", question_sources(), help="The Evaluate page can download the GRE questions."
        )
    with st.container() if is_phone() else side:
        st.markdown("In a study of tuning, click a point or cell to try its setting on the Tune page.")
        st.caption("**Antonym score** is the F-score on questions about opposites that were taken out of the lexicon.")
        st.caption("**Neighbours lost** is the share of a word's ten nearest that left.")
        if len(workspace().vectors) > DAMAGE_POOL:
            st.caption(f"It is measured in a sample of {DAMAGE_POOL:,} words, which ranks settings as all words do.")
    with main:
        base = results.settings_to_show()
        view, tab = controls.open_tab([*STUDIES, "Expansion"], "study", RENAMED)
        with tab, section():
            if view in STUDIES:
                STUDIES[view](questions, base)
            else:
                show_expansion(base)
