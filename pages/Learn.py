"""Learn: how the two methods work, and exercises."""

import streamlit as st

from lexcore.ui.learn.exercises import EXERCISES
from lexcore.ui.learn.steps import STEPS
from lexcore.ui.shell import controls
from lexcore.ui.shell.frame import link_to, open_page
from lexcore.ui.shell.session import has_starter_data
from lexcore.ui.widgets.output import show_figure


def show_exercises() -> None:
    if not has_starter_data():
        st.info("The answers are for the starter data, and you have changed it. Yours may differ.")
    with st.grid(3):
        for number, exercise in enumerate(EXERCISES, start=1):
            with st.container(border=True):
                st.markdown(f"**{number}. {exercise.title}**\n\n{exercise.question}")
                link_to(exercise.page, f"Open the view on {exercise.page}", ":material/arrow_forward:", exercise.link)
                with st.expander("Answer"):
                    st.markdown(exercise.answer)


with open_page("Learn", "How the two methods work"):
    step, tab = controls.open_tab([*STEPS, "Exercises"], "lesson")
    with tab:
        if step in STEPS:
            words, picture = st.columns([1, 1.9], gap="large")
            with words:
                figure = STEPS[step]()
            with picture:
                show_figure(figure, "lesson")
        else:
            show_exercises()
