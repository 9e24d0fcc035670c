"""What a dictionary finds in documents."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import cycle

import plotly.graph_objects as go

from lexcore.compute import Floats
from lexcore.data import Records
from lexcore.plots.style import (
    BLUE,
    GREEN,
    GREY,
    HEIGHT,
    ORANGE,
    PURPLE,
    YELLOW,
    Trace,
    axis,
    figure,
    plain,
    plain_words,
)
from lexcore.texts.counting import PER, Tally

MOST_GROUPS = 24
_MOST_ENTRIES = 12
_COLOURS = (BLUE, ORANGE, GREEN, PURPLE, YELLOW, "#56b4e9", "#8c6d4f", GREY)


def category_colours(names: Sequence[str]) -> dict[str, str]:
    return dict(zip(names, cycle(_COLOURS), strict=False))


def rate_bars(tally: Tally, labels: Sequence[str], by: str, *, height: int = HEIGHT) -> go.Figure:
    """Each category's rate in the documents of each label."""
    table = tally.by(labels)
    shown = _largest_groups(labels)
    traces: list[Trace] = []
    for name, colour in category_colours(tally.names).items():
        rates = {record["group"]: record["rate"] for record in table if record["category"] == name}
        bars = {"type": "bar", "name": plain(name), "x": plain_words(shown), "y": [rates[label] for label in shown]}
        traces.append(bars | {"marker": {"color": colour}, "hovertemplate": "%{x}: %{y:.1f}"})
    axes = {"xaxis": _groups_axis(labels, by), "yaxis": axis(f"per {PER:,} words")}
    return figure(traces, f"Rates by {plain(by)}", height, 1 + len(traces) // 6, **axes)


def entry_bars(tally: Tally, name: str, *, height: int = HEIGHT) -> go.Figure:
    """The entries that make most of a category's count."""
    entries: Records = [record for record in tally.entries() if record["category"] == name]
    top = entries[:_MOST_ENTRIES]
    extent = f": the {len(top)} commonest of {len(entries):,} entries" if len(top) < len(entries) else ""
    bars: Trace = {"type": "bar", "orientation": "h", "name": plain(name), "hoverinfo": "skip"}
    bars |= {"x": [record["share"] for record in top], "y": [plain(str(record["entry"])) for record in top]}
    bars |= {
        "text": [f"{record['count']:,}" for record in top],
        "marker": {"color": category_colours(tally.names)[name]},
    }
    axes = {
        "xaxis": axis(f"share of the count{extent}", tickformat=".0%"),
        "yaxis": axis(type="category", autorange="reversed", automargin=True),
    }
    return figure([bars], f"What makes up {plain(name)}", height, 0, **axes)


def score_boxes(scores: Floats, labels: Sequence[str], by: str, *, height: int = HEIGHT) -> go.Figure:
    """The spread of the documents' scores under each label."""
    shown = _largest_groups(labels)
    kept = [(plain(label), score) for label, score in zip(labels, scores.tolist(), strict=True) if label in shown]
    boxes: Trace = {
        "type": "box",
        "name": "score",
        "x": [label for label, _ in kept],
        "y": [score for _, score in kept],
    }
    axes = {
        "xaxis": _groups_axis(labels, by) | {"categoryarray": plain_words(shown)},
        "yaxis": axis("mean of the words"),
    }
    return figure([boxes | {"marker": {"color": BLUE}}], f"Scores by {plain(by)}", height, 0, **axes)


def _largest_groups(labels: Sequence[str]) -> list[str]:
    """In order, with 9 before 10."""
    largest = (label for label, _ in Counter(labels).most_common(MOST_GROUPS))
    return sorted(largest, key=lambda label: re.sub(r"\d+", lambda digits: digits[0].zfill(20), label.casefold()))


def _groups_axis(labels: Sequence[str], by: str) -> dict[str, object]:
    count = len(set(labels))
    title = f"{plain(by)}: the {MOST_GROUPS} commonest of {count:,}" if count > MOST_GROUPS else ""
    return axis(title, type="category", dtick=1, automargin=True)
