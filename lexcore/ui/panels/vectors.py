"""Choosing vectors: an upload, the operator's folder, a model hub, or training on a text."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from lexcore.compute import Progress
from lexcore.data import Vectors
from lexcore.io.sources import ChooseMember, Upload, size_in_words
from lexcore.io.vectors import load_vectors
from lexcore.resources import data_folder
from lexcore.resources.hub import HUB_ENTRIES, load_from_hub
from lexcore.training import train_vectors
from lexcore.ui import tasks
from lexcore.ui.session import change_workspace, server, workspace
from lexcore.ui.text import literal, show_notes
from lexcore.wording import counted

_SLOT = "vectors"
_FORMATS = (
    "word2vec, GloVe, fastText, CSV, TSV or NumPy, packed or not. Give a matrix and its word list together. "
    "The format is told from the content."
)
Reader = Callable[[str | None, Progress], Vectors]


def vectors_panel() -> None:
    error = tasks.outcome(_SLOT, "Getting the vectors")
    data, starter = workspace(), server().starter
    with st.container(horizontal=True, vertical_alignment="center", horizontal_alignment="distribute"):
        st.header("Vectors", anchor=False, width="content")
        if data.vectors is not starter.vectors:
            back = tasks.setting(vectors=starter.vectors, vectors_name=starter.vectors_name)
            st.button(
                "Back to the starter", on_click=change_workspace, args=("going back to the starter", back), size="small"
            )
    size = f"{counted(len(data.vectors), 'word')} × {counted(data.vectors.dimensions, 'dimension')}"
    with st.container(gap="xsmall"):
        st.markdown(f"**{literal(data.vectors_name)}**: {size}, {size_in_words(data.vectors.nbytes)}")
        show_notes(data.vectors.notes)

    upload, folder, hub, training = st.tabs(["Upload", "Data folder", "Model hub", "Train"])
    with upload:
        tasks.uploader("Vector file", _SLOT, _read_upload, help=_FORMATS)
    with folder:
        _offer_folder()
    with hub:
        _offer_hub()
    with training:
        _offer_training()
    st.number_input(
        "Read only the first words",
        1,
        None,
        None,
        10_000,
        key="first",
        placeholder="All",
        width=220,
        help="Most files begin with their commonest words. This applies to the next file that you load.",
    )
    if isinstance(error, ChooseMember):
        st.selectbox(
            "The archive holds several files. Which one?",
            error.members,
            None,
            key="member",
            on_change=lambda: st.session_state.read_member(st.session_state.member),
        )
    else:
        tasks.show_error(error)
        st.session_state.pop("read_member", None)


def _start(name: str, read: Reader, size: int | None = None, member: str | None = None) -> None:
    def work(progress: Progress) -> tasks.Change:
        return tasks.setting(vectors=read(member, progress), vectors_name=member or name)

    st.session_state.read_member = partial(_start, name, read, size)
    tasks.start(_SLOT, f"loading {member or name}", work, size)


def _read_upload(files: list[Upload]) -> None:
    options: dict[str, Any] = {"first": st.session_state.get("first"), "most_bytes": server().visitor_bytes}
    _start(
        " + ".join(file.name for file in files),
        lambda member, progress: load_vectors(*files, member=member, progress=progress, **options),
        tasks.size_of(files),
    )


def _offer_folder() -> None:
    if not (names := data_folder.list_files()):
        st.caption("For files too large to upload, start Lexcore with `lexcore app --data-folder FOLDER`.")
        return

    def load() -> None:
        shared, first, chosen = server(), st.session_state.get("first"), st.session_state["folder-files"]
        _start(
            " + ".join(chosen),
            lambda member, progress: shared.public_vectors(
                list(map(data_folder.resolve, chosen)), first, member, progress
            ),
        )

    with st.container(horizontal=True, vertical_alignment="bottom"):
        chosen = st.multiselect("A file, or a matrix and its word list", names, key="folder-files", max_selections=2)
        st.button("Load", key="load-folder", disabled=not chosen, on_click=load)


def _offer_hub() -> None:
    if server().is_shared:
        st.caption("These downloads are large, so a shared server leaves them to its operator. See the data folder.")
        return
    entries = {entry.title: entry for entry in HUB_ENTRIES.values()}

    def load() -> None:
        entry, first = entries[st.session_state.hub], st.session_state.get("first")
        _start(entry.title, lambda _, progress: load_from_hub(entry.name, first=first, progress=progress))

    with st.container(horizontal=True, vertical_alignment="bottom"):
        entry = entries[st.selectbox("Model", list(entries), key="hub")]
        st.button(f"Download {size_in_words(entry.size)}", on_click=load)
    st.caption(literal(f"Licence: {entry.licence}. By {entry.credit}."))


def _offer_training() -> None:
    text = st.file_uploader("Text to learn from", key="training-text")

    def train() -> None:
        assert text
        source, most_bytes = Upload(text.name, text.getvalue()), server().visitor_bytes
        options: dict[str, Any] = {
            name: st.session_state[f"train-{name}"] for name in ("algorithm", "dimensions", "epochs")
        }
        name = f"{options['algorithm']} on {source.name}"
        _start(name, lambda _, progress: train_vectors(source, most_bytes=most_bytes, progress=progress, **options))

    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.selectbox("Algorithm", ["skip-gram", "cbow"], key="train-algorithm")
        st.number_input("Dimensions", 2, 300, 100, 50, key="train-dimensions")
        st.number_input("Epochs", 1, 50, 5, key="train-epochs")
        st.button("Train", disabled=text is None, on_click=train)
