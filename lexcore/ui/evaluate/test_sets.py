"""Adding tests of one's own, and downloading public ones."""

from dataclasses import replace
from functools import partial

import streamlit as st

from lexcore.data import Groups, TestSet, Workspace
from lexcore.errors import MissingLibrary
from lexcore.io.recognising import Content
from lexcore.io.sources import Upload
from lexcore.io.testsets import load_groups, load_test_set
from lexcore.io.testsets.groups import LAYOUTS
from lexcore.resources.catalogue import ENTRIES, bundled_analogies
from lexcore.ui.evaluate.downloads import offer_downloads
from lexcore.ui.shell import tasks
from lexcore.ui.shell.session import change_workspace, workspace
from lexcore.ui.shell.text import show_notes
from lexcore.ui.widgets.loading import Loader, take
from lexcore.ui.widgets.reading import show_readings
from lexcore.ui.widgets.uploader import uploader

PUBLIC = [entry for entry in ENTRIES if entry.form != "lexicon"]


def _with_tests(loaded: dict[str, TestSet | Groups], data: Workspace) -> Workspace:
    """Each is kept under its file's name, and shows its suffix too where mytest.txt and mytest.csv would clash."""
    tests = dict(data.test_sets)
    for file_name, test in loaded.items():
        taken = {other.name for key, other in tests.items() if key != file_name}
        tests[file_name] = replace(test, name=file_name) if test.name in taken else test
    return data.changed(test_sets=tests)


def _stamp(name: str, data: Workspace) -> int | None:
    return hash(data.test_sets[name]) if name in data.test_sets else None


_TESTS = Loader(
    "tests",
    Content.TEST,
    load_test_set,
    _with_tests,
    _stamp,
    files="each",
    columns="the two words, then the label or the ratings",
)
_GROUPS = replace(
    _TESTS,
    slot="groups",
    load=load_groups,
    columns="the category, then its words",
    menus={"layout": ("Layout", LAYOUTS)},
)


def _take(loader: Loader, files: list[Upload]) -> None:
    """A file replaces the last of its name, unless that was loaded by the other uploader."""
    own = workspace().test_sets
    take(loader, files, [name for name in own if isinstance(own[name], Groups) != (loader is _GROUPS)])


def _offer(loader: Loader, label: str, forms: str) -> None:
    error = tasks.outcome(loader.slot, "Reading")
    uploader(label, loader.slot, partial(_take, loader))
    st.caption(forms)
    show_readings(loader.slot, error, notes=True)


def test_sets_panel() -> None:
    tests, groups = st.columns(2)
    with tests:
        _offer(
            _TESTS,
            "Your test of tuning",
            "Questions as `hot: cold warm red :: cold`, or two words and a label (antonym or synonym), "
            "or two words and a rating, or analogies as `man woman king queen`.",
        )
    with groups:
        _offer(
            _GROUPS,
            "Your groups for expansion",
            "One group of synonyms to a line, or a table with the columns category and word.",
        )
    own = workspace().test_sets
    if own:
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
