"""Counting priors, and loading saved ones."""

from dataclasses import replace
from functools import partial
from importlib.util import find_spec

import streamlit as st

from lexcore.expansion.profiles import priors_for
from lexcore.io.priors import load_priors, priors_bytes, priors_from_text
from lexcore.io.recognising import Content
from lexcore.server.jobs.board import Priority
from lexcore.ui.shell import tasks
from lexcore.ui.shell.session import change_workspace, workspace
from lexcore.ui.shell.text import show_notes
from lexcore.ui.widgets.expansions import priors
from lexcore.ui.widgets.loading import Loader, take
from lexcore.ui.widgets.output import download
from lexcore.ui.widgets.reading import show_readings
from lexcore.ui.widgets.uploader import uploader
from lexcore.wording import counted

_COUNTER = Loader(
    "priors",
    Content.PRIORS,
    load_priors,
    lambda loaded, data: data.changed(priors=next(iter(loaded.values()))),
    lambda _, data: data.priors.fingerprint if data.priors else None,
    summary=lambda counts: f"{counted(len(counts), 'word')}, from {counted(counts.tokens, 'token')}",
)
_TAGGER = replace(
    _COUNTER,
    slot="tagging",
    content=Content.TEXT,
    load=priors_from_text,
    verb="counting priors in",
    priority=Priority.LOW,
)


def priors_panel() -> None:
    counting_error = tasks.outcome("priors", "Counting")
    tagging_error = tasks.outcome("tagging", "Tagging")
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

    with counting:
        tip = "Add .iob2 files for entity tags."
        uploader("CoNLL-U files, or saved priors", "priors", partial(take, _COUNTER), help=tip)
        show_readings("priors", counting_error)
    with tagging:
        label = "Plain English text (needs the spaCy extra)"
        uploader(label, "tagging", partial(take, _TAGGER), disabled=not find_spec("spacy"))
        show_readings("tagging", tagging_error)
