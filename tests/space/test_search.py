import numpy as np
import pytest

from lexcore.space.search import best_rows, nearest_rows


@pytest.mark.parametrize("top", [0, 1, 7, 60])
def test_many_queries_and_one_agree_with_a_full_sort(top):
    random = np.random.default_rng(0)
    queries = random.normal(size=(450, 9))
    matrix = random.normal(size=(130, 9))
    lengths = np.linalg.norm(matrix, axis=1)
    scores = queries @ matrix.T / lengths
    barred = np.c_[np.arange(450), scores.argmax(axis=1)]
    expected = np.argsort(-scores, axis=1)[:, 1 : top + 1]

    rows, products = nearest_rows(queries, matrix, top, lengths=lengths, barred=barred)
    np.testing.assert_array_equal(rows, expected)
    np.testing.assert_allclose(products, np.take_along_axis(scores, expected, axis=1))
    np.testing.assert_array_equal(best_rows(scores[0], top, exclude=[barred[0, 1]]), expected[0])


def test_a_small_table_gives_all_of_its_rows_and_ties_keep_their_order():
    rows, _ = nearest_rows(np.ones((1, 1)), np.array([[1.0], [2.0], [2.0]]), top=5)
    assert rows.tolist() == [[1, 2, 0]]
