"""Where the work is kept, and saving and opening the project file."""

import math

import streamlit as st

from lexcore.compute import Progress
from lexcore.io.recognising import Content
from lexcore.io.sources import Upload, size_in_words
from lexcore.resources.project import load_project
from lexcore.server.state import DAY
from lexcore.server.work.visitors import LIFETIME
from lexcore.ui.shell import tasks
from lexcore.ui.shell.address import controls_in
from lexcore.ui.shell.session import server, session, toast_if_refused, workspace
from lexcore.ui.shell.status import why_unstored
from lexcore.ui.shell.text import literal
from lexcore.ui.widgets.misplaced import expecting
from lexcore.ui.widgets.reproduce import download_project
from lexcore.ui.widgets.uploader import uploader


def project_panel() -> None:
    error = tasks.outcome("project", "Opening the project")
    saving, opening = st.columns(2, gap="medium")
    with saving:
        st.markdown("A project file holds your vectors, lexicons, edits, priors, test sets, settings and word lists.")
        st.caption(literal(_where_work_is_kept()))
        if workspace().vectors.nbytes > server().visitor_bytes and workspace().vectors is not server().starter.vectors:
            st.caption("These vectors are more than this server takes in a project. Open it in Python or elsewhere.")
        with st.container(horizontal=True):
            download_project("Save the project", type="primary")
            with st.popover("Start afresh"):
                st.caption("This deletes all your work from the server, and cannot be undone.")
                st.button("Yes, forget my data and settings", on_click=_forget)
    with opening:
        uploader("Open a project, in place of what is loaded", "project", _open, server().project_bytes)
        tasks.show_error(error)


def _where_work_is_kept() -> str:
    reason = why_unstored()
    if reason:
        return (
            f"Your work is not stored. {reason} It is gone once the server stops, you stay away for "
            f"{LIFETIME / 3600:g} hours, or you leave and others need the room."
        )
    store = server().store
    place = "on the server" if server().is_shared else f"in {store.folder}"
    sentences = [f"Your work is stored as it happens, {place}, and only this browser can reach it."]
    if math.isfinite(store.quota.each):
        sentences.append(
            f"You may keep {size_in_words(server().visitor_bytes)} of data, "
            f"and {size_in_words(store.quota.each)} with what Undo needs."
        )
    if math.isfinite(store.quota.seconds):
        sentences.append(f"It is deleted {store.quota.seconds / DAY:g} days after your last visit.")
    return " ".join(sentences)


def _open(files: list[Upload]) -> None:
    largest = server().project_bytes

    def work(progress: Progress) -> tasks.Change:
        # Readers guess a file's memory on the high side. The visitor's allowance then decides.
        with expecting(Content.PROJECT, files[-1:]):
            opened = load_project(files[-1], most_bytes=2 * largest, progress=progress)
        view = controls_in(dict(opened.view)) | {"about": "Project"}
        return lambda _: opened.changed(view=view)

    action = f"opening {files[-1].name}"
    size = tasks.size_of(files)
    tasks.start("project", action, work, size, then=session().reopen, largest=largest)


def _forget() -> None:
    tab = session()
    with toast_if_refused("starting afresh"):
        server().visitors.forget(tab.visitor)
        tab.reopen()
