"""What stands around Tune's plots: notes on the words, and the download."""

import streamlit as st

from lexcore.inspection.word_map import WordMap
from lexcore.io.vectors import FORMATS, unwritable_notes, vector_file
from lexcore.plots.words import MOST_IRRELEVANT_NAMED
from lexcore.tuning.tuner import Tuning
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.text import literal, show_notes
from lexcore.ui.widgets.output import download_large
from lexcore.ui.widgets.words import joined
from lexcore.wording import quoted


def offer_vectors(tuning: Tuning) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        labels = {name: format.label for name, format in FORMATS.items()}
        chosen = controls.choice("Take the tuned vectors with you", "format", labels, menu=True, width=320)
        file_name = FORMATS[chosen].file_name
        download_large("Download", file_name, lambda: vector_file(tuning.vectors, chosen), disabled=tuning.diverged)
    show_notes(results.cached("Checking words", unwritable_notes, tuning.original.vocabulary, chosen))


def show_word_notes(tuning: Tuning, shown: WordMap, irrelevant: list[int]) -> None:
    chosen = shown.chosen
    listed = [
        f"{quoted(word)} ({role})"
        for row, word, role in zip(chosen.rows, chosen.words, chosen.roles, strict=True)
        if row in irrelevant and role not in ("word", "irrelevant")
    ]
    count = len(chosen.having("irrelevant"))
    if count > MOST_IRRELEVANT_NAMED:
        st.caption(f"All {count:,} irrelevant words are drawn and count. The first {MOST_IRRELEVANT_NAMED} are named.")
    if listed:
        st.info(literal(f"Not irrelevant to {quoted(chosen.words[0])}, so shown as in the lexicon: {joined(listed)}."))
    elif not (tuning.warnings or chosen.having("synonym") or chosen.having("antonym")):
        st.info("The lexicon has no synonym or antonym for this word. You can add one on the Explore page.")
