"""What surrounds every page: navigation, the status line, the address, and refusals."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import streamlit as st
from streamlit.errors import StreamlitPageNotFoundError

from lexcore.errors import LexcoreError
from lexcore.ui.shell.address import arrive_at, show_address
from lexcore.ui.shell.binding import keep_place_for_receipts, send_receipt
from lexcore.ui.shell.internals import web_file
from lexcore.ui.shell.session import reminder_name, server, session
from lexcore.ui.shell.status import has_work, show_link_notices, show_notices, show_status, tuning_sources
from lexcore.ui.shell.sync import keep_in_sync
from lexcore.ui.shell.text import literal
from lexcore.ui.shell.waiting import Halt

NAVIGATION = (
    ("", ("Home", "Data")),
    ("Tuning", ("Tune", "Explore", "Evaluate", "Sensitivity")),
    ("Words", ("Map", "Expand")),
    ("Texts", ("Dictionary",)),
    ("", ("Learn",)),
)
PAGES = {name: "app.py" if name == "Home" else f"pages/{name}.py" for _, names in NAVIGATION for name in names}
_PHONE_PLOT_WIDTH = 290
_STYLE = web_file(__package__, "page.css")
_SCRIPT = web_file(__package__, "page.js")


@contextmanager
def open_page(name: str, question: str, sources: Callable[[], list[str]] = tuning_sources) -> Iterator[None]:
    """Wrap the whole of a page in this. `sources` names the data that its result depends on."""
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

    position = tab.visitor.position
    _show_navigation()
    with st.container(key="heading", gap="xsmall"):
        with st.container(
            horizontal=True, vertical_alignment="center", horizontal_alignment="distribute", gap="xxsmall"
        ):
            st.title(question, anchor=False, width="content")
            status = show_status(sources())
        show_notices()
        link_notices = st.container()
    with st.container(key="unseen"):
        keep_in_sync()
        keep_place_for_receipts()
    with st.container(key="preload"):
        # The browser takes a second to load Plotly. An unseen chart starts that while the first result is computed.
        preload = st.empty()
        if is_first_run:
            preload.plotly_chart({"data": [{"x": []}]}, height=10)
    with section():
        yield
    preload.empty()
    show_link_notices(link_notices, status)
    send_receipt(is_last=True)
    show_address()
    if tab.visitor.position != position:
        st.rerun()  # The status line is out of date.


def _show_navigation() -> None:
    reminder = json.dumps({"name": reminder_name(), "hasWork": has_work() or bool(session().visitor.lost)})
    in_a_row: dict[str, Any] = {"horizontal": True, "vertical_alignment": "center", "gap": "xxsmall"}
    with st.container(key="navigation", **in_a_row):
        st.html(
            f'<b class="brand">Lexcore</b><script>({_SCRIPT})({reminder})</script>',
            width="content",
            unsafe_allow_javascript=True,
        )
        for number, (group, pages) in enumerate(NAVIGATION):
            with st.container(key=f"group-{number}", width="content", **in_a_row):
                if group:
                    st.html(f'<span class="group">{group}</span>', width="content")
                for page in pages:
                    link_to(page, page)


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
