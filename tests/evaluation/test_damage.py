import numpy as np

from lexcore import Lexicon, Vectors, tune
from lexcore.evaluation.damage import Neighbourhoods, measure_damage


def test_a_large_table_is_judged_among_its_first_words_and_never_built_whole(monkeypatch):
    monkeypatch.setattr("lexcore.evaluation.damage.SEARCHED", 300)
    random, words = np.random.default_rng(0), [f"w{row}" for row in range(900)]
    lexicon = Lexicon.from_ids(words, *random.integers(900, size=(3, 600, 2)))
    tuning = tune(Vectors(words, random.normal(size=(900, 16))), lexicon)
    damage = measure_damage(tuning, words=50)
    assert "vectors" not in vars(tuning)

    opposites = np.array([pair for pair in tuning.tuner.links.opposites if max(pair) < 300])
    expected = Neighbourhoods(tuning.original.matrix[:300], opposites, 50).change(tuning.vectors.matrix[:300])
    assert 0 < damage.lost == expected.lost
