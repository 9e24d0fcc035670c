from dataclasses import replace

import numpy as np
import pytest

from lexcore import LexcoreError, Tuner, Vectors
from lexcore.compute import silent
from lexcore.data.settings import BASELINES
from lexcore.tuning import close_pairs


def unit(rows):
    return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def test_retrofitting_solves_its_linear_system(tuner):
    original = tuner.vectors.unit(slice(None))
    means = np.eye(len(original))
    for row in np.unique(tuner.links.synonyms):
        partners = tuner.links.partners(row, "synonym")
        means[row] = np.isin(range(len(original)), partners) / len(partners)
    solved = np.linalg.solve(2 * np.eye(len(original)) - means, original)
    np.testing.assert_allclose(tuner.run(BASELINES["retrofitting"]).vectors.matrix, unit(solved), atol=2e-3)


def test_counter_fitting_matches_a_pair_by_pair_loop(tuner):
    original = points = tuner.vectors.unit(slice(None)).astype(float)
    synonyms, antonyms = ({*map(tuple, pairs.tolist())} for pairs in (tuner.links.synonyms, tuner.links.opposites))
    neighbours = {*map(tuple, np.argwhere(np.triu(original @ original.T, 1) > 0.8).tolist())} - antonyms
    assert len(neighbours) > 10
    for _ in range(5):
        cosines, steps = points @ points.T, [[] for _ in points]
        active = [(pair, 1) for pair in synonyms] + [(pair, -1) for pair in antonyms if cosines[pair] > 0]
        active += [((a, b), 1) for a, b in neighbours if cosines[a, b] < original[a] @ original[b] - 1e-6]
        for pair, sign in active:
            for word, other in pair, pair[::-1]:
                steps[word].append(0.1 * sign * (points[other] - cosines[pair] * points[word]))
        points = unit(points + [np.sum(own or [0 * points[0]], axis=0) / max(len(own), 1) for own in steps])
    tuning = tuner.run(replace(BASELINES["counter-fitting"], sweeps=5))
    np.testing.assert_allclose(tuning.vectors.matrix, points, atol=1e-4)


def test_the_search_for_close_pairs_misses_none(starter_vectors):
    vectors = Vectors(starter_vectors.words[:3000], starter_vectors.matrix[:3000])
    points = vectors.unit(slice(None))
    expected = np.argwhere(np.triu(points @ points.T, 1) > 0.8)
    assert len(expected) > 100
    np.testing.assert_array_equal(close_pairs.close_pairs(vectors, 0.8, silent), expected)


def test_a_crowded_table_keeps_a_bounded_number_of_close_pairs(random_case):
    vectors, _ = random_case(words=3000, dimensions=2)
    assert np.bincount(close_pairs.close_pairs(vectors, 0.8, silent)[:, 0]).max() == close_pairs.MOST_NEIGHBOURS


def test_counter_fitting_refuses_a_huge_table(random_case, monkeypatch):
    monkeypatch.setattr(close_pairs, "MOST_WORDS", 59)
    with pytest.raises(LexcoreError, match="at most 59, but there are 60"):
        Tuner(*random_case()).run(BASELINES["counter-fitting"])


def test_the_baselines_have_no_forces_to_show(tuner):
    with pytest.raises(LexcoreError, match="not for retrofitting"):
        tuner.forces(tuner.run(BASELINES["retrofitting"]), 0)
