"""A compact list of scored words whose rows can be clicked. Words go in as text, never as markup."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass

import streamlit as st

from lexcore.plots.style import Mark
from lexcore.ui.shell.internals import web_file

_STYLE = web_file(__package__, "word_list.css")
_SCRIPT = web_file(__package__, "word_list.js")


@dataclass(frozen=True)
class Item:
    word: str
    score: float
    mark: Mark | None = None
    remark: str = ""  # what the mark means
    forms: str = ""


def word_list(key: str, title: str, items: Sequence[Item], on_pick: Callable[[str], object] | None = None) -> None:
    """`on_pick` gets a word that is clicked."""

    def picked() -> None:
        word = st.session_state[key].get("pick")
        if on_pick and isinstance(word, str):
            on_pick(word)

    data = {"title": title, "items": list(map(asdict, items)), "pickable": on_pick is not None}
    component = st.components.v2.component("word_list", html="<section></section>", css=_STYLE, js=_SCRIPT)
    component(key=key, data=data, on_pick_change=picked)
