"""The tab with the map of the whole vocabulary."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import streamlit as st

from lexcore.data import Vectors
from lexcore.data.settings import Settings
from lexcore.inspection.movement import distances_moved
from lexcore.inspection.word_map import surrounding_words
from lexcore.maps.atlas import Atlas, drafts
from lexcore.maps.starter import starter_atlas
from lexcore.plots import colouring
from lexcore.plots.directions import stage_dots
from lexcore.plots.style import MARKS
from lexcore.space.distances import distances
from lexcore.tuning.tuner import Tuning
from lexcore.ui.map.canvas import atlas_canvas
from lexcore.ui.map.examples import example_place
from lexcore.ui.map.shared import NO_CATEGORIES, categories, current_scale, tuned_table
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.frame import is_phone, link_to
from lexcore.ui.shell.session import session, workspace
from lexcore.ui.shell.waiting import stream
from lexcore.ui.widgets.output import download_csv, show_figure
from lexcore.ui.widgets.words import joined, word_input
from lexcore.wording import counted

MOST_MAPPED = 80_000
_MOST_SEEDS = 20
_COLOURS = {
    "region": "Region",
    "moved": "How far it moved",
    "scale": "Your scale",
    "coverage": "Lexicon coverage",
    "category": "Dictionary category",
}


def show_all_words(settings: Settings) -> None:
    vectors = workspace().vectors
    side, picture = st.columns([1, 3], gap="medium")
    with side, st.container(key="controls"):
        example = example_place(vectors)
        row = word_input("Fly to a word", "place", example)
        with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
            colour = controls.choice("Colour by", "colour", _COLOURS, menu=True)
            stage = controls.choice("Tuning", "stage", {"before": "Before", "after": "After"})
        if colour == "category" and not categories():
            st.caption(NO_CATEGORIES)
        _show_lassoed()
    controls.value("at", "")  # The canvas reads this from the address, so that panning sends it nothing new.

    with picture:
        links = results.tuner().links
        table = vectors if stage == "before" else tuned_table(settings)
        roles = surrounding_words(table, links, row)
        colour_of = _colouring(colour, settings)

        def draw(shown: Atlas, before: Atlas) -> bool:
            name = f"map-{stage}" if shown.is_finished else f"map-{stage}-draft"
            was_used = atlas_canvas(name, table, shown, colour_of(before), roles, row != example, _take_event)
            _show_footnote(name, vectors, shown)
            return was_used

        _draw_when_ready(vectors, table, settings, draw)
    with picture if is_phone() else side:  # A phone stacks them, and the map belongs under its controls.
        _show_cosines(results.tuning(settings), roles)


def _draw_when_ready(
    vectors: Vectors, table: Vectors, settings: Settings, draw: Callable[[Atlas, Atlas], bool]
) -> None:
    """`draw` gets the map to show, and the one before tuning. The tuned map starts from that, so it waits for it."""
    stored = starter_atlas(vectors)
    finished = [stored] if stored else []

    def draw_streamed(shown: Atlas, before: Atlas) -> None:
        if draw(shown, before):
            st.rerun()  # A stream runs by itself, but a click changes the controls and the address too.

    def draw_before(made: list[Atlas]) -> None:
        if made and table is vectors:
            draw_streamed(made[-1], made[-1])
        elif made and made[-1].is_finished:
            finished.append(made[-1])
        else:
            _say_no_map("before" if table is vectors else "after")

    def draw_after(made: list[Atlas]) -> None:
        if made:
            draw_streamed(made[-1], finished[0])
        else:
            _say_no_map("after")

    if not stored:
        stream("atlas", "Mapping the words before tuning", draw_before, drafts, vectors, MOST_MAPPED, None)
    if not finished:
        return
    before = finished[0]
    ready = before if table is vectors else starter_atlas(vectors, (workspace().lexicon, settings))
    if ready:
        draw(ready, before)
    else:
        stream("tuned-atlas", "Mapping the words after tuning", draw_after, drafts, table, None, before)


def _say_no_map(stage: str) -> None:
    with st.container(border=True, height=200, horizontal_alignment="center", vertical_alignment="center"):
        st.caption(f"The map {stage} tuning is not made yet.", width="content")


def _colouring(name: str, settings: Settings) -> Callable[[Atlas], colouring.Colouring]:
    """Colours belong to words, not places, so that they travel with them."""
    vectors = workspace().vectors
    if name == "moved":
        fixed = colouring.by_movement(results.cached("Measuring", distances_moved, vectors, tuned_table(settings)))
    elif name == "scale":
        scale = current_scale(settings)
        fixed = colouring.by_score(scale.scores, scale.positive[0], scale.negative[0])
    elif name == "coverage":
        fixed = colouring.by_coverage(results.tuner().links, len(vectors))
    elif name == "category":
        fixed = colouring.by_category(categories(), len(vectors))
    else:
        return colouring.by_region
    return lambda before: replace(fixed, codes=fixed.codes[: len(before.words)])


def _take_event(event: dict[str, Any]) -> None:
    words = workspace().vectors.words

    def named(rows: object) -> list[str]:
        return [words[row] for row in rows if row in range(len(words))] if isinstance(rows, list) else []

    clicked = named([event.get("row")])
    if "at" in event:
        controls.assign(at=str(event["at"])[:40])
    elif "lassoed" in event:
        controls.assign(lassoed=joined(named(event["lassoed"])[:_MOST_SEEDS]))
    elif clicked:
        controls.assign(place=clicked[0], lassoed=None)


def _show_lassoed() -> None:
    seeds = controls.value("lassoed", "")
    if seeds:
        with st.container(border=True, gap="xsmall"):
            st.caption(f"The commonest words in your lasso, up to {_MOST_SEEDS}:")
            st.text(seeds)
            with st.container(horizontal=True, vertical_alignment="center", horizontal_alignment="distribute"):
                link_to("Expand", "Use as seeds", ":material/arrow_forward:", session().address | {"seeds": seeds})
                st.button("Clear", type="tertiary", on_click=controls.assign, kwargs={"lassoed": None})


def _show_footnote(name: str, vectors: Vectors, shown: Atlas) -> None:
    extent = f"All {counted(len(vectors), 'word')}."
    if not shown.is_finished:
        extent = f"**An unfinished draft** of {counted(len(shown.words), 'word')}."
    elif len(shown.words) < len(vectors):
        extent = f"The first {len(shown.words):,} of {len(vectors):,} words. Type any other to place it."
    gestures = "Move and zoom with two fingers, and tap" if is_phone() else "Scroll to zoom, and click"
    with st.container(horizontal=True, vertical_alignment="center", horizontal_alignment="distribute"):
        st.caption(
            f"{extent} {gestures} a word: ● synonym, ◆ antonym, ▲ other neighbour. Only short distances mean much."
        )
        download_csv("CSV", name, shown.table, type="tertiary", disabled=not shown.is_finished)


def _show_cosines(tuning: Tuning, roles: dict[int, str]) -> None:
    vectors = tuning.original
    row, *others = roles
    others = others or [row]
    tables = {"before": vectors.matrix[[row, *others]]}
    if not tuning.diverged:
        tables["after"] = tuning.rows([row, *others])
    stages = {stage: 1 - distances(table[1:], table[0]) for stage, table in tables.items()}
    names = [f"{vectors.words[other]} {MARKS[roles[other]].glyph}" for other in others]
    show_figure(stage_dots(names, stages, "Partners and neighbours", "true cosine", height=410), "cosines")
