import numpy as np
import pytest

from lexcore import Lexicon, Vectors
from lexcore.language.lemmas import lemmas
from lexcore.tuning.tuner import tune


def lemmas_found(vectors, listed):
    found = zip(vectors.words, lemmas(vectors, np.arange(len(vectors))), strict=True)
    return {form: lemma for form, row in found if (lemma := vectors.words[row]) in listed and lemma != form}


def test_likes_and_dislikes_come_apart(starter_tuner, cosine):
    tuning = starter_tuner.run()
    assert cosine(tuning.at_strength(0), "likes", "dislikes") > 0.45
    assert cosine(tuning, "likes", "dislikes") < 0.1


def test_forms_find_their_lemma_and_lookalikes_do_not(starter_vectors):
    found = lemmas_found(starter_vectors, ["stop", "carry", "hope", "hop", "box", "new", "her", "wick"])
    expected = {"stopped": "stop", "carries": "carry", "carried": "carry", "hoping": "hope", "boxes": "box"}
    assert expected.items() <= found.items()
    assert not {"news", "herring", "wicked"} & set(found)


@pytest.mark.parametrize("lean", [0, 2])
def test_chance_endings_in_another_language_do_no_harm(lean):
    # French: mais is no form of mai, nor fils of fil, but chats is one of chat. With a lean, all cosines are near .8.
    words = ["mai", "mais", "fil", "fils", "cour", "cours", "chat", "chats", *(f"mot{row}" for row in range(300))]
    matrix = np.random.default_rng(0).normal(size=(len(words), 100)) + lean
    matrix[7] = 0.8 * matrix[6] + 0.2 * matrix[7]
    lexicon = Lexicon(antonyms=[("mai", "fil"), ("cour", "chat")])
    assert lemmas_found(Vectors(words, matrix), lexicon.words) == {"chats": "chat"}

    disguised = [f"{word}_" if word in ("mais", "fils", "cours") else word for word in words]
    with_endings, without = (tune(Vectors(names, matrix), lexicon).vectors.matrix for names in (words, disguised))
    np.testing.assert_array_equal(with_endings, without)
