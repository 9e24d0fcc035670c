"""What is wrong with a run of tuning, said in one way on every page."""

import streamlit as st

from lexcore.inspection.collapse import collapse_warnings
from lexcore.tuning.result import Tuning
from lexcore.ui.text import literal


def show_tuning_notice(tuning: Tuning) -> None:
    """Red if the run diverged or collapsed, and yellow for a lesser warning. The worst comes first."""
    collapse = collapse_warnings(tuning)
    if warnings := [*collapse, *reversed(tuning.warnings)]:
        (st.error if tuning.diverged or collapse else st.warning)(literal(" ".join(warnings)))
