"""Analogies and scales."""

from collections.abc import Mapping, Sequence

import numpy as np
import plotly.graph_objects as go

from lexcore.compute import Floats, Ints
from lexcore.directions.agreement import Agreement
from lexcore.directions.analogy import Parallelogram
from lexcore.directions.association import Association
from lexcore.directions.scales import Scale
from lexcore.plots.scatter import (
    arrows,
    bounds_of,
    coordinates,
    label_traces,
    marker_traces,
    pca_axes,
    segments,
    short_label,
)
from lexcore.plots.style import (
    FAINT,
    GREEN,
    GREY,
    HEIGHT,
    MARKS,
    PURPLE,
    STAGE_COLOURS,
    YELLOW,
    Mark,
    Trace,
    axis,
    figure,
    guide,
    plain,
    plain_words,
    plot_height,
)

_ANALOGY_MARKS = {"sum": MARKS["word"], "answer": MARKS["neighbour"], "question": MARKS["irrelevant"]}
_GROUP_MARKS = {"first group": Mark(PURPLE, "circle", "●"), "second group": Mark(YELLOW, "square", "■")}
MOST_NAMED_IN_GROUP = 10
_MOST_DOTS = 3000


def parallelogram_panel(
    shapes: Sequence[Parallelogram], index: int, title: str, *, height: int = HEIGHT, width: int = 330
) -> go.Figure:
    """One of several panels that share a basis and a range."""
    shape = shapes[index]
    bounds = bounds_of(np.vstack([part for one in shapes for part in (one.points, one.ends)]))
    along = np.linspace(shape.starts, shape.ends, 12).reshape(-1, 2)
    leaders, labels = label_traces(shape.points, shape.words, bounds, (width, plot_height(height, 1)), along)
    traces = [arrows(shape.starts, shape.ends, GREY, 2, short_by=8), leaders]
    if shape.is_closed:
        sides = segments(np.array([shape.starts[0], shape.ends[0]]), np.array([shape.starts[1], shape.ends[1]]))
        traces.append(sides | {"line": {"color": FAINT, "dash": "dot"}})
    traces += [*marker_traces(shape.points, shape.words, shape.roles, _ANALOGY_MARKS), labels]
    return figure(traces, title, height, legend_rows=1, **pca_axes(shape.explained, bounds))


def stage_dots(
    words: Sequence[str], stages: Mapping[str, Floats], title: str, measure: str, *, height: int = HEIGHT
) -> go.Figure:
    """A row for each word, with its number before and after."""
    places = [np.c_[values, np.arange(len(words))] for values in stages.values()]
    traces = [segments(places[0], places[-1]) | {"line": {"color": FAINT, "width": 2}}]
    traces += [
        _stage_trace(stage, points, words) | {"hoverinfo": "text+x"}
        for stage, points in zip(stages, places, strict=True)
    ]
    names = plain_words(map(short_label, words))
    yaxis = axis(tickvals=list(range(len(words))), ticktext=names, range=[len(words) - 0.4, -0.6], automargin=True)
    return figure(traces, title, height, legend_rows=1, xaxis=axis(measure, nticks=7), yaxis=yaxis)


def scale_line(scale: Scale, rows: Ints, *, height: int = HEIGHT) -> go.Figure:
    """These words along a scale, the highest first."""
    rows = rows[np.argsort(-scale.scores[rows], kind="stable")]
    stages = {stage: scores[rows] for stage, scores in _stages(scale).items()}
    drawn = stage_dots([scale.words[row] for row in rows], stages, "Along the scale", _pole_names(scale), height=height)
    return drawn.update_layout(shapes=[guide(x=0)])


def scale_plane(across: Scale, up: Scale, rows: Ints, *, height: int = HEIGHT, width: int = 760) -> go.Figure:
    """These words on two scales at once, with an arrow for what tuning did."""
    words = [across.words[row] for row in rows]
    places = {stage: np.c_[scores[rows], _stages(up)[stage][rows]] for stage, scores in _stages(across).items()}
    first = places["before"]
    last = places.get("after", places["before"])
    bounds = bounds_of(np.vstack([first, last]), padding=0.08)
    leaders, labels = label_traces(last, words, bounds, (width, plot_height(height, 1)), first)
    traces = [arrows(first, last, FAINT, 1, short_by=5), leaders]
    traces += [*(_stage_trace(stage, points, words) for stage, points in places.items()), labels]
    xaxis, yaxis = (axis(_pole_names(one), range=bounds[:, at].tolist()) for at, one in enumerate((across, up)))
    return figure(traces, "On two scales", height, 1, xaxis=xaxis, yaxis=yaxis, shapes=[guide(x=0), guide(y=0)])


