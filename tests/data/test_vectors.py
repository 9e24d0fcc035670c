import unicodedata

import numpy as np
import pytest

from lexcore import LexcoreError, Vectors
from lexcore.data import Vocabulary


def test_later_changes_to_the_callers_matrix_do_not_show():
    matrix = np.eye(2, dtype=np.float32)
    vectors = Vectors(["a", "b"], matrix)
    matrix[0, 0] = 5
    assert vectors.matrix[0, 0] == 1
    assert not vectors.matrix.flags.writeable


def test_unusable_rows_are_dropped_and_named():
    vectors = Vectors(["a", "nil", "a", "bad", "b"], [[1, 2], [0, 0], [3, 4], [np.nan, 1], [5, 6]])
    assert list(vectors) == ["a", "b"]
    assert vectors.matrix.tolist() == [[1, 2], [5, 6]]
    assert all(f"“{word}”" in " ".join(vectors.notes) for word in ("a", "nil", "bad"))


@pytest.mark.parametrize(
    ("words", "matrix"),
    [([], []), (["a"], [1, 2]), (["a"], [[1], [2]]), ([1], [[1]]), (["a"], [["x"]]), (["a"], [[0, 0]])],
)
def test_malformed_tables_are_refused(words, matrix):
    with pytest.raises(LexcoreError):
        Vectors(words, matrix)


def test_fingerprint_sees_a_single_value_in_a_large_table():
    matrix = np.ones((10_000, 60), dtype=np.float32)
    words = [str(i) for i in range(len(matrix))]
    before = Vectors(words, matrix).fingerprint
    assert Vectors(words, matrix).fingerprint == before
    matrix[7001, 13] = 2
    assert Vectors(words, matrix).fingerprint != before


@pytest.mark.parametrize(
    ("table", "asked", "rows"),
    [
        (["hot", "Paris"], ["HOT", "paris", "warm"], [0, 1, -1]),
        (["ice_cream", "new moon"], ["ice cream", "New_Moon"], [0, 1]),
        (["café"], [unicodedata.normalize("NFD", "café")], [0]),
        (["en_hot", "en_cold", "en_warm"], ["cold", "Hot"], [1, 0]),
        (["hot", "cold"], ["en_hot", "en_cold"], [0, 1]),
        (["en_hot", "en_cold", "en_gift"], ["de_gift", "de_kalt"], [-1, -1]),
        (["Polish", "polish"], ["Polish", "polish", "POLISH"], [0, 1, 1]),
        (["Paris", "PARIS"], ["paris"], [-1]),
        (["in_law", "law", "hot"], ["law"], [1]),
    ],
)
def test_words_match_across_spellings_where_one_row_fits(table, asked, rows):
    assert Vocabulary(table).rows(asked).tolist() == rows


def test_a_typed_word_takes_the_earliest_of_several_spellings():
    assert Vocabulary(["Paris", "PARIS"]).find(" paris ") == 0


@pytest.mark.parametrize(
    "tagged", [("hot_ADJ", "sun_VERB", "sun_NOUN"), ("hot|ADJ", "sun|VERB", "sun|NOUN"), ("hot-j", "sun-v", "sun-n")]
)
def test_words_match_across_a_part_of_speech(tagged):
    assert Vocabulary(tagged).rows(["hot", "sun", "moon"]).tolist() == [0, 1, -1]
    assert Vocabulary(tagged).rows(["hot-a", "sun-n", "hot-n"]).tolist() == [0, 2, -1]
    assert Vocabulary(["sun", "hot"]).rows(tagged).tolist() == [1, 0, 0]


def test_a_few_words_that_look_tagged_stay_whole():
    assert Vocabulary(["vitamin_A", "plan_B", "sun"]).rows(["vitamin"]).tolist() == [-1]
