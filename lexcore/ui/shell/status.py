"""What every page says of the visitor's work: what is loaded, what Undo would undo, and what is missing."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lexcore.server.work.store import Position
from lexcore.ui.shell.address import data_stamp, is_link_complete
from lexcore.ui.shell.session import server, session, toast_if_refused, workspace
from lexcore.ui.shell.text import literal, shortened
from lexcore.wording import counted


def has_work() -> bool:
    """Settings and typed words are soon made again, so their loss gets no notice."""
    return bool(workspace().differences(server().starter) - {"view", "settings"})


def vector_sources() -> list[str]:
    return [workspace().vectors_name]


def tuning_sources() -> list[str]:
    data = workspace()
    first, *others = list(data.lexicons) or ["No lexicon"]
    lexicons = f"{shortened(first, 19)} + {len(others)} more" if others else first
    return [data.vectors_name, lexicons, counted(data.edits, "edit")]


def why_unstored() -> str | None:
    if session().visitor.store.folder:
        return None
    return server().why_unstored if session().has_cookie else "Your browser sent no cookie to find it by."


def show_status(sources: list[str]) -> DeltaGenerator:
    """Gives the place for further remarks."""
    with st.container(key="status", horizontal=True, vertical_alignment="center", gap="xsmall", width="content"):
        remarks = st.container(horizontal=True, vertical_alignment="center", gap="xsmall", width="content")
        remarks.caption(literal(" · ".join(map(shortened, sources))), width="content")
        reason = why_unstored()
        if reason:
            remarks.caption(":orange[Not stored]", help=f"{reason} Save a project on the Data page.", width="content")
        with st.container(horizontal=True, gap="xsmall", width="content", wrap=False):
            _offer_moves(session().visitor.position)
    return remarks


def show_link_notices(place: DeltaGenerator, remarks: DeltaGenerator) -> None:
    """After the page has run, since only its controls know what they made of the address."""
    for notice in session().link_notices.values():
        place.warning(literal(notice))
    if not is_link_complete():
        tip = "The address cannot hold so many words. To share this view, save a project on the Data page."
        remarks.caption(":orange[Too long for a link]", help=tip, width="content")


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
    lost = tab.visitor.lost
    if lost:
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
    with toast_if_refused("undo" if back else "redo"):
        server().visitors.move(session().visitor, seen, back)
