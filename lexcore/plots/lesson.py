"""The lesson's pictures."""

from collections.abc import Mapping

import numpy as np
import plotly.graph_objects as go

from lexcore.compute import Floats
from lexcore.inspection import toy
from lexcore.inspection.drift import Drift
from lexcore.inspection.word_map import GROUPS, PlotWords
from lexcore.plots.scatter import arrows, label_traces, marker_traces, segments
from lexcore.plots.style import (
    DECORATION,
    FAINT,
    FORCES,
    GREEN,
    GREY,
    HEIGHT,
    MARKS,
    PURPLE,
    YELLOW,
    Trace,
    axis,
    figure,
    guide,
    plain,
    plain_words,
    plot_height,
)

_MODEL_COLOURS = {"paper": YELLOW, "bounded": GREEN}
_ARROW_SCALE = 0.17


def cosine_bars(chosen: PlotWords, height: int = HEIGHT) -> go.Figure:
    cosines = 1 - chosen.distances
    rank = np.argsort(np.argsort(-cosines))
    traces = [
        {"type": "bar", "orientation": "h", "name": role, "x": cosines[members].tolist(), "y": rank[members].tolist()}
        | {
            "hovertext": plain_words(chosen.words[at] for at in members),
            "marker": {"color": MARKS[role].colour},
            "width": 0.75,
        }
        for role in GROUPS
        if (members := chosen.having(role))
    ]
    yaxis = axis(tickvals=rank[1:].tolist(), ticktext=plain_words(chosen.words[1:]), autorange="reversed")
    return figure(
        traces, f"Likeness to “{plain(chosen.words[0])}” before tuning", height, 1, xaxis=axis("cosine"), yaxis=yaxis
    )


def toy_forces(state: toy.ToyState, height: int = HEIGHT) -> go.Figure:
    bounds = np.array([[-1.8, -1.1], [1.8, 1.25]])
    tall = plot_height(height, 1)
    paths = segments(state.trail[:-1].reshape(-1, 2), state.trail[1:].reshape(-1, 2)) | {
        "line": {"color": FAINT, "width": 1, "dash": "dot"}
    }
    traces = [paths]
    # Arrows on every word would hide the picture, so they go on one word of each kind.
    shown = [toy.WORDS.index(word) for word in ("boiling", "cool", "tiger")]
    tips = state.points[shown, None] + _ARROW_SCALE * state.forces[shown]
    shafts = np.linspace(state.points[shown, None], tips, 8).reshape(-1, 2)
    for at, (name, colour) in enumerate(FORCES.items()):
        visible = np.hypot(*(tips[:, at] - state.points[shown]).T) > 0.01
        traces.append(arrows(state.points[shown][visible], tips[visible, at], colour, 2.5))
        traces.append(
            {"x": [None], "y": [None], "mode": "lines", "line": {"color": colour, "width": 3}}
            | DECORATION
            | {"name": name, "showlegend": True}
        )
    traces += [
        *marker_traces(state.points, toy.WORDS, toy.ROLES, MARKS),
        *label_traces(state.points, toy.WORDS, bounds, (int(1.5 * tall), tall), avoid=shafts),
    ]
    xaxis = axis(range=bounds[:, 0].tolist(), showgrid=False, constrain="domain")
    yaxis = axis(range=bounds[:, 1].tolist(), showgrid=False, scaleanchor="x", constrain="domain")
    return figure(traces, f"After sweep {len(state.trail) - 1}", height, 1, xaxis=xaxis, yaxis=yaxis)


def drift_scatter(drift: Drift, height: int = HEIGHT) -> go.Figure:
    diagonal = {"x": [0, 2], "y": [0, 2], "mode": "lines", "line": {"color": GREY, "dash": "dot"}} | DECORATION
    traces: list[Trace] = [diagonal | {"name": "unchanged", "showlegend": True}]
    traces += [
        {"name": model, "x": drift.before.tolist(), "y": after.tolist(), "mode": "markers"}
        | {"marker": {"color": _MODEL_COLOURS[model], "symbol": "square", "size": 5, "opacity": 0.7}}
        for model, after in drift.after.items()
    ]
    span = [drift.before.min(initial=1) - 0.05, drift.before.max(initial=1) + 0.05]
    axes = {"xaxis": axis("Euclidean distance before", range=span), "yaxis": axis("distance after", range=[0, 2])}
    return figure(traces, "Pairs of irrelevant words", height, 1, **axes)


def length_curves(lengths: Mapping[str, Floats], height: int = HEIGHT) -> go.Figure:
    traces = [
        {"name": model, "x": list(range(len(values))), "y": values.tolist(), "mode": "lines"}
        | {"line": {"color": _MODEL_COLOURS[model], "width": 3}}
        for model, values in lengths.items()
    ]
    yaxis = axis("length", type="log", range=[-1, 2.1], dtick=1)
    return figure(traces, "The toy's longest vector", height, 1, xaxis=axis("sweep"), yaxis=yaxis)


def leakage_bars(scores: Mapping[str, float], height: int = HEIGHT) -> go.Figure:
    colours = {"untuned": GREY, "words it never saw": PURPLE, "words it knew": GREEN}
    bars: Trace = {
        "type": "bar",
        "name": "F-score",
        "showlegend": False,
        "x": list(scores),
        "y": list(scores.values()),
        "texttemplate": "%{y:.2f}",
    }
    bars |= {"textposition": "outside", "marker": {"color": [colours.get(name, YELLOW) for name in scores]}}
    chance = guide(y=0.2) | {"name": "chance", "showlegend": True}
    return figure(
        [bars], "Closest-to-opposite questions", height, 1, yaxis=axis("F-score", range=[0, 1.1]), shapes=[chance]
    )
