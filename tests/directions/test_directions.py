"""Analogies, scales and the association test."""

import io
from itertools import combinations

import numpy as np
import pytest
from scipy.stats import permutation_test, zscore

import lexcore
from lexcore import LexcoreError, Vectors
from lexcore.language.forms import category_rows
from lexcore.language.sums import read_sum

ODD = Vectors(["a", "b", "c", "A", "e-mail", "c++", "new york", "-"], np.random.default_rng(0).normal(size=(8, 5)))


@pytest.mark.parametrize(
    ("question", "terms"),
    [
        ("a - b + c", "+a -b +c"),
        ("a−b+c = ?", "+a -b +c"),
        ("-a + b", "-a +b"),
        ("e-mail-a + c++ - New_York", "+e-mail -a +c++ -new york"),
        ("-", "+-"),
        ("a : b :: c : ?", "+c -a +b"),
        ("a:b::c", "+c -a +b"),
        ("? : a :: b : c", "+a -c +b"),
        ("a : ? :: b : c", "+a -b +c"),
    ],
)
def test_questions_are_read(question, terms):
    assert " ".join("+-"[sign < 0] + word for sign, word in read_sum(ODD, question)) == terms


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("", "Write a sum"),
        ("a + + b", "Write a sum"),
        ("a +", "Write a sum"),
        ("a : b :: c : a", "Write a sum"),
        ("a - emial", "Did you mean “e-mail”"),
        ("a - a", "cancel out"),
        ("a" + " + b" * 20, "at most 20"),
    ],
)
def test_bad_questions_are_refused(question, cause):
    with pytest.raises(LexcoreError, match=cause):
        lexcore.analogy(ODD, question)


def test_analogies_agree_with_gensim(small_vectors):
    found = lexcore.analogy(small_vectors, "man : woman :: father : ?")
    words, scores = zip(
        *lexcore.to_keyed_vectors(small_vectors).most_similar(["father", "woman"], ["man"]), strict=True
    )
    assert found.words == list(words)
    np.testing.assert_allclose(found.scores, scores, atol=1e-5)


def test_the_questions_words_are_left_out_in_any_case_and_the_note_says_who_would_win():
    found = lexcore.analogy(ODD, "a + a + a + b")
    assert set(found.words) == set(ODD.words) - {"a", "A", "b"}
    assert "“a” would win" in found.note


def test_the_parallelogram_has_two_equal_arrows(small_vectors):
    (shape,) = lexcore.parallelograms("father - man + woman", small_vectors)
    first, second = shape.ends - shape.starts
    np.testing.assert_allclose(first, second, atol=1e-5)
    assert np.linalg.norm(first) == pytest.approx((2 - 2 * lexcore.similarity(small_vectors, "father", "man")) ** 0.5)


def test_the_plain_scale_is_the_line_between_the_poles_means(small_vectors):
    unit = {
        word: row / np.linalg.norm(row) for word, row in zip(small_vectors.words, small_vectors.matrix, strict=True)
    }
    expected = zscore([row @ ((unit["good"] + unit["nice"]) / 2 - unit["bad"]) for row in unit.values()])
    np.testing.assert_allclose(lexcore.scale(small_vectors, "good, nice", ["bad"]).scores, expected, atol=1e-4)


def test_tuning_counts_only_where_the_poles_are_opposites(small_vectors, starter_lexicon):
    tuned = lexcore.tune(small_vectors, starter_lexicon).vectors
    opposed, other = (lexcore.scale(small_vectors, *poles, tuned=tuned) for poles in (("good", "bad"), ("dog", "car")))
    worse = small_vectors.words.index("worse")
    assert opposed.tuned_share > 0 and opposed.scores[worse] < -1
    assert other.tuned_share == 0
    np.testing.assert_allclose(other.scores, other.before, atol=1e-5)


@pytest.mark.parametrize(
    ("poles", "cause"), [(("a", []), "each pole"), (("a, b", "b"), "only one pole"), (("a", "emial"), "Did you mean")]
)
def test_bad_poles_are_refused(poles, cause):
    with pytest.raises(LexcoreError, match=cause):
        lexcore.scale(ODD, *poles)


@pytest.mark.parametrize(("size", "tolerance"), [(5, 1e-9), (12, 0.02)])
def test_weat_follows_its_definition(small_vectors, size, tolerance):
    groups, poles = (small_vectors.words[500:][:size], small_vectors.words[600:][:size]), (["she", "her"], ["he"])

    def leaning(word):
        high, low = (np.mean([lexcore.similarity(small_vectors, word, one) for one in pole]) for pole in poles)
        return high - low

    first, second = (np.array(list(map(leaning, group))) for group in groups)
    expected = permutation_test(
        (first, second), lambda x, y, axis: abs(x.mean(axis) - y.mean(axis)), alternative="greater", rng=0
    )
    found = lexcore.association(small_vectors, *groups, *poles)
    assert found.effect_size == pytest.approx((first.mean() - second.mean()) / np.r_[first, second].std(ddof=1), 1e-3)
    assert found.p_value == pytest.approx(expected.pvalue, abs=tolerance)


@pytest.mark.parametrize(("first", "second"), [(1, 1), (1, 6), (6, 1), (2, 5), (4, 4)])
def test_the_p_value_is_the_share_of_splits_with_as_wide_a_gap(small_vectors, first, second):
    words = small_vectors.words[1000 : 1000 + first + second]
    found = lexcore.association(small_vectors, words[:first], words[first:], "good", "bad")
    gaps = [
        abs(found.scores[list(group)].mean() - np.delete(found.scores, group).mean())
        for group in combinations(range(len(words)), first)
    ]
    assert found.p_value == pytest.approx(np.mean(np.array(gaps) >= gaps[0] - 1e-12))


@pytest.mark.parametrize(
    "text",
    ["word,valence\nnull,1.5\nnew york,-2\n", "null 1.5\nnew_york -2", "id;w;m;sd\n1;null;1,5;9\n2;new york;-2;9\n"],
)
def test_ratings_are_read(text):
    ratings = lexcore.load_ratings(io.StringIO(text))
    assert {word.replace("_", " "): rating for word, rating in ratings.items()} == {"null": 1.5, "new york": -2}


def test_a_table_without_numbers_is_refused_as_ratings():
    with pytest.raises(LexcoreError, match="no ratings"):
        lexcore.load_ratings(io.StringIO("a,b\nc,d\n"))


def test_a_word_without_a_rating_is_left_out_and_named():
    readings = []
    ratings = lexcore.load_ratings(io.StringIO("a,1\nb,\nc,3\nd,4\n"), on_reading=readings.append)
    assert ratings == {"a": 1, "c": 3, "d": 4}
    assert "“b”" in " ".join(readings[0].notes)


def test_agreement_leaves_out_the_poles_and_unknown_words():
    scale = lexcore.scale(ODD, "a", "b")
    ratings = dict(zip(ODD.words, (-scale.scores).tolist(), strict=True)) | {"a": 99.0, "unknown": 0.0}
    found = lexcore.agreement(scale, ratings)
    assert found.taus == {"score": pytest.approx(-1)} and len(found.words) == 6
    with pytest.raises(LexcoreError, match="at least 5"):
        lexcore.agreement(scale, {"c": 1})


def test_categories_find_their_rows():
    found = category_rows(ODD, {"some": ["c*", "New York", "unknown"], "none": ["unknown"]})
    assert {name: rows.tolist() for name, rows in found.items()} == {"some": [2, 5, 6]}
