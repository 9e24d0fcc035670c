"""Dictionary: which words belong to each category, and how often the documents use them."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from lexcore.ui.dictionary.categories import chosen_category, new_category_form
from lexcore.ui.dictionary.counts import counts_panel, reading_panel, scale_panel
from lexcore.ui.dictionary.entries import entries_panel
from lexcore.ui.dictionary.files import documents_panel, files_panel
from lexcore.ui.dictionary.review import review_panel
from lexcore.ui.dictionary.state import dictionary, documents
from lexcore.ui.shell import controls
from lexcore.ui.shell.frame import is_phone, open_page, section
from lexcore.ui.shell.session import workspace
from lexcore.ui.shell.status import tuning_sources
from lexcore.ui.shell.text import literal, shortened
from lexcore.wording import counted

TABS = ("Review", "Entries", "Documents", "Counts", "Open and save")
TO_CONFLICTS = {"part": "Entries", "conflicts": "true"}
FORMER_TABS = {
    "Conflicts": TO_CONFLICTS,
    "Read": {"part": "Counts", "counted": "read"},
    "Scale": {"part": "Counts", "counted": "scale"},
}
COUNTED = {"rates": "Rates", "read": "Read the matches", "scale": "Score on a scale"}


def sources() -> list[str]:
    """Suggestions and scales come from the tuned vectors. Counts come from the dictionary and the documents alone."""
    view = controls.tab_name(TABS, "part", FORMER_TABS)
    is_scale = view == "Counts" and controls.value("counted", "rates", per_tab=True) == "scale"
    if view == "Review":
        return tuning_sources()
    if is_scale:
        return [documents().name, *tuning_sources()]
    categories = counted(len(dictionary()), "category", "categories")
    return [categories if workspace().dictionary else "Example dictionary", documents().name]


def counting_panel(name: str) -> None:
    shown = controls.choice("Show", "counted", COUNTED, per_tab=True, label_visibility="collapsed", size="small")
    if shown == "rates":
        counts_panel(name)
    elif shown == "read":
        reading_panel(name)
    else:
        scale_panel()


with open_page("Dictionary", "Grow categories, and count them", sources):
    side, main = st.columns([1, 3.7], gap="medium")
    with side, st.container(key="controls"):
        with st.container(gap="xxsmall", horizontal=is_phone()):
            name = chosen_category()
        new_category_form()
        st.caption(literal(f"{shortened(documents().name)}: {counted(len(documents()), 'text')}"))
        conflicts = dictionary().conflicts
        if conflicts:
            label = f"Settle {counted(len(conflicts), 'conflict')}"
            st.button(label, "settle", icon=":material/call_split:", on_click=controls.assign, kwargs=TO_CONFLICTS)

    panels: dict[str, Callable[[], None]] = {
        "Review": partial(review_panel, name),
        "Entries": partial(entries_panel, name),
        "Documents": documents_panel,
        "Counts": partial(counting_panel, name),
        "Open and save": files_panel,
    }
    with main:
        view, tab = controls.open_tab(TABS, "part", FORMER_TABS)
        with tab, section():
            panels[view]()
