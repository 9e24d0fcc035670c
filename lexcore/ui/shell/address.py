"""The page's address: taking in a link, and keeping the address true to the workspace."""

from dataclasses import asdict
from typing import Any
from urllib.parse import parse_qsl, quote, unquote

import streamlit as st

from lexcore.compute import fingerprint_of
from lexcore.data import Workspace
from lexcore.data.settings import Settings
from lexcore.io.addresses import read_settings
from lexcore.ui.shell.internals import came_by_history
from lexcore.ui.shell.session import change_workspace, has_starter_data, session, workspace
from lexcore.wording import quoted

_LONGEST_VALUE = 4000  # Servers and proxies refuse a much longer address, and a reload would then fail.
_LONG = "-too-long"  # After a control's name, this gives a stamp of the value that the address could not hold.
_OUTDATED = "outdated"  # sync.js adds this to the address of a tab that has fallen behind the workspace.
_LEFT = "lexcore-left"  # page.js keeps the address in this cookie during a reload.


def data_stamp() -> str:
    """Tells one person's data from another's, without giving any of it away. The starter's is empty."""
    if has_starter_data():
        return ""
    data = workspace()
    priors = data.priors.fingerprint if data.priors else ""
    return stamp(data.vectors.fingerprint, data.lexicon.fingerprint, priors, *sorted(data.test_sets))


def controls_in(values: dict[str, Any]) -> dict[str, Any]:
    """An address or a project's view, less what the workspace holds in other fields."""
    others = {*asdict(Settings()), "verdicts", "data"}
    return {key: value for key, value in values.items() if key not in others and not key.endswith(_LONG)}


def arrive_at(page: str) -> None:
    tab = session()
    tab.link = None
    # Later in a visit to a page, the address only lags behind the controls.
    if tab.page != page:
        _enter(page)

    settings = workspace().settings
    # The model is always named, so that a link to an all-default view differs from no link.
    tab.address = {"model": settings.model}
    for field, default in asdict(Settings()).items():
        if field != "model":
            put_in_address(field, getattr(settings, field), default)
    put_in_address("data", data_stamp(), "")
    if not tab.link:
        _show_early()


def follow_link(key: str, label: str) -> None:
    """A link gives its default to each control that it does not name, but wipes no text that no address could hold."""
    tab = session()
    if tab.link is None or key in tab.link:
        return
    own = workspace().view.get(key)
    is_long = own is not None and not _fits(own)
    if own is not None and not is_long:
        change_workspace("following a link", lambda data: data.with_view(**{key: None}))
    if is_left_out(key, own):
        shown = "your own" if is_long else "the default"
        tab.link_notices[key] = f"{quoted(label)} was too long for the link, so this view has {shown} there."
    elif is_long and key + _LONG not in tab.link:
        tab.link_notices[key] = f"This view differs from the link's: it keeps your long text in {quoted(label)}."


def is_left_out(key: str, own: object) -> bool:
    """Whether this run's link was made with a value that it could not hold, and that is not the visitor's own."""
    linked = (session().link or {}).get(key + _LONG)
    return linked is not None and linked != stamp(str(own))


def report_misfit(key: str, label: str) -> None:
    tab = session()
    if key in (tab.link or {}):
        tab.link_notices[key] = f"The link's value for {quoted(label)} cannot be used here, so this has the default."


def put_in_address(key: str, current: object, default: object) -> None:
    address = session().address
    address.pop(key, None)
    address.update(_in_address(key, current, default))


def show_address() -> None:
    tab = session()
    tab.link = None
    _show(tab.address)


def is_link_complete() -> bool:
    return not any(key.endswith(_LONG) for key in session().address)


def _enter(page: str) -> None:
    tab = session()
    address = st.query_params.to_dict()
    is_outdated = address.pop(_OUTDATED, None) is not None
    # The address of a tab that reconnects, reloads or goes back only says what that tab once showed.
    is_old = came_by_history() if tab.page else is_outdated or tab.has_reconnected or _was_just_left(address)
    has_own_state = tab.visitor.revision != 0  # A server that has lost the work can still go by the address.
    tab.page = page
    tab.controls = {}
    tab.link_notices = {}
    tab.linked_data = None
    tab.knows_its_places = bool(address)
    if address:
        tab.places = dict(address)
    if address and not (is_old and has_own_state):
        _take_link(address)


def _was_just_left(address: dict[str, str]) -> bool:
    left = st.context.cookies.get(_LEFT)
    return isinstance(left, str) and dict(parse_qsl(unquote(left), keep_blank_values=True)) == address


def _take_link(link: dict[str, str]) -> None:
    tab = session()
    settings = read_settings(link)
    names_settings = not link.keys().isdisjoint(asdict(settings))

    def take(data: Workspace) -> Workspace:
        data = data.with_view(**controls_in(link))
        return data.changed(settings=settings) if names_settings else data

    change_workspace("taking a link's settings", take)
    tab.link = link
    # A link without a model was typed, and claims no data.
    tab.linked_data = link.get("data", "" if "model" in link else None)
    for name, taken in asdict(settings).items():
        if name in link and not _says(link[name], taken):
            report_misfit(name, name)


def _says(text: str, setting: str | float) -> bool:
    try:
        return type(setting)(text) == setting
    except ValueError:
        return False


def _in_address(key: str, current: object, default: object) -> dict[str, str]:
    if current == default:
        return {}
    if not _fits(current):
        return {key + _LONG: stamp(str(current))}
    return {key: str(current).removesuffix(".0") if isinstance(current, float) else str(current)}


def _fits(value: object) -> bool:
    return len(quote(str(value))) <= _LONGEST_VALUE


def stamp(*texts: str) -> str:
    return fingerprint_of(*texts)[:8]


def _show_early() -> None:
    """The page may take long, and a reload or a copied link must have the new values meanwhile."""
    tab = session()
    address = dict(tab.address)
    for key, control in tab.controls.items():
        address |= _in_address(key, tab.stored(key, control), control.default)
    address |= {key: text for key, text in st.query_params.to_dict().items() if key.startswith("verdicts")}
    _show(address)


def _show(address: dict[str, str]) -> None:
    if st.query_params.to_dict() != address:
        st.query_params.from_dict(address)
