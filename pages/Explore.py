"""Explore: what happened to a word, and why."""

import streamlit as st

from lexcore.inspection.contrast import contrast
from lexcore.inspection.examples import example_row
from lexcore.inspection.movement import marked_neighbours, moved_most
from lexcore.inspection.word_map import sweep_points, word_map
from lexcore.plots.style import MARKS
from lexcore.plots.tuning import distance_distributions, margin_curves
from lexcore.plots.words import journey
from lexcore.snippets import Snippet
from lexcore.tuning.tuner import Tuning
from lexcore.ui.explore.reasons import forget_comparison_unless, show_reasons
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.frame import is_phone, open_page, section
from lexcore.ui.shell.session import workspace
from lexcore.ui.shell.text import literal
from lexcore.ui.widgets.examples import example_irrelevant
from lexcore.ui.widgets.notices import show_tuning_notice
from lexcore.ui.widgets.output import show_figure
from lexcore.ui.widgets.reproduce import show_snippet, snippets
from lexcore.ui.widgets.settings import settings_popover
from lexcore.ui.widgets.word_list import Item, word_list
from lexcore.ui.widgets.words import words_input
from lexcore.wording import quoted

MOST_WORDS = 4
NEIGHBOURS = 15


def go_to(word: str) -> None:
    controls.assign(words=word, view="Map")


def show_map(tuning: Tuning, rows: list[int]) -> Snippet:
    vectors, tuner = tuning.original, results.tuner()
    irrelevant, most = example_irrelevant(vectors), max(3, 8 - 2 * len(rows))
    picture, lists = st.columns([1.55, 1], gap="medium")
    with picture:
        chart = st.container()
        with st.container(horizontal=True, vertical_alignment="center"):
            space = controls.choice(
                "Space", "space", {"2D": "2D", "3D": "3D"}, label_visibility="collapsed", size="small"
            )
            shown = word_map(tuning, rows, irrelevant, most=most, axes=int(space[0]))
            # A trail takes a run of its own, which is too long to do unasked for each word of a large table.
            animated = not results.is_large() or controls.toggle("Animate", "animate", False)
            st.caption(shown.summary())
        with chart:
            frames = results.cached("Tracing", sweep_points, tuning, shown) if animated else {}
            show_figure(journey(shown, frames, height=475, width=280 if is_phone() else 560), "journey")
    with lists, section():
        stages = {"before": vectors, "after": results.tuned_vectors(tuning)}
        for column, (stage, table) in zip(st.columns(2, wrap=False), stages.items(), strict=True):
            items = [
                Item(near.word, near.cosine, MARKS[near.relation], near.relation)
                for near in marked_neighbours(table, tuner.links, rows[0], top=NEIGHBOURS)
            ]
            with column:
                word_list(f"neighbours-{stage}", f"Neighbours {stage}", items, on_pick=go_to)
        legend = "● synonym, ◆ antonym, ○ related, ◇ contrasting"
        st.caption(literal(f"Cosines to {quoted(vectors.words[rows[0]])}: {legend}. Click to go there."))
    typed = [vectors.words[row] for row in rows]
    return snippets(tuning.settings).journey(typed, irrelevant, most, int(space[0]), NEIGHBOURS)


def show_vocabulary(tuning: Tuning) -> Snippet:
    stages = results.cached("Measuring", contrast, tuning)
    margins, spreads, movers = st.columns([1.3, 1.2, 0.7], gap="medium")
    with margins:
        if len(stages["after"].margins):
            show_figure(margin_curves(stages, height=510), "margins")
        else:
            st.info("This figure needs words that have both a synonym and an antonym in the lexicon.")
    with spreads:
        for stage, measured in stages.items():
            show_figure(distance_distributions(measured, stage, height=248), f"distances-{stage}")
    with movers, section():
        moved = results.cached("Measuring", moved_most, tuning.original, results.tuned_vectors(tuning), top=NEIGHBOURS)
        word_list("movers", "Moved most", [Item(word, distance) for word, distance in moved], on_pick=go_to)
        st.caption("Cosine distance from where each began.")
    return snippets(tuning.settings).all_words(NEIGHBOURS)


with open_page("Explore", "What happened to this word, and why"):
    vectors = workspace().vectors
    example = example_row(vectors, results.tuner().links)
    typing, settings = st.columns([1.55, 1], gap="medium", vertical_alignment="bottom")
    with typing:
        tip = f"Up to {MOST_WORDS}, with commas between. Neighbours and forces are those of the first."
        rows = words_input("Words", "words", [vectors.words[example]], MOST_WORDS, needed=True, help=tip)
        forget_comparison_unless(rows[0])
    with settings:
        settings_popover()
    with st.container():
        tuning = results.tuning(results.settings_to_show())
        show_tuning_notice(tuning)

    view, tab = controls.open_tab(["Map", "Why it moved", "All words"], "view")
    with tab:
        if view == "Map":
            snippet = show_map(tuning, rows)
        elif view == "Why it moved":
            snippet = show_reasons(tuning, rows[0])
        else:
            snippet = show_vocabulary(tuning)
    show_snippet(snippet)
