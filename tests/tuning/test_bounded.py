from dataclasses import replace
from itertools import combinations, product

import numpy as np
import pytest

from lexcore import Lexicon, Vectors
from lexcore.data.settings import PRESETS, Settings
from lexcore.evaluation.damage import Neighbourhoods
from lexcore.tuning.bounded.sphere import unpack
from lexcore.tuning.tuner import tune

FULL = Settings(strength=1)
ANTONYMS = "hot cold,big small,fast slow,rich poor,light dark,love hate,win lose,buy sell,up down,early late"
SYNONYMS = "sofa couch,car auto,begin start,shut close,ill sick,gift present,rock stone,end finish,shop store,cab taxi"


def pairs(text):
    return [tuple(pair.split()) for pair in text.split(",")]


def on_the_sphere(tuning):
    """Where the listed words started, once centred and mapped, and where the sweeps left them."""
    prepared = tuning.state.prepared
    return prepared.network, unpack(prepared.starts).astype(float), unpack(tuning.state.points).astype(float)


def test_forces_and_costs_match_the_equation(tuner, downhill):
    tuning = tuner.run(FULL)
    network, starts, points = on_the_sphere(tuning)
    crowding, costs = 0.08 * 8 / (len(points) + 10 * 8), []
    for place, row in enumerate(network.rows):

        def terms(point, place=place, row=row):
            sums = {
                relation: shares @ np.sum((points[network.places[partners]] - point) ** 2, axis=1)
                for relation, (partners, shares) in tuner.pair_weights(FULL, row).items()
            }
            anchoring = 1.2 * np.sum((starts[place] - point) ** 2)
            pulling, pushing = sums["synonym"] + sums["related"], sums["antonym"] + sums["contrasting"]
            irrelevant = crowding * np.sum((points @ point - points @ starts[place]) ** 2)
            return np.multiply(FULL.weights, [anchoring, pulling, -pushing, irrelevant])

        np.testing.assert_allclose(tuner.forces(tuning, row), downhill(terms, points[place]), atol=2e-3)
        costs.append(terms(points[place]))
    np.testing.assert_allclose(tuning.costs[-1], np.mean(costs, axis=0), atol=2e-3)


def test_a_long_run_ends_where_the_forces_balance(tuner):
    tuning = tuner.run(replace(FULL, sweeps=200))
    network, _, points = on_the_sphere(tuning)
    for row, point in zip(network.rows, points, strict=True):
        total = tuner.forces(tuning, row).sum(axis=0)
        assert np.linalg.norm(total - (total @ point) * point) < 0.05
    assert tuning.costs[-1].sum() < tuning.costs[1].sum() < tuning.costs[0].sum()


def test_only_the_ratios_of_the_weights_matter(tuner):
    single, double = (tuner.run(Settings("bounded", *np.multiply([1, 4, 3, 2], scale))) for scale in (1, 2))
    np.testing.assert_allclose(single.vectors.matrix, double.vectors.matrix, atol=1e-4)


def test_a_larger_alpha_moves_words_less(tuner):
    original = tuner.vectors.unit(slice(None))
    kept = [np.vecdot(tuner.run(Settings(alpha=alpha)).vectors.matrix, original).mean() for alpha in (0, 1, 3, 10)]
    assert kept == sorted(kept)


@pytest.mark.parametrize("sweeps", [5, 6, 7])
def test_two_lone_synonyms_meet_in_the_middle(sweeps):
    tuned = tune(Vectors("abc", np.eye(3)), Lexicon([("a", "b")]), replace(FULL, alpha=0, sweeps=sweeps)).vectors
    np.testing.assert_allclose(tuned.matrix[:2], [[0.5**0.5, 0.5**0.5, 0]] * 2, atol=0.02)


@pytest.mark.parametrize("dimensions", [10, 50, 300])
def test_a_few_pairs_move_clearly_on_random_vectors(dimensions, cosine):
    words = [word for pair in pairs(f"{SYNONYMS},{ANTONYMS}") for word in pair] + [f"w{row}" for row in range(60)]
    vectors = Vectors(words, np.random.default_rng(0).normal(size=(100, dimensions)))
    tuning = tune(vectors, Lexicon(pairs(SYNONYMS), pairs(ANTONYMS)))
    for text, sign in (SYNONYMS, 1), (ANTONYMS, -1):
        for pair in pairs(text):
            # Each pair closes at least a third of the way to a cosine of 1, or of −1.
            assert 1 - sign * cosine(tuning, *pair) < 2 / 3 * (1 - sign * cosine(tuning.at_strength(0), *pair))


