"""The file uploader."""

import math
from collections.abc import Callable
from typing import Any

import streamlit as st
from streamlit.typing import UploadedFile

from lexcore.io.sources import Upload
from lexcore.ui.shell.internals import release_upload
from lexcore.ui.shell.session import server


def uploader(
    label: str, slot: str, on_files: Callable[[list[Upload]], None], largest: int | None = None, **options: Any
) -> None:
    """A file uploader that is emptied as soon as its files are taken."""
    round_number = st.session_state.get(f"round-{slot}", 0)
    key = f"files-{slot}-{round_number}"

    def changed() -> None:
        # The browser goes on naming files that have been taken, until it has drawn the next uploader.
        if files := [file for file in st.session_state[key] if isinstance(file, UploadedFile)]:
            st.session_state[f"round-{slot}"] = round_number + 1
            on_files([_take(file) for file in files])

    options["max_upload_size"] = math.ceil((largest or server().upload_bytes) / 2**20)
    st.file_uploader(label, key=key, on_change=changed, accept_multiple_files=True, **options)


def _take(file: UploadedFile) -> Upload:
    release_upload(file)
    return Upload(file.name, file.getvalue())
