"""Saving and opening the project file."""

import streamlit as st

from lexcore.compute import Progress
from lexcore.io.sources import Upload
from lexcore.resources.project import load_project
from lexcore.server.visitors import LIFETIME
from lexcore.ui import tasks
from lexcore.ui.reproduce import download_project
from lexcore.ui.session import change_workspace, server, session


def project_panel() -> None:
    error = tasks.outcome("project", "Opening the project")
    tab, most_bytes = session(), server().visitor_bytes

    def open_project(files: list[Upload]) -> None:
        def work(progress: Progress) -> tasks.Change:
            opened = load_project(files[-1], most_bytes, progress)
            return lambda _: opened

        tasks.start(
            "project", f"opening {files[-1].name}", work, tasks.size_of(files), then=lambda: tab.reopen(about="Project")
        )

    def forget() -> None:
        change_workspace("starting afresh", lambda _: server().starter)
        tab.lexicon_sources = []
        tab.reopen()

    saving, opening = st.columns(2, gap="medium")
    with saving:
        st.markdown("A project file holds your vectors, lexicons, edits, priors, test sets, settings and word lists.")
        st.caption(
            f"Your data stay in the server's memory, never on its disk. A reload keeps them. They are gone once you "
            f"close the browser, stay away for {LIFETIME / 3600:g} hours, or the server stops."
        )
        with st.container(horizontal=True):
            download_project("Save the project", type="primary")
            with st.popover("Start afresh"):
                st.button("Yes, forget my data and settings", on_click=forget)
    with opening:
        tasks.uploader("Open a project, in place of what is loaded", "project", open_project)
        tasks.show_error(error)
