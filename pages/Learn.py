"""Learn: how the two methods work, and exercises."""

import streamlit as st

from lexcore.ui.learn.exercises import show_exercises
from lexcore.ui.learn.steps import STEPS
from lexcore.ui.shell import controls
from lexcore.ui.shell.frame import open_page
from lexcore.ui.widgets.output import show_figure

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
