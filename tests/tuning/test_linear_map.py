import numpy as np
import pytest
from scipy.linalg import eigh

import lexcore
from lexcore import Lexicon, Vectors
from lexcore.compute import unit_rows
from lexcore.language.matching import link
from lexcore.tuning.bounded.centring import Centring
from lexcore.tuning.bounded.linear_map import FORMS_WEIGHT, POWER, PRIOR_PAIRS, LinearMap


def test_the_map_gives_the_cosines_of_the_generalised_eigenproblem_without_a_turn(random_case):
    vectors, lexicon = random_case(pairs=400)
    links, unit = link(vectors.vocabulary, lexicon), vectors.unit(slice(None))

    def scatter(*lists):
        differences = np.subtract(*unit[np.concatenate(lists).T])
        summed, trust = differences.T @ differences, len(differences) / (len(differences) + PRIOR_PAIRS)
        return trust * 8 * summed / summed.trace() + (1 - trust) * np.eye(8)

    within = (scatter(links.synonyms, links.related) + FORMS_WEIGHT * np.eye(8)) / (1 + FORMS_WEIGHT)
    values, axes = eigh(scatter(links.antonyms, links.contrasting), within)
    left, _, right = np.linalg.svd(projection := axes * values**POWER)
    mapped = LinearMap(vectors, Centring(vectors), links, reach=1)(unit)
    np.testing.assert_allclose(mapped, unit_rows(unit @ projection @ (left @ right).T), atol=1e-4)


def test_a_very_wide_table_is_tuned_and_expanded_within_its_own_span():
    words = [f"w{row}" for row in range(50)]
    vectors = Vectors(words, np.random.default_rng(0).normal(size=(50, 65_536)))
    lexicon = Lexicon([("w0", "w1")], [("w0", "w2")])
    tuned = lexcore.tune(vectors, lexicon).vectors
    assert lexcore.similarity(tuned, "w0", "w1") > 0.5 > -0.3 > lexcore.similarity(tuned, "w0", "w2")
    assert lexcore.expand(vectors, "w0", tuned=tuned).words[0] == "w1"
    assert lexcore.themes(vectors, "w0 w1 w3") == []
    assert lexcore.evaluate(vectors, lexicon).damage.lost == pytest.approx(0, abs=0.5)
