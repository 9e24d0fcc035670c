"""Adding tests of one's own, and downloading public ones."""

from dataclasses import replace
from functools import partial

import streamlit as st

from lexcore.compute import Progress
from lexcore.data import Groups, TestSet, Workspace
from lexcore.errors import MissingLibrary
from lexcore.io.recognising import Content
from lexcore.io.sources import Upload
from lexcore.io.testsets import load_groups, load_test_set
from lexcore.resources.catalogue import ENTRIES, bundled_analogies
from lexcore.ui.evaluate.downloads import offer_downloads
from lexcore.ui.shell import tasks
from lexcore.ui.shell.session import change_workspace, workspace
from lexcore.ui.shell.text import show_notes
from lexcore.ui.widgets.misplaced import expecting
from lexcore.ui.widgets.reading import forget_choices, is_correctable, reading_box, reading_options, readings
from lexcore.ui.widgets.uploader import uploader

PUBLIC = [entry for entry in ENTRIES if entry.form != "lexicon"]


def add_tests(slot: str, files: list[Upload]) -> None:
    st.session_state[f"sources-{slot}"] = list({file.name: file for file in files}.values())
    readings(slot).clear()
    for file in files:
        forget_choices(f"{slot}/{file.name}", "layout")
    _read(slot)


def _read(slot: str) -> None:
    files: list[Upload] = st.session_state[f"sources-{slot}"]
    load = load_groups if slot == "groups" else load_test_set
    others = ("layout",) if slot == "groups" else ()
    options = {file: reading_options(slot, file.name, f"{slot}/{file.name}", *others) for file in files}

    def work(_: Progress) -> tasks.Change:
        with expecting(Content.TEST, files):
            return partial(_with_tests, {file.name: load(file, **options[file]) for file in files})

    tasks.start(slot, f"loading {', '.join(file.name for file in files)}", work, tasks.size_of(files))


def _with_tests(loaded: dict[str, TestSet | Groups], data: Workspace) -> Workspace:
    """Each is kept under its file's name, and shows its suffix too where mytest.txt and mytest.csv would clash."""
    tests = dict(data.test_sets)
    for file_name, test in loaded.items():
        taken = {other.name for key, other in tests.items() if key != file_name}
        tests[file_name] = replace(test, name=file_name) if test.name in taken else test
    return data.changed(test_sets=tests)


def _show_reading(slot: str, name: str) -> None:
    order = "the category, then its words" if slot == "groups" else "the two words, then the label or the ratings"
    with reading_box(slot, name, order, partial(_read, slot), key=f"{slot}/{name}") as shared:
        if slot == "groups":
            st.selectbox("The groups are its", ["rows", "columns"], None, key=f"layout-{slot}/{name}", **shared)
    show_notes(readings(slot)[name].notes if name in readings(slot) else ())


def test_sets_panel() -> None:
    uploads = {
        "tests": (
            "Your test of tuning",
            "Questions as `hot: cold warm red :: cold`, or two words and a label (antonym or synonym), "
            "or two words and a rating, or analogies as `man woman king queen`.",
        ),
        "groups": (
            "Your groups for expansion",
            "One group of synonyms to a line, or a table with the columns category and word.",
        ),
    }
    for column, (slot, (label, forms)) in zip(st.columns(2), uploads.items(), strict=True):
        with column:
            error = tasks.outcome(slot, "Reading")
            uploader(label, slot, partial(add_tests, slot))
            st.caption(forms)
            tasks.show_error(error)
            for file in st.session_state.get(f"sources-{slot}", ()):
                if is_correctable(error) or file.name in workspace().test_sets:
                    _show_reading(slot, file.name)
    if own := workspace().test_sets:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.text(f"Yours: {', '.join(own)}")
            st.button(
                "Remove them", on_click=change_workspace, args=("removing the tests", tasks.setting(test_sets={}))
            )
    st.header("Public sets", anchor=False)
    st.caption("These are not ours to ship. Once downloaded, they join the evaluation.")
    try:
        bundled_analogies()
    except MissingLibrary as error:
        show_notes([str(error)])
    offer_downloads(PUBLIC, "public-sets")
