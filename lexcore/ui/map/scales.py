"""The tab that lays words out between two poles."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import streamlit as st

from lexcore.compute import Ints
from lexcore.data import Workspace
from lexcore.data.ratings import Ratings
from lexcore.data.settings import Settings
from lexcore.directions.agreement import agreement
from lexcore.directions.association import Association, association
from lexcore.directions.scales import Scale
from lexcore.errors import LexcoreError
from lexcore.io.ratings import load_ratings
from lexcore.io.recognising import Content
from lexcore.io.tables.limits import SMALL_FILE_BYTES
from lexcore.plots import directions as plots
from lexcore.ui.map.examples import Sides, example_groups, example_poles, example_words, first_poles
from lexcore.ui.map.shared import NO_CATEGORIES, POLE_KEYS, categories, scale_of, tuned_table
from lexcore.ui.shell import controls, results, tasks
from lexcore.ui.shell.frame import plot_width
from lexcore.ui.shell.session import workspace
from lexcore.ui.shell.text import literal
from lexcore.ui.widgets.loading import Loader, kept_in, take
from lexcore.ui.widgets.output import download_csv, show_figure
from lexcore.ui.widgets.reading import show_readings
from lexcore.ui.widgets.reproduce import show_snippet, snippets
from lexcore.ui.widgets.uploader import uploader
from lexcore.ui.widgets.words import joined, words_input
from lexcore.wording import counted, percent

_VIEWS = {
    "words": "Words that you type",
    "all": "The whole vocabulary",
    "category": "A dictionary category",
    "groups": "Two groups, for bias",
    "ratings": "Against your ratings",
}
_HEIGHT = 520
_MOST_DRAWN = 26
_EFFECT_TIP = (
    "WEAT's effect size: the gap between the groups' means, in standard deviations. Above 0, the first group is "
    "nearer to the first pole. p is the share of all ways to split these words that leave as wide a gap, either way."
)


def show_scales(settings: Settings) -> None:
    vectors = workspace().vectors
    side, picture = st.columns([1, 2.5], gap="medium")
    with side, st.container(key="controls"):
        _offer_poles()
        poles = _sides_input(("One pole", "The other pole"), POLE_KEYS, first_poles(vectors, results.tuner().links))
        view = controls.choice("Show", "along", _VIEWS, menu=True)
    with picture:
        scale = scale_of(settings, *poles)
    with side:
        inputs = st.container(gap="xsmall")
        download_csv("Every word's score", "scale", scale.table, help=_score_tip(scale))
    with picture:
        if view == "groups":
            with inputs:
                groups = groups_input()
            _show_groups(scale, groups, settings)
        elif view == "ratings":
            with inputs:
                error = tasks.outcome("ratings", "Reading")
                uploader("Your ratings", "ratings", partial(take, _RATINGS), SMALL_FILE_BYTES)
            # A question goes above the picture, and otherwise the picture comes first.
            is_pending = any(kept.question or kept.refusal for kept in kept_in("ratings"))
            above, chart, below = st.container(), st.container(), st.container()
            with above if is_pending or error else below:
                show_readings("ratings", error, notes=True)
            with chart:
                _show_agreement(scale)
        else:
            with inputs:
                rows = _rows_input(view, scale)
                second = _second_poles()
            _show_words(scale, rows, second and scale_of(settings, *second), is_all=view == "all")
    show_snippet(snippets(settings).scale(*poles))


def groups_input() -> tuple[list[str], list[str]]:
    labels = ("First group", "Second group")
    defaults = example_groups(workspace().vectors)
    return _sides_input(labels, ("first", "second"), defaults)


def show_effects(stages: dict[str, Association]) -> None:
    with st.container(horizontal=True):
        for stage, found in stages.items():
            chance = "p < 0.001" if found.p_value < 0.001 else f"p = {found.p_value:.3f}"
            st.metric(f"Effect size {stage}", f"{found.effect_size:.2f}", delta_description=chance, help=_EFFECT_TIP)


def associations(groups: Sides, scale: Scale, settings: Settings) -> dict[str, Association]:
    tables = {"before": workspace().vectors, "after": tuned_table(settings)}
    return {
        stage: results.cached("Shuffling the groups", association, table, *groups, scale.positive, scale.negative)
        for stage, table in tables.items()
    }


def _offer_poles() -> None:
    with st.container(key="examples", horizontal=True, gap="xxsmall"):
        for name, sides in example_poles(workspace().vectors).items():
            typed = dict(zip(POLE_KEYS, map(joined, sides), strict=True))
            st.button(name, on_click=controls.assign, kwargs=typed, size="small")


def _sides_input(labels: Sequence[str], keys: Sequence[str], defaults: Sides) -> tuple[list[str], list[str]]:
    words = workspace().vectors.words
    first, second = (
        [words[row] for row in words_input(label, key, default)]
        for label, key, default in zip(labels, keys, defaults, strict=True)
    )
    return first, second


def _second_poles() -> tuple[list[str], list[str]] | None:
    if not controls.toggle("Add a second scale", "plane", False):
        return None
    ready = list(example_poles(workspace().vectors).values())
    with st.container(horizontal=True, gap="xsmall"):
        poles = _sides_input(("Top", "Bottom"), ("top", "bottom"), ready[1] if len(ready) > 1 else ([], []))
    if not all(poles):
        st.caption("The second scale needs words at both ends.")
        return None
    return poles


def _rows_input(view: str, scale: Scale) -> Ints:
    if view == "all":
        return scale.ends(_MOST_DRAWN // 2)
    if view == "words":
        typed = words_input("Words", "scored", example_words(workspace().vectors))
        return np.array(typed, dtype=np.intp)
    members = categories()
    if not members:
        raise LexcoreError(NO_CATEGORIES)
    name = controls.choice("Category", "category", {name: name for name in members}, menu=True)
    st.caption(
        f"{counted(len(members[name]), 'word')} of this category can be scored. Entries without vectors are left out."
    )
    return members[name]


def _show_words(scale: Scale, rows: Ints, second: Scale | None, is_all: bool) -> None:
    if not len(rows):
        st.info("Type some words to see them on the scale.")
        return
    if second and is_all:
        rows = np.union1d(scale.ends(_MOST_DRAWN // 3), second.ends(_MOST_DRAWN // 3))
    drawn = rows if is_all else plots.evenly_spaced(rows, scale.scores, _MOST_DRAWN)
    if second:
        table = [{"scale": "across"} | record for record in scale.table(rows)]
        table += [{"scale": "up"} | record for record in second.table(rows)]
        show_figure(plots.scale_plane(scale, second, drawn, height=_HEIGHT, width=plot_width(760)), "plane", table)
    elif is_all:
        ends, spread = st.columns(2)
        with ends:
            show_figure(plots.scale_line(scale, drawn, height=_HEIGHT), "ends", scale.table(rows))
        with spread:
            show_figure(plots.scale_spread(scale, height=_HEIGHT), "spread")
    else:
        show_figure(plots.scale_line(scale, drawn, height=_HEIGHT), "line", scale.table(rows))
    if len(drawn) < len(rows):
        st.caption(f"{len(drawn)} of {len(rows):,} words, evenly spaced from one end to the other. The CSV has all.")


def _show_groups(scale: Scale, groups: Sides, settings: Settings) -> None:
    stages = associations(groups, scale, settings)
    show_effects(stages)
    table = [{"stage": stage} | record for stage, found in stages.items() for record in found.table()]
    show_figure(plots.group_strips(stages, scale, height=_HEIGHT - 80, width=plot_width(760)), "groups", table)
    if max(map(len, groups)) > plots.MOST_NAMED_IN_GROUP:
        st.caption(f"All {sum(map(len, groups)):,} words are drawn and count. Point at a dot that has no name.")


def _with_ratings(loaded: dict[str, dict[str, float]], data: Workspace) -> Workspace:
    ((name, by_word),) = loaded.items()
    return data.changed(ratings=Ratings(name, by_word))


_RATINGS = Loader(
    "ratings",
    Content.RATINGS,
    load_ratings,
    _with_ratings,
    lambda _, data: data.ratings.fingerprint if data.ratings else None,
    files="one",
    columns="the word, then its rating",
)


def _show_agreement(scale: Scale) -> None:
    ratings = workspace().ratings
    if not ratings:
        st.info("Upload a table with a word and a number in each row, to see how well the scale orders those words.")
        return
    found = agreement(scale, ratings.by_word)
    with st.container(horizontal=True):
        for column, label in (("before", "before"), ("after", "after"), ("score", "of the score that you download")):
            st.metric(f"Kendall's τ {label}", f"{found.taus[column]:.3f}")
    show_figure(plots.rating_scatter(found, scale, height=_HEIGHT - 100), "ratings", found.word_table())
    rated = counted(len(ratings.by_word), "word")
    st.caption(literal(f"{ratings.name}: {len(found.words):,} of {rated}, the poles' own left out."))


def _score_tip(scale: Scale) -> str:
    return (
        "Its place before tuning, its place after, and a score that blends the two. Tuning counts only as far as "
        f"the poles are opposites: here for {percent(scale.tuned_share)}."
    )
