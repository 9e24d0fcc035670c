from dataclasses import replace

import pytest

from lexcore import PRESETS, Cancelled, LexcoreError, Lexicon, Settings, Study
from lexcore.data.settings import BASELINES
from lexcore.evaluation import findings, plans
from lexcore.evaluation.study import Point

BALANCED = PRESETS["balanced"]


@pytest.fixture(scope="module")
def study(small_vectors, starter_lexicon):
    return Study(small_vectors, starter_lexicon)


def point(development, test, damage, **settings):
    return Point(Settings(**settings), development, test, damage, 0)


def test_development_and_test_questions_share_no_word_to_ask_about(study):
    development, test = ({one.target for one in trial.questions} for trial in (study.development, study.test))
    assert development
    assert not development & test


def test_gamma_raises_the_antonym_score(study):
    none, some = study.run(replace(BALANCED, gamma=gamma) for gamma in (0, 6))
    assert some.test > none.test + 0.2


def test_sharing_a_run_among_strengths_changes_no_number(small_vectors, starter_lexicon):
    plan = plans.curve(BALANCED, "strength", steps=3)
    shared = list(Study(small_vectors, starter_lexicon).run(plan))
    (alone,) = Study(small_vectors, starter_lexicon).run(plan[1:2])
    assert replace(shared[1], seconds=0) == replace(alone, seconds=0)
    assert shared[0].damage < shared[1].damage < shared[2].damage


def test_a_diverged_run_has_no_scores(study):
    (wild,) = study.run([replace(PRESETS["paper"], gamma=10, delta=0, sweeps=50)])
    assert (wild.diverged, wild.development, wild.test, wild.damage) == (True, None, None, None)


def test_a_sweep_stops_when_cancelled(study):
    def cancel(done):
        raise Cancelled

    with pytest.raises(Cancelled):
        next(study.run(plans.heat_map(BALANCED), progress=cancel))


def test_plans_cover_their_ranges():
    cells = {(settings.gamma, settings.delta) for settings in plans.heat_map(BALANCED)}
    assert cells == {(gamma, delta) for gamma in range(11) for delta in range(11)}
    assert {settings.beta for settings in plans.curves(BALANCED, "beta")} == set(range(11))
    assert {settings.model for settings in plans.algorithms(BALANCED)} == {"paper"}


def test_what_cannot_be_studied_is_refused(small_vectors):
    with pytest.raises(LexcoreError, match="antonym pairs"):
        Study(small_vectors, Lexicon(synonyms=[("big", "large")]))
    with pytest.raises(LexcoreError, match="bounded or paper"):
        plans.search(BASELINES["retrofitting"])
    with pytest.raises(LexcoreError, match="different"):
        plans.heat_map(BALANCED, "gamma", "gamma")


def test_the_choice_ignores_test_scores_and_respects_the_limit():
    mild, beaten, good, harsh = point(0.5, 0.9, 0.1), point(0.4, 1.0, 0.2), point(0.7, 0.1, 0.3), point(0.9, 0.9, 0.6)
    points = [harsh, point(None, None, None), beaten, good, mild]
    assert findings.best_trade_offs(points) == [mild, good, harsh]
    assert findings.choose(points, most_damage=0.5) == good
    assert findings.choose(points, most_damage=0.05) is None


@pytest.mark.parametrize(("alpha_effect", "holds"), [(0.1, True), (0.2, False)])
def test_influence_ranks_the_weights_and_judges_the_claim(alpha_effect, holds):
    effects = {"alpha": alpha_effect, "beta": 0.05, "gamma": 0.5, "delta": 0.3}
    points = [point(0, 0.2, 0), *(point(0, 0.2 + effect, 0, **{name: 10}) for name, effect in effects.items())]
    ranking = findings.influence(points, Settings())
    assert [record["parameter"] for record in ranking] == ["gamma", "delta", "alpha", "beta"]
    assert findings.paper_claim_holds(ranking) == holds
