"""Expand: which other words share what the seeds share, and how plain cosine compares."""

from functools import partial
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lexcore.data import WordList
from lexcore.expansion.profiles import priors_for
from lexcore.expansion.ranker import NEGATIVES, default_dimensions
from lexcore.expansion.shortlist import misfit
from lexcore.ui.expand.lists import current_list, examples_in, list_bar, offer_earlier_verdicts, store_seeds
from lexcore.ui.expand.panels import lists_panel, reasons_panel, your_list_panel
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.frame import is_phone, open_page, section
from lexcore.ui.shell.session import workspace
from lexcore.ui.shell.status import tuning_sources, vector_sources
from lexcore.ui.shell.text import literal, show_notes
from lexcore.ui.widgets.examples import example_seed_sets, example_seeds
from lexcore.ui.widgets.expansions import expansions, priors, tables
from lexcore.ui.widgets.notices import show_tuning_notice
from lexcore.ui.widgets.reproduce import show_snippet, snippets
from lexcore.ui.widgets.settings import settings_popover
from lexcore.ui.widgets.words import joined, seeds_input
from lexcore.wording import quoted

TABS = ("Lists", "Why", "Your list")
FORMER_TABS = {"Priors": {"show": "Why", "priors": "true"}, "Verdicts": {"show": "Your list"}}
SOURCES = {"both": "Both", "original": "Original", "tuned": "Tuned"}
SOURCES_TIP = (
    "Both: the focused list also consults the tuned vectors, which keeps antonyms out. The others use the original."
)
K_TIP = "The sub-space keeps the K dimensions in which the seeds agree most, compared with random words."
NEGATIVES_TIP = "How many random words show the sub-space what ordinary variance looks like."


def sources() -> list[str]:
    return vector_sources() if controls.value("on", "both") == "original" else tuning_sources()


def offer_examples() -> None:
    examples = [joined(seeds) for seeds in example_seed_sets(workspace().vectors)]
    if examples:
        with st.container(horizontal=True, gap="xxsmall", vertical_alignment="center", key="examples"):
            st.caption("Examples:", width="content")
            for example in examples:
                st.button(example, on_click=controls.assign, kwargs={"seeds": example}, size="small")


def option_controls() -> dict[str, Any]:
    vectors = workspace().vectors
    span = (1, max(vectors.dimensions, 2))
    kept = controls.slider("K, dimensions kept", "k", default_dimensions(vectors), span, 1, help=K_TIP)
    negatives = controls.slider("Negative samples", "negatives", NEGATIVES, (10, 5000), 10, help=NEGATIVES_TIP)
    top = controls.slider("Words in each list", "top", 15, (5, 100), 5)
    fold = controls.toggle("Fold inflections into one row", "fold", True)
    return {"top": top, "dimensions": min(kept, vectors.dimensions), "negatives": negatives, "fold": fold}


def show_results(current: WordList, on: str, options: dict[str, Any], remarks: DeltaGenerator) -> None:
    vectors = workspace().vectors
    seeds, rejected = examples_in(current, vectors, options["fold"])
    with st.container():
        settings = results.settings_to_show()
        if on != "original":
            show_tuning_notice(results.tuning(settings))
        found = expansions(settings, on, seeds, ("paper", "focused", "cosine"), rejected=tuple(rejected), **options)
    with remarks:
        odd = misfit(vectors, seeds)
        if odd:
            st.info(literal(f"{quoted(odd)} does not fit the other seeds. The lists may be better without it."))
        show_notes(dict.fromkeys(note for one in found for note in one.notes))

    view, tab = controls.open_tab(TABS, "show", FORMER_TABS)
    with tab, section():
        if view == "Lists":
            searched = tables(settings, on)[0] if on == "tuned" else vectors
            lists_panel(found, current, searched, (settings, on, options))
        elif view == "Why":
            reasons_panel(found[0], found[1])
        else:
            your_list_panel(current, found)
    st.caption(priors_for(vectors, priors())[1])
    show_snippet(snippets(settings).expansion(seeds, "focused", on, rejected, **options))


with open_page("Expand", "Grow a few words into a list", sources):
    side, main = st.columns([1, 3.7], gap="medium")
    lists = main.container(gap="xxsmall")
    with side, st.container(key="controls"):
        example = example_seeds(workspace().vectors, results.tuner().links)
        seeds_input("Seed words", "seeds", example, on_text=partial(store_seeds, example), height=90)
        # Remarks come and go with verdicts. Above the lists, they would move the rows from under the pointer.
        remarks = (main if is_phone() else st).container(gap="xsmall")
    # A phone stacks these above the lists, so there they are folded away.
    with side, st.expander("Options") if is_phone() else st.container(key="options"):
        offer_examples()
        on = controls.choice("Vectors", "on", SOURCES, help=SOURCES_TIP, size="small")
        options = option_controls()
        settings_popover()

    with lists:
        current = current_list(example)
        with st.container(gap="xxsmall"):
            list_bar(current)
        with remarks:
            offer_earlier_verdicts(current)
        if current.seeds:
            show_results(current, on, options, remarks)
        else:
            st.info("Type two or three words that have something in common under Seed words, or take an example.")
