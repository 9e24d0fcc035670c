"""Map: what the whole space looks like, and what its directions mean."""

import streamlit as st

from lexcore.ui.map.all_words import show_all_words
from lexcore.ui.map.scales import show_scales
from lexcore.ui.map.shared import settings_beside_tabs
from lexcore.ui.map.word_sums import show_analogies
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.frame import open_page, section
from lexcore.ui.widgets.notices import show_tuning_notice

TABS = {"All words": show_all_words, "Analogies": show_analogies, "Scales": show_scales}

with open_page("Map", "The whole space, and what its directions mean"):
    settings_beside_tabs()
    view, tab = controls.open_tab(list(TABS), "map")
    with tab:
        notice = st.container()
        settings = results.settings_to_show()
        with section():
            TABS[view](settings)
        with notice:  # Filled last, so that the untuned map does not wait for a tuning.
            show_tuning_notice(results.tuning(settings))
