"""The pairs that were added and removed by hand."""

from collections.abc import Callable, Iterator
from functools import partial

import streamlit as st

from lexcore.data import Pair, Workspace
from lexcore.ui.shell.session import change_workspace, workspace
from lexcore.ui.widgets.removable import removable
from lexcore.wording import counted


def edits_list() -> None:
    """Draws nothing while there are no edits."""
    data = workspace()
    if not data.edits:
        return
    with st.container(horizontal=True, vertical_alignment="center", horizontal_alignment="distribute"):
        st.markdown(f"**Your {counted(data.edits, 'edit')}**", width="content")
        st.button(
            "Remove all",
            key="remove-edits",
            type="tertiary",
            size="small",
            on_click=change_workspace,
            args=("removing all edits", Workspace.unedited),
        )
    removable("edits", _entries(data), data.edits)


def _entries(data: Workspace) -> Iterator[tuple[str, Callable[[], None]]]:
    for change, pairs in [("removed", sorted(data.removed)), *data.added.relations.items()]:
        for pair in pairs:
            yield f"{' – '.join(pair)}: {change}", partial(_remove, pair)


def _remove(pair: Pair) -> None:
    change_workspace(f"removing the edit {' – '.join(pair)}", lambda data: data.without_edit(pair))
