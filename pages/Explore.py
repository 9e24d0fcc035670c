"""Explore: what happened to a word, and why."""

import streamlit as st

from lexcore.inspection.contrast import contrast
from lexcore.inspection.examples import example_irrelevant, example_opposite, example_row
from lexcore.inspection.movement import (
    distance_change,
    force_sizes,
    marked_neighbours,
    moved_most,
    pairs_behind,
    relation_between,
    shift_shares,
)
from lexcore.inspection.word_map import sweep_points, word_map
from lexcore.plots.style import MARKS
from lexcore.plots.tuning import distance_distributions, force_bars, margin_curves, shift_bars
from lexcore.plots.words import distance_slopes, journey
from lexcore.server.edits import set_relation
from lexcore.tuning.result import Tuning
from lexcore.ui import controls, results
from lexcore.ui.frame import is_phone, open_page
from lexcore.ui.output import show_figure, show_table
from lexcore.ui.panels.edits import edits_list
from lexcore.ui.reproduce import show_snippet, snippets
from lexcore.ui.session import change_workspace, workspace
from lexcore.ui.settings import settings_popover
from lexcore.ui.text import literal, show_notes
from lexcore.ui.word_list import Item, word_list
from lexcore.ui.words import word_input, words_input
from lexcore.wording import quoted

MOST_WORDS = 4
NEIGHBOURS = 15


def go_to(word: str) -> None:
    controls.assign(words=word, view="Map", other=None)


def show_map(tuning: Tuning, rows: list[int]) -> None:
    vectors, tuner = tuning.original, results.tuner()
    picture, lists = st.columns([1.55, 1], gap="medium")
    with picture:
        chart = st.container()
        with st.container(horizontal=True, vertical_alignment="center"):
            space = controls.choice(
                "Space", "space", {"2D": "2D", "3D": "3D"}, label_visibility="collapsed", size="small"
            )
            shown = word_map(tuning, rows, example_irrelevant(vectors), max(3, 8 - 2 * len(rows)), int(space[0]))
            # A trail takes a run of its own, which is too long to do unasked for each word of a large table.
            animated = not results.is_large() or controls.toggle("Animate", "animate", False)
            st.caption(shown.summary())
        with chart:
            frames = results.cached("Tracing", sweep_points, tuning, shown) if animated else {}
            show_figure(journey(shown, frames, 475, width=280 if is_phone() else 560), "journey")
    with lists:
        stages = {"before": vectors, "after": results.tuned_vectors(tuning)}
        for column, (stage, table) in zip(st.columns(2, wrap=False), stages.items(), strict=True):
            items = [
                Item(near.word, near.cosine, MARKS[near.relation], near.relation)
                for near in marked_neighbours(table, tuner.links, rows[0], top=NEIGHBOURS)
            ]
            with column:
                word_list(f"neighbours-{stage}", f"Neighbours {stage}", items, on_pick=go_to)
        st.caption("● synonym, ◆ antonym, ○ related, ◇ contrasting. Click a word to go to it.")


def edit_pair(pair: tuple[str, str], relation: str) -> None:
    controls.assign(other=pair[1])
    change_workspace(f"making {' and '.join(pair)} {relation}", lambda data: set_relation(data, pair, relation))


def show_reasons(tuning: Tuning, row: int) -> None:
    vectors, tuner = tuning.original, results.tuner()
    forces, pairs, editor = st.columns([1, 1.2, 0.9], gap="medium")
    with editor:
        st.header("Any two words", anchor=False)
        label = literal(f"Compare {quoted(vectors.words[row])} with")
        other = word_input(label, "other", example_opposite(vectors, tuner.links, row))
        before, after = distance_change(tuning, row, other)
        st.metric(
            "Cosine distance",
            f"{before:.2f} → {after:.2f}",
            help="Before and after. 0 is the same direction, 2 the opposite.",
        )
        if other != row:
            pair = vectors.words[row], vectors.words[other]
            st.session_state.relation = relation_between(tuner.links, row, other)
            options = dict.fromkeys(["synonym", "antonym", "unlisted", st.session_state.relation])
            st.segmented_control(
                "In the lexicon they are",
                list(options),
                key="relation",
                required=True,
                on_change=lambda: edit_pair(pair, st.session_state.relation),
            )
            st.caption(
                "Choose another relation, and tuning follows. A pair that you add outweighs those of a large lexicon."
            )
    with pairs:
        st.header("The pairs behind them", anchor=False)
        if table := pairs_behind(tuning, row):
            show_table(table, height=440)
        else:
            st.info("No pair names this word. It follows its lemma, or else the learnt map and similar words.")
    with forces:
        if shares := shift_shares(tuning, row):
            show_figure(shift_bars(shares, 230), "shares")
        if tuning.settings.model in ("bounded", "paper") and any(sizes := force_sizes(tuning, row)):
            show_figure(force_bars(sizes, 230), "forces")
        else:
            show_figure(distance_slopes(word_map(tuning, [row]), 250), "distances")
    edits_list()


def show_vocabulary(tuning: Tuning) -> None:
    stages = results.cached("Measuring", contrast, tuning)
    margins, spreads, movers = st.columns([1.3, 1.2, 0.7], gap="medium")
    with margins:
        if len(stages["after"].margins):
            show_figure(margin_curves(stages, 510), "margins")
        else:
            st.info("This figure needs words that have both a synonym and an antonym in the lexicon.")
    with spreads:
        for stage, measured in stages.items():
            show_figure(distance_distributions(measured, stage, 248), f"distances-{stage}")
    with movers:
        moved = results.cached("Measuring", moved_most, tuning.original, results.tuned_vectors(tuning), NEIGHBOURS)
        word_list("movers", "Moved most", [Item(word, distance) for word, distance in moved], on_pick=go_to)
        st.caption("Cosine distance from where each began.")


with open_page("Explore", "What happened to this word, and why"):
    vectors = workspace().vectors
    example = example_row(vectors, results.tuner().links)
    typing, settings = st.columns([1.55, 1], gap="medium", vertical_alignment="bottom")
    with typing:
        tip = f"Up to {MOST_WORDS}, with commas between. Neighbours and forces are those of the first."
        rows = words_input("Words", "words", [vectors.words[example]], MOST_WORDS, help=tip) or [example]
    with settings:
        settings_popover()
    with st.container():
        tuning = results.tuning(results.settings_to_show())
        show_notes(tuning.warnings)

    view, tab = controls.open_tab(["Map", "Why it moved", "All words"], "view")
    with tab:
        if view == "Map":
            show_map(tuning, rows)
        elif view == "Why it moved":
            show_reasons(tuning, rows[0])
        else:
            show_vocabulary(tuning)
    show_snippet(snippets(tuning.settings).expansion([vectors.words[rows[0]]], "cosine", "tuned", top=NEIGHBOURS))