def test_twenty_pairs_move_and_the_other_words_stay(starter_vectors, cosine):
    lexicon = Lexicon(pairs(SYNONYMS), pairs(ANTONYMS))
    tuning = tune(starter_vectors, lexicon)
    assert all(cosine(tuning, *pair) > 0.8 for pair in lexicon.synonyms)
    assert all(cosine(tuning, *pair) < 0 for pair in lexicon.antonyms)
    kept = np.vecdot(tuning.vectors.matrix, starter_vectors.unit(slice(None)))
    assert np.delete(kept, starter_vectors.vocabulary.rows(lexicon.words)).mean() > 0.99


@pytest.mark.parametrize("preset", ["balanced", "paper"])
def test_a_toy_in_two_dimensions_sorts_itself_out(preset, cosine):
    hot, cold = ["hot", "warm", "boiling"], ["cold", "cool", "icy"]
    angles = np.deg2rad([96, 72, 132, 84, 112, 48, 205, 222, 262, 278, 318, 335])
    vectors = Vectors([*hot, *cold, *"abcdef"], np.c_[np.cos(angles), np.sin(angles)])
    lexicon = Lexicon([*combinations(hot, 2), *combinations(cold, 2)], product(hot, cold))
    tuning = tune(vectors, lexicon, PRESETS[preset])
    gap = min(cosine(tuning, *pair) for pair in lexicon.synonyms) - max(
        cosine(tuning, *pair) for pair in lexicon.antonyms
    )
    assert gap > 0.3


@pytest.mark.parametrize("preset", ["balanced", "contrast", "paper"])
def test_irrelevant_words_lie_between_synonyms_and_antonyms(starter_tuner, preset):
    tuning, find = starter_tuner.run(PRESETS[preset]), starter_tuner.vectors.vocabulary.rows
    for row in find(["important", "increase", "similar"]):
        groups = [starter_tuner.links.partners(row, relation) for relation in ("synonym", "antonym")]
        near, far, between = (
            np.linalg.norm(tuning.rows(rows) - tuning.rows([row]), axis=1)
            for rows in (*groups, find(["tiger", "bear", "pear", "apple"]))
        )
        assert near.mean() < between.min() <= between.max() < far.mean()


def test_the_gentle_preset_keeps_most_neighbours(starter_tuner):
    neighbourhoods = Neighbourhoods(starter_tuner.vectors.matrix, starter_tuner.links.opposites, 500)
    assert neighbourhoods.change(starter_tuner.run(PRESETS["gentle"]).vectors.matrix).lost < 0.45
    assert neighbourhoods.change(starter_tuner.run().vectors.matrix).lost < 0.6


def test_lone_pairs_in_a_large_lexicon_still_move(starter_tuner):
    links, tuning = starter_tuner.links, starter_tuner.run()
    partner_counts = np.bincount(np.concatenate(list(links.relations.values())).ravel())

    def lone_cosines(run, rows):
        return np.vecdot(*map(run.rows, rows[(partner_counts[rows] == 1).all(axis=1)].T))

    assert np.all(lone_cosines(tuning, links.synonyms) > lone_cosines(tuning.at_strength(0), links.synonyms))
    assert np.median(lone_cosines(tuning, links.antonyms)) < 0


def test_words_that_the_lexicon_never_mentions_benefit(starter_tuner):
    vectors, links = starter_tuner.vectors, starter_tuner.links
    hidden = np.isin(range(len(vectors)), np.unique(links.antonyms)[::30])
    reduced = Lexicon.from_ids(vectors.words, *(rows[~hidden[rows].any(axis=1)] for rows in links.relations.values()))
    tested = [rows[hidden[rows].any(axis=1)].T for rows in (links.synonyms, links.antonyms)]

    def synonyms_nearer(tuning):
        near, far = (np.vecdot(*map(tuning.rows, ends)) for ends in tested)
        return np.mean(near[:, None] > far)

    tuning = tune(vectors, reduced)
    assert synonyms_nearer(tuning.at_strength(0)) < 0.7
    assert synonyms_nearer(tuning) > 0.85
