"""Scatter plots of words, with labels that do not overlap."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from lexcore.compute import Floats
from lexcore.plots.labels import NEAREST, place_labels
from lexcore.plots.style import DECORATION, GREY, Mark, Trace, axis, plain_words
from lexcore.wording import percent

_FONT = 13
_LINE = 16
_LONGEST_LABEL = 22
_IN_3D = {"star": "circle", "triangle-up": "cross"}  # Plotly has fewer symbols there


def bounds_of(points: Floats, padding: float = 0.16) -> Floats:
    """The (low, high) corners of a box around the points, with room for labels."""
    low, high = points.min(axis=0), points.max(axis=0)
    margin = padding * np.maximum(high - low, max(0.2 * (high - low).max(), 1e-3))
    return np.array([low - margin, high + margin])


def pca_axes(explained: Floats, bounds: Floats) -> dict[str, Any]:
    return {
        f"{name}axis": axis(f"PC {at + 1} ({percent(share)} of variance)", range=bounds[:, at].tolist(), nticks=5)
        for at, (name, share) in enumerate(zip("xyz", explained, strict=False))
    }


def coordinates(points: Floats) -> dict[str, Any]:
    """The trace type and coordinates for points in two or three dimensions."""
    columns = dict(zip("xyz", np.round(points.astype(np.float64), 4).T.tolist(), strict=False))
    return {"type": "scatter3d" if "z" in columns else "scatter", **columns}


def marker_traces(points: Floats, words: Sequence[str], roles: Sequence[str], marks: Mapping[str, Mark]) -> list[Trace]:
    """One trace for each role that has words, the first role on top."""
    traces = []
    for rank, (role, mark) in enumerate(marks.items()):
        members = [at for at, own in enumerate(roles) if own == role]
        if members:
            size = 16 if mark.symbol == "star" else 10
            symbol = mark.symbol
            if points.shape[1] == 3:
                size = size // 2
                symbol = _IN_3D.get(symbol, symbol)
            traces.append(
                coordinates(points[members])
                | {"name": role, "mode": "markers", "hovertext": plain_words(words[at] for at in members)}
                | {
                    "hoverinfo": "text",
                    "legendrank": rank,
                    "showlegend": mark.symbol != "star",
                    "marker": {"color": mark.colour, "symbol": symbol, "size": size},
                }
            )
    return traces[::-1]


def segments(starts: Floats, ends: Floats) -> dict[str, Any]:
    """Separate straight lines as one trace."""
    joined = np.stack([starts, ends, np.full(starts.shape, np.nan)], axis=1).reshape(-1, starts.shape[1])
    return coordinates(joined) | {"mode": "lines"} | DECORATION


def arrows(starts: Floats, ends: Floats, colour: str, width: float = 1.5, short_by: int = 0) -> Trace:
    trace = segments(starts, ends) | {"line": {"color": colour, "width": width}}
    if starts.shape[1] == 3:
        trace["line"] = {"color": GREY, "width": 2 * width}
    else:
        head = {
            "symbol": "arrow",
            "angleref": "previous",
            "standoff": short_by,
            "color": colour,
            "size": [0, 7 + 2 * width, 0] * len(starts),
        }
        trace |= {"mode": "lines+markers", "marker": head}
    return trace


def short_label(word: str) -> str:
    return word if len(word) <= _LONGEST_LABEL else word[: _LONGEST_LABEL - 1] + "…"


def label_traces(
    points: Floats, words: Sequence[str], bounds: Floats, pixels: tuple[int, int], avoid: Floats | None = None
) -> list[Trace]:
    """Leader lines and labels, laid out for a plot area of at least `pixels`. A larger one only spreads them."""
    shown = list(map(short_label, words))
    text = {"mode": "text", "text": plain_words(shown), "textfont": {"size": _FONT}} | DECORATION
    low = bounds[0, :2]
    scale = np.array(pixels) / (bounds[1, :2] - bounds[0, :2])
    anchors = (points[:, :2] - low) * scale
    halves = np.array([[_text_width(word) / 2, _LINE / 2] for word in shown])
    if points.shape[1] == 3:
        # A scene turns, so labels cannot be moved aside. Crowded ones are left to the pointer.
        kept = _uncrowded(anchors, halves)
        texts = [word if at in kept else "" for at, word in enumerate(plain_words(shown))]
        return [coordinates(points) | text | {"text": texts, "textposition": "top center"}]
    centres = place_labels(anchors, halves, pixels, np.empty((0, 2)) if avoid is None else (avoid - low) * scale)
    edges = np.clip(anchors, centres - halves, centres + halves)
    far = np.hypot(*(edges - anchors).T) > NEAREST + 3
    leaders = segments(points[far], edges[far] / scale + low) | {"line": {"color": GREY, "width": 0.8}}
    return [leaders, coordinates(centres / scale + low) | text]


def _uncrowded(anchors: Floats, halves: Floats) -> list[int]:
    kept: list[int] = []
    for at, anchor in enumerate(anchors):
        if not (np.abs(anchor - anchors[kept]) < 1.4 * (halves[kept] + halves[at])).all(axis=1).any():
            kept.append(at)
    return kept


def _text_width(word: str) -> float:
    wide = sum(unicodedata.east_asian_width(letter) in "WF" or letter in "mwMW" for letter in word)
    return _FONT * (0.5 * len(word) + 0.5 * wide) + 5
