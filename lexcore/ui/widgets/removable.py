"""A list in which each entry can be removed alone."""

from collections.abc import Callable, Iterable
from itertools import islice

import streamlit as st

from lexcore.ui.shell.text import literal, shortened

_MOST_SHOWN = 40


def removable(key: str, entries: Iterable[tuple[str, Callable[[], None]]], total: int) -> None:
    """Each entry is a text, and what removes it."""
    sought = ""
    if total > _MOST_SHOWN:
        hint = f"Find among all {total:,}"
        sought = st.text_input(hint, key=f"find-{key}", placeholder=hint, label_visibility="collapsed").casefold()
    matching = (entry for entry in entries if sought in entry[0].casefold())
    with st.container(key=f"removable-{key}", horizontal=True, gap="xxsmall"):
        for text, remove in dict(islice(matching, _MOST_SHOWN)).items():
            st.button(
                literal(shortened(text, 80)),
                key=f"remove-{key}-{text}",
                icon=":material/close:",
                icon_position="right",
                size="small",
                on_click=remove,
            )
