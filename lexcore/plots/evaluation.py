"""Scores and damage."""

from collections.abc import Sequence
from itertools import cycle

import numpy as np
import plotly.graph_objects as go

from lexcore.data import Records
from lexcore.data.settings import NAMED
from lexcore.evaluation.damage import Damage
from lexcore.evaluation.scorer import Result
from lexcore.plots.style import (
    BLUE,
    GREEN,
    GREY,
    HEIGHT,
    MARGIN,
    ORANGE,
    PURPLE,
    STAGE_COLOURS,
    YELLOW,
    Trace,
    axis,
    figure,
    plain,
)
from lexcore.wording import percent

_SETTING_COLOURS = dict(
    zip(["untuned", *NAMED, "yours"], (GREY, GREEN, YELLOW, BLUE, PURPLE, ORANGE, "#56b4e9", "#8c6d4f"), strict=True)
)
_STAGES = {
    "before": ("before", "circle", -0.3),
    "nearest": ("before, by the nearest candidate", "circle-open", -0.15),
    "after": ("after", "square", 0),
    "held out": ("after, held out", "diamond", 0.15),
    "unlisted": ("after, words unlisted", "diamond-open", 0.3),
}


def score_chart(results: Sequence[Result], *, height: int = HEIGHT, room: int = 0) -> go.Figure:
    """A row for each test, with each score's interval, and chance as a tick. It has room for that many rows."""
    rows = list(range(len(results)))
    chance: Trace = {"name": "chance", "x": [result.chance for result in results], "y": rows, "mode": "markers"}
    chance |= {"hovertext": [plain(result.test) for result in results], "hoverinfo": "x+name", "legendrank": 2000}
    traces: list[Trace] = [chance | {"marker": {"symbol": "line-ns", "size": 20, "line": {"width": 2, "color": GREY}}}]
    for stage, (name, symbol, shift) in _STAGES.items():
        scores = [result.scores[stage] for result in results]
        scored = [(row, score) for row, score in enumerate(scores) if score]
        interval = {"array": [s.high - s.value for _, s in scored], "arrayminus": [s.value - s.low for _, s in scored]}
        traces.append(
            {"name": name, "x": [score.value for _, score in scored], "y": [row + shift for row, _ in scored]}
            | {"mode": "markers", "marker": {"color": STAGE_COLOURS.get(stage, PURPLE), "symbol": symbol, "size": 10}}
            | {"error_x": interval | {"width": 0, "thickness": 2}, "hovertemplate": "%{hovertext}: %{x:.2f}"}
            | {"hovertext": [plain(results[row].test) for row, _ in scored]}
        )
    names = [
        f"{plain(result.test)}<br>"
        f"<span style='font-size:11px'>{result.measure}, {percent(result.coverage)} covered</span>"
        for result in results
    ]
    lowest = min([0, *(score.low for result in results for score in result.scores.values() if score)])
    band = {"type": "rect", "xref": "paper", "x0": 0, "x1": 1, "fillcolor": GREY, "opacity": 0.09, "line": {"width": 0}}
    return figure(
        traces,
        "Scores, with 95% intervals",
        height,
        # With many tests the foot of the chart is off the screen, so the key and the scale go on top.
        showlegend=True,
        margin=MARGIN | {"t": 84, "b": 8},
        legend={"orientation": "h", "x": 0, "y": 1 - 28 / height, "yref": "container", "yanchor": "top"},
        xaxis=axis(range=[lowest - 0.03, 1.02], showgrid=True, side="top"),
        yaxis=axis(tickvals=rows, ticktext=names, range=[max(len(rows), room) - 0.5, -0.5], showgrid=False),
        shapes=[band | {"y0": row - 0.5, "y1": row + 0.5, "layer": "below"} for row in rows[::2]],
    )


def comparison_chart(table: Records, names: Sequence[str], *, height: int = HEIGHT) -> go.Figure:
    """A bar for each setting on each test, with its held-out score as a diamond."""
    common = {"x": [plain(str(record["test"])) for record in table], "hoverinfo": "y+name"}
    traces: list[Trace] = []
    spare_colours = cycle(
        [colour for name, colour in _SETTING_COLOURS.items() if name not in ("untuned", *names)] or [GREY]
    )
    for name in ["untuned", *names]:
        grouped = common | {"offsetgroup": name}
        colour = _SETTING_COLOURS.get(name) or next(spare_colours)
        traces.append(
            grouped
            | {"type": "bar", "name": plain(name), "y": [row[name] for row in table], "marker": {"color": colour}}
        )
        diamond = {"symbol": "diamond", "size": 7, "color": "white", "line": {"width": 1, "color": "black"}}
        held_out = [row.get(f"{name}, held out") for row in table]
        traces.append(
            grouped
            | {"name": "held out", "y": held_out, "mode": "markers", "marker": diamond}
            | {"showlegend": name == names[0], "legendrank": 2000}
        )
    return figure(traces, "Settings side by side", height, 1, scattermode="group", yaxis=axis("higher is better"))


def survival_bars(damage: Damage, *, height: int = HEIGHT) -> go.Figure:
    neighbours = damage.before.shape[1]
    words = np.bincount(np.rint(damage.survived * neighbours).astype(int), minlength=neighbours + 1)
    bars = {
        "type": "bar",
        "name": "words",
        "x": list(range(neighbours + 1)),
        "y": words.tolist(),
        "marker": {"color": PURPLE},
    }
    axes = {"xaxis": axis(f"neighbours kept, of {neighbours}", dtick=1), "yaxis": axis("words")}
    return figure([bars], f"{percent(1 - damage.lost)} of neighbours survived", height, 0, **axes)
