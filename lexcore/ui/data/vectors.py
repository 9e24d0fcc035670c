"""Choosing vectors: an upload, the operator's folder, a model hub, or training on a text."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import streamlit as st

from lexcore.compute import Progress
from lexcore.data import Vectors
from lexcore.io.recognising import Content
from lexcore.io.sources import ChooseMember, Upload, size_in_words
from lexcore.io.vectors import load_vectors
from lexcore.resources import data_folder
from lexcore.resources.hub import HUB_ENTRIES, load_from_hub
from lexcore.server.jobs.board import Priority
from lexcore.training import train_vectors
from lexcore.ui.shell import tasks
from lexcore.ui.shell.frame import link_to
from lexcore.ui.shell.session import change_workspace, server, workspace
from lexcore.ui.shell.text import literal, show_notes
from lexcore.ui.widgets.misplaced import expecting
from lexcore.ui.widgets.reading import (
    forget_choices,
    is_correctable,
    reading_box,
    reading_options,
    readings,
    results_of,
)
from lexcore.ui.widgets.uploader import uploader
from lexcore.wording import counted

_SLOT = "vectors"
_FORMATS = (
    "word2vec, GloVe, fastText, CSV, TSV or NumPy, packed or not. Give a matrix and its word list together. "
    "Zip a spaCy or model2vec folder. The format is told from the content."
)
Reader = Callable[[str | None, Progress], Vectors]
_VECTORS_SHARE = 0.9  # of a visitor's memory; the rest is for lexicons and tests
_LARGEST_KEPT = 5_000_000  # bytes of an upload, kept so that its reading can be changed


class _Uploaded(NamedTuple):
    name: str
    files: list[Upload]
    first: int | None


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
        if data.vectors is not starter.vectors:
            link_to("Tune", "See them tuned, and download them", ":material/arrow_forward:")

    upload, folder, hub, training = st.tabs(["Upload", "Data folder", "Model hub", "Train"])
    with upload:
        uploader("Vector file", _SLOT, _take_upload, help=_FORMATS)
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
        help="Most files begin with their commonest words. This applies to the next file only.",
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
        latest = st.session_state.get("vector-upload")
        if latest and (is_correctable(error) or data.vectors.fingerprint == results_of(_SLOT).get(latest.name)):
            _show_reading(latest)


def _start(name: str, read: Reader, size: int | None = None, member: str | None = None) -> None:
    def work(progress: Progress) -> tasks.Change:
        return tasks.setting(vectors=read(member, progress), vectors_name=member or name)

    if size is None:
        st.session_state.pop("vector-upload", None)
    st.session_state.read_member = partial(_start, name, read, size)
    st.session_state["vector-member"] = member
    tasks.start(_SLOT, f"loading {member or name}", work, size)


def _take_first() -> int | None:
    """The limit serves one load, so that it cannot cut a later file."""
    first, st.session_state.first = st.session_state.get("first"), None
    return first


def _take_upload(files: list[Upload]) -> None:
    name, earlier = " + ".join(file.name for file in files), st.session_state.get("vector-upload")
    if not (earlier and earlier.name == name and not earlier.files):
        forget_choices(_SLOT)
    upload = _Uploaded(name, files, _take_first())
    st.session_state["vector-upload"] = upload if tasks.size_of(files) <= _LARGEST_KEPT else upload._replace(files=[])
    _read_upload(upload)


def _read_upload(upload: _Uploaded, member: str | None = None) -> None:
    readings(_SLOT).clear()
    options = reading_options(_SLOT, upload.name, _SLOT)
    options["most_bytes"] = server().visitor_bytes
    results = results_of(_SLOT)

    def read(member: str | None, progress: Progress) -> Vectors:
        with expecting(Content.VECTORS, upload.files):
            vectors = load_vectors(*upload.files, first=upload.first, member=member, progress=progress, **options)
        results[upload.name] = vectors.fingerprint
        return vectors

    _start(upload.name, read, tasks.size_of(upload.files), member)


def _show_reading(upload: _Uploaded) -> None:
    again = partial(_read_upload, upload, st.session_state["vector-member"]) if upload.files else None
    with reading_box(_SLOT, upload.name, "the word, then its numbers, as in `2,4-`", again, key=_SLOT):
        if not upload.files:
            st.caption("A file this large is not kept. To read it another way, choose here and upload it again.")


def _offer_folder() -> None:
    if not (names := data_folder.list_files()):
        st.caption("For files too large to upload, start Lexcore with `lexcore app --data-folder FOLDER`.")
        return

    def load() -> None:
        shared, first, picked = server(), _take_first(), st.session_state["folder-files"]
        _start(
            " + ".join(picked),
            lambda member, progress: shared.public_vectors(
                list(map(data_folder.resolve, picked)), first, member, progress
            ),
        )

    with st.container(horizontal=True, vertical_alignment="bottom"):
        picked = st.multiselect("A file, or a matrix and its word list", names, key="folder-files", max_selections=2)
        st.button("Load", key="load-folder", disabled=not picked, on_click=load)


def _offer_hub() -> None:
    if server().is_shared:
        st.caption("These downloads are large, so a shared server leaves them to its operator. See the data folder.")
        return
    entries = {entry.title: entry for entry in HUB_ENTRIES.values()}
    room = int(_VECTORS_SHARE * server().visitor_bytes)

    def load() -> None:
        entry = entries[st.session_state.hub]
        first = _take_first() or entry.words_within(room)
        _start(entry.title, lambda _, progress: load_from_hub(entry.name, first, progress, room))

    with st.container(horizontal=True, vertical_alignment="bottom"):
        entry = entries[st.selectbox("Model", list(entries), key="hub")]
        st.button(f"Download {size_in_words(entry.size)}", on_click=load)
    st.caption(literal(f"Licence: {entry.licence}. By {entry.credit}."))
    if (fitting := entry.words_within(room)) < entry.words:
        st.caption(f"The first {fitting:,} of its {entry.words:,} words fit in memory here, so those will be read.")


def _offer_training() -> None:
    text = st.file_uploader("Text to learn from", key="training-text", max_upload_size=server().upload_bytes // 2**20)

    def train() -> None:
        assert text
        source, most_bytes = Upload(text.name, text.getvalue()), server().visitor_bytes
        options: dict[str, Any] = {
            name: st.session_state[f"train-{name}"] for name in ("algorithm", "dimensions", "epochs", "phrases")
        }
        name = f"{options['algorithm']} on {source.name}"

        def work(progress: Progress) -> tasks.Change:
            with expecting(Content.TEXT, [source]):
                trained = train_vectors(source, most_bytes=most_bytes, progress=progress, **options)
            return tasks.setting(vectors=trained, vectors_name=name)

        st.session_state.pop("vector-upload", None)
        tasks.start(_SLOT, f"training {name}", work, len(source.content), priority=Priority.LOW)

    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.selectbox("Algorithm", ["skip-gram", "cbow"], key="train-algorithm")
        st.number_input("Dimensions", 2, 300, 100, 50, key="train-dimensions")
        st.number_input("Epochs", 1, 50, 5, key="train-epochs")
        st.button("Train", disabled=text is None, on_click=train)
    st.checkbox("Join phrases, such as new york", key="train-phrases")
