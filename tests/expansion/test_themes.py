import numpy as np

from lexcore import Vectors, themes


def test_a_theme_is_named_by_its_words_that_are_most_like_the_seeds():
    random = np.random.default_rng(0)
    matrix = np.c_[np.repeat(np.eye(10), 40, axis=0), np.zeros(400)] + random.normal(scale=0.003, size=(400, 11))
    # Within each of ten themes, the words run along one more dimension, so that a word is most like the next.
    matrix[:, -1] = np.tile(np.linspace(-0.3, 0.3, 40), 10)
    words = [f"w{row}" for row in range(400)]
    vectors = Vectors(words, matrix)
    for seeds, nearest in (words[:3], words[3:12]), (words[37:40], words[28:37]):
        assert len(set(themes(vectors, seeds)[0].words) & set(nearest)) == 5
