import numpy as np
import pytest

import lexcore
from lexcore import Lexicon, Vectors, Workspace
from lexcore.inspection.contrast import measure_contrast
from lexcore.inspection.examples import PAPER_WORDS, example_row
from lexcore.inspection.movement import marked_neighbours, moved_most
from lexcore.inspection.word_map import choose_words, word_map
from lexcore.language.audit import audit
from lexcore.language.matching import link
from lexcore.lesson import toy
from lexcore.lesson.drift import irrelevant_drift
from lexcore.ui.widgets.examples import PAPER_IRRELEVANT

WORDS = ["hot", "warm", "cold", "icy", "table", "chair", "pear"]
VECTORS = Vectors(WORDS, np.random.default_rng(0).normal(size=(7, 5)))
LEXICON = Lexicon(
    [("Hot", "warm"), ("cold", "icy"), ("hot", "torrid"), ("torrid", "warm")], [("hot", "cold"), ("hot", "icy")]
)
LINKS = link(VECTORS.vocabulary, LEXICON)
WORKSPACE = Workspace("seven", VECTORS, {"file": LEXICON})


def apart(first, second):
    a, b = VECTORS[first], VECTORS[second]
    return 1 - a @ b / np.linalg.norm(a) / np.linalg.norm(b)


def test_the_papers_words_end_in_the_papers_order(starter_vectors, starter_lexicon):
    tuner = lexcore.Tuner(starter_vectors, starter_lexicon)
    tuning, rows = tuner.run(), starter_vectors.vocabulary.rows
    for row in rows(PAPER_WORDS).tolist():
        means = word_map(tuning, [row], PAPER_IRRELEVANT).means()
        assert means["antonym"][0] < means["irrelevant"][0]
        assert means["synonym"][1] < means["irrelevant"][1] < means["antonym"][1]


def test_sampled_irrelevant_words_are_never_listed_ones():
    chosen = choose_words(VECTORS, LINKS, [0], most=1)
    assert {chosen.words[at] for at in chosen.having("irrelevant")} == {"table", "chair", "pear"}
    assert [chosen.words[at] for at in chosen.having("antonym")] == [
        min("cold", "icy", key=lambda word: apart("hot", word))
    ]


def test_figure_3_margins_match_brute_force():
    entries = {"hot": ({"warm"}, {"cold", "icy"}), "cold": ({"icy"}, {"hot"}), "icy": ({"cold"}, {"hot"})}
    expected = [
        np.mean([apart(word, other) for other in antonyms])
        - np.mean([apart(word, other) for other in set(WORDS) - synonyms - antonyms - {word}])
        for word, (synonyms, antonyms) in entries.items()
    ]
    assert measure_contrast(VECTORS, LINKS).margins == pytest.approx(expected, abs=1e-5)


def test_neighbours_carry_their_relation():
    marked = {near.word: near.relation for near in marked_neighbours(VECTORS, LINKS, 0)}
    assert (marked["warm"], marked["icy"], marked["pear"]) == ("synonym", "antonym", "unlisted")


def test_the_word_that_was_turned_round_moved_most():
    after = VECTORS.with_matrix(VECTORS.matrix * np.where(np.arange(7) == 4, -1, 2)[:, None])
    assert moved_most(VECTORS, after, top=1) == [("table", pytest.approx(2))]


def test_audit_counts_coverage_missing_words_and_loose_matches():
    found = audit(VECTORS, LEXICON, LINKS)
    assert (found.coverage, found.reach) == pytest.approx((4 / 6, 4 / 7))
    assert found.missing == [{"word": "torrid", "pairs": 2}]
    assert "Hot = hot" in found.notes[0]


def test_the_example_word_has_both_kinds_of_entry():
    assert WORDS[example_row(VECTORS, LINKS)] == "hot"


def test_the_toy_starts_mixed_up_and_ends_sorted():
    def nearest_to_hot(sweeps):
        points = toy.toy_after(sweeps).points
        return [toy.ROLES[at] for at in np.argsort(np.linalg.norm(points - points[0], axis=1))[1:3]]

    assert "antonym" in nearest_to_hot(0)
    assert nearest_to_hot(toy.SETTINGS.sweeps) == ["synonym", "synonym"]


def test_only_the_papers_model_runs_away_and_only_past_the_tipping_point():
    wild, calm = toy.longest_vectors(gamma=3), toy.longest_vectors(gamma=2)
    assert wild["paper"].max() > 10
    assert calm["paper"].max() < 1.01
    assert wild["bounded"] == pytest.approx(1, abs=1e-3)


def test_delta_shrinks_the_papers_space_and_steadies_the_bounded_one(starter_vectors, starter_lexicon):
    tuner = lexcore.Tuner(starter_vectors, starter_lexicon)
    weak, strong = irrelevant_drift(tuner, 0), irrelevant_drift(tuner, 10)
    assert np.median(strong.after["paper"]) < np.median(weak.after["paper"]) / 2
    assert np.std(strong.after["bounded"] - strong.before) < np.std(weak.after["bounded"] - weak.before)
