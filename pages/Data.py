"""Data: what is loaded, what was repaired, and how much of the lexicon the vectors cover."""

import streamlit as st

from lexcore.ui.data.contents import fit_panel
from lexcore.ui.data.lexicons import lexicons_panel
from lexcore.ui.data.pairs import pairs_panel
from lexcore.ui.data.priors import priors_panel
from lexcore.ui.data.project import project_panel
from lexcore.ui.data.vectors import vectors_panel
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.frame import open_page, section

DETAILS = {"Fit": fit_panel, "Edit pairs": pairs_panel, "Project": project_panel}
FORMER_TABS = {"Priors": {"about": "Fit", "own-priors": "true"}}

with open_page("Data", "Bring your own vectors and lexicon"):
    for column, panel in zip(st.columns(2, border=True), (vectors_panel, lexicons_panel), strict=True):
        with column, st.container(gap="xsmall"), section():
            panel()
    view, tab = controls.open_tab(list(DETAILS), "about", FORMER_TABS)
    with tab, section():
        DETAILS[view]()
        priors = view == "Fit" and controls.expander("Priors for expansion, from your own texts", "own-priors")
        if priors:
            with priors:
                priors_panel()
    results.tune_ahead()
