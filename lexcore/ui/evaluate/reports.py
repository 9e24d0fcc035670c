"""The tabs that score the tuning: its tests and mistakes, its damage, and other settings beside it."""

from functools import partial

import streamlit as st

from lexcore.data import Records
from lexcore.data.settings import NAMED, Settings, preset_name
from lexcore.evaluation.damage import SEARCHED
from lexcore.evaluation.report import Evaluation, comparison_table
from lexcore.evaluation.scorer import Scores
from lexcore.plots.evaluation import comparison_chart, score_chart, survival_bars
from lexcore.space.distances import Distance
from lexcore.ui.evaluate.evaluations import comparison_stages, damage_of, evaluation_stages, scorer_for
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.frame import is_phone
from lexcore.ui.shell.session import workspace
from lexcore.ui.shell.text import literal, show_notes
from lexcore.ui.widgets.output import download_csv, show_figure, show_table
from lexcore.ui.widgets.reproduce import show_snippet, snippets
from lexcore.wording import counted, percent

_COLUMNS = ["test", "before", "nearest", "after", "held out", "unlisted", "chance", "measure", "items", "coverage"]
_STILL_TO_COME = (
    "Not complete yet: the verdict needs the held-out scores and the damage. "
    "Do not judge by **after** alone, since the lexicon holds many of the answers."
)


def show_scores(settings: Settings, distance: Distance, words: int) -> None:
    scorer = scorer_for(distance)

    def draw(scores: Scores | Evaluation) -> None:
        is_complete = isinstance(scores, Evaluation)
        show_notes(scorer.notes)
        st.markdown(literal(" ".join(scores.summary())) if isinstance(scores, Evaluation) else _STILL_TO_COME)
        table = [result.record() for result in scores.results]
        rows = scorer.tests
        height = 130 + 58 * max(rows, 3) if rows < 8 else 110 + 42 * rows
        chart = score_chart(scores.results, height=height, room=rows)
        show_figure(chart, "scores", table if is_complete else _marked_partial(table))
        show_table(table, column_order=_COLUMNS, height="content")
        download_csv("Scores with intervals", "scores", lambda: table, disabled=not is_complete)
        _show_mistakes(scores.mistakes, scorer.questions)
        show_snippet(snippets(settings).evaluation(distance, words))

    if scorer.tests:
        results.unfold(partial(evaluation_stages, scorer, settings, words), draw)
    else:
        show_notes(scorer.notes)
        st.info("There is nothing to score. Load a lexicon with antonyms, or add a test under Test sets.")
        show_damage(settings, distance, words)


def show_damage(settings: Settings, distance: Distance, words: int) -> None:
    damage = damage_of(settings, words)
    chart, losers = st.columns([1, 2], gap="medium")
    table = damage.table()
    with chart:
        show_figure(survival_bars(damage, height=350), "damage")
        among = "all words" if len(workspace().vectors) <= SEARCHED else f"the first {SEARCHED:,}"
        st.caption(
            f"For {len(table):,} random words, among {among}. Antonyms are meant to leave, so they do not count."
        )
        st.metric(
            "Strangers",
            percent(damage.strangers, 1),
            help="The share of common words' ten nearest after tuning that were not among their 2,000 nearest before.",
        )
    with losers:
        st.header("The words that lost most", anchor=False)
        # Columns share what room is left over, so these are the least widths.
        columns = dict.fromkeys(("lost", "gained"), st.column_config.TextColumn(width=108 if is_phone() else 170))
        columns["word"] = st.column_config.TextColumn(width=90)
        columns["survived"] = st.column_config.NumberColumn("kept", format="percent", width=50)
        show_table(table, columns, height=420, row_height=200 if is_phone() else 112)
        download_csv("All sampled words", "damage", lambda: table)
    show_snippet(snippets(settings).evaluation(distance, words))


def show_comparison(settings: Settings, distance: Distance, words: int) -> None:
    preset = preset_name(settings)
    default = [name for name in NAMED if name in (preset, "balanced", "paper", "retrofitting")]
    chosen = controls.choices("Compare", "compare", list(NAMED), default)
    named = ({} if preset else {"yours": settings}) | {name: NAMED[name] for name in chosen}
    if not named:
        st.info("Choose the settings to compare.")
        return
    first, *others = named

    def draw(evaluations: dict[str, Evaluation]) -> None:
        table = comparison_table(evaluations)
        missing = [name for name in named if name not in evaluations]
        show_figure(
            comparison_chart(table, list(evaluations), height=380),
            "comparison",
            _marked_partial(table) if missing else table,
        )
        if missing:
            st.caption(f"Still to come: {', '.join(missing)}.")
        show_table(table, height="content")
        download_csv("Comparison", "comparison", lambda: table, disabled=bool(missing))
        show_snippet(snippets(named[first]).evaluation(distance, words, against=others))

    results.unfold(partial(comparison_stages, scorer_for(distance), named, settings, words), draw)


def _show_mistakes(mistakes: Records, questions: int) -> None:
    expander = controls.expander("Mistakes on the questions", "mistakes", icon=":material/rule:")
    if not expander:
        return
    with expander:
        if not questions:
            st.info("There are no questions to answer. Load a lexicon with antonyms, or add questions under Test sets.")
            return
        st.caption(
            f"After tuning, the farthest candidate was not the answer in {len(mistakes):,} "
            f"of {counted(questions, 'question')}."
        )
        if mistakes:
            lacking = [] if all(mistake["answer has a vector"] for mistake in mistakes) else ["answer has a vector"]
            order = ["word", "chosen", "answer", *lacking, "candidates", "test"]
            show_table(mistakes, column_order=order, height=min(480, 38 + 35 * len(mistakes)))
            download_csv("Mistakes", "mistakes", lambda: mistakes)


def _marked_partial(table: Records) -> Records:
    return [record | {"partial": True} for record in table]
