"""Plots that follow the strength slider while it is dragged, before the server hears of it."""

import streamlit as st

from lexcore.inspection.word_map import WordMap
from lexcore.plots.words import strength_frames
from lexcore.ui.shell import results
from lexcore.ui.shell.internals import web_file

_SCRIPT = web_file(__package__, "strength.js")


def follow_strength(shown: WordMap, panel_height: int, slopes_height: int) -> None:
    """For the figures named "after" and "distances". Call it last, so that they do not wait for their frames."""
    frames = results.cached("Blending", strength_frames, shown, panel_height, slopes_height)
    st.components.v2.component("strength_frames", js=_SCRIPT)(key="frames", data={"json": frames}, height=0)
