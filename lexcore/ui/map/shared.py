"""What more than one of the Map's tabs needs."""

from collections.abc import Sequence

import streamlit as st

from lexcore.compute import Ints
from lexcore.data import Vectors
from lexcore.data.settings import Settings
from lexcore.directions.scales import Scale, scale
from lexcore.language.forms import category_rows
from lexcore.language.matching import match_words, not_found
from lexcore.ui.map.examples import first_poles
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.session import workspace
from lexcore.ui.shell.text import literal
from lexcore.ui.widgets.settings import settings_popover
from lexcore.ui.widgets.words import joined

POLE_KEYS = ("high", "low")
NO_CATEGORIES = "No category has words with vectors yet. Make one on the Dictionary page."
_BESIDE_TABS = """<style>@media (min-width: 700px) {
  :has(> .st-key-beside-tabs) { margin-bottom: -3.5rem; margin-top: -0.3rem; align-self: end; z-index: 3; }
}</style>"""


def settings_beside_tabs() -> None:
    """In the tabs' own row, which leaves the rest of the first screen to the picture."""
    st.html(_BESIDE_TABS)
    with st.container(key="beside-tabs", width="content"):
        settings_popover()


def tuned_table(settings: Settings) -> Vectors:
    return results.tuned_vectors(results.tuning(settings))


def scale_of(settings: Settings, positive: Sequence[str], negative: Sequence[str]) -> Scale:
    return results.cached("Scoring", scale, workspace().vectors, positive, negative, tuned_table(settings))


def current_scale(settings: Settings) -> Scale:
    """The one whose poles are typed on the Scales tab."""
    vectors = workspace().vectors
    defaults = first_poles(vectors, results.tuner().links)
    poles = []
    for key, default in zip(POLE_KEYS, defaults, strict=True):
        known, unknown = match_words(vectors, controls.value(key, joined(default)))
        if unknown:
            st.warning(literal(f"Left out of your scale: {not_found(vectors, unknown)}"))
        poles.append(known)
    return scale_of(settings, *poles)


def categories() -> dict[str, Ints]:
    data = workspace()
    return results.cached("Matching the dictionary", category_rows, data.vectors, data.dictionary.categories)
