"""Dictionary: which words belong to each category, and how often the documents use them."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from lexcore.ui.dictionary.categories import chosen_category, new_category_form
from lexcore.ui.dictionary.counts import counts_panel, reading_panel, scale_panel
from lexcore.ui.dictionary.entries import conflicts_panel, entries_panel
from lexcore.ui.dictionary.files import documents_panel, files_panel
from lexcore.ui.dictionary.review import review_panel
from lexcore.ui.dictionary.state import dictionary, documents
from lexcore.ui.shell import controls
from lexcore.ui.shell.frame import is_phone, open_page, section
from lexcore.ui.shell.text import literal, shortened
from lexcore.wording import counted

with open_page("Dictionary", "Grow categories, and count them"):
    side, main = st.columns([1, 3.7], gap="medium")
    with side, st.container(key="controls"):
        with st.container(gap="xxsmall", horizontal=is_phone()):
            name = chosen_category()
        new_category_form()
        st.caption(literal(f"{shortened(documents().name)}: {counted(len(documents()), 'text')}"))
        if conflicts := dictionary().conflicts:
            label = f"Settle {counted(len(conflicts), 'conflict')}"
            st.button(label, icon=":material/call_split:", on_click=controls.assign, kwargs={"part": "Conflicts"})

    panels: dict[str, Callable[[], None]] = {
        "Review": partial(review_panel, name),
        "Entries": partial(entries_panel, name),
        "Conflicts": conflicts_panel,
        "Documents": documents_panel,
        "Counts": partial(counts_panel, name),
        "Read": partial(reading_panel, name),
        "Scale": scale_panel,
        "Open and save": files_panel,
    }
    with main:
        view, tab = controls.open_tab(list(panels), "part")
        with tab, section():
            panels[view]()
