"""Where tuning took the typed words and their neighbours, and what it did to the vocabulary as a whole."""

import streamlit as st

from lexcore.inspection.contrast import contrast
from lexcore.inspection.movement import marked_neighbours, moved_most
from lexcore.inspection.word_map import sweep_points, word_map
from lexcore.plots.style import MARKS
from lexcore.plots.tuning import distance_distributions, margin_curves
from lexcore.plots.words import journey
from lexcore.snippets import Snippet
from lexcore.tuning.tuner import Tuning
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.frame import is_phone, section
from lexcore.ui.shell.text import literal
from lexcore.ui.widgets.examples import example_irrelevant
from lexcore.ui.widgets.output import show_figure
from lexcore.ui.widgets.reproduce import snippets
from lexcore.ui.widgets.word_list import Item, word_list
from lexcore.wording import quoted

_LISTED = 15


def show_neighbours(tuning: Tuning, rows: list[int], fold: bool) -> Snippet:
    vectors = tuning.original
    irrelevant = example_irrelevant(vectors)
    most = max(3, 8 - 2 * len(rows))
    picture, lists = st.columns([1.55, 1], gap="medium")
    with picture:
        chart = st.container()
        with st.container(horizontal=True, vertical_alignment="center"):
            spaces = {"2D": "2D", "3D": "3D"}
            space = controls.choice("Space", "space", spaces, label_visibility="collapsed", size="small")
            axes = 3 if space == "3D" else 2
            shown = word_map(tuning, rows, irrelevant, most=most, axes=axes)
            # A trail takes a run of its own, which is too long to do unasked for each word of a large table.
            animated = not results.is_large() or controls.toggle("Animate", "animate", False)
            st.caption(shown.summary())
        with chart:
            frames = results.cached("Tracing", sweep_points, tuning, shown) if animated else {}
            show_figure(journey(shown, frames, height=475, width=280 if is_phone() else 560), "journey")
    with lists, section():
        _show_lists(tuning, rows[0], fold)
    typed = [vectors.words[row] for row in rows]
    return snippets(tuning.settings).journey(typed, irrelevant, most, axes, _LISTED, fold)


def show_overall_effect(tuning: Tuning) -> Snippet:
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
        moved = results.cached("Measuring", moved_most, tuning.original, results.tuned_vectors(tuning), top=_LISTED)
        word_list("movers", "Moved most", [Item(word, distance) for word, distance in moved], on_pick=_go_to)
        st.caption("Cosine distance from where each began.")
    return snippets(tuning.settings).overall_effect(_LISTED)


def _show_lists(tuning: Tuning, row: int, fold: bool) -> None:
    stages = {"before": tuning.original, "after": results.tuned_vectors(tuning)}
    for column, (stage, table) in zip(st.columns(2, wrap=False), stages.items(), strict=True):
        items = [
            Item(near.word, near.cosine, MARKS[near.relation], near.relation, ", ".join(near.forms))
            for near in marked_neighbours(table, tuning.tuner.links, row, _LISTED, fold)
        ]
        with column:
            word_list(f"neighbours-{stage}", f"Neighbours {stage}", items, on_pick=_go_to)
    legend = "● synonym, ◆ antonym, ○ related, ◇ contrasting"
    st.caption(literal(f"Cosines to {quoted(tuning.original.words[row])}: {legend}. Click to go there."))


def _go_to(word: str) -> None:
    controls.assign(words=word, view="Neighbours")
