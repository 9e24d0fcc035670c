"""Charts that are redrawn where they stand. Streamlit would build a changed one anew, and draw it several times."""

from typing import Any

import streamlit as st
from plotly.graph_objects import Figure
from plotly.io.json import to_json_plotly

from lexcore.compute import fingerprint_of
from lexcore.ui.shell.internals import lasting_chart, web_file

_SCRIPT = web_file(__package__, "redraw.js")


def redrawn_chart(figure: Figure, key: str, config: dict[str, Any], alt: str, first: bool = False) -> None:
    """Of charts that change together, the `first` is shown before the others are drawn."""
    whole = figure.to_dict()
    layout = whole["layout"]
    changing = {"data": whole["data"], "layout": {name: layout.get(name) for name in ("xaxis", "yaxis", "meta")}}
    news = to_json_plotly(changing)
    revision = fingerprint_of(news)
    layout["datarevision"] = revision
    # Plotly's own double click would go back to the axes of the first figure.
    lasting_chart(to_json_plotly(whole), key, config | {"doubleClick": False}, alt, layout["height"])
    redraw = st.components.v2.component("redraw", js=_SCRIPT)
    redraw(key=f"redraw-{key}", data={"revision": revision, "json": news, "first": first}, height=0)
