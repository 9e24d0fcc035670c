"""Figures and tables on a page, each with its downloads."""

import mimetypes
from collections.abc import Callable, Mapping
from threading import Lock
from typing import Any

import streamlit as st
from plotly.graph_objects import Figure

from lexcore.data import Records, grid
from lexcore.io.tables.spreadsheet import csv_bytes
from lexcore.plots.style import figure_table
from lexcore.server.http.downloads import addressed
from lexcore.ui.shell.session import session
from lexcore.ui.widgets.redrawing import redrawn_chart

_making_large_file = Lock()
_PICTURE_BUTTONS = "".join(
    f'<button data-format="{kind}" aria-label="Save the figure as {kind.upper()}">{kind.upper()}</button>'
    for kind in ("png", "svg")
)


def show_figure(figure: Figure, name: str, data: Records | None = None, in_place: bool = False, **options: Any) -> Any:
    """A chart with PNG, SVG and CSV buttons. The CSV holds `data`, or else the points that are drawn.

    `in_place` is far quicker to change, for a figure of which only the traces and the two axes ever do.
    """
    config = {
        "displayModeBar": True,
        "modeBarButtons": [["toImage"]],
        "displaylogo": False,
        "toImageButtonOptions": {"filename": f"lexcore-{name}", "scale": 2},
    }
    with st.container(key=f"figure-{name}"):
        chart: Callable[..., Any] = redrawn_chart if in_place else st.plotly_chart
        selection = chart(figure, key=f"plot-{name}", config=config, alt=figure.layout.title.text, **options)
        with st.container(key=f"save-{name}", horizontal=True, gap=None, vertical_alignment="center", width="content"):
            st.html(_PICTURE_BUTTONS, width="content")
            download_csv("CSV", name, lambda: data or figure_table(figure), type="tertiary", icon=None)
    return selection


def show_table(table: Records, columns: Mapping[str, Any] | None = None, **options: Any) -> None:
    """Decimal numbers get two places. Cells are never read as Markdown."""
    decimals = {name for record in table[:50] for name, cell in record.items() if isinstance(cell, float)}
    config = {name: st.column_config.NumberColumn(format="%.2f") for name in decimals}
    st.dataframe(table, hide_index=True, column_config={**config, **(columns or {})}, placeholder="", **options)


def download(label: str, file_name: str, content: Callable[[], bytes | str], **options: Any) -> None:
    """`content` runs at the click, in a thread that cannot see the session: it must hold all that it needs."""
    options = {"icon": ":material/download:", "key": f"download-{file_name}-{label}"} | options
    tab = session()
    media_type = mimetypes.guess_type(file_name)[0] or "application/octet-stream"
    st.download_button(
        label, content, addressed(file_name, tab.owner, tab.has_cookie), media_type, on_click="ignore", **options
    )


def download_large(label: str, file_name: str, content: Callable[[], bytes], **options: Any) -> None:
    """A file of hundreds of megabytes. They are made one at a time, or a class could fill the memory."""

    def in_turn() -> bytes:
        with _making_large_file:
            return content()

    download(label, file_name, in_turn, **options)


def download_csv(label: str, name: str, table: Callable[[], Records], **options: Any) -> None:
    download(label, f"lexcore-{name}.csv", lambda: csv_bytes(*grid(table())), **options)
