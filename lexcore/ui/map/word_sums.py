"""The tab that adds and subtracts words."""

import streamlit as st

from lexcore.data import Vectors
from lexcore.data.settings import Settings
from lexcore.directions.analogy import Analogy, parallelograms
from lexcore.plots.directions import parallelogram_panel
from lexcore.ui.map.examples import example_questions
from lexcore.ui.map.shared import tuned_table
from lexcore.ui.shell import controls
from lexcore.ui.shell.frame import plot_width
from lexcore.ui.shell.session import workspace
from lexcore.ui.shell.text import literal
from lexcore.ui.widgets.output import download_csv, show_figure
from lexcore.ui.widgets.reproduce import show_snippet, snippets
from lexcore.ui.widgets.word_list import Item, word_list

_FORMS = "Any sum of words, such as `king - man + woman`, or a proportion, such as `man : woman :: king : ?`."


def question_input(vectors: Vectors) -> str:
    first = example_questions(vectors)[0]
    return controls.text("Question", "question", first, help=_FORMS).strip() or first


def show_analogies(settings: Settings) -> None:
    vectors = workspace().vectors
    typing, ready = st.columns([1, 2.2], gap="medium", vertical_alignment="bottom")
    with typing:
        question = question_input(vectors)
    with ready, st.container(key="examples", horizontal=True, gap="xxsmall"):
        for example in example_questions(vectors)[1:]:
            st.button(literal(example), on_click=controls.assign, kwargs={"question": example}, size="small")

    shapes = parallelograms(question, vectors, tuned_table(settings))
    for index, (column, stage) in enumerate(zip(st.columns(2, gap="large"), ("before", "after"), strict=True)):
        answers = shapes[index].analogy
        with column:
            picture, listed = st.columns([2.4, 1])
            with picture:
                panel = parallelogram_panel(
                    shapes, index, f"{stage.capitalize()} tuning", height=430, width=plot_width(330)
                )
                show_figure(panel, f"analogy-{stage}")
            with listed:
                _show_answers(stage, answers)
            st.caption(literal(answers.note))
    show_snippet(snippets(settings).analogy(question))


def _show_answers(stage: str, answers: Analogy) -> None:
    items = [Item(word, score) for word, score in zip(answers.words, answers.scores.tolist(), strict=True)]
    word_list(f"answers-{stage}", f"Answers {stage}", items)
    download_csv("CSV", f"answers-{stage}", answers.table, type="tertiary")
