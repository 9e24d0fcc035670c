"""A run as a whole: its cost, its forces, and where antonyms end up."""

from collections.abc import Mapping, Sequence

import numpy as np
import plotly.graph_objects as go

from lexcore.compute import Floats
from lexcore.inspection.contrast import Contrast
from lexcore.plots.style import FORCES, HEIGHT, MARKS, STAGE_COLOURS, Trace, axis, figure, guide
from lexcore.wording import percent

_CURVE_POINTS = 400
_BINS = np.linspace(0, 2, 61)


def cost_curve(costs: Floats, *, height: int = HEIGHT) -> go.Figure:
    sweeps = list(range(len(costs)))
    traces: list[Trace] = [
        {"name": name[0], "x": sweeps, "y": term.tolist(), "mode": "lines", "line": {"color": colour, "width": 1.5}}
        for (name, colour), term in zip(FORCES.items(), costs.T, strict=True)
    ]
    total = {"color": STAGE_COLOURS["after"], "width": 3}
    traces.append({"name": "sum", "x": sweeps, "y": costs.sum(axis=1).tolist(), "mode": "lines", "line": total})
    legend = {"x": 1, "y": 0.5, "yanchor": "middle", "font": {"size": 12}}
    return figure(
        traces, "Cost by sweep", height, xaxis=axis("sweep"), yaxis=axis(nticks=5), showlegend=True, legend=legend
    )


def force_bars(sizes: Sequence[float], *, height: int = HEIGHT) -> go.Figure:
    bars = _bars("force", dict(zip(FORCES, sizes, strict=True)), list(FORCES.values()), ".2f")
    xaxis = axis("size, where the word came to rest", range=[0, 1.15 * max(*sizes, 1e-6)])
    return figure([bars], "The four forces", height, xaxis=xaxis, yaxis=axis(autorange="reversed"))


def shift_bars(shares: Mapping[str, float], *, height: int = HEIGHT) -> go.Figure:
    span = [1.5 * min(0, *shares.values()), 1.25 * max(1, *shares.values())]
    xaxis = axis("share of the whole shift", range=span, tickformat=".0%")
    bars = _bars("share", shares, STAGE_COLOURS["after"], ".0%")
    return figure([bars], "What moved it", height, xaxis=xaxis, yaxis=axis(autorange="reversed"))


def _bars(name: str, values: Mapping[str, float], colour: object, number_format: str) -> Trace:
    bars: Trace = {"type": "bar", "name": name, "orientation": "h", "y": list(values), "x": list(values.values())}
    labels = {"texttemplate": f"%{{x:{number_format}}}", "textposition": "outside", "cliponaxis": False}
    return bars | labels | {"marker": {"color": colour}}


def margin_curves(stages: Mapping[str, Contrast], *, height: int = HEIGHT) -> go.Figure:
    """The paper's Figure 3, with the words in order so that the share above zero can be read off."""
    traces = []
    for stage, contrast in stages.items():
        shares = np.linspace(0, 1, min(max(len(contrast.margins), 2), _CURVE_POINTS))
        traces.append(
            {
                "name": f"{stage}: {percent(contrast.share_above_zero, 1)} above zero",
                "mode": "lines",
                "x": shares.tolist(),
            }
            | {"y": np.quantile(contrast.margins, shares).tolist(), "line": {"color": STAGE_COLOURS[stage], "width": 3}}
        )
    xaxis = axis("words with both kinds of entry, in order", tickformat=".0%")
    yaxis = axis("antonym distance − irrelevant distance")
    return figure(traces, "Are antonyms farthest?", height, 1, xaxis=xaxis, yaxis=yaxis, shapes=[guide(y=0)])


def distance_distributions(contrast: Contrast, stage: str, *, height: int = HEIGHT) -> go.Figure:
    middles = ((_BINS[1:] + _BINS[:-1]) / 2).round(3).tolist()
    traces = [
        {"name": role, "x": middles, "y": (np.histogram(values, _BINS)[0] / len(values)).tolist(), "mode": "lines"}
        | {"fill": "tozeroy", "line": {"color": MARKS[role].colour, "width": 2}}
        for role, values in contrast.distances.items()
        if len(values)
    ]
    axes = {"xaxis": axis("cosine distance", range=[0, 2]), "yaxis": axis("share of pairs", tickformat=".0%", nticks=4)}
    return figure(traces, f"Distances {stage} tuning", height, legend_rows=1, **axes)
