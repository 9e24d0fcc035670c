"""Parameter studies. A point that stands for a setting carries it as JSON in `customdata`, for a click to pick up."""

import json
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

import plotly.graph_objects as go

from lexcore.data import Records
from lexcore.data.settings import SETTINGS, SYMBOLS, Settings, describe
from lexcore.evaluation.findings import along, best_trade_offs
from lexcore.evaluation.plans import values_of
from lexcore.evaluation.study import Point
from lexcore.plots.style import DECORATION, FAINT, GREEN, GREY, HEIGHT, ORANGE, PURPLE, Trace, axis, figure, guide
from lexcore.wording import percent

_OUTCOMES = {"test": ("antonym score", GREEN, "square"), "damage": ("neighbours lost", PURPLE, "diamond")}
_DIVERGED = {"name": "diverged", "mode": "markers", "marker": {"symbol": "x", "size": 10, "color": ORANGE}}
_UNSTABLE = {
    "name": "unstable",
    "mode": "markers",
    "showlegend": True,
    "marker": {"symbol": "triangle-nw", "size": 11, "color": ORANGE},
}
_CURRENT = {"name": "current", "mode": "markers", "marker": {"symbol": "star", "size": 15, "color": PURPLE}}
_ALGORITHMS = {"hierarchical": "quasi-hierarchical softmax", "sampling": "positive sampling"}


def parameter_curve(points: Sequence[Point], base: Settings, parameter: str, *, height: int = HEIGHT) -> go.Figure:
    line = along(points, base, parameter)
    traces = [
        {"name": name, "x": _values(line, parameter), "y": [getattr(point, outcome) for point in line]}
        | {"mode": "lines+markers", "line": {"color": colour}, "marker": {"symbol": symbol, "size": 8}}
        | _clickable(line)
        for outcome, (name, colour, symbol) in _OUTCOMES.items()
    ]
    diverged = [point for point in line if point.diverged]
    if diverged:
        # Above the scale, where they cannot be read as scores.
        traces.append(
            _DIVERGED | {"x": _values(diverged, parameter), "y": [1.08] * len(diverged)} | _clickable(diverged)
        )
    low, high = SETTINGS[parameter].span
    symbol = SYMBOLS[parameter]
    current = getattr(base, parameter)
    axes = {"xaxis": axis(symbol, range=[low - 0.4, high + 0.4]), "yaxis": axis(range=[-0.04, 1.14], dtick=0.25)}
    return figure(traces, f"{symbol}, now {current:g}", height, 1, shapes=[guide(x=current)], **axes)


def heat_map(
    points: Sequence[Point], base: Settings, across: str, up: str, outcome: str, *, height: int = HEIGHT
) -> go.Figure:
    xs, ys = values_of(across), values_of(up)
    found = {(getattr(point.settings, across), getattr(point.settings, up)): point for point in points}
    scores = [[getattr(found.get((x, y)), outcome, None) for x in xs] for y in ys]
    cells = {"type": "heatmap", "x": xs, "y": ys, "z": scores, "xgap": 1, "ygap": 1, "showscale": False}
    cells |= {
        "colorscale": "Viridis" if outcome == "test" else "Purp",
        "texttemplate": "%{z:.2f}",
        "textfont": {"size": 10},
    }

    def placed(chosen: Sequence[Point]) -> Trace:
        return {"x": _values(chosen, across), "y": _values(chosen, up)}

    half_x, half_y = (xs[1] - xs[0]) / 2, (ys[1] - ys[0]) / 2
    # A heat map reports no clicks, so unseen bars do. Unlike markers, they fill their cells at any size of screen.
    targets = {"type": "bar", "name": "cells", "showlegend": False, "marker": {"color": "rgba(0, 0, 0, 0)"}}
    targets |= {"x": _values(points, across), "width": 2 * half_x, "marker_line_width": 0}
    targets |= {"base": [y - half_y for y in _values(points, up)], "y": [2 * half_y] * len(points)}
    traces = [
        cells | DECORATION,
        _DIVERGED | placed([point for point in points if point.diverged]) | {"hoverinfo": "skip"},
        targets | _clickable(points),
    ]

    def outline(x: float, y: float, **line: Any) -> dict[str, Any]:
        return {"type": "rect", "x0": x - half_x, "x1": x + half_x, "y0": y - half_y, "y1": y + half_y, "line": line}

    unstable = [(x, y) for x in xs for y in ys if replace(base, **{across: x, up: y}).instability]  # type: ignore[arg-type]
    corners = {"x": [x - 0.7 * half_x for x, _ in unstable], "y": [y + 0.7 * half_y for _, y in unstable]}
    traces.insert(1, corners | DECORATION | _UNSTABLE)
    # A frame between two cells would cross their numbers, so it goes around the nearest.
    current = getattr(base, across), getattr(base, up)
    nearest = _nearest(xs, current[0]), _nearest(ys, current[1])
    shapes = [outline(*nearest, color="white", width=3), outline(*nearest, color=ORANGE, width=2)]
    shapes[-1] |= {"name": "current" if nearest == current else "nearest to current", "showlegend": True}
    xaxis = axis(SYMBOLS[across], range=[xs[0] - half_x, xs[-1] + half_x], tickvals=xs, showgrid=False)
    yaxis = axis(SYMBOLS[up], range=[ys[0] - half_y, ys[-1] + half_y], tickvals=ys, showgrid=False)
    layout = {"xaxis": xaxis, "yaxis": yaxis, "shapes": shapes, "barmode": "overlay"}
    return figure(traces, _OUTCOMES[outcome][0].capitalize(), height, 1, **layout)


