"""A compact list of scored words whose rows can be clicked. Words go in as text, never as markup."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from importlib.resources import files

import streamlit as st

from lexcore.plots.style import Mark

_STYLE, _SCRIPT = ((files(__package__) / f"word_list.{kind}").read_text("utf-8") for kind in ("css", "js"))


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
