"""A category's entries and rejected words, and the entries that several categories hold."""

from collections.abc import Callable
from functools import partial
from itertools import islice

import streamlit as st

from lexcore.compute import fingerprint_of
from lexcore.data import Records
from lexcore.data.dictionary import Dictionary
from lexcore.language.forms import accept_with_forms
from lexcore.language.matching import parts_of
from lexcore.texts.entries import described
from lexcore.ui.dictionary.categories import ENTRIES_TIP, rename_or_delete
from lexcore.ui.dictionary.state import counts, dictionary, documents, edit
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.session import workspace
from lexcore.ui.shell.text import literal, shortened
from lexcore.wording import counted, examples, quoted

_CONFLICTS_SHOWN = 10


def entries_panel(name: str) -> None:
    vectors = workspace().vectors
    category = dictionary().category(name)

    def add() -> None:
        typed = parts_of(st.session_state["more-entries"])
        if typed:
            edit(f"adding {examples(typed)}", lambda now: accept_with_forms(vectors, now, name, typed))

    _offer_conflicts()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        # The browser empties a form at once, so the next word can follow without waiting for the server.
        form = st.form("add-entries", clear_on_submit=True, border=False)
        with form, st.container(horizontal=True, vertical_alignment="bottom"):
            st.text_input("Add entries, separated by commas", key="more-entries", help=ENTRIES_TIP)
            st.form_submit_button("Add", key="once-entries", on_click=add)
        rename_or_delete(name)
    accepted, rejected = st.columns([3, 1], gap="medium")
    with accepted:
        table = results.cached("Describing", described, vectors, documents(), category.entries)
        uses = counts().uses[name]
        table = [record | {"count": uses[str(record["entry"])]} for record in table]
        chosen = _chosen_rows("entries", table, ["entry", "count", "note"])
        with st.container(horizontal=True):
            _offer("Reject selected", "rejecting", Dictionary.reject, name, chosen)
            _offer("Remove selected", "removing", Dictionary.forget, name, chosen)
    with rejected:
        chosen = _chosen_rows("rejected", [{"rejected": word} for word in reversed(category.rejected)], ["rejected"])
        _offer("Accept selected", "accepting", Dictionary.accept, name, chosen)


def _offer_conflicts() -> None:
    conflicts = dictionary().conflicts
    with st.container():
        if conflicts:
            label = f"{counted(len(conflicts), 'entry is', 'entries are')} in several categories, and counted in each"
            opened = controls.expander(label, "conflicts", icon=":material/call_split:")
            if opened:
                with opened:
                    _settle(conflicts)


def _settle(conflicts: dict[str, list[str]]) -> None:
    for entry, names in islice(conflicts.items(), _CONFLICTS_SHOWN):
        options = {f"Only {shortened(name)}": [name] for name in names} | {"Keep in each": names}
        with st.container(horizontal=True, vertical_alignment="center"):
            st.text(entry, width=200)
            for label, homes in options.items():
                settle = (f"settling {quoted(entry)}", partial(Dictionary.settle, entries=entry, names=homes))
                st.button(literal(label), f"settle-{entry}-{label}", size="small", on_click=edit, args=settle)
    if len(conflicts) > 1:
        st.button("Keep all as they are", on_click=edit, args=("settling all conflicts", Dictionary.with_overlaps_kept))


def _chosen_rows(key: str, table: Records, columns: list[str]) -> list[str]:
    """The first cells of the selected rows. Other rows get another key, so that a selection never moves to them."""
    words = [str(record[columns[0]]) for record in table]
    selection = st.dataframe(
        {column: [record[column] for record in table] for column in columns},
        key=f"{key}-{fingerprint_of(*words)}",
        height=400,
        hide_index=True,
        column_config={"note": st.column_config.TextColumn(width="large")},
        on_select="rerun",
    )
    return [words[row] for row in selection["selection"]["rows"]]


def _offer(label: str, verb: str, change: Callable[..., Dictionary], name: str, words: list[str]) -> None:
    action = f"{verb} {examples(words)}", partial(change, name=name, entries=words)
    st.button(label, disabled=not words, on_click=edit, args=action)
