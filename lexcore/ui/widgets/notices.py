"""What is wrong with a run of tuning, said in one way on every page."""

import streamlit as st

from lexcore.tuning.collapse import collapse_warnings
from lexcore.tuning.tuner import Tuning
from lexcore.ui.shell.text import literal


def show_tuning_notice(tuning: Tuning) -> None:
    """Red if the run is spoilt (diverged or collapsed), and yellow for a lesser warning. The worst comes first."""
    collapse = collapse_warnings(tuning)
    text = literal(" ".join([*collapse, *reversed(tuning.warnings)]))
    if tuning.diverged or collapse:
        st.error(text)
    elif text:
        st.warning(text)
