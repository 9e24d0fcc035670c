"""One browser tab: whose it is, what its controls say, and which jobs it waits for."""

import time
from collections.abc import Callable, Hashable
from functools import cache
from threading import Lock
from typing import Any

import streamlit as st

from lexcore.data import Workspace
from lexcore.data.settings import Settings
from lexcore.errors import LexcoreError
from lexcore.io.sources import Source
from lexcore.server.state import Server
from lexcore.server.visitors import Visitor
from lexcore.ui.internals import connection_id, is_connected
from lexcore.ui.text import literal

# Long enough for a reload to take over the jobs of the tab that it replaces.
_GRACE = 8.0
_LOOPBACK = {"localhost", "127.0.0.1", "::1"}
_starting = Lock()


class Session:
    def __init__(self, visitor: Visitor, connection: str) -> None:
        self.visitor = visitor
        self.view: dict[str, Any] = dict(visitor.view)  # the controls' values, unchecked until they are read
        self.settings = visitor.workspace.settings  # Each tab has its own, and the workspace those last chosen.
        self.slots: dict[str, Hashable] = dict(visitor.slots)
        self.cancelled: set[Hashable] = set()
        self.last_run: Settings | None = None  # for tables too large to follow the sliders
        self.lexicon_sources: list[Source] = []  # the latest files, kept so that their reading can be changed
        self.page = ""
        self.link: dict[str, str] | None = None  # the address that this run arrived by
        self.address: dict[str, str] = {}  # the address that this run will leave
        self._connection, self._last_seen = connection, time.monotonic()

    @property
    def owner(self) -> str:
        return self.visitor.id

    def reopen(self, **view: Any) -> None:
        """Take the controls and settings from a workspace that has replaced the last."""
        self.view = self.visitor.view = {**self.visitor.workspace.view, **view}
        self.settings, self.last_run = self.visitor.workspace.settings, None

    def touch(self) -> None:
        self._last_seen = self.visitor.last_seen = time.monotonic()

    def is_present(self) -> bool:
        if is_connected(self._connection):
            self.touch()
        return time.monotonic() - self._last_seen < _GRACE


def server() -> Server:
    # Thirty visitors may arrive in the same moment, and `cache` alone would start thirty.
    with _starting:
        return _the_server()


@cache
def _the_server() -> Server:
    hosts = {st.get_option("server.address"), *st.get_option("server.allowedHosts")}
    started = Server(is_shared=not hosts <= _LOOPBACK, upload_bytes=st.get_option("server.maxUploadSize") * 2**20)
    started.start()
    return started


def cookie_name() -> str:
    # Browsers share cookies among all ports of a host.
    return f"lexcore-{st.get_option('server.port')}"


def session() -> Session:
    if "session" not in st.session_state:
        visitor = server().visitors.admit(st.context.cookies.get(cookie_name()), server().starter)
        st.session_state.session = Session(visitor, connection_id())
        server().jobs.enrol(st.session_state.session)
    return st.session_state.session


def workspace() -> Workspace:
    return session().visitor.workspace


def has_starter_data() -> bool:
    data, starter = workspace(), server().starter
    has_extras = data.edits or data.priors or data.test_sets
    return data.vectors is starter.vectors and data.lexicons == starter.lexicons and not has_extras


def change_workspace(
    action: str, change: Callable[[Workspace], Workspace], then: Callable[[], object] | None = None
) -> None:
    """`action` names the change, as in “loading ticks.csv”, and `then` runs if it is made.

    A refusal is shown as a toast, since callbacks run outside the page.
    """
    try:
        server().visitors.update(session().visitor, change)
    except LexcoreError as error:
        st.toast(literal(f"{action.capitalize()} failed. {error}"), duration="long")
    else:
        if then:
            then()
