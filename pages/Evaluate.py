"""Evaluate: whether tuning helped, on words that the lexicon never mentioned too, and what it broke."""

from functools import partial
from typing import Any, cast

import streamlit as st

from lexcore.data import Records
from lexcore.data.settings import NAMED, Settings, preset_name
from lexcore.evaluation.damage import DAMAGE_WORDS, SEARCHED
from lexcore.evaluation.expansion import evaluate_expansion
from lexcore.evaluation.report import Evaluation, comparison_table
from lexcore.evaluation.scorer import Scores
from lexcore.plots.evaluation import comparison_chart, score_chart, survival_bars
from lexcore.plots.expansion import method_bars
from lexcore.space.distances import Distance
from lexcore.ui.evaluate.evaluations import comparison_stages, damage_of, evaluation_stages, first_scores, scorer_for
from lexcore.ui.evaluate.task import task_panel
from lexcore.ui.evaluate.test_sets import test_sets_panel
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.frame import is_phone, open_page, section
from lexcore.ui.shell.session import workspace
from lexcore.ui.shell.text import literal, show_notes
from lexcore.ui.shell.waiting import unfold
from lexcore.ui.widgets.expansions import chosen_groups, priors
from lexcore.ui.widgets.notices import show_tuning_notice
from lexcore.ui.widgets.output import download_csv, show_figure, show_table
from lexcore.ui.widgets.reproduce import show_snippet, snippets
from lexcore.ui.widgets.settings import settings_popover
from lexcore.wording import counted, percent

MOST_GROUPS = 100
COLUMNS = ["test", "before", "nearest", "after", "held out", "unlisted", "chance", "measure", "items", "coverage"]
STILL_TO_COME = (
    "Not complete yet: the verdict needs the held-out scores and the damage. "
    "Do not judge by **after** alone, since the lexicon holds many of the answers."
)
WHY_HELD_OUT = (
    "A lexicon often lists the very pairs that a test asks about, so **after** partly measures memory, "
    "and **held out** comes from a second run whose lexicon lacked them."
)
OWN_TESTS = (
    "The **Lexicon** rows are made from your own lexicon. **Whole words** is the strictest: "
    "its held-out run had no pair at all for the tested words. **Unlisted** does the same for tests of similarity."
)


def marked_partial(table: Records) -> Records:
    return [record | {"partial": True} for record in table]


def show_scores(settings: Settings, distance: Distance, words: int) -> None:
    scorer = scorer_for(distance)

    def draw(scores: Scores | Evaluation) -> None:
        is_complete = isinstance(scores, Evaluation)
        show_notes(scorer.notes)
        st.markdown(literal(" ".join(scores.summary())) if isinstance(scores, Evaluation) else STILL_TO_COME)
        table, rows = [result.record() for result in scores.results], scorer.tests
        height = 130 + 58 * max(rows, 3) if rows < 8 else 110 + 42 * rows
        show_figure(
            score_chart(scores.results, height=height, room=rows),
            "scores",
            table if is_complete else marked_partial(table),
        )
        show_table(table, column_order=COLUMNS, height="content")
        download_csv("Scores with intervals", "scores", lambda: table, disabled=not is_complete)
        show_snippet(snippets(settings).evaluation(distance, words))

    if scorer.tests:
        unfold(partial(evaluation_stages, scorer, settings, words), draw)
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


def show_mistakes(settings: Settings, distance: Distance, words: int) -> None:
    scorer = scorer_for(distance)
    if not scorer.questions:
        st.info("There are no questions to answer. Load a lexicon with antonyms, or add questions under Test sets.")
        return
    mistakes = first_scores(scorer, settings).mistakes
    st.caption(
        f"After tuning, the farthest candidate was not the answer in {len(mistakes):,} "
        f"of {counted(scorer.questions, 'question')}."
    )
    if mistakes:
        lacking = [] if all(mistake["answer has a vector"] for mistake in mistakes) else ["answer has a vector"]
        order = ["word", "chosen", "answer", *lacking, "candidates", "test"]
        show_table(mistakes, column_order=order, height=min(480, 38 + 35 * len(mistakes)))
        download_csv("Mistakes", "mistakes", lambda: mistakes)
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
        table, missing = comparison_table(evaluations), [name for name in named if name not in evaluations]
        show_figure(
            comparison_chart(table, list(evaluations), height=380),
            "comparison",
            marked_partial(table) if missing else table,
        )
        if missing:
            st.caption(f"Still to come: {', '.join(missing)}.")
        show_table(table, height="content")
        download_csv("Comparison", "comparison", lambda: table, disabled=bool(missing))
        show_snippet(snippets(named[first]).evaluation(distance, words, against=others))

    unfold(partial(comparison_stages, scorer_for(distance), named, settings, words), draw)


def show_expansion(settings: Settings) -> None:
    data, groups = workspace(), chosen_groups()
    options: dict[str, Any] = {
        "lexicon": data.lexicon,
        "settings": settings,
        "priors": priors(),
        "most_groups": MOST_GROUPS,
    }
    scores = results.cached("Expanding each group", evaluate_expansion, data.vectors, groups, slow=True, **options)
    table = scores.table()
    show_figure(method_bars(scores, groups.name, height=380), "expansion", table)
    st.caption(scores.note)
    st.caption(
        "hit@k: leave one word out of a group, and see if the others find it in their top k. MAP: how well three seeds "
        "find the rest of a category. For focused + tuned, each group's own pairs were first taken out of the lexicon."
    )
    ratio = st.column_config.NumberColumn("ratio to cosine", format="%.2f")
    show_table(table, {"ratio_to_cosine": ratio}, height="content")
    download_csv("Scores", "expansion", lambda: table)
    show_snippet(snippets(settings).expansion_scores(groups, MOST_GROUPS))


with open_page("Evaluate", "Did it help, and what did it break?"):
    side, main = st.columns([1, 3.7], gap="medium")
    with side:
        settings_popover()
        distance = controls.choice(
            "Distance", "by", {"cosine": "Cosine", "euclidean": "Euclidean"}, help="The paper uses Euclidean distance."
        )
        words = controls.number("Words checked for damage", "sample", DAMAGE_WORDS, (100, 20_000), 500)
    notes = st.container() if is_phone() else side
    with main:
        settings = results.settings_to_show()
        views = {"Scores": show_scores, "Damage": show_damage, "Mistakes": show_mistakes, "Compare": show_comparison}
        view, tab = controls.open_tab([*views, "Expansion", "Your task", "Test sets"], "report")
        if view in ("Scores", "Compare"):
            notes.markdown(WHY_HELD_OUT)
            notes.caption(OWN_TESTS)
        with tab, section():
            if view != "Test sets":
                with st.container():
                    show_tuning_notice(results.tuning(settings))
            if view in views:
                views[view](settings, cast(Distance, distance), words)
            elif view == "Expansion":
                show_expansion(settings)
            elif view == "Your task":
                task_panel(settings)
            else:
                test_sets_panel()
