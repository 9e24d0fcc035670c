"""What surrounds every page: navigation, the status line, the address, and refusals."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.resources import files

import streamlit as st
from streamlit.errors import StreamlitPageNotFoundError

from lexcore.errors import LexcoreError
from lexcore.ui.shell.address import arrive_at, show_address
from lexcore.ui.shell.session import reminder_name, server, session, toast_if_refused
from lexcore.ui.shell.status import has_work, show_notices, show_status
from lexcore.ui.shell.text import literal
from lexcore.ui.shell.waiting import Halt

PAGES = {"Home": "app.py"} | {
    name: f"pages/{name}.py"
    for name in ("Data", "Tune", "Explore", "Map", "Expand", "Dictionary", "Evaluate", "Sensitivity", "Learn")
}
_PHONE_PLOT_WIDTH = 290
_STYLE, _SCRIPT = ((files(__package__) / name).read_text("utf-8") for name in ("page.css", "page.js"))


@contextmanager
def open_page(name: str, question: str) -> Iterator[None]:
    """Wrap the whole of a page in this."""
    st.set_page_config(page_title=f"{name} · Lexcore", page_icon="↔️", layout="wide")
    st.html(f"<style>{_STYLE}</style>")
    try:
        tab = session()
        server().visitors.catch_up(tab.visitor)
    except LexcoreError as error:
        st.error(literal(f"Your work cannot be opened now. {error}"))
        st.stop()
    tab.touch()
    tab.waiting_since = time.monotonic()
    is_first_run = not tab.page
    tab.visitor.slots = tab.slots
    arrive_at(name)
    with toast_if_refused("storing what you typed"):
        server().visitors.update(tab.visitor, "typing", lambda data: data.changed(view=dict(tab.view)))

    position = tab.visitor.position
    _show_heading(question)
    with st.container(key="preload"):
        # The browser takes a second to load Plotly. An unseen chart starts that while the first result is computed.
        preload = st.empty()
        if is_first_run:
            preload.plotly_chart({"data": [{"x": []}]}, height=10)
    with section():
        yield
    preload.empty()
    show_address()
    if tab.visitor.position != position:
        st.rerun()  # The status line is out of date.


def _show_heading(question: str) -> None:
    reminder = json.dumps({"name": reminder_name(), "hasWork": has_work() or bool(session().visitor.lost)})
    with st.container(key="navigation", horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.html(
            f'<b class="brand">Lexcore</b><script>({_SCRIPT})({reminder})</script>',
            width="content",
            unsafe_allow_javascript=True,
        )
        for page in PAGES:
            link_to(page, page)
    with st.container(key="heading", gap="xsmall"):
        with st.container(
            horizontal=True, vertical_alignment="center", horizontal_alignment="distribute", gap="xxsmall"
        ):
            st.title(question, anchor=False, width="content")
            show_status()
        show_notices()
    with st.container(key="rerun"):
        st.button("Reconnect")  # for page.js to press


@contextmanager
def section() -> Iterator[None]:
    """A part of a page that can be refused or cancelled without taking the rest with it."""
    try:
        yield
    except Halt:
        pass
    except LexcoreError as error:
        st.warning(literal(str(error)))


def is_phone() -> bool:
    return "Mobi" in st.context.headers.get("User-Agent", "")


def plot_width(on_laptop: int) -> int:
    """The pixels across that a plot's labels may count on."""
    return min(on_laptop, _PHONE_PLOT_WIDTH) if is_phone() else on_laptop


def link_to(page: str, label: str, icon: str | None = None, query: dict[str, str] | None = None) -> None:
    # A page file that is run by itself has no siblings to link to.
    with suppress(StreamlitPageNotFoundError):
        st.page_link(PAGES[page], label=label, icon=icon, query_params=query)
