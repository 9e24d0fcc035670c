"""Home: one word before and after tuning, and one expansion."""

from functools import partial

import streamlit as st

from lexcore.inspection.examples import example_row
from lexcore.inspection.word_map import word_map
from lexcore.plots.words import word_panel
from lexcore.ui.expand.lists import store_seeds
from lexcore.ui.shell import results
from lexcore.ui.shell.frame import link_to, open_page, section
from lexcore.ui.shell.serving import MIDDLEWARE, starting_up
from lexcore.ui.shell.session import workspace
from lexcore.ui.widgets.examples import example_irrelevant, example_seeds
from lexcore.ui.widgets.expansions import expansions, show_lists
from lexcore.ui.widgets.notices import show_tuning_notice
from lexcore.ui.widgets.output import show_figure
from lexcore.ui.widgets.words import word_input, words_input

# `streamlit run` imports this file once to serve `app`, which then runs the file as the home page.
app = st.App(__file__, middleware=MIDDLEWARE, lifespan=starting_up)

PATHS = (
    ("Data", "Tune your own vectors", ":material/upload:", "Load a file, and take it away tuned."),
    ("Learn", "Teach a class", ":material/school:", "A lesson and exercises, with links to share."),
    ("Evaluate", "Measure what tuning does", ":material/monitoring:", "Scores, damage and tests of your own."),
    ("Dictionary", "Build a dictionary", ":material/menu_book:", "Grow categories, and count them in texts."),
)


def show_paths() -> None:
    for column, (page, label, icon, outcome) in zip(st.columns(len(PATHS), gap="small"), PATHS, strict=True):
        with column, st.container(border=True, gap=None):
            link_to(page, f"**{label}**", icon)
            st.caption(outcome)


def show_home() -> None:
    vectors = workspace().vectors
    links = results.tuner().links
    with st.container():
        tuning = results.tuning(results.settings_to_show())
        show_tuning_notice(tuning)
    tuning_side, expansion_side = st.columns([2.1, 1], gap="large")

    with tuning_side, section():
        st.header("Tell opposites apart", anchor=False)
        st.caption("Word vectors put antonyms side by side. A lexicon pulls synonyms close and pushes antonyms far.")
        row = word_input("Word", "word", example_row(vectors, links), width=260)
        shown = word_map(tuning, [row], example_irrelevant(vectors), most=5)
        before, after = st.columns(2)
        with before:
            show_figure(word_panel(shown, "Before", height=370), "before")
        with after:
            show_figure(word_panel(shown, "After", height=370), "after")
        with st.container(horizontal=True, vertical_alignment="center", horizontal_alignment="distribute"):
            st.caption(shown.summary(), width="content")
            link_to("Tune", "Move the sliders", ":material/arrow_forward:")

    with expansion_side, section():
        st.header("Grow a word list", anchor=False)
        st.caption("Focused finds what seeds share. Cosine finds any near word.")
        example = example_seeds(vectors, links)
        rows = words_input("Seed words", "seeds", example, needed=True, on_text=partial(store_seeds, example))
        seeds = [vectors.words[row] for row in rows]
        show_lists(expansions(tuning.settings, "both", seeds, ("focused", "cosine"), top=10, fold=True))
        link_to("Expand", "Build your own list", ":material/arrow_forward:")


if __name__ == "__main__":
    with open_page("Home", "Word vectors, repaired and put to work"):
        with section():
            show_home()
        show_paths()
