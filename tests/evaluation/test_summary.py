from types import SimpleNamespace

import numpy as np
import pytest
from scipy.stats import binomtest

from lexcore import Settings, Vectors
from lexcore.data import Question, Questions
from lexcore.evaluation.scorer import Result
from lexcore.evaluation.summary import summary
from lexcore.evaluation.trials import QuestionTrial, Score


def summary_of(results):
    return summary(Settings(), results, SimpleNamespace(lost=0.3, strangers=0), skipped=())


def test_losses_beyond_those_that_are_named_are_counted():
    before, after = Score(0.7, 0.68, 0.72), Score(0.5, 0.48, 0.52)
    results = [Result(name, "accuracy", 100, 1, 0, before, None, after, None) for name in "abc"]
    assert summary_of(results)[1].startswith("Worse on 3, most of all")


@pytest.mark.parametrize(
    ("held_out", "gains", "losses"),
    [(0.7, "(0.50 → 0.70)", "No test got"), (0.4, "No test got", "No test got"), (0.0, "No test got", "(0.10 → 0.00)")],
)
def test_a_gain_on_questions_must_beat_the_nearest_candidate(held_out, gains, losses):
    before, nearest, fair = (Score(value, value - 0.02, value + 0.02) for value in (0.1, 0.5, held_out))
    result = Result("quiz", "F-score", 100, 1, 0.2, before, nearest, fair, fair)
    said = summary_of([result])
    assert gains in said[0]
    assert losses in said[1]


@pytest.mark.parametrize("count", [1, 20])
@pytest.mark.parametrize("is_right", [True, False])
def test_a_clean_sweep_gets_the_exact_binomial_interval(count, is_right):
    questions = Questions("quiz", (Question("a", ("b", "c"), "c" if is_right else "b"),) * count)
    score = QuestionTrial(questions, Vectors("abc", np.eye(3)).vocabulary).score(np.tile([0.0, 1.0], count))
    assert (score.low, score.high) == pytest.approx(binomtest(count * is_right, count).proportion_ci())
