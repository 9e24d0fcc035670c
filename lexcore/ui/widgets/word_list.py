"""A compact list of scored words whose rows can be clicked. Words go in as text, never as markup."""

from collections.abc import Callable, Mapping, Sequence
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


def word_list(
    key: str,
    title: str,
    items: Sequence[Item],
    on_pick: Callable[[str], object] | None = None,
    actions: Mapping[str, tuple[str, Callable[[str], object]]] | None = None,
) -> None:
    """`on_pick` gets a word that is clicked. `actions` adds a button to each row: name, then sign and callback."""
    actions = actions or {}
    callbacks = {"pick": on_pick} | {name: callback for name, (_, callback) in actions.items()}

    def dispatch() -> None:
        click = st.session_state[key].get("click") or {}
        if click.get("word") in {item.word for item in items} and (callback := callbacks.get(click.get("action", ""))):
            callback(click["word"])

    signs = {name: sign for name, (sign, _) in actions.items()}
    data = {"title": title, "items": list(map(asdict, items)), "pickable": on_pick is not None, "actions": signs}
    component = st.components.v2.component("word_list", html="<section></section>", css=_STYLE, js=_SCRIPT)
    component(key=key, data=data, on_click_change=dispatch)
