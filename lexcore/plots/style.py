"""One look for every figure. The colours are safe for colour-blind eyes and readable on light and dark."""

import html
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import plotly.graph_objects as go

from lexcore.data import Records

Trace = dict[str, Any]


class Mark(NamedTuple):
    colour: str
    symbol: str
    glyph: str


BLUE = "#2b8bd9"
ORANGE = "#e0640c"
GREY = "#8d939c"
GREEN = "#009e73"
PURPLE = "#c46ba3"
YELLOW = "#d9a400"
MARKS = {
    "word": Mark(PURPLE, "star", "★"),
    "synonym": Mark(BLUE, "circle", "●"),
    "antonym": Mark(ORANGE, "diamond", "◆"),
    "irrelevant": Mark(GREY, "square", "■"),
    "neighbour": Mark(GREEN, "triangle-up", "▲"),
    "related": Mark(BLUE, "circle-open", "○"),
    "contrasting": Mark(ORANGE, "diamond-open", "◇"),
    "unlisted": Mark(GREY, "square", ""),
}
STAGE_COLOURS = {"before": GREY, "nearest": YELLOW, "after": GREEN, "held out": PURPLE}
FORCES = {"α anchor": PURPLE, "β synonyms": BLUE, "γ antonyms": ORANGE, "δ irrelevant": GREY}
FAINT = "rgba(141, 147, 156, 0.45)"
HEIGHT = 450
MARGIN = {"l": 48, "r": 10, "t": 32, "b": 44}
# Guides and labels: no legend entry, no hover, and no place in the figure's CSV.
DECORATION = {"showlegend": False, "hoverinfo": "skip", "meta": "decoration"}
LEGEND_ROW = 24


def plain(word: str) -> str:
    """Plotly reads text as HTML, and would swallow a word such as </s>."""
    return html.escape(word, quote=False)


def plain_words(words: Iterable[str]) -> list[str]:
    return list(map(plain, words))


def axis(title: str = "", **options: Any) -> dict[str, Any]:
    return {"title": {"text": title, "standoff": 10, "font": {"size": 13}}, "zeroline": False, **options}


def figure(traces: Sequence[Trace], title: str, height: int, legend_rows: int = 0, **layout: Any) -> go.Figure:
    """A figure with its title top left and its legend underneath."""
    frame = {
        "title": {"text": title, "x": 0, "xref": "container", "y": 1, "yref": "container", "yanchor": "top"}
        | {"font": {"size": 15}, "pad": {"t": 6}},
        "height": height,
        "margin": MARGIN | {"b": MARGIN["b"] + LEGEND_ROW * legend_rows},
        "showlegend": legend_rows > 0,
        "legend": {"orientation": "h", "x": 0, "y": 0, "yref": "container", "yanchor": "bottom", "font": {"size": 12}},
    }
    return go.Figure(list(traces), frame | layout)


def plot_height(height: int, legend_rows: int = 0) -> int:
    return height - MARGIN["t"] - MARGIN["b"] - LEGEND_ROW * legend_rows


def guide(*, x: float | None = None, y: float | None = None) -> dict[str, Any]:
    """A dashed line across the plot at `x` or `y`."""
    upright = {"x0": x, "x1": x, "y0": 0, "y1": 1, "yref": "paper"}
    level = {"y0": y, "y1": y, "x0": 0, "x1": 1, "xref": "paper"}
    ends = level if x is None else upright
    return {"type": "line", "line": {"color": GREY, "width": 1.5, "dash": "dot"}, **ends}


def figure_table(drawn: go.Figure) -> Records:
    """The points of a figure, one to a record."""
    table: Records = []
    for trace in drawn.data:
        if trace.meta == "decoration":
            continue
        fields = {"label": "hovertext", "x": "x", "y": "y", "z": "z"}
        columns = {name: getattr(trace, field, None) for name, field in fields.items()}
        columns = {name: values for name, values in columns.items() if values is not None}
        for cells in zip(*columns.values(), strict=True):
            named = zip(("series", *columns), (trace.name, *cells), strict=True)
            table.append({name: html.unescape(cell) if isinstance(cell, str) else cell for name, cell in named})
    return table
