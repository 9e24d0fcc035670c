"""One word and its company, before and after tuning."""

from collections.abc import Mapping
from typing import Literal

import numpy as np
import plotly.graph_objects as go

from lexcore.compute import Floats
from lexcore.inspection.word_map import WordMap
from lexcore.plots.scatter import arrows, bounds_of, coordinates, label_traces, marker_traces, pca_axes
from lexcore.plots.style import DECORATION, FAINT, HEIGHT, MARKS, Trace, axis, figure, plain, plot_height

_FACING_FIRST_TWO_AXES = {"eye": {"x": 0.5, "y": 0.35, "z": 2.35}, "up": {"x": 0, "y": 1, "z": 0}}
_SCENE_PIXELS = (420, 250)


def word_panel(
    word_map: WordMap, stage: Literal["Before", "After"], height: int = HEIGHT, width: int = 290
) -> go.Figure:
    """One of two panels that share a basis and a range."""
    chosen, projection = word_map.chosen, word_map.projection
    points, bounds = projection.points[stage == "After"], bounds_of(np.concatenate(projection.points))
    leaders, labels = label_traces(points, chosen.words, bounds, (width, plot_height(height, 1)))
    traces = [leaders, *marker_traces(points, chosen.words, chosen.roles, MARKS), labels]
    return figure(traces, f"{stage} tuning", height, legend_rows=1, **pca_axes(projection.explained, bounds))


def distance_slopes(word_map: WordMap, height: int = HEIGHT) -> go.Figure:
    """Each group's mean distance to the word, before and after, with the single words behind it."""
    traces: list[Trace] = []
    means = word_map.means()
    for role, (before, after) in means.items():
        mark, members = MARKS[role], word_map.chosen.having(role)
        singles = [value for at in members for value in (word_map.before[at], word_map.after[at], None)]
        line = {"color": mark.colour, "width": 1}
        traces.append(
            {"x": [0, 1, None] * len(members), "y": singles, "mode": "lines", "line": line, "opacity": 0.25}
            | DECORATION
        )
        traces.append(
            {"name": role, "x": [0, 1], "y": [before, after], "hovertext": ["before", "after"], "mode": "lines+markers"}
            | {"line": line | {"width": 3}, "marker": {"symbol": mark.symbol, "size": 10}, "hoverinfo": "y+name"}
        )
    top = 1.08 * max(1.0, word_map.before.max(), word_map.after.max())
    gap = 16 * top / plot_height(height)
    for x, side, position in ((-0.1, 0, "middle left"), (1.1, 1, "middle right")):
        ordered = sorted(means, key=lambda role: means[role][side])
        heights = np.array([means[role][side] for role in ordered])
        steps = gap * np.arange(len(heights))
        text = [f"{means[role][side]:.2f}" + f" {role}" * side for role in ordered]
        traces.append(
            {"x": [x] * len(ordered), "y": np.maximum.accumulate(heights - steps) + steps, "text": text, "mode": "text"}
            | {"textposition": position, "textfont": {"size": 13}, "cliponaxis": False}
            | DECORATION
        )
    xaxis = axis(range=[-0.55, 2.3], tickvals=[0, 1], ticktext=["before", "after"], showgrid=False)
    yaxis = axis("cosine distance", range=[0, top], nticks=5, showgrid=False)
    return figure(traces, "True distances", height, xaxis=xaxis, yaxis=yaxis)


def journey(word_map: WordMap, frames: Mapping[int, Floats], height: int = HEIGHT, width: int = 560) -> go.Figure:
    """The paper's Figure 2, with an arrow from where each word began. It plays through `frames`, by sweep."""
    chosen, (before, after) = word_map.chosen, word_map.projection.points
    bounds = bounds_of(np.concatenate([before, after, *frames.values()]), padding=0.1)
    pixels = (width, plot_height(height, 1)) if before.shape[1] == 2 else _SCENE_PIXELS

    def moving(points: Floats) -> list[Trace]:
        labels = label_traces(points, chosen.words, bounds, pixels)
        return [
            arrows(before, points, FAINT, 1.5, short_by=6),
            *marker_traces(points, chosen.words, chosen.roles, MARKS),
            *labels,
        ]

    colours = [MARKS[role].colour for role in chosen.roles]
    starts = coordinates(before) | {"name": "before", "mode": "markers", "hovertext": list(map(plain, chosen.words))}
    starts |= {"hoverinfo": "text", "marker": {"color": colours, "size": 5, "opacity": 0.4}}
    axes = pca_axes(word_map.projection.explained, bounds)
    if before.shape[1] == 3:
        flat = {name: {"title": options["title"]["text"], "range": options["range"]} for name, options in axes.items()}
        axes = {
            "scene": flat
            | {"aspectratio": {"x": 2, "y": 1.2, "z": 0.9}, "camera": _FACING_FIRST_TWO_AXES, "dragmode": "orbit"}
        }
    drawn = figure(
        [*moving(after), starts],
        "From before to after",
        height,
        legend_rows=1,
        **axes,
        **(_player(frames) if frames else {}),
    )
    drawn.frames = [{"name": str(sweep), "data": moving(points)} for sweep, points in frames.items()]
    return drawn


def _player(frames: Mapping[int, Floats]) -> dict[str, list[dict]]:
    timing = {"frame": {"duration": 280}, "transition": {"duration": 0}, "mode": "immediate"}
    play = {"label": "▶ Play the sweeps", "method": "animate", "args": [list(map(str, frames)), timing]}
    place = {"x": 0.5, "xanchor": "center", "y": 1, "yanchor": "bottom", "pad": {"b": 2}}
    look = {"bgcolor": "#e6e9ee", "font": {"color": "#1c2028", "size": 12}, "borderwidth": 0}
    return {"updatemenus": [{"type": "buttons", "showactive": False, "buttons": [play], **place, **look}]}
