import numpy as np

from lexcore import Vectors, themes


def test_a_theme_is_named_by_the_members_most_like_the_seeds():
    random = np.random.default_rng(0)
    matrix = random.normal(scale=0.1, size=(400, 10)) + np.repeat(np.eye(10), 40, axis=0)
    # The seeds and five more of the first theme's words lean one way, which makes them its weakest members.
    matrix[:8, 1] += 0.6
    words = [f"w{row}" for row in range(400)]
    assert set(themes(Vectors(words, matrix), words[:3])[0].words) == set(words[3:8])