def scale_spread(scale: Scale, *, height: int = HEIGHT) -> go.Figure:
    """How the whole vocabulary lies along a scale."""
    edges = np.histogram_bin_edges(np.concatenate(list(_stages(scale).values())), 60)
    traces = [
        coordinates(np.c_[(edges[1:] + edges[:-1]) / 2, np.histogram(scores, edges)[0]])
        | {"name": stage, "mode": "lines", "line": {"color": STAGE_COLOURS[stage], "width": 2.5}}
        for stage, scores in _stages(scale).items()
    ]
    return figure(traces, "All words", height, legend_rows=1, xaxis=axis(_pole_names(scale)), yaxis=axis("words"))


def group_strips(
    stages: Mapping[str, Association], scale: Scale, *, height: int = HEIGHT, width: int = 760
) -> go.Figure:
    """Two groups of words along a scale, in one band for each stage. All are drawn, and as many named as fit."""
    places = []
    roles = []
    words: list[str] = []
    named: list[int] = []
    for band, found in enumerate(stages.values()):
        is_second = np.arange(len(found.words)) >= found.first_size
        places.append(np.c_[found.scores, -band + 0.2 - 0.4 * is_second])
        for group in (np.flatnonzero(~is_second), np.flatnonzero(is_second)):
            named += (len(words) + evenly_spaced(group, found.scores, MOST_NAMED_IN_GROUP)).tolist()
        words += found.words
        roles += [list(_GROUP_MARKS)[second] for second in is_second.tolist()]
    points = np.vstack(places)
    bounds = np.c_[bounds_of(points[:, :1], padding=0.08), [0.5 - len(stages), 0.5]]
    names = [words[at] for at in named]
    unnamed = np.delete(points, named, axis=0)
    leaders, labels = label_traces(points[named], names, bounds, (width, plot_height(height, 1)), avoid=unnamed)
    bands = [-band for band in range(len(stages))]
    return figure(
        [leaders, *marker_traces(points, words, roles, _GROUP_MARKS), labels],
        "Two groups on the scale",
        height,
        legend_rows=1,
        xaxis=axis(_pole_names(scale, "difference in mean cosine"), range=bounds[:, 0].tolist()),
        yaxis=axis(range=bounds[:, 1].tolist(), tickvals=bands, ticktext=list(stages), showgrid=False),
        shapes=[guide(x=0), *(guide(y=0.5 - band) for band in range(1, len(stages)))],
    )


def rating_scatter(found: Agreement, scale: Scale, *, height: int = HEIGHT) -> go.Figure:
    shown = slice(None, None, len(found.words) // _MOST_DOTS + 1)
    dots = coordinates(np.c_[found.scores, found.ratings][shown]) | {"name": "word", "mode": "markers"}
    dots |= {"hovertext": plain_words(found.words[shown]), "hoverinfo": "text"}
    dots["marker"] = {"color": GREEN, "size": 5, "opacity": 0.5}
    title = "Against your ratings" if shown.step == 1 else f"Against your ratings: one word in {shown.step}"
    return figure([dots], title, height, xaxis=axis(_pole_names(scale)), yaxis=axis("your rating"))


def evenly_spaced(rows: Ints, scores: Floats, most: int) -> Ints:
    """As many of the rows as a picture has room for, from the lowest score to the highest."""
    if len(rows) <= most:
        return rows
    ordered = rows[np.argsort(scores[rows], kind="stable")]
    return ordered[np.linspace(0, len(rows) - 1, most).round().astype(int)]


def _stages(scale: Scale) -> dict[str, Floats]:
    return {"before": scale.before} | ({} if scale.after is None else {"after": scale.after})


def _stage_trace(stage: str, points: Floats, words: Sequence[str]) -> Trace:
    marker = {"color": STAGE_COLOURS[stage], "size": 9, "symbol": "circle-open" if stage == "before" else "circle"}
    named = {"name": stage, "hovertext": plain_words(words), "hoverinfo": "text"}
    return coordinates(points) | named | {"mode": "markers", "marker": marker | {"line": {"width": 0}}}


def _pole_names(scale: Scale, unit: str = "standard deviations") -> str:
    low, high = (plain(short_label(pole[0])) for pole in (scale.negative, scale.positive))
    return f"<b>← {low}</b>  ·  {unit}  ·  <b>{high} →</b>"
