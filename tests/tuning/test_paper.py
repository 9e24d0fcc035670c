from dataclasses import replace
from math import ceil, sqrt

import numpy as np
import pytest

from lexcore import Lexicon, Vectors
from lexcore.compute.pairs import partners_in
from lexcore.data.settings import PRESETS
from lexcore.tuning.paper.irrelevant import Irrelevant
from lexcore.tuning.tuner import Tuner, tune

PAPER = replace(PRESETS["paper"], threshold=0)
BOTH_DISTANCES = pytest.mark.parametrize("distance", ["squared", "plain"])


def kinds(tuner, row):
    synonyms, antonyms = tuner.links.partners(row, "synonym"), partners_in(tuner.links.opposites, row)
    return synonyms, antonyms, np.setdiff1d(range(len(tuner.vectors)), [row, *synonyms, *antonyms])


def own_terms(tuner, tuning, row, grouped=False):
    """Equation 1 for one word, by brute force. `grouped` puts each irrelevant word at its group's centre."""
    points, settings = tuning.vectors.matrix.astype(float), tuning.settings
    synonyms, antonyms, irrelevant = kinds(tuner, row)
    others = points[irrelevant]
    if grouped:
        groups = irrelevant * ceil(sqrt(len(points))) // len(points)
        others = np.array([others[groups == group].mean(axis=0) for group in groups])
    targets = (tuner.vectors.unit([row]).astype(float), points[synonyms], points[antonyms], others)
    power = 2 if settings.distance == "squared" else 1

    def terms(point):
        means = [np.sum(np.linalg.norm(rows - point, axis=1) ** power) / max(len(rows), 1) for rows in targets]
        return np.multiply(means, settings.weights) * [1, 1, -1, 1]

    return terms, points[row]


@BOTH_DISTANCES
def test_forces_and_costs_match_the_equation(tuner, downhill, distance):
    tuning = tuner.run(replace(PAPER, distance=distance, sweeps=3))
    costs = []
    for row in range(len(tuner.vectors)):
        terms, point = own_terms(tuner, tuning, row, grouped=distance == "plain")
        np.testing.assert_allclose(tuner.forces(tuning, row), downhill(terms, point), atol=2e-4)
        costs.append(terms(point))
    np.testing.assert_allclose(tuning.costs[-1], np.mean(costs, axis=0), rtol=1e-4)


def test_plain_groups_point_along_the_exact_gradient(tuner, downhill):
    tuning = tuner.run(replace(PAPER, distance="plain", sweeps=1))
    for row in range(len(tuner.vectors)):
        exact, grouped = downhill(*own_terms(tuner, tuning, row))[3], tuner.forces(tuning, row)[3]
        assert exact @ grouped > 0.95 * np.linalg.norm(exact) * np.linalg.norm(grouped)


@BOTH_DISTANCES
def test_sampling_averages_to_the_exact_gradient(tuner, downhill, distance):
    tuning = tuner.run(replace(PAPER, algorithm="sampling", distance=distance, sweeps=2))
    row = tuner.links.synonyms[0, 0]
    draws = [tuner.forces(replace(tuning, settings=replace(tuning.settings, seed=seed)), row) for seed in range(600)]
    exact = downhill(*own_terms(tuner, tuning, row))
    np.testing.assert_allclose(draws[0][:3], exact[:3], atol=2e-4)
    assert np.linalg.norm(np.mean(draws, axis=0)[3] - exact[3]) < 0.06 * np.linalg.norm(exact[3])


def test_sampling_draws_every_irrelevant_word_and_no_other(tuner):
    irrelevant, block = Irrelevant(tuner.links, len(tuner.vectors)), slice(7, 60)
    random = np.random.default_rng(0)
    drawn = np.array([irrelevant.sample(block, random) for _ in range(800)])
    drawers = np.repeat(range(7, 60), irrelevant.draws[block])
    for row in range(7, 60):
        synonyms, antonyms, expected = kinds(tuner, row)
        assert np.sum(drawers == row) == max(len(synonyms), len(antonyms))
        assert set(drawn[:, drawers == row].ravel()) == (set(expected) if row in drawers else set())


@BOTH_DISTANCES
def test_a_sweep_is_one_step_along_the_forces(tuner, distance):
    before, after = (tuner.run(replace(PAPER, distance=distance, sweeps=sweeps)) for sweeps in (2, 3))
    forces = np.array([tuner.forces(before, row).sum(axis=0) for row in range(len(tuner.vectors))])
    np.testing.assert_allclose(after.vectors.matrix, before.vectors.matrix + PAPER.step * forces, atol=1e-5)


def test_a_step_that_would_overshoot_is_split(tuner):
    stiff = replace(PAPER, alpha=4, beta=10, delta=10)
    coarse, fine = tuner.run(stiff), tuner.run(replace(stiff, step=0.005, sweeps=100))
    assert len(coarse.costs) == 11
    np.testing.assert_allclose(coarse.vectors.matrix, fine.vectors.matrix, atol=0.005)


def test_the_threshold_stops_a_settled_run(tuner):
    totals = tuner.run(replace(PAPER, gamma=1, sweeps=100, threshold=0.01)).costs.sum(axis=1)
    changes = np.abs(np.diff(totals) / totals[:-1])
    assert len(changes) > 2
    assert changes[-1] < 0.01 <= changes[:-1].min()


@pytest.mark.parametrize(("gamma", "unstable"), [(2.4, False), (3, True)])
def test_lone_antonyms_run_away_just_when_the_warning_says(random_case, gamma, unstable):
    tuning = tune(random_case()[0], Lexicon(antonyms=[("w0", "w1")]), replace(PAPER, gamma=gamma, sweeps=200))
    assert tuning.diverged == unstable == any("unstable" in warning for warning in tuning.warnings)


def test_a_diverged_run_keeps_its_last_good_state(tuner):
    tuning = tuner.run(replace(PAPER, gamma=10, step=0.5, sweeps=200), watch=[0])
    assert tuning.diverged
    assert "diverged" in tuning.warnings[-1]
    assert 10 < tuning.vectors.lengths.max() <= 100
    assert np.isfinite(tuning.costs).all()
    np.testing.assert_array_equal(tuning.trail[-1], tuning.rows([0]))


def test_words_that_collapse_to_the_origin_keep_a_direction():
    vectors = Vectors("ab", [[1, 0], [-1, 0]])
    tuning = Tuner(vectors, Lexicon([("a", "b")])).run(replace(PAPER, alpha=0, beta=5, delta=0))
    np.testing.assert_allclose(tuning.vectors.unit([0, 1]), vectors.matrix)


@pytest.mark.parametrize("listed", [2, 45, 60])
def test_words_in_no_pair_move_as_in_a_plain_descent(random_case, listed):
    tuner = Tuner(*random_case(pairs=200, listed=listed))
    originals = points = tuner.vectors.unit(slice(None)).astype(float)
    for _ in range(PAPER.sweeps):
        pulls = [
            [(points[rows] - points[row]).sum(axis=0) / max(len(rows), 1) for rows in kinds(tuner, row)]
            for row in range(len(points))
        ]
        forces = PAPER.alpha * (originals - points) + np.array([PAPER.beta, -PAPER.gamma, PAPER.delta]) @ pulls
        points = points + 2 * PAPER.step * forces
    np.testing.assert_allclose(tuner.run(PAPER).vectors.matrix, points, atol=1e-4)
