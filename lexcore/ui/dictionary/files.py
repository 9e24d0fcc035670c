"""Loading documents, and opening and saving dictionaries."""

from dataclasses import replace
from functools import partial, reduce
from operator import or_

import streamlit as st

from lexcore.compute import Progress
from lexcore.data.documents import Documents
from lexcore.io.dictionaries import FORMATS, load_dictionary
from lexcore.io.dictionaries.loading import MOST_BYTES as LARGEST_DICTIONARY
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
from lexcore.ui.widgets.misplaced import expecting
from lexcore.ui.widgets.output import download, download_csv, show_table
from lexcore.ui.widgets.uploader import uploader
from lexcore.wording import counted

_PREVIEW_ROWS, _PREVIEW_CHARACTERS = 20, 300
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
    tasks.show_error(error)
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
            "LIWC's .dic, quanteda's YAML, WordStat's .cat, a sheet with the columns category and word or with a "
            "column for each category, or a plain list. Its categories are added to yours."
        )
        tasks.show_error(error)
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
        st.caption(f"These hold the {counted(current.size, 'entry', 'entries')} that you typed, opened or accepted.")
        show_notes([f"{FORMATS[suffix]}: {note}" for suffix, file in files.items() for note in file.notes])
        rejected = current.rejected
        download_csv(
            "Rejected words",
            "rejected",
            lambda: [{"category": name, "rejected": word} for name, words in rejected.items() for word in words],
            disabled=not any(rejected.values()),
        )


def _load_documents(files: list[Upload]) -> None:
    most_bytes = server().visitor_bytes

    def work(progress: Progress) -> tasks.Change:
        with expecting(Content.TEXT, files):
            return tasks.setting(documents=load_documents(*files, most_bytes=most_bytes, progress=progress))

    name = counted(len(files), "file") if files[1:] else files[0].name
    tasks.start("documents", f"loading {name}", work, tasks.size_of(files))


def _paste() -> None:
    text = st.session_state["pasted-documents"]
    change_workspace("pasting documents", lambda data: data.changed(documents=pasted_documents(text)))


def _choose_text_column(name: str) -> None:
    change_workspace("choosing the text column", tasks.setting(documents=replace(documents(), text_column=name)))


def _train(texts: Documents) -> None:
    most_bytes = server().visitor_bytes

    def work(progress: Progress) -> tasks.Change:
        vectors = train_on_documents(texts, progress, most_bytes)
        return tasks.setting(vectors=vectors, vectors_name=f"skip-gram on {texts.name}")

    tasks.start("documents", "training vectors", work)


def _load_dictionaries(files: list[Upload]) -> None:
    def work(_: Progress) -> tasks.Change:
        with expecting(Content.DICTIONARY, files):
            loaded = list(map(load_dictionary, files))
        return lambda data: data.changed(dictionary=reduce(or_, loaded, data.dictionary))

    tasks.start("dictionary", f"opening {', '.join(file.name for file in files)}", work, tasks.size_of(files))
