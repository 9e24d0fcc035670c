"""Each method against a worked example or brute force."""

import numpy as np
import pytest

import lexcore
from lexcore.compute import unit_rows
from lexcore.expansion import shortlist
from lexcore.expansion.expander import expand
from lexcore.expansion.profiles import Profiles
from lexcore.expansion.ranker import METHODS, Ranker
from lexcore.expansion.result import Query
from lexcore.expansion.subspace import shares_features
from lexcore.expansion.whitening import WhiteRows, whitening_of
from lexcore.resources.starter import starter_groups

CITIES = ["guangzhou", "shenzhen", "tianjin", "hangzhou", "chengdu", "wuhan", "chongqing", "xian", "dalian"]


def best(scores, barred, top):
    return [row for row in np.argsort(-scores).tolist() if row not in barred][:top]


def test_cosine_ranks_by_the_mean_of_unit_vectors(random_table):
    vectors = random_table(200)
    unit = unit_rows(vectors.matrix)
    scores = unit @ unit_rows(unit[:3].mean(axis=0))
    found = expand(vectors, "w0 w1 w2", "cosine")
    assert found.rows.tolist() == best(scores, range(3), 10)
    assert found.scores == pytest.approx(scores[found.rows], abs=1e-6)


def test_averaged_counts_zero_for_a_list_that_lacks_the_word(random_table):
    vectors = random_table(300)
    unit, scores = unit_rows(vectors.matrix), np.zeros(300)
    for own in unit[:3] @ unit.T:
        listed = best(own, range(3), 40)
        scores[listed] += own[listed] / 3
    found = expand(vectors, "w0 w1 w2", "averaged")
    assert found.rows.tolist() == best(scores, range(3), 10)
    assert found.scores == pytest.approx(scores[found.rows], abs=1e-6)


def test_paper_follows_the_published_steps(random_table):
    vectors = random_table(200)
    unit = unit_rows(vectors.matrix)
    kept = np.argsort(unit[:3].var(axis=0) - unit.var(axis=0))[:5]
    scores = unit_rows(unit[:, kept]) @ unit_rows(unit[:3, kept].mean(axis=0))
    found = expand(vectors, "w0 w1 w2", "paper", dimensions=5, negatives=200)
    assert found.subspace.dimensions.tolist() == kept.tolist()
    assert found.subspace.negative_variance == pytest.approx(unit.var(axis=0), abs=1e-6)
    assert found.rows.tolist() == best(scores, range(3), 10)
    assert found.scores == pytest.approx(scores[found.rows], abs=1e-6)


def test_negative_samples_follow_the_random_seed(random_table):
    vectors = random_table(200)
    drawn = [expand(vectors, "w0 w1", "paper", negatives=5, seed=seed).subspace for seed in (1, 1, 2)]
    first, again, other = (subspace.negative_variance.tolist() for subspace in drawn)
    assert first == again != other


def test_the_papers_filter_is_the_same_as_filtering_first(starter_vectors):
    seeds = starter_vectors.vocabulary.rows(["acquire", "win", "gain"])
    profiles = Profiles(starter_vectors, lexcore.starter_priors())
    everything = expand(starter_vectors, "acquire win gain", "paper", top=5000, priors=None)
    passing = everything.rows[shares_features(profiles, everything.rows, profiles.shared(seeds))]
    found = expand(starter_vectors, "acquire win gain", "paper", top=100)
    assert found.rows.tolist() == passing[:100].tolist()
    assert "gaining" in everything.words[:10] and "gaining" not in found.words


def test_white_rows_match_whitening_the_rows_themselves(random_table):
    vectors = random_table(500, 40)
    whitening, rows = whitening_of(vectors), np.arange(0, 500, 7)
    damping = whitening.damping
    white = unit_rows((vectors.unit(rows) - damping.centre) @ (np.eye(40) - damping.axes.T @ damping.axes))
    lazy, weights = WhiteRows(vectors, whitening, rows), np.linspace(0, 1, len(rows))
    assert lazy.units() == pytest.approx(white, abs=1e-5)
    assert lazy.cosines(white[:2]) == pytest.approx(white[:2] @ white.T, abs=1e-5)
    assert lazy.blend(weights) == pytest.approx(weights @ white, abs=1e-4)


