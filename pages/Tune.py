"""Tune: what α, β, γ and δ do to synonyms, antonyms and irrelevant words."""

import streamlit as st

from lexcore.inspection.examples import example_row
from lexcore.inspection.word_map import word_map
from lexcore.plots.tuning import cost_curve
from lexcore.plots.words import distance_slopes, word_panel
from lexcore.ui.shell import results
from lexcore.ui.shell.frame import is_phone, open_page
from lexcore.ui.shell.internals import web_file
from lexcore.ui.shell.session import workspace
from lexcore.ui.tune.panels import offer_vectors, show_word_notes
from lexcore.ui.tune.strength import follow_strength
from lexcore.ui.widgets.examples import example_irrelevant
from lexcore.ui.widgets.notices import show_tuning_notice
from lexcore.ui.widgets.output import show_figure, show_table
from lexcore.ui.widgets.reproduce import show_snippet, snippets
from lexcore.ui.widgets.settings import settings_controls
from lexcore.ui.widgets.words import word_input, words_input

SLOPES_HEIGHT = 270


with open_page("Tune", "Pull synonyms close, push antonyms far"):
    st.html(f"<style>{web_file('lexcore.ui.tune', 'tune.css')}</style>")
    vectors = workspace().vectors
    links = results.tuner().links
    height = 340 if is_phone() else 505
    # On a phone, tune.css reorders the containers whose keys begin with "tune-".
    side, main = st.container(key="tune").columns([1, 3.7], gap="medium")
    with side, st.container(key="tune-controls"), st.container(key="controls"):
        settings_controls()

    with main:
        with st.container(key="tune-words"):
            first, second = st.columns([1, 2])
            with first:
                row = word_input("Word", "word", example_row(vectors, links))
            with second:
                examples = example_irrelevant(vectors)
                irrelevant = words_input("Irrelevant words", "irrelevant", examples, placeholder="A random sample")
        # A fixed place for notices keeps the plots from being rebuilt when one comes or goes.
        with st.container(key="tune-notices"):
            tuning = results.tuning(results.settings_to_show())
            shown = word_map(tuning, [row], irrelevant)
            show_tuning_notice(tuning)
            show_word_notes(tuning, shown, irrelevant)

        before, after, numbers = st.columns([1.15, 1.15, 1])
        with after, st.container(key="tune-after"):
            show_figure(word_panel(shown, "After", height=height), "after", in_place=True, first=True)
        with before, st.container(key="tune-before"):
            show_figure(word_panel(shown, "Before", height=height), "before", in_place=True)
        with numbers, st.container(key="tune-numbers"):
            show_figure(distance_slopes(shown, height=SLOPES_HEIGHT), "distances", shown.table(), in_place=True)
            show_figure(cost_curve(tuning.costs, height=220), "cost", in_place=True)

    with st.columns([1, 3.7], gap="medium")[1]:
        st.caption(
            "Both plots share one PCA basis and range. A flat picture distorts, so trust the distances. "
            "Shown are the synonyms and antonyms that began nearest."
        )
        offer_vectors(tuning)
        table = st.expander("Each word's cosine distance", key="table", icon=":material/table:", on_change="rerun")
        if table.open:
            with table:
                show_table(shown.table())
        show_snippet(snippets(tuning.settings).tuning(vectors.words[row], [vectors.words[at] for at in irrelevant]))
    follow_strength(shown, height, SLOPES_HEIGHT)
