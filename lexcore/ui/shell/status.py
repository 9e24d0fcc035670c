"""What every page says of the visitor's work: what is loaded, what Undo would undo, and what is missing."""

import streamlit as st

from lexcore.server.work.store import Position
from lexcore.ui.shell.address import data_stamp
from lexcore.ui.shell.session import has_starter_data, server, session, toast_if_refused, workspace
from lexcore.ui.shell.text import literal, shortened
from lexcore.wording import counted


def has_work() -> bool:
    data = workspace()
    return not has_starter_data() or bool(data.word_lists or data.dictionary or data.documents or data.ratings)


def why_unstored() -> str | None:
    if session().visitor.store.folder:
        return None
    return server().why_unstored if session().has_cookie else "Your browser sent no cookie to find it by."


def show_status() -> None:
    data, position = workspace(), session().visitor.position
    names = list(data.lexicons) or ["No lexicon"]
    lexicons = shortened(names[0]) + (f" + {len(names) - 1} more" if names[1:] else "")
    with st.container(key="status", horizontal=True, vertical_alignment="center", gap="xsmall", width="content"):
        st.caption(
            literal(f"{shortened(data.vectors_name)} · {lexicons} · {counted(data.edits, 'edit')}"), width="content"
        )
        if reason := why_unstored():
            st.caption(":orange[Not stored]", help=f"{reason} Save a project on the Data page.", width="content")
        with st.container(horizontal=True, gap="xsmall", width="content", wrap=False):
            _offer_moves(position)


def _offer_moves(position: Position) -> None:
    st.button(
        literal(shortened(f"Undo {position.undo}", 38)) if position.undo else "Undo",
        key="undo",
        icon=":material/undo:",
        size="small",
        disabled=not position.undo,
        on_click=_move,
        args=(position, True),
    )
    st.button(
        "Redo",
        key="redo",
        icon=":material/redo:",
        size="small",
        help=position.redo and literal(f"Redo {position.redo}"),
        disabled=not position.redo,
        on_click=_move,
        args=(position, False),
    )


def show_notices() -> None:
    tab = session()
    if lost := tab.visitor.lost:
        cause = why_unstored() or "Stored work can expire, or be deleted or damaged."
        text = f"This server no longer has your {lost}. {cause} If you saved a project, open it on the Data page."
        with st.container(horizontal=True, vertical_alignment="center"):
            st.warning(text)
            st.button("Carry on without", on_click=setattr, args=(tab.visitor, "lost", ""))
    elif tab.linked_data not in (None, data_stamp()):
        source = (
            "data or edits that are not loaded here" if tab.linked_data else "the starter data, and you have others"
        )
        st.info(f"This view differs from the link's, which was made with {source}.")
    else:
        tab.linked_data = None


def _move(seen: Position, back: bool) -> None:
    tab = session()
    settings = workspace().settings
    with toast_if_refused("undo" if back else "redo"):
        server().visitors.move(tab.visitor, seen, back)
        if workspace().settings != settings:
            tab.settings = workspace().settings