def test_the_sketch_finds_what_an_exact_pass_finds(starter_vectors, monkeypatch):
    queries = [group[:3] for group in starter_groups().groups[:40]]
    sketched = [expand(starter_vectors, seeds).words for seeds in queries]
    monkeypatch.setattr(shortlist, "LEAST_SAVING", np.inf)
    exact = [expand(starter_vectors, seeds).words for seeds in queries]
    assert np.mean([len({*one} & {*other}) for one, other in zip(sketched, exact, strict=True)]) > 9.3
    assert all({*other[:3]} <= {*one} for one, other in zip(sketched, exact, strict=True))


@pytest.mark.parametrize("dimensions", [2, 8, 25])
def test_few_dimensions_do_not_mislead_the_sketch(random_table, dimensions):
    vectors = random_table(30_000, dimensions)
    for row in range(5):
        seeds = np.array([row])
        bearing = shortlist.WhitenedSeeds(vectors, seeds)
        exact = bearing.white(slice(None)).cosines(bearing.direction)
        found = shortlist.shortlist([bearing], seeds, 300)
        assert found.cosines[0][:10] == pytest.approx(np.sort(exact)[::-1][1:11], abs=1e-5)


@pytest.mark.parametrize("method", METHODS)
def test_a_batch_gives_the_same_lists_as_single_queries(random_table, method):
    vectors = random_table(400)
    queries = [Query(np.array([row, row + 1]), np.array([row + 2])) for row in range(6)]
    for query, ranking in zip(queries, Ranker(vectors).rank(method, queries, 10), strict=True):
        seeds, rejected = ([vectors.words[row] for row in rows] for rows in (query.seeds, query.rejected))
        assert ranking.rows.tolist() == expand(vectors, seeds, method, rejected=rejected).rows.tolist()


@pytest.mark.parametrize("method", ["focused", "paper"])
def test_chinese_cities_give_chinese_cities(starter_vectors, subset, method):
    uploaded = subset(sorted([*starter_vectors.words[:1500], "beijing", "shanghai", "nanjing", *CITIES]))
    for vectors, least in ((starter_vectors, 5), (uploaded, 8)):
        assert len({*expand(vectors, "beijing, shanghai, nanjing", method).words} & {*CITIES}) >= least


def test_focused_follows_the_form_of_the_seeds(starter_vectors):
    assert {"cars", "automobiles"} <= {*expand(starter_vectors, "car automobile", "cosine").words}
    assert not {"cars", "automobiles", "vehicles"} & {*expand(starter_vectors, "car automobile").words}
    assert all(word.endswith("s") for word in expand(starter_vectors, "apples pears").words)


def test_rejected_words_push_their_like_down(starter_vectors):
    def fruit(words):
        return len({*words} & {"peach", "pear", "raspberry", "strawberry", "cherry", "blueberry", "plum", "mango"})

    rejected = ["iphone", "ipad", "android"]
    dropped = [word for word in expand(starter_vectors, "apple blackberry", top=13).words if word not in rejected]
    found = expand(starter_vectors, "apple blackberry", rejected=rejected)
    assert fruit(found.words) > fruit(dropped[:10])
    assert "rejected words" in found.parts


def test_paper_keeps_the_dimension_that_tells_a_rejected_word_apart():
    rows = [[1, 1, 1], [1.1, 1, 0.9], [1, 1, -1], [-1, 0, 0], [0, -1, 0], [0, 1, 0.1], [1, 0, 0]]
    vectors = lexcore.Vectors("abcdefg", rows)
    assert expand(vectors, "a b", "paper", dimensions=1).subspace.dimensions.tolist() != [2]
    assert expand(vectors, "a b", "paper", dimensions=1, rejected="c").subspace.dimensions.tolist() == [2]


@pytest.mark.parametrize(("shared", "strength"), [(3, 6), (10, 4), (30, 2), (100, 1)])
def test_words_that_share_a_few_dimensions_are_found_in_a_large_table(shared, strength):
    rows = np.random.default_rng(0).standard_normal((20_000, 300), dtype=np.float32)
    rows[:13, :shared] += strength
    found = expand(lexcore.Vectors(map(str, range(len(rows))), rows), "0 1 2")
    assert sorted(found.rows) == list(range(3, 13))
