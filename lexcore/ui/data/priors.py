"""Counting priors, and loading saved ones."""

from collections.abc import Callable
from functools import partial
from importlib.util import find_spec

import streamlit as st

from lexcore.compute import Progress
from lexcore.data import Priors
from lexcore.expansion.profiles import priors_for
from lexcore.io.priors import load_priors, priors_bytes, priors_from_text
from lexcore.io.recognising import Content
from lexcore.io.sources import Upload
from lexcore.server.jobs.board import Priority
from lexcore.ui.shell import tasks
from lexcore.ui.shell.session import change_workspace, workspace
from lexcore.ui.shell.text import show_notes
from lexcore.ui.widgets.expansions import priors
from lexcore.ui.widgets.misplaced import expecting
from lexcore.ui.widgets.output import download
from lexcore.ui.widgets.uploader import uploader


def priors_panel() -> None:
    error = tasks.outcome("priors", "Counting") or tasks.outcome("tagging", "Tagging")
    own = workspace().priors
    facts, counting, tagging = st.columns(3, gap="medium")
    with facts:
        st.markdown("Priors say how often each word is a noun, a place name, a subject and so on. Expansion uses them.")
        st.caption(priors_for(workspace().vectors, priors())[1])
        if own:
            show_notes(own.notes)
            with st.container(horizontal=True):
                download("Save", "priors.npz", lambda: priors_bytes(own))
                st.button(
                    "Remove",
                    key="remove-priors",
                    on_click=change_workspace,
                    args=("removing the priors", tasks.setting(priors=None)),
                )

    def count(files: list[Upload]) -> None:
        tasks.start(
            "priors", "loading priors", partial(_read, load_priors, Content.PRIORS, files), tasks.size_of(files)
        )

    def tag(files: list[Upload]) -> None:
        work = partial(_read, priors_from_text, Content.TEXT, files)
        tasks.start("tagging", "counting priors", work, tasks.size_of(files), priority=Priority.LOW)

    with counting:
        uploader("CoNLL-U files, or saved priors", "priors", count, help="Add .iob2 files for entity tags.")
    with tagging:
        uploader("Plain English text (needs the spaCy extra)", "tagging", tag, disabled=not find_spec("spacy"))
    tasks.show_error(error)


def _read(load: Callable[..., Priors], wanted: Content, files: list[Upload], progress: Progress) -> tasks.Change:
    with expecting(wanted, files):
        return tasks.setting(priors=load(*files, progress=progress))
