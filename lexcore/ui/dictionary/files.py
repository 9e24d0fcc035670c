"""Loading documents, and opening and saving dictionaries."""

from dataclasses import replace
from functools import partial, reduce
from operator import or_

import streamlit as st

from lexcore.compute import Progress
from lexcore.data import Workspace
from lexcore.data.dictionary import Dictionary
from lexcore.data.documents import Documents
from lexcore.io.dictionaries import FORMATS, load_dictionary
from lexcore.io.dictionaries.loading import MOST_BYTES as LARGEST_DICTIONARY
from lexcore.io.dictionaries.sheets import LAYOUTS
from lexcore.io.documents import MOST_BYTES, load_documents, pasted_documents
from lexcore.io.recognising import Content
from lexcore.io.sources import Upload
from lexcore.texts.exporting import exported
from lexcore.training import train_on_documents
from lexcore.ui.dictionary.state import dictionary, documents
from lexcore.ui.shell import tasks
from lexcore.ui.shell.binding import binding
from lexcore.ui.shell.results import cached
from lexcore.ui.shell.session import change_workspace, server, workspace
from lexcore.ui.shell.text import show_notes
from lexcore.ui.widgets.loading import Loader, take
from lexcore.ui.widgets.output import download, download_csv, show_table
from lexcore.ui.widgets.reading import show_readings
from lexcore.ui.widgets.uploader import uploader
from lexcore.wording import counted, quoted

_PREVIEW_ROWS = 20
_PREVIEW_CHARACTERS = 300
_TRAINING_TIP = "They replace the loaded vectors on every page, and Undo brings those back. It takes millions of words."


def documents_panel() -> None:
    error = tasks.outcome("documents", "Working on the documents")
    upload, paste = st.columns(2, gap="medium")
    with upload:
        uploader("Your documents", "documents", _load_documents, min(server().upload_bytes, MOST_BYTES))
        st.caption(
            "A table with a row for each document (CSV, a workbook, JSON or Parquet), or text, Word, PDF or HTML "
            "files, loose or in a zip."
        )
    with paste, st.form("paste", clear_on_submit=True, border=False):
        st.text_area("Or paste them, with a blank line between documents", key="pasted-documents", height=95)
        st.form_submit_button("Use this text", on_click=_paste)
    show_readings("documents", error)
    texts = documents()
    show_notes(texts.notes)
    if workspace().documents:
        with st.container(horizontal=True, vertical_alignment="bottom"):
            names = list(texts.columns)
            bound = binding("text-column", texts.text_column, _choose_text_column)
            st.selectbox("The column with the text", names, names.index(texts.text_column), width=220, **bound)
            st.button("Train vectors on them", help=_TRAINING_TIP, on_click=_train, args=(texts,))
            st.button(
                "Remove them", on_click=change_workspace, args=("removing the documents", tasks.setting(documents=None))
            )
    first = {name: cells[:_PREVIEW_ROWS] for name, cells in texts.columns.items()}
    rows = zip(*first.values(), strict=True)
    table = [{name: cell[:_PREVIEW_CHARACTERS] for name, cell in zip(first, row, strict=True)} for row in rows]
    show_table(table, height=250 if len(table) > 6 else "content")


def files_panel() -> None:
    error = tasks.outcome("dictionary", "Reading")
    opening, saving = st.columns(2, gap="medium")
    with opening:
        st.header("Open", anchor=False)
        uploader("A dictionary", "dictionary", _load_dictionaries, min(server().upload_bytes, LARGEST_DICTIONARY))
        st.caption(
            "A file of LIWC, quanteda, WordStat, Lexicoder or Yoshikoder, a table of words with their categories or "
            "scores, or a plain list. Its categories are added to yours."
        )
        show_readings("dictionary", error)
        show_notes(dictionary().notes)
    with saving:
        st.header("Save", anchor=False)
        current = dictionary()
        data = workspace()
        files = {
            suffix: cached("Writing the dictionary", exported, current, suffix, data.vectors, data.documents)
            for suffix in FORMATS
        }
        with st.container(horizontal=True):
            for suffix, label in FORMATS.items():
                download(label, f"lexcore-dictionary{suffix}", partial(bytes, files[suffix].content))
        notes = [f"{FORMATS[suffix]}: {note}" for suffix, file in files.items() for note in file.notes]
        entries = counted(current.size, "entry", "entries")
        ending = ", except as follows." if notes else "."
        st.caption(f"These hold the {entries} that you typed, opened or accepted{ending}")
        show_notes(notes)
        rejected = current.rejected
        download_csv(
            "Rejected words",
            "rejected",
            lambda: [{"category": name, "rejected": word} for name, words in rejected.items() for word in words],
            disabled=not any(rejected.values()),
        )


def _load_documents(files: list[Upload]) -> None:
    loader = Loader(
        "documents",
        Content.TEXT,
        partial(load_documents, most_bytes=server().visitor_bytes),
        lambda loaded, data: data.changed(documents=next(iter(loaded.values()))),
        lambda _, data: data.documents.fingerprint if data.documents else None,
        columns="the one with the text",
    )
    take(loader, files)


def _paste() -> None:
    text = st.session_state["pasted-documents"]
    change_workspace("pasting documents", lambda data: data.changed(documents=pasted_documents(text)))


def _choose_text_column(name: str) -> None:
    old = documents()
    notes = tuple(note.replace(f"from {quoted(old.text_column)}", f"from {quoted(name)}") for note in old.notes)
    change_workspace("choosing the text column", tasks.setting(documents=replace(old, text_column=name, notes=notes)))


def _train(texts: Documents) -> None:
    most_bytes = server().visitor_bytes

    def work(progress: Progress) -> tasks.Change:
        vectors = train_on_documents(texts, progress, most_bytes)
        return tasks.setting(vectors=vectors, vectors_name=f"skip-gram on {texts.name}")

    tasks.start("documents", "training vectors", work)


def _load_dictionaries(files: list[Upload]) -> None:
    before: dict[str, Dictionary] = {}  # by the fingerprint of what each reading made of it

    def store(loaded: dict[str, Dictionary], data: Workspace) -> Workspace:
        # Another reading of the same files takes the place of the last.
        own = before.get(data.dictionary.fingerprint, data.dictionary)
        merged = reduce(or_, loaded.values(), own)
        before[merged.fingerprint] = own
        return data.changed(dictionary=merged)

    loader = Loader(
        "dictionary",
        Content.DICTIONARY,
        load_dictionary,
        store,
        lambda _, data: data.dictionary.fingerprint,
        files="each",
        verb="opening",
        columns="the category and then the word, or the word and then its score or its columns of ticks",
        menus={"layout": ("Layout", LAYOUTS)},
    )
    take(loader, files)
