"""The lesson's pictures."""

import math
from collections.abc import Mapping
from textwrap import wrap

import numpy as np
import plotly.graph_objects as go

from lexcore.compute import Floats
from lexcore.inspection.word_map import GROUPS, PlotWords
from lexcore.lesson import toy
from lexcore.lesson.drift import Drift
from lexcore.plots.scatter import arrows, bounds_of, coordinates, label_traces, marker_traces, segments
from lexcore.plots.style import (
    DECORATION,
    FAINT,
    FORCES,
    GREEN,
    GREY,
    HEIGHT,
    LEGEND_ROW,
    MARGIN,
    MARKS,
    ORANGE,
    PURPLE,
    YELLOW,
    Trace,
    axis,
    figure,
    guide,
    plain,
    plain_words,
)

_MODEL_COLOURS = {"paper": YELLOW, "bounded": GREEN}
_ARROW_SCALE = 0.1
# Arrows on every word would hide the picture, so they go on one word of each kind.
_WITH_ARROWS = [toy.WORDS.index(word) for word in ("boiling", "cool", "tiger")]
_BEYOND_UNIT_VECTORS = 2.05  # They are at most 2 apart.
_LEGEND_WIDTH = 650  # pixels that the toy's legend takes in one row


def cosine_bars(chosen: PlotWords, *, height: int = HEIGHT) -> go.Figure:
    cosines = 1 - chosen.distances
    rank = np.argsort(np.argsort(-cosines))
    traces = []
    for role in GROUPS:
        members = chosen.having(role)
        if members:
            bars: Trace = {"type": "bar", "orientation": "h", "name": role, "width": 0.75}
            bars |= {"x": cosines[members].tolist(), "y": rank[members].tolist()}
            bars |= {"hovertext": plain_words(chosen.words[at] for at in members)}
            traces.append(bars | {"marker": {"color": MARKS[role].colour}})
    yaxis = axis(tickvals=rank[1:].tolist(), ticktext=plain_words(chosen.words[1:]), autorange="reversed")
    return figure(
        traces, f"Likeness to “{plain(chosen.words[0])}” before tuning", height, 1, xaxis=axis("cosine"), yaxis=yaxis
    )


def toy_forces(state: toy.ToyState, *, height: int = HEIGHT, width: int = 700) -> go.Figure:
    """It is drawn to scale, within `width` pixels. If those are few, it needs less than `height`."""
    # One frame holds every sweep, so that the words move and the frame does not.
    bounds = bounds_of(np.vstack([part for one in (state, *toy.all_states()) for part in _toy_extent(one)]), 0.04)
    legend_rows = 1 if width > _LEGEND_WIDTH else 3
    spans = bounds[1] - bounds[0]
    margin = {"l": 0, "r": 0, "t": MARGIN["t"], "b": LEGEND_ROW * legend_rows + 10}
    borders = margin["t"] + margin["b"]
    wide, tall = (spans * min(width / spans[0], (height - borders) / spans[1])).astype(int).tolist()

    paths = segments(state.trail[:-1].reshape(-1, 2), state.trail[1:].reshape(-1, 2))
    traces = [paths | {"line": {"color": FAINT, "width": 1, "dash": "dot"}}]
    starts = state.points[_WITH_ARROWS]
    tips = _arrow_tips(state)
    for at, (name, colour) in enumerate(FORCES.items()):
        visible = np.hypot(*(tips[:, at] - starts).T) > 0.01
        traces.append(arrows(starts[visible], tips[visible, at], colour, 2.5))
        traces.append(
            {"x": [None], "y": [None], "mode": "lines", "line": {"color": colour, "width": 3}}
            | DECORATION
            | {"name": name, "showlegend": True}
        )
    shafts = np.linspace(starts[:, None], tips, 8).reshape(-1, 2)
    traces += [
        *marker_traces(state.points, toy.WORDS, toy.ROLES, MARKS),
        *label_traces(state.points, toy.WORDS, bounds, (wide, tall), avoid=shafts),
    ]
    xaxis, yaxis = (axis(range=ends, visible=False, constrain="domain") for ends in bounds.T.tolist())
    layout = {"xaxis": xaxis, "yaxis": yaxis | {"scaleanchor": "x"}, "margin": margin}
    return figure(traces, f"After sweep {len(state.trail) - 1}", tall + borders, legend_rows, **layout)


def _arrow_tips(state: toy.ToyState) -> Floats:
    return state.points[_WITH_ARROWS, None] + _ARROW_SCALE * state.forces[_WITH_ARROWS]


def _toy_extent(state: toy.ToyState) -> tuple[Floats, Floats]:
    return state.trail.reshape(-1, 2), _arrow_tips(state).reshape(-1, 2)


def drift_scatter(drift: Drift, *, height: int = HEIGHT) -> go.Figure:
    """Distances that have run away go on a scale of their own above the rest, which they would flatten."""
    diagonal = {"x": [0, 2], "y": [0, 2], "mode": "lines", "line": {"color": GREY, "dash": "dot"}} | DECORATION
    traces: list[Trace] = [diagonal | {"name": "unchanged", "showlegend": True}]
    span = [drift.before.min(initial=1) - 0.05, drift.before.max(initial=1) + 0.05]
    axes = {"xaxis": axis("Euclidean distance before", range=span), "yaxis": axis("distance after", range=[0, 2.1])}
    for model, after in drift.after.items():
        marker = {"color": _MODEL_COLOURS[model], "symbol": "square", "size": 5, "opacity": 0.7}
        dots = {"name": model, "legendgroup": model, "mode": "markers", "marker": marker}
        points = np.c_[drift.before, after]
        is_far = after > _BEYOND_UNIT_VECTORS
        traces.append(dots | coordinates(points[~is_far]))
        if is_far.any():
            traces.append(dots | coordinates(points[is_far]) | {"yaxis": "y2", "showlegend": False})
            axes["yaxis"]["domain"] = [0, 0.72]
            top = math.ceil(after.max())
            room = 0.08 * (top - 2)
            ticks = {"tickvals": [2, top], "ticktext": ["over 2", f"{top:,}"]}
            axes["yaxis2"] = axis("ran away", domain=[0.77, 1], range=[2 - room, top + room], **ticks)
    return figure(traces, "Pairs of irrelevant words", height, 1, **axes)


def length_curves(lengths: Mapping[str, Floats], *, height: int = HEIGHT) -> go.Figure:
    traces = [
        {"name": model, "x": list(range(len(values))), "y": values.tolist(), "mode": "lines"}
        | {"line": {"color": _MODEL_COLOURS[model], "width": 3}}
        for model, values in lengths.items()
    ]
    yaxis = axis("length", type="log", range=[-1, 2.1], dtick=1)
    notices = [
        {"text": f"<b>The {model} model diverged<br>after sweep {len(values) - 1}</b>", "showarrow": False}
        | {"x": 1, "xref": "paper", "y": 0, "yref": "paper", "align": "right", "font": {"color": ORANGE, "size": 15}}
        for model, values in lengths.items()
        if len(values) <= toy.LONG_RUN
    ]
    return figure(traces, "The toy's longest vector", height, 1, xaxis=axis("sweep"), yaxis=yaxis, annotations=notices)


def leakage_bars(scores: Mapping[str, float], *, height: int = HEIGHT) -> go.Figure:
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
    names = ["<br>".join(wrap(name, 10)) for name in scores]
    axes = {"xaxis": axis(tickvals=list(scores), ticktext=names, tickangle=0), "yaxis": axis("F-score", range=[0, 1.1])}
    return figure([bars], "Closest-to-opposite questions", height, 1, shapes=[chance], **axes)
