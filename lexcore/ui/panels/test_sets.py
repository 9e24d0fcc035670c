"""Adding tests of one's own, and downloading public ones."""

from dataclasses import replace
from functools import partial

import streamlit as st

from lexcore.compute import Progress
from lexcore.io.sources import Upload
from lexcore.io.testsets import load_groups, load_test_set
from lexcore.resources.catalogue import ENTRIES
from lexcore.ui import tasks
from lexcore.ui.session import change_workspace, workspace

PUBLIC = [entry for entry in ENTRIES if entry.form != "lexicon"]


def add_tests(slot: str, files: list[Upload]) -> None:
    def work(_: Progress) -> tasks.Change:
        load = load_groups if slot == "groups" else load_test_set
        # With its suffix, since mytest.txt and mytest.csv are two tests.
        loaded = {file.name: replace(load(file), name=file.name) for file in files}
        return lambda data: data.changed(test_sets={**data.test_sets, **loaded})

    tasks.start(slot, f"loading {', '.join(file.name for file in files)}", work, tasks.size_of(files))


def test_sets_panel() -> None:
    uploads = {
        "tests": (
            "Your test of tuning",
            "Questions as `hot: cold warm red :: cold`, or two words and a label (antonym or synonym), "
            "or two words and a rating.",
        ),
        "groups": (
            "Your groups for expansion",
            "One group of synonyms to a line, or a table with the columns category and word.",
        ),
    }
    for column, (slot, (label, forms)) in zip(st.columns(2), uploads.items(), strict=True):
        with column:
            error = tasks.outcome(slot, "Reading")
            tasks.uploader(label, slot, partial(add_tests, slot))
            st.caption(forms)
            tasks.show_error(error)
    if own := workspace().test_sets:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.text(f"Yours: {', '.join(own)}")
            st.button(
                "Remove them", on_click=change_workspace, args=("removing the tests", tasks.setting(test_sets={}))
            )
    st.header("Public sets", anchor=False)
    st.caption("These are not ours to ship. Once downloaded, they join the evaluation.")
    tasks.offer_downloads(PUBLIC, "public-sets")
