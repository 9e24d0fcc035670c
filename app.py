"""Home: one word before and after tuning, and one expansion."""

import streamlit as st

from lexcore.inspection.examples import example_irrelevant, example_row, example_seeds
from lexcore.inspection.word_map import word_map
from lexcore.plots.words import word_panel
from lexcore.ui import results
from lexcore.ui.expansions import expansions, show_lists
from lexcore.ui.frame import link_to, open_page, section
from lexcore.ui.output import show_figure
from lexcore.ui.serving import MIDDLEWARE, opening_a_browser
from lexcore.ui.session import workspace
from lexcore.ui.text import literal
from lexcore.ui.words import word_input, words_input

# `streamlit run` imports this file once to serve `app`, which then runs the file as the home page.
app = st.App(__file__, middleware=MIDDLEWARE, lifespan=opening_a_browser)


def show_home() -> None:
    vectors, links = workspace().vectors, results.tuner().links
    with st.container():
        tuning = results.tuning(results.settings_to_show())
        if tuning.warnings:
            st.warning(literal(" ".join(tuning.warnings)))
    tuning_side, expansion_side = st.columns([2.1, 1], gap="large")

    with tuning_side, section():
        st.header("Tell opposites apart", anchor=False)
        st.caption("Word vectors put antonyms side by side. A lexicon pulls synonyms close and pushes antonyms far.")
        row = word_input("Word", "word", example_row(vectors, links), width=260)
        shown = word_map(tuning, [row], example_irrelevant(vectors), most=5)
        before, after = st.columns(2)
        with before:
            show_figure(word_panel(shown, "Before", 420), "before")
        with after:
            show_figure(word_panel(shown, "After", 420), "after")
        with st.container(horizontal=True, vertical_alignment="center", horizontal_alignment="distribute"):
            st.caption(shown.summary(), width="content")
            link_to("Tune", "Move the sliders", ":material/arrow_forward:")

    with expansion_side, section():
        st.header("Grow a word list", anchor=False)
        st.caption("Give a few words, and get others that share what they share.")
        seeds = [vectors.words[row] for row in words_input("Seed words", "seeds", example_seeds(vectors, links))]
        show_lists(expansions(tuning.settings, "both", seeds, ("focused", "cosine"), top=13))
        link_to("Expand", "Build your own list", ":material/arrow_forward:")


if __name__ == "__main__":
    with open_page("Home", "Word vectors, repaired and put to work"):
        show_home()
