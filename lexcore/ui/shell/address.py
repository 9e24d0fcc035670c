"""The page's address: taking in a link, and keeping the address true to the view."""

from dataclasses import asdict

import streamlit as st

from lexcore.compute import fingerprint_of
from lexcore.data.settings import Settings
from lexcore.io.addresses import read_settings
from lexcore.ui.shell import controls
from lexcore.ui.shell.internals import came_by_history
from lexcore.ui.shell.session import controls_in, has_starter_data, session, workspace
from lexcore.ui.widgets.settings import adopt_settings


def data_stamp() -> str:
    """Tells one person's data from another's, without giving any of it away. The starter's is empty."""
    if has_starter_data():
        return ""
    data = workspace()
    priors = data.priors.fingerprint if data.priors else ""
    return fingerprint_of(data.vectors.fingerprint, data.lexicon.fingerprint, priors, *sorted(data.test_sets))[:8]


def arrive_at(page: str) -> None:
    tab = session()
    is_new_page = tab.page != page
    # Later in a visit to a page, the address lags behind the controls. So does one that Back has brought up again.
    is_link = is_new_page and not (tab.page and came_by_history())
    tab.link = (st.query_params.to_dict() or None) if is_link else None
    if is_new_page:
        tab.page, tab.defaults, tab.linked_data = page, {}, None
    if tab.link:
        tab.view.update(controls_in(tab.link))
        # A link without a model was typed or comes from the lesson, and claims no data.
        tab.linked_data = tab.link.get("data", "" if "model" in tab.link else None)
        if (linked := read_settings(tab.link)) != tab.settings:
            adopt_settings(linked, "taking a link's settings")

    # The model is always named, so that a link to an all-default view differs from no link.
    tab.address = {"model": tab.settings.model}
    for field, default in asdict(Settings()).items():
        controls.put_in_address(field, getattr(tab.settings, field), default)
    controls.put_in_address("data", data_stamp(), "")
    if not tab.link:
        _show_early()


def show_address() -> None:
    tab = session()
    tab.link = None
    _show(tab.address)


def _show_early() -> None:
    """The page may take long, and a reload or a copied link must have the new values meanwhile."""
    tab, shown = session(), st.query_params.to_dict()
    wanted = {key: controls.in_address(tab.view.get(key, default), default) for key, default in tab.defaults.items()}
    wanted["verdicts"] = shown.get("verdicts")
    _show(tab.address | {key: text for key, text in wanted.items() if text is not None})


def _show(address: dict[str, str]) -> None:
    if st.query_params.to_dict() != address:
        st.query_params.from_dict(address)
