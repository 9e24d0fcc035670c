"""Parameter studies on a page: running them, and carrying a clicked setting to Tune."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import streamlit as st
from plotly.graph_objects import Figure

from lexcore.data import Records
from lexcore.data.settings import Settings, describe
from lexcore.evaluation import plans
from lexcore.evaluation.public_sets import gre_entries, gre_questions
from lexcore.evaluation.study import Point, Study, points_table
from lexcore.resources.catalogue import locate
from lexcore.snippets import Snippet
from lexcore.ui.shell import results
from lexcore.ui.shell.frame import PAGES
from lexcore.ui.shell.internals import is_unseen
from lexcore.ui.shell.session import session, workspace
from lexcore.ui.shell.waiting import stream
from lexcore.ui.widgets.output import download_csv, show_figure
from lexcore.ui.widgets.reproduce import snippets
from lexcore.ui.widgets.settings import adopt_settings


def send_to_tune(settings: Settings) -> None:
    adopt_settings(settings, "trying a swept setting")
    st.switch_page(PAGES["Tune"])


def show_clickable(figure: Figure, name: str, data: Records | None = None) -> None:
    def clicked() -> None:
        for point in st.session_state[f"plot-{name}"].selection.points:
            if "customdata" in point:
                send_to_tune(Settings(**json.loads(point["customdata"][0])))

    show_figure(figure, name, data, on_select=clicked, selection_mode="points")


def question_sources() -> dict[str, str]:
    has_gre = all(locate(entry) for entry in gre_entries())
    return {"lexicon": "Lexicon", "gre": "GRE"} if has_gre else {"lexicon": "Lexicon"}


def _study(questions: str) -> Study:
    data = workspace()
    asked = gre_questions() if questions == "gre" else None
    return results.cached("Preparing the study", Study, data.vectors, data.lexicon, asked)


def measure(questions: str, plan: list[Settings]) -> list[Point]:
    return results.cached("Scoring", Study.points, _study(questions), plan)


@dataclass(frozen=True)
class Sweep:
    """A study, as far as it has come."""

    points: list[Point]
    planned: int

    @property
    def is_complete(self) -> bool:
        return len(self.points) == self.planned

    @property
    def so_far(self) -> str:
        """For the end of a title or label."""
        return "" if self.is_complete else f" so far ({len(self.points)} of {self.planned})"

    def table(self) -> Records:
        mark = {} if self.is_complete else {"partial": f"{len(self.points)} of {self.planned} settings"}
        return [record | mark for record in points_table(self.points)]


def sweep(
    questions: str, base: Settings, kind: str, draw: Callable[[Sweep], None], *axes: str, early: Sequence[Point] = ()
) -> None:
    """Run a study and draw it as it grows. `early` has points that were measured ahead of it."""
    prepared = _study(questions)
    plan = plans.PLANS[kind](base, *axes)

    def show(arrived: list[Point]) -> None:
        known = {point.settings: point for point in (*early, *arrived)}
        found = Sweep([known[settings] for settings in plan if settings in known], len(plan))
        with st.container():
            _say_if_replaced(f"finished-{kind}-{axes}-{questions}", base, found)
        draw(found)
        # Drawn with the charts, so that it always holds what they show.
        with st.container(horizontal=True, vertical_alignment="center"):
            label = f"Results{found.so_far}"
            name = kind if found.is_complete else f"{kind}-partial"
            download_csv(label, name, found.table, key=f"download-{kind}", disabled=not found.points)
            st.caption(f"Questions: {prepared.development.size:,} development, {prepared.test.size:,} test.")

    if is_unseen():  # The warm-up must not leave a long study running.
        show([])
        return
    label = f"{len(plan)} settings"
    ordered = plans.coarse_first(plan)
    stream(f"sweep-{kind}", label, show, Study.run, prepared, ordered, pinned=True, at_once=bool(early))


def sweep_snippet(questions: str, base: Settings, kind: str, *axes: str) -> Snippet:
    return snippets(base).sweep(kind, axes, gre=questions == "gre")


def _say_if_replaced(key: str, base: Settings, found: Sweep) -> None:
    """A study that starts again under new settings says why, and offers the finished one back."""
    if found.is_complete:
        st.session_state[key] = base
    earlier = st.session_state.get(key, base)
    if earlier != base:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(f"The settings changed, so this starts again. The finished one had {describe(earlier)}.")
            if st.button("Go back to it", key=f"back-{key}", icon=":material/undo:"):
                adopt_settings(earlier, "going back to a finished study")
                session().last_run = earlier
                st.rerun()
