"""Taking a result out of the dashboard: its code, and the project file."""

import streamlit as st

from lexcore.data.settings import Settings
from lexcore.resources.project import project_bytes
from lexcore.snippets import PROJECT_FILE, Snippet, Snippets
from lexcore.ui.shell.session import has_starter_data, server, session, workspace
from lexcore.ui.widgets.output import download_large


def snippets(settings: Settings) -> Snippets:
    return Snippets(settings, None if has_starter_data() else workspace())


def show_snippet(snippet: Snippet) -> None:
    label = "Reproduce this in Python" + (" or on the command line" if snippet.command else "")
    expander = st.expander(label, key="snippet", icon=":material/code:", on_change="rerun")
    if expander.open:
        with expander:
            if not has_starter_data():
                download_project("Download the project file that these lines read")
            st.code(snippet.python, "python", wrap_lines=True)
            if snippet.command:
                st.code(snippet.command, "bash", wrap_lines=True)


def download_project(label: str, **options: object) -> None:
    # Made at the click, since another tab may have changed the data after this one was drawn.
    visitor = session().visitor
    visitors = server().visitors

    def project() -> bytes:
        visitors.catch_up(visitor)
        return project_bytes(visitor.workspace)

    download_large(label, PROJECT_FILE, project, **options)
