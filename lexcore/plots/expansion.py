"""Seed expansion: where the results lie, why they were chosen, and how well each method does."""

from collections.abc import Mapping, Sequence
from itertools import cycle

import numpy as np
import plotly.graph_objects as go

from lexcore.evaluation.expansion import ExpansionPoint, ExpansionScore
from lexcore.expansion.result import Expansion, Subspace
from lexcore.expansion.seed_map import SeedMap
from lexcore.plots.scatter import bounds_of, label_traces, marker_traces, pca_axes
from lexcore.plots.style import (
    BLUE,
    GREEN,
    GREY,
    HEIGHT,
    MARKS,
    ORANGE,
    PURPLE,
    YELLOW,
    Mark,
    Trace,
    axis,
    figure,
    plain,
    plain_words,
    plot_height,
)

METHOD_MARKS = {
    "seed": MARKS["word"],
    "shared": Mark(GREY, "hexagon", ""),
    "paper": Mark(YELLOW, "triangle-down", "▼"),
    "focused": Mark(GREEN, "triangle-up", "▲"),
    "cosine": Mark("#56b4e9", "cross", "✚"),
}
METHOD_TITLES = {"paper": "Sub-space", "focused": "Focused", "cosine": "Cosine", "averaged": "Averaged"}
_OTHER_COLOURS = {"averaged": GREY, "focused + tuned": PURPLE}


def seed_panel(shown: SeedMap, title: str, *, height: int = HEIGHT, width: int = 290) -> go.Figure:
    (points,) = shown.projection.points
    bounds = bounds_of(points)
    leaders, labels = label_traces(points, shown.words, bounds, (width, plot_height(height)))
    traces = [leaders, *marker_traces(points, shown.words, shown.roles, METHOD_MARKS), labels]
    return figure(traces, title, height, **pca_axes(shown.projection.explained, bounds))


def variances(subspace: Subspace, *, height: int = HEIGHT) -> go.Figure:
    """D and D_neg for every dimension, in the order in which the sub-space takes them."""
    order = np.argsort(subspace.variance - subspace.negative_variance, kind="stable")
    common = {
        "x": list(range(1, len(order) + 1)),
        "hovertext": [f"dimension {at + 1}" for at in order],
        "mode": "markers",
    }
    series = {"D, the seeds": (subspace.variance, PURPLE), "D_neg, random words": (subspace.negative_variance, GREY)}
    traces = [
        common
        | {"name": name, "y": values[order].tolist(), "marker": {"color": colour, "size": 4 if len(order) > 40 else 9}}
        for name, (values, colour) in series.items()
    ]
    kept = len(subspace.dimensions)
    band = {"type": "rect", "x0": 0.5, "x1": kept + 0.5, "yref": "paper", "y0": 0, "y1": 1, "fillcolor": YELLOW}
    band |= {"opacity": 0.15, "line": {"width": 0}, "name": f"the K = {kept} kept", "showlegend": True}
    axes = {
        "xaxis": axis("dimensions, by D − D_neg"),
        "yaxis": axis("variance", type="log", dtick=1, exponentformat="power"),
    }
    return figure(traces, "Where the seeds agree", height, 1, shapes=[band], **axes)


def score_parts(expansion: Expansion, *, height: int = HEIGHT) -> go.Figure:
    rows = list(range(len(expansion.words)))
    words = plain_words(expansion.words)
    traces = [
        {"type": "bar", "orientation": "h", "name": name, "x": values.tolist(), "y": rows, "hovertext": words}
        | {"marker": {"color": colour}}
        for (name, values), colour in zip(expansion.parts.items(), cycle((BLUE, GREEN, YELLOW, GREY, PURPLE, ORANGE)))
    ]
    yaxis = axis(tickvals=rows, ticktext=words, autorange="reversed")
    return figure(
        traces, "What each focused score is made of", height, 2, barmode="relative", xaxis=axis("share"), yaxis=yaxis
    )


def prior_bars(label: str, probabilities: Mapping[str, float], *, height: int = HEIGHT, most: int = 5) -> go.Figure:
    features = list(probabilities)[:most]
    values = list(probabilities.values())[:most]
    bars: Trace = {"type": "bar", "orientation": "h", "name": label, "y": plain_words(features), "x": values}
    bars |= {"marker": {"color": YELLOW}, "texttemplate": "%{x:.2f}", "textposition": "outside"}
    xaxis = axis("probability", range=[0, 1.15])
    yaxis = axis(type="category", range=[most - 0.5, -0.5])
    return figure([bars], label.capitalize(), height, xaxis=xaxis, yaxis=yaxis)


def method_bars(scores: Sequence[ExpansionScore], name: str, *, height: int = HEIGHT) -> go.Figure:
    traces = []
    for method in dict.fromkeys(score.method for score in scores):
        own = [score for score in scores if score.method == method]
        traces.append(
            {"type": "bar", "name": method, "x": [score.measure for score in own], "y": [score.value for score in own]}
            | {
                "marker": {"color": _colour(method)},
                "texttemplate": "%{y:.2f}",
                "textposition": "outside",
                "cliponaxis": False,
            }
        )
    return figure(traces, plain(name), height, legend_rows=1, yaxis=axis("higher is better", rangemode="tozero"))


def expansion_curves(points: Sequence[ExpansionPoint], label: str, *, height: int = HEIGHT) -> go.Figure:
    traces = []
    for method in dict.fromkeys(point.method for point in points):
        own = [point for point in points if point.method == method]
        traces.append(
            {"name": method, "x": [point.value for point in own], "y": [point.score for point in own]}
            | {
                "mode": "lines+markers",
                "line": {"color": _colour(method), "dash": "dot" if method == "cosine" else "solid"},
            }
            | {"marker": {"symbol": METHOD_MARKS[method].symbol, "size": 8}}
        )
    return figure(
        traces,
        f"Score against {label}",
        height,
        1,
        xaxis=axis(label, type="category"),
        yaxis=axis("score", rangemode="tozero"),
    )


def _colour(method: str) -> str:
    return METHOD_MARKS[method].colour if method in METHOD_MARKS else _OTHER_COLOURS[method]
