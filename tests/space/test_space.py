import numpy as np
import pytest
from sklearn.decomposition import PCA

from lexcore import Vectors, similarity
from lexcore.space.neighbours import neighbours
from lexcore.space.projection import project
from lexcore.space.search import best_rows


def test_projection_matches_scikit_learn_up_to_sign():
    before, after = np.random.default_rng(0).normal(size=(2, 9, 20))
    ours, theirs = project(before, after, axes=3), PCA(3).fit(np.vstack([before, after]))
    assert ours.explained == pytest.approx(theirs.explained_variance_ratio_)
    assert np.abs(ours.points[1]) == pytest.approx(np.abs(theirs.transform(after)))
    assert ours.place(after) == pytest.approx(ours.points[1])


def test_many_points_get_the_axes_of_a_plain_singular_value_decomposition():
    points = np.random.default_rng(0).normal(size=(3000, 8)) * np.arange(1, 9) + 5
    left, singular, _ = np.linalg.svd(points - points.mean(axis=0), full_matrices=False)
    projection = project(points)
    assert np.abs(projection.points[0]) == pytest.approx(np.abs(left * singular)[:, :2])
    assert projection.explained == pytest.approx(singular[:2] ** 2 / np.sum(singular**2))


def test_axes_that_the_data_lack_are_zero():
    projection = project(np.array([[0.0, 0.0], [1.0, 1.0]]), axes=3)
    assert projection.explained == pytest.approx([1, 0, 0])
    assert projection.points[0][:, 1:] == pytest.approx(0)


def test_neighbours_are_by_cosine_and_leave_the_word_out():
    vectors = Vectors("abcd", [[1, 0], [50, 50], [0.1, 0.01], [-1, 0]])
    found = neighbours(vectors, "a", top=9)
    assert found.words == ["c", "b", "d"]
    assert found.scores[1:] == pytest.approx([0.5**0.5, -1])
    assert similarity(vectors, "A", "b") == pytest.approx(0.5**0.5)


def test_best_rows_never_takes_a_barred_score():
    assert best_rows(np.array([1, -np.inf, 3, 3]), top=4, exclude=[0]).tolist() == [2, 3]
