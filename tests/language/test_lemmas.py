import pytest

from lexcore.language.lemmas import lemmas

FORMS = """
    went go, children child, took take, women woman, felt feel, mice mouse, stopped stop, carries carry, hoping hope,
    bigger big, biggest big, darker dark, happier happy, worse bad, better good, leaves leaf, ties tie, patients patient
"""


def lemma(vectors, word):
    return vectors.words[lemmas(vectors, vectors.vocabulary.rows([word]))[0]]


@pytest.mark.parametrize(("form", "expected"), [entry.split() for entry in FORMS.split(",")])
def test_regular_irregular_and_compared_forms(starter_vectors, form, expected):
    assert lemma(starter_vectors, form) == expected


@pytest.mark.parametrize("word", ["news", "teacher", "singer", "herring", "ground", "forest", "corner", "bus"])
def test_lookalikes_are_their_own_lemmas(starter_vectors, word):
    assert lemma(starter_vectors, word) == word
