"""Fetching the catalogue's sets."""

import streamlit as st

from lexcore.compute import Progress, stage
from lexcore.io.sources import size_in_words
from lexcore.resources.catalogue import Entry, download, locate
from lexcore.ui.shell import tasks
from lexcore.ui.widgets.output import show_table


def offer_downloads(entries: list[Entry], slot: str) -> None:
    """The catalogue's credit and terms for these entries, and one button that fetches those that are missing."""
    error = tasks.outcome(slot, "Downloading")
    missing = [entry for entry in entries if not locate(entry)]

    def fetch(progress: Progress) -> tasks.Change:
        for index, entry in enumerate(missing):
            download(entry, stage(progress, index, len(missing)))
        return lambda data: data

    if missing:
        label = f"Download {len(missing)} missing ({size_in_words(sum(entry.bytes for entry in missing))})"
        st.button(
            label,
            key=f"fetch-{slot}",
            icon=":material/cloud_download:",
            on_click=tasks.start,
            args=(slot, "downloading", fetch),
        )
    tasks.show_error(error)
    show_table(
        [{"name": one.name, "here": one not in missing, "credit": one.credit, "terms": one.terms} for one in entries]
    )
