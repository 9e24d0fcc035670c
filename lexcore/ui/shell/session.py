"""One browser tab: whose it is, what its controls say, and which jobs it waits for."""

import math
import time
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cache
from threading import Lock
from typing import Any, NamedTuple

import streamlit as st

from lexcore.data import Workspace
from lexcore.data.settings import Settings
from lexcore.data.workspace import DATA_FIELDS
from lexcore.errors import LexcoreError
from lexcore.server.http.cookies import key_of
from lexcore.server.http.hosts import LOOPBACK
from lexcore.server.state import Server
from lexcore.server.work.verdicts import Row
from lexcore.server.work.visitors import Change, Visitor
from lexcore.ui.shell.internals import (
    allow_uploads_of,
    connection_id,
    has_widgets_on_screen,
    is_chosen,
    is_connected,
    keep_waiting_values,
    let_callbacks_finish,
)
from lexcore.ui.shell.text import literal

# Long enough for a reload to take over the jobs of the tab that it replaces.
_GRACE = 8.0
_UPLOAD_MB = 1000
_SHARED_UPLOAD_MB = 100
_MOST_ROWS_ON_SCREEN = 300
_starting = Lock()


class Control(NamedTuple):
    default: Any
    per_tab: bool  # It says where in a page one is, and a browser tab stays there when another goes elsewhere.


class Session:
    """The settings and the controls' values are not here but in the workspace, which all of a browser's tabs follow."""

    def __init__(self, visitor: Visitor, connection: str, has_cookie: bool, has_reconnected: bool) -> None:
        self.visitor = visitor
        self.has_cookie = has_cookie
        self.has_reconnected = has_reconnected  # to a server that no longer knew it
        self.slots: dict[str, Hashable] = dict(visitor.slots)
        self.last_run: Settings | None = None  # for tables too large to follow the sliders
        self.page = ""
        self.places: dict[str, Any] = {}  # the values of the controls that are `per_tab`
        self.knows_its_places = False  # If so, one that is missing has its default, and not the workspace's value.
        self.controls: dict[str, Control] = {}  # those that this page has shown
        self.link: dict[str, Any] | None = None  # the address that this run arrived by
        self.link_notices: dict[str, str] = {}  # by control, where this view differs from the link's
        self.linked_data: str | None = None  # the stamp of the data that this page's link was made with
        self.address: dict[str, str] = {}  # the address that this run will leave
        self.confirmed = 0  # the number of the last action taken from the browser's queue
        self.judged_rows: deque[Row] = deque(maxlen=_MOST_ROWS_ON_SCREEN)  # A list that holds still may show them.
        self.waiting_since = time.monotonic()
        self._last_seen = time.monotonic()
        self._connection = connection

    @property
    def owner(self) -> str:
        return self.visitor.key

    def stored(self, key: str, control: Control) -> Any:
        """A control's value, unchecked."""
        shared = self.visitor.workspace.view.get(key)
        if control.per_tab:
            shared = self.places.setdefault(key, None if self.knows_its_places else shared)
        return control.default if shared is None else shared

    def reopen(self) -> None:
        """Begin again from a workspace that has replaced the last."""
        self.last_run = None
        self.places = {}
        self.knows_its_places = False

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
    is_shared = not {st.get_option("server.address"), *st.get_option("server.allowedHosts")}.issubset(LOOPBACK)
    usual_mb = _SHARED_UPLOAD_MB if is_shared else _UPLOAD_MB
    upload_mb = st.get_option("server.maxUploadSize") if is_chosen("server.maxUploadSize") else usual_mb
    started = Server(is_shared, upload_bytes=upload_mb * 2**20)
    # A project holds several uploads. `tasks.start` keeps every other file to the operator's limit.
    allow_uploads_of(math.ceil(started.project_bytes / 2**20))
    let_callbacks_finish()
    keep_waiting_values()
    started.start()
    return started


def reminder_name() -> str:
    """A cookie that says that this browser has work here. Browsers share cookies among all ports of a host."""
    return f"lexcore-has-work-{st.get_option('server.port')}"


def session() -> Session:
    if "session" not in st.session_state:
        key = key_of(st.context.cookies)
        visitor = server().admit(key, had_work=st.context.cookies.get(reminder_name()) == "1")
        server().visitors.catch_up(visitor)
        tab = Session(visitor, connection_id(), has_cookie=key is not None, has_reconnected=has_widgets_on_screen())
        visitor.tabs.add(tab)
        server().jobs.enrol(tab)
        st.session_state.session = tab
    return st.session_state.session


def workspace() -> Workspace:
    return session().visitor.workspace


def has_starter_data() -> bool:
    return DATA_FIELDS.isdisjoint(workspace().differences(server().starter))


def change_workspace(
    action: str, change: Change, then: Callable[[], object] | None = None, merge: bool = False
) -> None:
    """`action` names the change for Undo, as in “loading ticks.csv”, and `then` runs if it is made.

    With `merge`, a run of changes with one name is undone as one.
    """
    with toast_if_refused(action):
        server().visitors.update(session().visitor, action, change, merge)
        if then:
            then()


@contextmanager
def toast_if_refused(action: str) -> Iterator[None]:
    """For callbacks, which run outside the page."""
    try:
        yield
    except LexcoreError as error:
        st.toast(literal(f"{action[0].upper()}{action[1:]} failed. {error}"), duration="long")
