from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, strategies as st
from scipy.stats import spearmanr

from lexcore.evaluation import metrics

ONCE = np.ones((1, 4), dtype=np.float32)


@given(st.integers(0, 1000))
def test_weighted_spearman_equals_scipy_on_the_resample_written_out(seed):
    random = np.random.default_rng(seed)
    first, second = random.integers(6, size=(2, 30)).astype(float)
    counts = metrics.bootstrap_counts(np.zeros(30, dtype=bool))[seed % 400]
    repeated = np.repeat(np.arange(30), counts.astype(int))
    expected = spearmanr(first[repeated], second[repeated]).statistic
    assert metrics.spearman(first, second, counts[None])[0] == pytest.approx(expected, abs=1e-5)


def test_spearman_of_a_constant_is_zero():
    assert metrics.spearman(np.ones(4), np.arange(4.0), ONCE)[0] == 0


def test_f_score_counts_unanswered_questions_against_recall_only():
    right, answered = np.array([True, True, False, False]), np.array([True, True, True, False])
    precision, recall = 2 / 3, 2 / 4
    assert metrics.f_score(right, answered, ONCE)[0] == pytest.approx(2 * precision * recall / (precision + recall))


@pytest.mark.parametrize(
    ("distances", "accuracy"), [([1, 2, 3, 4], 1), ([4, 3, 2, 1], 0), ([1, 3, 2, 4], 0.5), ([1, 2, 2, 4], 0.75)]
)
def test_with_equal_numbers_the_farther_half_are_called_antonyms(distances, accuracy):
    opposite = np.array([False, False, True, True])
    assert metrics.split_accuracy(np.array(distances, dtype=float), opposite, ONCE)[0] == accuracy


@given(st.integers(0, 1000))
def test_uneven_labels_are_split_in_their_true_proportions(seed):
    distances, opposite = np.random.default_rng(seed).random(20), np.arange(20) < 1 + seed % 19
    counts = metrics.bootstrap_counts(opposite)[seed % 400]
    repeated = np.repeat(np.arange(20), counts.astype(int))
    farthest_first = opposite[repeated][np.argsort(-distances[repeated])]
    expected = np.mean(farthest_first == opposite)
    assert metrics.split_accuracy(distances, opposite, counts[None])[0] == pytest.approx(expected, abs=1e-6)


def test_chance_is_the_mean_over_all_orders_and_the_score_of_a_full_tie():
    opposite = np.array([True, False, False, False])
    scores = [metrics.split_accuracy(np.array(order), opposite, ONCE)[0] for order in permutations(np.arange(4.0))]
    assert metrics.split_chance(opposite) == np.mean(scores) == metrics.split_accuracy(np.ones(4), opposite, ONCE)[0]


def test_resamples_keep_the_number_of_each_label():
    labels = np.arange(10) < 3
    counts = metrics.bootstrap_counts(labels)
    assert set(counts[:, labels].sum(axis=1)) == {3}
    assert set(counts[:, ~labels].sum(axis=1)) == {7}
    assert counts.std(axis=0).all()
