"""What each kind of parameter study shows."""

from dataclasses import asdict
from math import ceil

import streamlit as st

from lexcore.data import Groups
from lexcore.data.settings import SYMBOLS, WEIGHTS, Settings, describe
from lexcore.evaluation import findings, plans
from lexcore.evaluation.expansion import SWEPT_GROUPS, ExpansionPoint, sweep_expansion
from lexcore.plots import study as plots
from lexcore.plots.expansion import expansion_curves
from lexcore.ui.sensitivity.sweeps import Sweep, measure, send_to_tune, show_clickable, sweep, sweep_snippet
from lexcore.ui.shell import controls
from lexcore.ui.shell.frame import section
from lexcore.ui.shell.session import workspace
from lexcore.ui.shell.waiting import stream
from lexcore.ui.widgets.expansions import chosen_groups, priors
from lexcore.ui.widgets.output import show_figure, show_table
from lexcore.ui.widgets.reproduce import show_snippet, snippets
from lexcore.wording import counted, percent

_SWEPT = {"dimensions": "K", "negatives": "negative samples", "seeds": "seeds"}


def show_curves(questions: str, base: Settings) -> None:
    outline = measure(questions, [base, *plans.curve(base, "gamma", steps=2)])

    def draw(found: Sweep) -> None:
        points = list({point.settings: point for point in outline + found.points}.values())
        *columns, summary = st.columns(3)
        for index, weight in enumerate(WEIGHTS):
            with columns[index // 2]:
                show_clickable(plots.parameter_curve(points, base, weight, height=262), f"curve-{weight}")
        with summary:
            ranking = findings.influence(points, base)
            show_figure(plots.influence_bars(ranking, height=340), "influence")
            if not found.is_complete:
                st.caption(f"From the settings{found.so_far}. The order may still change.")
                return
            diverged = sum(point.diverged for point in found.points)
            if diverged:
                st.caption(f"Without the {counted(diverged, 'setting')} that diverged.")
            verdict = "holds" if findings.paper_claim_holds(ranking) else "does not hold"
            st.markdown(
                f"The paper says of its own model that γ and δ matter, and α and β hardly. "
                f"For the **{base.model}** model on this data, that **{verdict}**."
            )
            advice = "" if base.model == "paper" else " Choose the paper model to test its own claim."
            st.caption(f"“Hardly” here means less than half as much.{advice}")

    sweep(questions, base, "curves", draw, early=outline)
    expander = controls.expander("The paper's two algorithms", "algorithms", icon=":material/functions:")
    if expander:
        with expander, section():
            _show_algorithms(questions, base)
    show_snippet(sweep_snippet(questions, base, "algorithms" if expander else "curves"))


def show_heat_map(questions: str, base: Settings) -> None:
    with st.container(horizontal=True, gap="medium"):
        across = controls.choice("Across", "across", SYMBOLS, "gamma", size="small")
        up = controls.choice("Up", "up", SYMBOLS, "delta", size="small")

    def draw(found: Sweep) -> None:
        for column, outcome in zip(st.columns(2), ("test", "damage"), strict=True):
            with column:
                cells = plots.heat_map(found.points, base, across, up, outcome, height=425)
                show_clickable(cells, f"map-{outcome}", found.table())

    sweep(questions, base, "map", draw, across, up)
    show_snippet(sweep_snippet(questions, base, "map", across, up))


def show_search(questions: str, base: Settings) -> None:
    (current,) = measure(questions, [base])

    def draw(found: Sweep) -> None:
        chart, verdict = st.columns([2.4, 1], gap="medium")
        points = found.points
        limit = most_damage / 100
        chosen = findings.choose([current, *points], limit)
        with chart:
            show_clickable(plots.trade_offs(points, current, chosen, limit, height=425), "trade-offs", found.table())
        with verdict:
            if chosen is None:
                st.info(f"No setting{found.so_far} does so little damage.")
                return
            st.metric("Score on the test questions", f"{chosen.test:.2f}", help="These played no part in the choice.")
            st.markdown(
                f"**{describe(chosen.settings)}** scores best{found.so_far} within your limit, with "
                f"{chosen.development:.2f} on the development questions. "
                f"It loses {percent(chosen.damage or 0)} of neighbours."
            )
            st.button("Use this setting", type="primary", on_click=send_to_tune, args=(chosen.settings,))

    current_percent = 50 if current.damage is None else 5 * ceil(20 * current.damage)
    most_damage = controls.slider(
        "Most neighbours that you would lose",
        "limit",
        current_percent,
        (0, 100),
        5,
        format="%d%%",
        width=400,
    )
    sweep(questions, base, "search", draw)
    show_snippet(sweep_snippet(questions, base, "search"))


def _show_algorithms(questions: str, base: Settings) -> None:
    def draw(found: Sweep) -> None:
        points = found.points
        if found.is_complete and all(point.diverged for point in points):
            st.info("Every run diverged. Lower γ, or raise α or δ.")
        show_clickable(plots.algorithm_points(points, height=360), "algorithms", found.table())
        show_table(findings.by_algorithm(points), {"spread": st.column_config.NumberColumn(format="%.3f")})

    used = "" if base.model == "paper" else " Only the paper's model has them, so these runs use the paper preset."
    st.caption(f"Two ways to estimate the pull of irrelevant words.{used}")
    sweep(questions, base, "algorithms", draw)


def _show_expansion_curve(groups: Groups, parameter: str) -> None:
    def draw(points: list[ExpansionPoint]) -> None:
        show_figure(
            expansion_curves(points, _SWEPT[parameter], height=400), f"expansion-{parameter}", list(map(asdict, points))
        )

    vectors = workspace().vectors
    stream(f"sweep-{parameter}", "Expanding", draw, sweep_expansion, vectors, groups, parameter, priors=priors())


def show_expansion(base: Settings) -> None:
    groups = chosen_groups()
    for column, parameter in zip(st.columns(3), _SWEPT, strict=True):
        with column, section():
            _show_expansion_curve(groups, parameter)
    st.caption(
        f"The score is hit@10 for synonym groups and MAP@50 for categories, on up to {SWEPT_GROUPS} groups. "
        "Only the paper's method has K and negative samples."
    )
    show_snippet(snippets(base).expansion_sweep(groups))
