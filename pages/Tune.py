"""Tune: what α, β, γ and δ do to synonyms, antonyms and irrelevant words."""

import streamlit as st

from lexcore.inspection.examples import example_irrelevant, example_row
from lexcore.inspection.word_map import word_map
from lexcore.io.vectors import FORMATS, unwritable_notes, vector_file
from lexcore.plots.tuning import cost_curve
from lexcore.plots.words import distance_slopes, word_panel
from lexcore.tuning.result import Tuning
from lexcore.ui import controls, results
from lexcore.ui.frame import open_page
from lexcore.ui.output import download_large, show_figure, show_table
from lexcore.ui.reproduce import show_snippet, snippets
from lexcore.ui.session import workspace
from lexcore.ui.settings import settings_controls
from lexcore.ui.text import literal, show_notes
from lexcore.ui.words import word_input, words_input


def offer_vectors(tuning: Tuning) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        labels = {name: format.label for name, format in FORMATS.items()}
        chosen = controls.choice("Take the tuned vectors with you", "format", labels, menu=True, width=320)
        download_large("Download", FORMATS[chosen].file_name, lambda: vector_file(tuning.vectors, chosen))
    show_notes(results.cached("Checking words", unwritable_notes, tuning.original.vocabulary, chosen))


with open_page("Tune", "Pull synonyms close, push antonyms far"):
    vectors, links = workspace().vectors, results.tuner().links
    side, main = st.columns([1, 3.7], gap="medium")
    with side, st.container(key="controls"):
        settings_controls()

    with main:
        first, second = st.columns([1, 2])
        with first:
            row = word_input("Word", "word", example_row(vectors, links))
        with second:
            irrelevant = words_input(
                "Irrelevant words", "irrelevant", example_irrelevant(vectors), most=12, placeholder="A random sample"
            )
        # A fixed place for notices keeps the plots from being rebuilt when one comes or goes.
        with st.container():
            tuning = results.tuning(results.settings_to_show())
            shown = word_map(tuning, [row], irrelevant)
            if tuning.warnings:
                (st.error if tuning.diverged else st.warning)(literal(" ".join(tuning.warnings)))
            elif not (shown.chosen.having("synonym") or shown.chosen.having("antonym")):
                st.info("The lexicon has no synonym or antonym for this word. You can add one on the Explore page.")

        before, after, numbers = st.columns([1.15, 1.15, 1])
        with before:
            show_figure(word_panel(shown, "Before", 505), "before")
        with after:
            show_figure(word_panel(shown, "After", 505), "after")
        with numbers:
            show_figure(distance_slopes(shown, 270), "distances", shown.table())
            show_figure(cost_curve(tuning.costs, 220), "cost")
        st.caption(
            "Both plots share one PCA basis and range. A flat picture distorts, so trust the distances. "
            "Shown are the synonyms and antonyms that began nearest."
        )

        offer_vectors(tuning)
        with st.expander("Each word's cosine distance", icon=":material/table:"):
            show_table(shown.table())
        show_snippet(snippets(tuning.settings).tuning())
