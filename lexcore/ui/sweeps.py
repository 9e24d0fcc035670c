"""Parameter studies on a page: running them, and carrying a clicked setting to Tune."""

import json
from collections.abc import Callable

import streamlit as st
from plotly.graph_objects import Figure

from lexcore.data import Records
from lexcore.data.settings import Settings
from lexcore.evaluation import plans
from lexcore.evaluation.public_sets import gre_questions
from lexcore.evaluation.study import Point, Study, points_table
from lexcore.ui import results
from lexcore.ui.frame import PAGES
from lexcore.ui.output import download_csv, show_figure
from lexcore.ui.reproduce import show_snippet, snippets
from lexcore.ui.session import workspace
from lexcore.ui.settings import adopt_settings
from lexcore.ui.waiting import stream


def send_to_tune(settings: Settings) -> None:
    adopt_settings(settings, "trying a swept setting")
    st.switch_page(PAGES["Tune"])


def show_clickable(figure: Figure, name: str, data: Records | None = None) -> None:
    def clicked() -> None:
        for point in st.session_state[f"plot-{name}"].selection.points:
            if "customdata" in point:
                send_to_tune(Settings(**json.loads(point["customdata"][0])))

    show_figure(figure, name, data, on_select=clicked, selection_mode="points")


def _study(questions: str) -> Study:
    data = workspace()
    asked = gre_questions() if questions == "gre" else None
    return results.cached("Preparing the study", Study, data.vectors, data.lexicon, asked)


def measure(questions: str, plan: list[Settings]) -> list[Point]:
    return results.cached("Scoring", Study.points, _study(questions), plan)


def sweep(questions: str, base: Settings, kind: str, draw: Callable[[list[Point]], None], *axes: str) -> None:
    prepared, plan = _study(questions), plans.PLANS[kind](base, *axes)
    points = stream(f"sweep-{kind}", f"{len(plan)} settings", draw, Study.run, prepared, plan)
    if points:
        download_csv("Results", kind, lambda: points_table(points))
    show_snippet(snippets(base).sweep(kind, axes, gre=questions == "gre"))
