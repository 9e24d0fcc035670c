"""The server's end of sync.js: it applies each queued action once, and says how far it has come."""

import streamlit as st

from lexcore.server.work.verdicts import read_actions
from lexcore.ui.shell.internals import web_file
from lexcore.ui.shell.session import change_workspace, session, toast_if_refused

_KEY = "sync"
_SCRIPT = web_file(__package__, "sync.js")


def keep_in_sync() -> None:
    tab = session()
    data = {"confirmed": tab.confirmed, "revision": str(tab.visitor.revision)}
    component = st.components.v2.component(_KEY, js=_SCRIPT)
    component(key=_KEY, data=data, on_actions_change=_apply_actions)


def _apply_actions() -> None:
    """The browser sends its whole queue until it hears that it was taken, so most actions come more than once."""
    # A change of page may have taken the component's state. The next page's gets the queue again.
    sent = st.session_state.get(_KEY, {}).get("actions")
    tab = session()
    with toast_if_refused("reading your verdicts"):
        for action in read_actions(sent or []):
            if action.number > tab.confirmed:
                change_workspace(action.name, action.applied_to)
                tab.judged_rows.extend(judged.row for judged in action.verdicts)
                tab.confirmed = action.number
