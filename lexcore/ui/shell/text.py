"""Users' words in places where Streamlit reads Markdown."""

import re
from collections.abc import Iterable

import streamlit as st

from lexcore.wording import counted

_MARKUP = re.compile(r"[\\`*_{}\[\]<>()#+!|~$&]|^[-=]|(?<=^\d)\.")
# Escapes do not stop emoji codes, icons, arrows and automatic links. An invisible joiner does.
_SHORTCUT = re.compile(r"(:(?=\S)|@|www(?=\.)|[-<>~](?=[->=]))", re.IGNORECASE)


def literal(text: str) -> str:
    """Markdown that shows exactly this text."""
    return _MARKUP.sub(r"\\\g<0>", _SHORTCUT.sub("\\1\u2060", " ".join(text.splitlines())))


def shortened(text: str, longest: int = 28) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def show_notes(notes: Iterable[str]) -> None:
    """The first two in the open, and any more under an expander."""
    notes = list(notes)
    for note in notes[:2]:
        st.caption(literal(note))
    more = notes[2:]
    if more:
        with st.expander(counted(len(more), "more note"), type="compact"):
            for note in more:
                st.caption(literal(note))
