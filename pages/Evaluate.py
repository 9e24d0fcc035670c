"""Evaluate: whether tuning helped, on words that the lexicon never mentioned too, and what it broke."""

from typing import Any

import streamlit as st

from lexcore.data.settings import NAMED, Settings, preset_name
from lexcore.evaluation.expansion import evaluate_expansion
from lexcore.evaluation.public_sets import public_test_sets
from lexcore.evaluation.report import DAMAGE_WORDS, Evaluation, compare, comparison_table
from lexcore.plots.evaluation import comparison_chart, score_chart, survival_bars
from lexcore.plots.expansion import method_bars
from lexcore.ui import controls, results
from lexcore.ui.expansions import chosen_groups, priors
from lexcore.ui.frame import open_page, section
from lexcore.ui.output import download_csv, show_figure, show_table
from lexcore.ui.panels.test_sets import test_sets_panel
from lexcore.ui.reproduce import show_snippet, snippets
from lexcore.ui.session import workspace
from lexcore.ui.settings import settings_popover
from lexcore.ui.text import literal, show_notes

MOST_GROUPS = 100
WHY_HELD_OUT = (
    "A lexicon often lists the very pairs that a test asks about, so **after** partly measures memory, "
    "and **held out** comes from a second run whose lexicon lacked them."
)
OWN_TESTS = (
    "The **Lexicon** rows are made from your own lexicon. **Whole words** is the strictest: "
    "its held-out run had no pair at all for the tested words. **Unlisted** does the same for tests of similarity."
)


def evaluations(named: dict[str, Settings], **options: Any) -> dict[str, Evaluation]:
    data = workspace()
    tests = [*data.tuning_tests, *public_test_sets(data.vectors)]
    options |= {"public": False, "slow": True}
    return results.cached("Evaluating", compare, data.vectors, data.lexicon, named, tests, **options)


def show_scores(evaluation: Evaluation) -> None:
    show_notes(evaluation.notes)
    if not evaluation.results:
        st.info("There is nothing to score. Load a lexicon with antonyms, or add a test under Test sets.")
        return show_damage(evaluation)
    st.markdown(literal(" ".join(evaluation.summary())))
    table = evaluation.table()
    show_figure(
        score_chart(evaluation.results, 130 + 58 * max(len(table), 3) if len(table) < 8 else 110 + 42 * len(table)),
        "scores",
        table,
    )
    show_table(
        table,
        column_order=[
            "test",
            "measure",
            "items",
            "coverage",
            "chance",
            "before",
            "nearest",
            "after",
            "held out",
            "unlisted",
        ],
        height="content",
    )
    return download_csv("Scores with intervals", "scores", lambda: table)


def show_damage(evaluation: Evaluation) -> None:
    chart, words = st.columns([1, 1.7], gap="medium")
    table = evaluation.damage.table(workspace().vectors.vocabulary)
    with chart:
        show_figure(survival_bars(evaluation.damage, 350), "damage")
        st.caption(
            f"For {len(table):,} random words, among all words. Antonyms are meant to leave, so they do not count."
        )
        st.metric(
            "Strangers",
            f"{evaluation.strangers:.1%}",
            help="The share of common words' ten nearest after tuning that were not among their 2,000 nearest before.",
        )
    with words:
        st.header("The words that lost most", anchor=False)
        show_table(
            table,
            {"survived": st.column_config.NumberColumn(format="percent")}
            | dict.fromkeys(("lost", "gained"), st.column_config.TextColumn(width=235)),
            height=400,
            row_height=88,
        )
        download_csv("All sampled words", "damage", lambda: table)


def show_mistakes(evaluation: Evaluation) -> None:
    if not evaluation.mistakes:
        st.info("No question was answered wrongly.")
        return
    st.caption(f"{len(evaluation.mistakes):,} questions where the farthest candidate after tuning was not the answer.")
    show_table(evaluation.mistakes, height=480)
    download_csv("Mistakes", "mistakes", lambda: evaluation.mistakes)


def show_comparison(settings: Settings, **options: Any) -> None:
    names = controls.choices("Compare", "compare", list(NAMED), ["balanced", "paper", "retrofitting"])
    named = {name: NAMED[name] for name in names} | {preset_name(settings) or "yours": settings}
    table = comparison_table(evaluations(named, **options))
    show_figure(comparison_chart(table, list(named), 380), "comparison", table)
    show_table(table, height="content")
    show_snippet(snippets(settings).evaluation(against=names, **options))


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
    show_figure(method_bars(scores, groups.name, 380), "expansion", table)
    st.caption(
        "hit@k: leave one word out of a group, and see if the others find it in their top k. MAP: how well three seeds "
        "find the rest of a category. For focused + tuned, each group's own pairs were first taken out of the lexicon."
    )
    show_table(table, height="content")
    show_snippet(snippets(settings).expansion_scores(groups, MOST_GROUPS))


with open_page("Evaluate", "Did it help, and what did it break?"):
    side, main = st.columns([1, 3.7], gap="medium")
    with side:
        settings_popover()
        distance = controls.choice(
            "Distance", "by", {"cosine": "Cosine", "euclidean": "Euclidean"}, help="The paper uses Euclidean distance."
        )
        words = controls.number("Words checked for damage", "sample", DAMAGE_WORDS, (100, 20_000), 500)
        st.markdown(WHY_HELD_OUT)
        st.caption(OWN_TESTS)
    with main:
        settings = results.settings_to_show()
        options = {"distance": distance, "damage_words": words}
        views = {"Scores": show_scores, "Damage": show_damage, "Mistakes": show_mistakes}
        view, tab = controls.open_tab([*views, "Compare", "Expansion", "Test sets"], "report")
        with tab, section():
            if view in views:
                views[view](evaluations({"": settings}, **options)[""])
                show_snippet(snippets(settings).evaluation(distance, words))
            elif view == "Compare":
                show_comparison(settings, **options)
            elif view == "Expansion":
                show_expansion(settings)
            else:
                test_sets_panel()
