"""One word among its synonyms and antonyms, before and after tuning."""

from collections.abc import Mapping
from typing import Literal

import numpy as np
import plotly.graph_objects as go
from plotly.io.json import to_json_plotly

from lexcore.compute import Floats
from lexcore.inspection.word_map import PlotWords, WordMap
from lexcore.plots.scatter import arrows, bounds_of, coordinates, label_traces, marker_traces, pca_axes, segments
from lexcore.plots.style import DECORATION, FAINT, HEIGHT, MARKS, Trace, axis, figure, plain, plot_height

MOST_IRRELEVANT_NAMED = 12  # Further ones are drawn, and named under the pointer.
_FACING_FIRST_TWO_AXES = {"eye": {"x": 0.5, "y": 0.35, "z": 2.35}, "up": {"x": 0, "y": 1, "z": 0}}
_SCENE_PIXELS = (420, 250)
_PANEL_WIDTH = 290


def word_panel(
    word_map: WordMap, stage: Literal["Before", "After"], *, height: int = HEIGHT, width: int = _PANEL_WIDTH
) -> go.Figure:
    """One of two panels that share a basis and a range."""
    bounds = _panel_bounds(word_map)
    traces = _panel_traces(word_map.chosen, word_map.projection.points[stage == "After"], bounds, height, width)
    axes = pca_axes(word_map.projection.explained, bounds)
    return figure(traces, f"{stage} tuning", height, legend_rows=1, meta=word_map.fingerprint, **axes)


def distance_slopes(word_map: WordMap, *, height: int = HEIGHT) -> go.Figure:
    """Each group's mean distance to the word, before and after, with the single words behind it."""
    xaxis = axis(range=[-0.55, 2.3], tickvals=[0, 1], ticktext=["before", "after"], showgrid=False)
    yaxis = axis("cosine distance", range=[0, _top_distance(word_map)], nticks=5, showgrid=False)
    traces = _slope_traces(word_map, height)
    return figure(traces, "True distances", height, xaxis=xaxis, yaxis=yaxis, meta=word_map.fingerprint)


def strength_frames(word_map: WordMap, panel_height: int, slopes_height: int) -> str:
    """As JSON, what changes in the After panel and the distances from one strength to the next."""

    def moving(traces: list[Trace]) -> list[Trace]:
        return [{name: trace[name] for name in ("x", "y", "text") if name in trace} for trace in traces]

    bounds = _panel_bounds(word_map)
    frames = {
        f"{strength:g}": {
            "after": moving(_panel_traces(word_map.chosen, step.projection.points[1], bounds, panel_height)),
            "distances": moving(_slope_traces(step, slopes_height)),
        }
        for strength, step in word_map.at_each_strength().items()
    }
    return to_json_plotly({"fingerprint": word_map.fingerprint, "frames": frames})


def _panel_bounds(word_map: WordMap) -> Floats:
    return bounds_of(np.concatenate(word_map.all_points))


def _top_distance(word_map: WordMap) -> float:
    return round(1.08 * max(1.0, float(word_map.all_distances.max())), 4)


def _panel_traces(
    chosen: PlotWords, points: Floats, bounds: Floats, height: int, width: int = _PANEL_WIDTH
) -> list[Trace]:
    leaders, labels = _label_traces(chosen, points, bounds, (width, plot_height(height, 1)))
    return [leaders, *_marks(chosen, points), labels]


def _marks(chosen: PlotWords, points: Floats) -> list[Trace]:
    """The markers, over a line between any typed words that are antonyms."""
    markers = marker_traces(points, chosen.words, chosen.roles, MARKS)
    opposed = chosen.opposed()
    if not opposed:
        return markers
    line = {"color": MARKS["antonym"].colour, "width": 2, "dash": "dot"}
    joins = segments(points[opposed], points[chosen.targets[opposed]])
    return [joins | {"line": line, "name": "antonyms of each other", "showlegend": True}, *markers]


def _label_traces(chosen: PlotWords, points: Floats, bounds: Floats, pixels: tuple[int, int]) -> list[Trace]:
    """Among several typed words an antonym names its own, since it may land beside another."""
    labels = list(chosen.words)
    if len(chosen.having("word")) > 1:
        for at in chosen.having("antonym"):
            labels[at] = f"{labels[at]} ≠ {chosen.words[chosen.targets[at]]}"
    unnamed = chosen.having("irrelevant")[MOST_IRRELEVANT_NAMED:]
    named = np.delete(np.arange(len(labels)), unnamed)
    return label_traces(points[named], [labels[at] for at in named], bounds, pixels, avoid=points[unnamed, :2])


def _slope_traces(word_map: WordMap, height: int) -> list[Trace]:
    traces: list[Trace] = []
    means = word_map.means()
    groups = word_map.chosen.measured()
    ends = np.c_[word_map.before, word_map.after].astype(np.float64).round(3).tolist()
    for role, (before, after) in means.items():
        mark = MARKS[role]
        members = groups[role]
        singles = [value for at in members for value in (*ends[at], None)]
        line = {"color": mark.colour, "width": 1}
        traces.append(
            {"x": [0, 1, None] * len(members), "y": singles, "mode": "lines", "line": line, "opacity": 0.25}
            | DECORATION
        )
        traces.append(
            {"name": role, "x": [0, 1], "y": [before, after], "hovertext": ["before", "after"], "mode": "lines+markers"}
            | {"line": line | {"width": 3}, "marker": {"symbol": mark.symbol, "size": 10}, "hoverinfo": "y+name"}
        )
    gap = 16 * _top_distance(word_map) / plot_height(height)
    for x, side, position in ((-0.1, 0, "middle left"), (1.1, 1, "middle right")):
        ordered = sorted(means, key=lambda role: means[role][side])
        heights = np.array([means[role][side] for role in ordered])
        steps = gap * np.arange(len(heights))
        spread = (np.maximum.accumulate(heights - steps) + steps).round(3).tolist()
        text = [f"{means[role][1]:.2f} {role}" if side else f"{means[role][0]:.2f}" for role in ordered]
        traces.append(
            {"x": [x] * len(ordered), "y": spread, "text": text, "mode": "text"}
            | {"textposition": position, "textfont": {"size": 13}, "cliponaxis": False}
            | DECORATION
        )
    return traces


def journey(word_map: WordMap, frames: Mapping[int, Floats], *, height: int = HEIGHT, width: int = 560) -> go.Figure:
    """The paper's Figure 2, with an arrow from where each word began. It plays through `frames`, by sweep."""
    chosen = word_map.chosen
    before, after = word_map.projection.points
    bounds = bounds_of(np.concatenate([before, after, *frames.values()]), padding=0.1)
    pixels = (width, plot_height(height, 1)) if before.shape[1] == 2 else _SCENE_PIXELS

    def moving(points: Floats) -> list[Trace]:
        labels = _label_traces(chosen, points, bounds, pixels)
        return [
            arrows(before, points, FAINT, 1.5, short_by=6),
            *_marks(chosen, points),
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
