"""Explore: what happened to a word, and why."""

import streamlit as st

from lexcore.inspection.examples import example_row
from lexcore.ui.explore.reasons import forget_comparison_unless, show_reasons
from lexcore.ui.explore.views import show_neighbours, show_overall_effect
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.frame import open_page
from lexcore.ui.shell.session import workspace
from lexcore.ui.widgets.notices import show_tuning_notice
from lexcore.ui.widgets.reproduce import show_snippet
from lexcore.ui.widgets.settings import settings_popover
from lexcore.ui.widgets.words import words_input

MOST_WORDS = 4
RENAMED = {"Map": {"view": "Neighbours"}, "All words": {"view": "Overall effect"}}

with open_page("Explore", "What happened to this word, and why"):
    vectors = workspace().vectors
    example = example_row(vectors, results.tuner().links)
    typing, settings = st.columns([1.55, 1], gap="medium", vertical_alignment="bottom")
    with typing:
        tip = f"Up to {MOST_WORDS}, with commas between. Neighbours and forces are those of the first."
        rows = words_input("Words", "words", [vectors.words[example]], MOST_WORDS, needed=True, help=tip)
        forget_comparison_unless(rows[0])
    options = settings.container(horizontal=True, vertical_alignment="center", horizontal_alignment="distribute")
    with options, st.container(width="content"):
        settings_popover()
    with st.container():
        tuning = results.tuning(results.settings_to_show())
        show_tuning_notice(tuning)

    view, tab = controls.open_tab(["Neighbours", "Why it moved", "Overall effect"], "view", RENAMED)
    with tab:
        if view == "Neighbours":
            with options:
                fold = controls.toggle("Fold inflections", "fold", True, help="Put the forms of a word in one row.")
            snippet = show_neighbours(tuning, rows, fold)
        elif view == "Why it moved":
            snippet = show_reasons(tuning, rows[0])
        else:
            snippet = show_overall_effect(tuning)
    show_snippet(snippet)
