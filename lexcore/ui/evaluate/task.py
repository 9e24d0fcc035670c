"""Whether tuning helps the visitor's own task."""

import streamlit as st

from lexcore.data.settings import Settings
from lexcore.evaluation.task import FOLDS, evaluate_task, label_columns
from lexcore.ui.dictionary.state import documents
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.frame import link_to
from lexcore.ui.shell.session import workspace
from lexcore.ui.shell.text import literal, show_notes
from lexcore.ui.widgets.output import download_csv, show_table


def task_panel(settings: Settings) -> None:
    texts = documents()
    columns = label_columns(texts)
    if not (columns and workspace().documents):
        st.caption(
            f"This needs documents with a column of labels, such as topics or ratings, and {FOLDS} or more of each."
        )
        link_to("Dictionary", "Load your documents", ":material/upload:", {"part": "Documents"})
        return
    column = controls.choice("The column to predict", "label", {name: name for name in columns}, menu=True, width=320)
    tables = workspace().vectors, results.tuned_vectors(results.tuning(settings))
    scores = results.cached("Classifying", evaluate_task, *tables, texts, texts.column(column), slow=True)
    st.header(scores.summary, anchor=False)
    percent = st.column_config.NumberColumn(format="percent")
    show_table(scores.table(), dict.fromkeys(("chance", "before", "after", "change", "low", "high"), percent))
    st.caption(
        f"A linear classifier on the mean vector of each document in {literal(texts.name)}, tested in {FOLDS} folds, "
        "three times over. Every label counts alike, however many documents it has."
    )
    show_notes(scores.notes)
    download_csv("Scores", "task", scores.table)
