"""Choosing vectors: an upload, the operator's folder, a model hub, or training on a text."""

from collections.abc import Callable
from functools import partial, wraps
from pathlib import Path
from typing import Any

import streamlit as st

from lexcore.compute import Progress
from lexcore.data import Vectors, Workspace
from lexcore.io.documents import load_documents
from lexcore.io.recognising import Content
from lexcore.io.sources import Upload, size_in_words
from lexcore.io.vectors import load_vectors
from lexcore.resources import data_folder
from lexcore.resources.hub import HUB_ENTRIES, load_from_hub
from lexcore.server.jobs.board import Priority
from lexcore.training import train_vectors
from lexcore.ui.shell import controls, tasks
from lexcore.ui.shell.frame import link_to
from lexcore.ui.shell.session import change_workspace, server, workspace
from lexcore.ui.shell.text import literal, show_notes
from lexcore.ui.widgets.loading import Loader, forget, kept_in, read, take
from lexcore.ui.widgets.reading import show_readings
from lexcore.ui.widgets.uploader import uploader
from lexcore.wording import counted

_SLOT = "vectors"
_SOURCES = {"upload": "Upload", "folder": "Data folder", "hub": "Model hub", "train": "Train"}
_FORMATS = (
    "word2vec, GloVe, fastText, CSV, TSV or NumPy, packed or not. Give a matrix and its word list together. "
    "Zip a spaCy or model2vec folder. The format is told from the content."
)
_TRAINING = "training"
_VECTORS_SHARE = 0.9  # of a visitor's memory; the rest is for lexicons and tests


def vectors_panel() -> None:
    error = tasks.outcome(_SLOT, "Getting the vectors")
    training_error = tasks.outcome(_TRAINING, "Training")
    data = workspace()
    starter = server().starter
    with st.container(horizontal=True, vertical_alignment="center", horizontal_alignment="distribute"):
        st.header("Vectors", anchor=False, width="content")
        if data.vectors is not starter.vectors:
            back = tasks.setting(vectors=starter.vectors, vectors_name=starter.vectors_name)
            st.button(
                "Back to the starter", on_click=change_workspace, args=("going back to the starter", back), size="small"
            )
    size = _size(data.vectors)
    with st.container(gap="xsmall"):
        st.markdown(f"**{literal(data.vectors_name)}**: {size}, {size_in_words(data.vectors.nbytes)}")
        show_notes(data.vectors.notes)
        if data.vectors is not starter.vectors:
            link_to("Tune", "See them tuned, and download them", ":material/arrow_forward:")

    source = controls.choice("Vectors from", "vectors-from", _SOURCES, per_tab=True, label_visibility="collapsed")
    with st.container():
        if source == "upload":
            uploader("Vector file", _SLOT, _take_upload, help=_FORMATS)
        elif source == "folder":
            _offer_folder()
        elif source == "hub":
            _offer_hub()
        else:
            _offer_training(training_error)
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
    show_readings(_SLOT, error)


def _loader(load: Callable[..., Vectors]) -> Loader:
    return Loader(_SLOT, Content.VECTORS, load, _store, _stamp, columns="the word, then its numbers", summary=_size)


def _store(loaded: dict[str, Vectors], data: Workspace) -> Workspace:
    ((name, vectors),) = loaded.items()
    return data.changed(vectors=vectors, vectors_name=name)


def _stamp(_: str, data: Workspace) -> str:
    return data.vectors.fingerprint


def _size(vectors: Vectors) -> str:
    return f"{counted(len(vectors), 'word')} × {counted(vectors.dimensions, 'dimension')}"


def _take_first() -> int | None:
    """The limit serves one load, so that it cannot cut a later file."""
    first = st.session_state.get("first")
    st.session_state.first = None
    return first


def _take_upload(files: list[Upload]) -> None:
    take(_loader(partial(load_vectors, first=_take_first(), most_bytes=server().visitor_bytes)), files)


def _offer_folder() -> None:
    names = data_folder.list_files()
    if not names:
        st.caption("For files too large to upload, start Lexcore with `lexcore app --data-folder FOLDER`.")
        return

    def load() -> None:
        shared = server()
        first = _take_first()

        def share(*paths: Path, member: str | None = None, progress: Progress) -> Vectors:
            return shared.public_vectors(list(paths), first, member, progress)

        take(_loader(share), list(map(data_folder.resolve, st.session_state["folder-files"])))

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

        def work(progress: Progress) -> tasks.Change:
            return partial(
                _store, {entry.title: load_from_hub(entry.name, first=first, progress=progress, most_bytes=room)}
            )

        forget(_SLOT)
        tasks.start(_SLOT, f"loading {entry.title}", work)

    with st.container(horizontal=True, vertical_alignment="bottom"):
        entry = entries[st.selectbox("Model", list(entries), key="hub")]
        st.button(f"Download {size_in_words(entry.size)}", on_click=load)
    st.caption(literal(f"Licence: {entry.licence}. By {entry.credit}."))
    fitting = entry.words_within(room)
    if fitting < entry.words:
        st.caption(f"The first {fitting:,} of its {entry.words:,} words fit in memory here, so those will be read.")


def _offer_training(error: Exception | None) -> None:
    uploader("Text to learn from", _TRAINING, _keep_corpus)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.selectbox("Algorithm", ["skip-gram", "cbow"], key="train-algorithm")
        st.number_input("Dimensions", 2, 300, 100, 50, key="train-dimensions")
        st.number_input("Epochs", 1, 50, 5, key="train-epochs")
        st.button("Train", disabled=not any(corpus.sources for corpus in kept_in(_TRAINING)), on_click=_train)
    st.checkbox("Join phrases, such as new york", key="train-phrases")
    show_readings(_TRAINING, error)


def _keep_corpus(files: list[Upload]) -> None:
    take(_trainer(), files)


def _train() -> None:
    for corpus in kept_in(_TRAINING):
        corpus.loader = _trainer()
    read(_TRAINING)


def _trainer() -> Loader:
    options = {name: st.session_state[f"train-{name}"] for name in ("algorithm", "dimensions", "epochs", "phrases")}
    most_bytes = server().visitor_bytes

    @wraps(load_documents)  # The box offers the choices that this takes.
    def train(*files: Upload, progress: Progress, **choices: Any) -> Vectors:
        if len(files) == 1:
            return train_vectors(files[0], most_bytes=most_bytes, progress=progress, **choices, **options)
        documents = load_documents(*files, most_bytes=most_bytes, **choices)
        return train_vectors(documents, most_bytes=most_bytes, progress=progress, **options)

    def store(trained: dict[str, Vectors], data: Workspace) -> Workspace:
        return _store({f"{options['algorithm']} on {name}": vectors for name, vectors in trained.items()}, data)

    return Loader(
        _TRAINING,
        Content.TEXT,
        train,
        store,
        _stamp,
        verb=f"training {options['algorithm']} on",
        columns="the one with the text",
        waits=True,
        priority=Priority.LOW,
    )