def trade_offs(
    points: Sequence[Point], current: Point, chosen: Point | None, most_damage: float, *, height: int = HEIGHT
) -> go.Figure:
    def placed(members: Sequence[Point]) -> Trace:
        scored = [point for point in members if not point.diverged]
        return {"x": [point.damage for point in scored], "y": [point.development for point in scored]} | _clickable(
            scored
        )

    ring = {"symbol": "circle-open", "size": 20, "color": ORANGE, "line": {"width": 3}}
    traces = [
        placed(points) | {"name": "settings", "mode": "markers", "marker": {"color": FAINT, "size": 8}},
        placed(best_trade_offs(points))
        | {"name": "best trade-offs", "mode": "lines+markers", "line": {"color": GREEN}},
        placed([current]) | _CURRENT,
        placed([chosen] if chosen else []) | {"name": "chosen", "mode": "markers", "marker": ring},
    ]
    axes = {"xaxis": axis("neighbours lost", tickformat=".0%")}
    axes["yaxis"] = axis("antonym score, development questions", rangemode="nonnegative")
    return figure(traces, "Score against damage", height, 1, shapes=[guide(x=most_damage)], **axes)


def influence_bars(ranking: Records, *, height: int = HEIGHT) -> go.Figure:
    names = [SYMBOLS[str(record["parameter"])] for record in ranking]
    traces = [
        {"type": "bar", "orientation": "h", "name": name, "y": names, "x": [record[column] for record in ranking]}
        | {"marker": {"color": colour}, "texttemplate": "%{x:.2f}", "textposition": "outside", "cliponaxis": False}
        for column, (name, colour, _) in zip(("score", "damage"), _OUTCOMES.values(), strict=True)
    ]
    widest = max(float(record[column] or 0) for record in ranking for column in ("score", "damage"))
    xaxis = axis("change from 0 to 10", range=[0, 1.2 * widest + 1e-3])
    return figure(
        traces, "What matters most", height, 1, xaxis=xaxis, yaxis=axis(autorange="reversed", tickfont={"size": 16})
    )


def algorithm_points(points: Sequence[Point], *, height: int = HEIGHT) -> go.Figure:
    traces = []
    for (algorithm, name), colour in zip(_ALGORITHMS.items(), (GREEN, GREY), strict=True):
        runs = [point for point in points if point.settings.algorithm == algorithm and not point.diverged]
        traces.append(
            {"name": name, "x": [run.seconds for run in runs], "y": [run.test for run in runs], "mode": "markers"}
            | {"marker": {"color": colour, "size": 12, "opacity": 0.8}}
            | _clickable(runs)
        )
    axes = {
        "xaxis": axis("seconds for a run", rangemode="tozero"),
        "yaxis": axis("antonym score", rangemode="nonnegative"),
    }
    return figure(traces, "One point for each seed", height, 1, **axes)


def _nearest(values: Sequence[float], wanted: float) -> float:
    return min(values, key=lambda value: abs(value - wanted))


def _values(points: Sequence[Point], parameter: str) -> list[float]:
    return [getattr(point.settings, parameter) for point in points]


def _clickable(points: Sequence[Point]) -> Trace:
    def outcome(point: Point) -> str:
        return "diverged" if point.damage is None else f"score {point.test:.2f}, lost {percent(point.damage)}"

    return {
        "customdata": [[json.dumps(asdict(point.settings))] for point in points],
        "hovertext": [f"{describe(point.settings)}: {outcome(point)}" for point in points],
        "hoverinfo": "text",
    }
