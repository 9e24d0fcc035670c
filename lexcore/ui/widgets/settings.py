"""The tuning settings: one set for all pages, kept in the address."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from lexcore.data import Workspace
from lexcore.data.settings import NAMED, SETTINGS, SYMBOLS, Settings, describe, preset_name
from lexcore.io.addresses import read_settings
from lexcore.ui.shell.binding import binding
from lexcore.ui.shell.session import change_workspace, session, workspace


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
    preset = preset_name(settings)
    st.pills(
        "Preset" if preset else f"Preset (now your own, {settings.model} model)",
        list(NAMED),
        default=preset,
        help=SETTINGS["model"].help,
        size="small",
        **binding("preset", preset, _choose_preset),
    )

    for name in SYMBOLS:
        _control(name, settings)
    with st.expander("More settings"):
        for name in settings.used:
            if name not in SYMBOLS:
                _control(name, settings)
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


def _control(name: str, settings: Settings) -> None:
    setting = SETTINGS[name]
    current = getattr(settings, name)
    options = binding(name, current, partial(_set, name))
    options["help"] = setting.help
    if setting.choices:
        st.segmented_control(setting.label, setting.choices, default=current, required=True, **options)
        return
    shown = f"%.{setting.decimals}f" if setting.decimals else "%d"
    widget: Callable[..., object] = st.slider if setting.symbol else st.number_input
    is_unused = name not in settings.used
    widget(setting.label, *setting.span, current, setting.increment, shown, disabled=is_unused, **options)


def _choose_preset(name: str | None) -> None:
    if name:
        adopt_settings(NAMED[name], f"choosing the {name} preset")


def _set(name: str, value: Any) -> None:
    def change(data: Workspace) -> Workspace:
        return data.changed(settings=replace(data.settings, **{name: value}))

    change_workspace("changing the settings", change, merge=True)
