"""The tuning settings: one set for all pages, kept in the address."""

from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from lexcore.data import Workspace
from lexcore.data.settings import CHOICES, FIELDS_USED, HELP, NAMED, RANGES, WEIGHTS, Settings, describe, preset_name
from lexcore.inspection.word_map import STRENGTH_STEP
from lexcore.io.addresses import read_settings
from lexcore.ui.shell.binding import binding
from lexcore.ui.shell.session import change_workspace, session, workspace

_SLIDERS = {
    "alpha": "α · stay in place",
    "beta": "β · pull synonyms",
    "gamma": "γ · push antonyms",
    "delta": "δ · hold irrelevant words",
    "strength": "Strength",
}
_NUMBERS: dict[str, dict[str, Any]] = {
    "sweeps": {"label": "Sweeps", "step": 1},
    "step": {"label": "Step size", "step": 0.01, "format": "%.3f"},
    "threshold": {"label": "Stop threshold", "step": 0.0001, "format": "%.4f"},
    "seed": {"label": "Random seed", "step": 1},
}


def adopt_settings(settings: Settings, action: str = "trying other settings") -> None:
    change_workspace(action, lambda data: data.changed(settings=settings))


def switch_model(model: str) -> None:
    """Go back to the settings that the visitor last had for this model."""
    visitor = session().visitor
    earlier = (read_settings(manifest.get("settings", {})) for manifest in visitor.store.manifests(visitor.key))
    settings = next((one for one in earlier if one.model == model), Settings(model))
    adopt_settings(settings, f"switching to the {model} model")


def settings_controls() -> Settings:
    """Presets, sliders, and the rest under an expander."""
    settings = workspace().settings
    used = FIELDS_USED[settings.model]
    preset = preset_name(settings)
    st.pills(
        "Preset" if preset else f"Preset (now your own, {settings.model} model)",
        list(NAMED),
        default=preset,
        help=HELP["model"],
        size="small",
        **binding("preset", preset, _choose_preset),
    )

    def bound(name: str) -> dict[str, Any]:
        return binding(name, getattr(settings, name), partial(_set, name)) | {"help": HELP[name]}

    for name, label in _SLIDERS.items():
        step, shown = (0.5, "%.1f") if name in WEIGHTS else (STRENGTH_STEP, "%.2f")
        st.slider(label, *RANGES[name], getattr(settings, name), step, shown, disabled=name not in used, **bound(name))
    with st.expander("More settings"):
        for name in used:
            current = getattr(settings, name)
            if name in CHOICES:
                st.segmented_control(name.capitalize(), CHOICES[name], default=current, required=True, **bound(name))
            elif name in _NUMBERS:
                low, high = RANGES[name]
                st.number_input(min_value=low, max_value=high, value=current, **_NUMBERS[name], **bound(name))
    return settings


def settings_popover() -> Settings:
    """The same controls, folded away, for pages that are about something else."""
    settings = workspace().settings
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        popover = st.popover("Tuning", icon=":material/tune:", key="tuning", on_change="rerun")
        st.markdown(preset_name(settings) or "your own", help=f"The {settings.model} model: {describe(settings)}.")
    # Controls that exist while hidden would keep values that have since been changed elsewhere.
    if popover.open:
        with popover:
            settings_controls()
    return settings


def _choose_preset(name: str | None) -> None:
    if name:
        adopt_settings(NAMED[name], f"choosing the {name} preset")


def _set(name: str, value: Any) -> None:
    def change(data: Workspace) -> Workspace:
        return data.changed(settings=replace(data.settings, **{name: value}))

    change_workspace("changing the settings", change, merge=True)
