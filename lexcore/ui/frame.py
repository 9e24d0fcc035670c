"""What surrounds every page: navigation, the address, the visitor's cookie, and refusals."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from importlib.resources import files

import streamlit as st
from streamlit.errors import StreamlitPageNotFoundError

from lexcore.data.settings import Settings
from lexcore.errors import LexcoreError
from lexcore.io.addresses import read_settings
from lexcore.ui.controls import put_in_address
from lexcore.ui.session import cookie_name, session
from lexcore.ui.settings import adopt_settings
from lexcore.ui.text import literal
from lexcore.ui.waiting import Halt

PAGES = {"Home": "app.py"} | {
    name: f"pages/{name}.py" for name in ("Data", "Tune", "Explore", "Expand", "Evaluate", "Sensitivity", "Learn")
}
_STYLE, _SCRIPT = ((files("lexcore.ui") / "web" / name).read_text("utf-8") for name in ("page.css", "page.js"))


@contextmanager
def open_page(name: str, question: str) -> Iterator[None]:
    """Wrap the whole of a page in this."""
    st.set_page_config(page_title=f"{name} · Lexcore", page_icon="↔️", layout="wide")
    tab = session()
    tab.touch()
    is_first_run = not tab.page
    tab.visitor.view, tab.visitor.slots = tab.view, tab.slots
    # Later in a visit to a page, the address lags behind the controls and must not overrule them.
    tab.link = (st.query_params.to_dict() or None) if tab.page != name else None
    tab.view.update(tab.link or {})
    if tab.link and (linked := read_settings(tab.link)) != tab.settings:
        adopt_settings(linked)
    # The model is always named, so that a link to an all-default view differs from no link.
    tab.page, tab.address = name, {"model": tab.settings.model}
    for field, default in asdict(Settings()).items():
        put_in_address(field, getattr(tab.settings, field), default)

    cookie = json.dumps(f"{cookie_name()}={tab.visitor.id}")
    st.html(f"<style>{_STYLE}</style>")
    with st.container(key="navigation", horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.html(
            f'<b class="brand">Lexcore</b><script>({_SCRIPT})({cookie})</script>',
            width="content",
            unsafe_allow_javascript=True,
        )
        for page in PAGES:
            link_to(page, page)
    st.title(question, anchor=False)
    with st.container(key="preload"):
        # The browser takes a second to load Plotly. An unseen chart starts that while the first result is computed.
        preload = st.empty()
        if is_first_run:
            preload.plotly_chart({"data": [{"x": []}]}, height=10)
    with section():
        yield
    preload.empty()
    tab.link = None
    if st.query_params.to_dict() != tab.address:
        st.query_params.from_dict(tab.address)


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


def link_to(page: str, label: str, icon: str | None = None, query: dict[str, str] | None = None) -> None:
    # A page file that is run by itself has no siblings to link to.
    with suppress(StreamlitPageNotFoundError):
        st.page_link(PAGES[page], label=label, icon=icon, query_params=query)
