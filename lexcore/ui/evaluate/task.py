"""Whether tuning helps with a task: growing word lists, or classifying the visitor's documents."""

from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lexcore.data.settings import Settings
from lexcore.evaluation.expansion import evaluate_expansion
from lexcore.evaluation.task import FOLDS, evaluate_task, label_columns
from lexcore.plots.expansion import method_bars
from lexcore.server.jobs.board import Priority
from lexcore.ui.dictionary.state import documents
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.frame import link_to
from lexcore.ui.shell.session import workspace
from lexcore.ui.shell.text import literal, show_notes
from lexcore.ui.widgets.expansions import chosen_groups, priors
from lexcore.ui.widgets.output import download_csv, show_figure, show_table
from lexcore.ui.widgets.reproduce import show_snippet, snippets

_TASKS = {"expansion": "Growing word lists", "documents": "Classifying your documents"}
_MOST_GROUPS = 100


def show_tasks(settings: Settings) -> None:
    choices = st.container(horizontal=True, vertical_alignment="bottom")
    with choices:
        task = controls.choice("Task", "task", _TASKS)
    if task == "expansion":
        _show_expansion(settings, choices)
    else:
        _show_classifier(settings, choices)


def _show_expansion(settings: Settings, choices: DeltaGenerator) -> None:
    data = workspace()
    with choices:
        groups = chosen_groups()
    options: dict[str, Any] = {
        "lexicon": data.lexicon,
        "settings": settings,
        "priors": priors(),
        "most_groups": _MOST_GROUPS,
    }
    scores = results.cached(
        "Expanding each group", evaluate_expansion, data.vectors, groups, priority=Priority.LOW, **options
    )
    table = scores.table()
    show_figure(method_bars(scores, groups.name, height=380), "expansion", table)
    st.caption(scores.note)
    st.caption(
        "hit@k: leave one word out of a group, and see if the others find it in their top k. MAP: how well three seeds "
        "find the rest of a category. For focused + tuned, each group's own pairs were first taken out of the lexicon."
    )
    ratio = st.column_config.NumberColumn("ratio to cosine", format="%.2f")
    show_table(table, {"ratio_to_cosine": ratio}, height="content")
    download_csv("Scores", "expansion", lambda: table)
    show_snippet(snippets(settings).expansion_scores(groups, _MOST_GROUPS))


def _show_classifier(settings: Settings, choices: DeltaGenerator) -> None:
    texts = documents()
    columns = label_columns(texts)
    if not (columns and workspace().documents):
        st.caption(
            f"This needs documents with a column of labels, such as topics or ratings, and {FOLDS} or more of each."
        )
        link_to("Dictionary", "Load your documents", ":material/upload:", {"part": "Documents"})
        return
    with choices:
        labels = {name: name for name in columns}
        column = controls.choice("The column to predict", "label", labels, menu=True, width=320)
    vectors = workspace().vectors
    tuned = results.tuned_vectors(results.tuning(settings))
    scores = results.cached(
        "Classifying", evaluate_task, vectors, tuned, texts, texts.column(column), priority=Priority.LOW
    )
    st.header(scores.summary, anchor=False)
    percent = st.column_config.NumberColumn(format="percent")
    show_table(scores.table(), dict.fromkeys(("chance", "before", "after", "change", "low", "high"), percent))
    st.caption(
        f"A linear classifier on the mean vector of each document in {literal(texts.name)}, tested in {FOLDS} folds, "
        "three times over. Every label counts alike, however many documents it has."
    )
    show_notes(scores.notes)
    download_csv("Scores", "task", scores.table)
