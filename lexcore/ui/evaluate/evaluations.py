"""An evaluation for a page, as separate jobs: the tabs share them, and each asks only for what it shows."""

from collections.abc import Iterator
from typing import cast

from lexcore.data.settings import Settings
from lexcore.evaluation.damage import Damage, measure_damage
from lexcore.evaluation.public_sets import public_tests
from lexcore.evaluation.report import Evaluation, evaluations
from lexcore.evaluation.scorer import Result, Scorer, Scores
from lexcore.server.jobs.board import Priority
from lexcore.space.distances import Distance
from lexcore.tuning.tuner import Tuning
from lexcore.ui.shell import results
from lexcore.ui.shell.session import workspace


def scorer_for(distance: Distance) -> Scorer:
    data = workspace()
    public = public_tests(data.vectors)
    return results.cached(
        "Preparing the tests", Scorer, results.tuner(), data.lexicon, data.tuning_tests, distance, public
    )


def first_scores(scorer: Scorer, settings: Settings) -> Scores:
    return results.cached("Scoring", Scorer.first_scores, scorer, results.tuning(settings))


def damage_of(settings: Settings, words: int) -> Damage:
    return results.cached(
        "Measuring the damage", measure_damage, results.tuning(settings), words, priority=Priority.LOW
    )


def evaluation_stages(scorer: Scorer, settings: Settings, words: int) -> Iterator[Scores | Evaluation]:
    """Ever more of the scores, and at last the whole evaluation."""
    scores = first_scores(scorer, settings)
    yield scores
    for run in range(len(scorer.held_out_runs)):
        (additions,) = results.cached(
            "Tuning without the answers", Scorer.held_out, scorer, run, [settings], priority=Priority.LOW
        )
        scores = scores.with_held_out(additions)
        yield scores
    analogies = results.cached(
        "Answering analogies", _analogy_results, scorer, results.tuning(settings), priority=Priority.LOW
    )
    scores = scores.with_results(analogies)
    yield scores
    yield Evaluation.of(settings, scores, damage_of(settings, words))


def comparison_stages(
    scorer: Scorer, named: dict[str, Settings], own: Settings, words: int
) -> Iterator[dict[str, Evaluation]]:
    """One more setting at a time. The page's own shares its jobs with the other tabs."""
    done: dict[str, Evaluation] = {}
    for name, settings in named.items():
        if settings == own:
            *_, whole = evaluation_stages(scorer, own, words)
            found = {name: cast(Evaluation, whole)}
        else:
            found = results.cached(
                f"Evaluating {name}", evaluations, scorer, {name: settings}, words, priority=Priority.LOW
            )
        done = done | found
        yield done


def _analogy_results(scorer: Scorer, tuning: Tuning) -> list[Result]:
    return scorer.analogy_results(tuning.rows)
