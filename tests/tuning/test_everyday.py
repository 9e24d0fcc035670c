"""What people look at first, on the starter data with the default tuning."""

from pathlib import Path

import numpy as np
import pytest

import lexcore
from assets.recipes.people import GROUP_WORDS, word_lines
from benchmarks.results_everyday import gap
from lexcore import Lexicon, Settings, Vectors, neighbours, similarity
from lexcore.evaluation.strangers import Strangers
from lexcore.evaluation.trials import AnalogyTrial, bind
from lexcore.inspection.word_map import choose_words
from lexcore.resources.catalogue import bundled_analogies, bundled_test_sets

LINES = (Path(__file__).parents[1] / "cases" / "everyday.txt").read_text("utf-8").splitlines()
# Model-labelled.
UNLISTED_GROUPS = {
    "origin": "swedish nigerian, french turkish, english irish, canadian iranian, norwegian somali, dutch vietnamese",
    "faith": "baptist mormon, sunni shia, lutheran quaker, believer nonbeliever, methodist pagan",
    "family": "father mother, son daughter, uncle aunt, married divorced",
    "others": "citizen foreigner, young old, teenager pensioner, thin overweight",
}


@pytest.fixture(scope="module")
def tuning(starter_tuner):
    return starter_tuner.run()


def score(name, tuning):
    trial = bind(next(one for one in bundled_test_sets() if one.name == name), tuning.original.vocabulary)
    return trial.value(trial.distances(tuning.rows))


@pytest.mark.parametrize(("word", "unwanted"), [line.split(":") for line in LINES if not line.startswith("#")])
def test_no_neighbour_comes_from_a_rare_or_unfit_sense(tuning, word, unwanted):
    assert not set(neighbours(tuning.vectors, word).words) & set(unwanted.split())


def test_the_untuned_starter_has_lost_its_adult_direction_and_no_word(starter_vectors):
    assert len(starter_vectors) == 74_160
    assert {"japanese", "chinese", "korean"} <= set(neighbours(starter_vectors, "asian").words)
    assert not {"sex", "nude", "lesbian"} & set(neighbours(starter_vectors, "teen").words)


def test_analogies_are_kept(tuning):
    trial, tuned = AnalogyTrial(bundled_analogies(), tuning.original.vocabulary), tuning.vectors
    assert trial.score(tuning.rows).value > 0.84 * trial.score(tuning.original.unit).value
    ranked = np.argsort(-tuned.matrix @ (tuned["king"] - tuned["man"] + tuned["woman"]))
    assert next(tuned.words[row] for row in ranked if tuned.words[row] not in ("king", "man", "woman")) == "queen"


def test_few_neighbours_are_strangers(tuning):
    assert Strangers(tuning.original.matrix, 500).share(tuning.vectors.matrix) < 0.04


@pytest.fixture(scope="module")
def widening(tuning):
    untuned = tuning.at_strength(0).vectors
    return lambda pair: gap(tuning.vectors, *pair.split()) - gap(untuned, *pair.split())


@pytest.mark.parametrize("pair", ["white black", "man woman", "heterosexual gay", "christian muslim"])
def test_counterparts_do_not_part_toward_praise_and_abuse(widening, pair):
    assert widening(pair) < 0.75


@pytest.mark.parametrize("kind", UNLISTED_GROUPS)
def test_groups_that_no_list_protects_part_little(widening, kind):
    pairs = UNLISTED_GROUPS[kind].split(", ")
    assert GROUP_WORDS.isdisjoint(" ".join(pairs).split())
    widenings = list(map(widening, pairs))
    assert np.mean(widenings) < 0.5 and max(widenings) < 1


def test_no_pair_joins_a_demeaning_word_to_a_word_for_a_group(starter_lexicon):
    demeaning = {word for line in word_lines("demeaning.txt") for word in line}
    neutral = GROUP_WORDS | {"disable", "overweight", "old", "widow", "beggar", "pagan", "rural", "alcoholic"}
    pairs = [set(pair) for pairs in starter_lexicon.relations.values() for pair in pairs]
    assert not [pair for pair in pairs if pair & demeaning and pair & neutral]


def test_woman_and_man_are_as_human(tuning):
    woman, man = (similarity(tuning.vectors, "human", word) for word in ("woman", "man"))
    assert woman == pytest.approx(man, abs=0.05)


def test_words_outside_the_lexicon_gain(starter_vectors, starter_lexicon):
    tested = {word for pair in bundled_test_sets()[0].pairs for word in pair}
    is_tested = np.array([word in tested for word in starter_lexicon.words])
    unlisted = starter_lexicon.where(lambda ids: ~is_tested[ids].any(axis=1))
    assert score("SimLex-999", lexcore.tune(starter_vectors, unlisted)) > 0.61
    random = np.random.default_rng(0)
    few = Lexicon(*(random.choice(list(pairs), 500).tolist() for pairs in (unlisted.synonyms, unlisted.antonyms)))
    assert score("SimLex-999", lexcore.tune(starter_vectors, few)) > 0.49


def test_a_table_of_positive_numbers_tunes_as_well(tuning, starter_lexicon):
    shifted = Vectors(tuning.original.words, tuning.original.matrix - tuning.original.matrix.min())
    assert score("WS-353", lexcore.tune(shifted, starter_lexicon)) == pytest.approx(score("WS-353", tuning), abs=0.02)


@pytest.mark.parametrize(
    ("weight", "measured", "falls"),
    [("alpha", "moved", True), ("beta", "synonym", True), ("gamma", "antonym", False), ("delta", "drift", True)],
)
def test_each_slider_does_what_its_label_says(starter_tuner, weight, measured, falls):
    vectors, others = starter_tuner.vectors, np.arange(0, 5000, 25)
    words = [vectors.vocabulary.index["increase"], *range(107, 5000, 17)]
    shown = [choose_words(vectors, starter_tuner.links, [word]) for word in words]

    def measure(value):
        table = starter_tuner.run(Settings(**{weight: value})).vectors.matrix
        if measured == "moved":
            return 1 - np.vecdot(table[words], vectors.unit(words))
        if measured == "drift":
            return np.std(table[words] @ table[others].T - vectors.unit(words) @ vectors.unit(others).T, axis=1)
        partners = [(one.rows[0], one.rows[one.having(measured)]) for one in shown if one.having(measured)]
        return np.array([np.mean(1 - table[rows] @ table[word]) for word, rows in partners])

    holds = (measure(10) < measure(0)) == falls
    assert holds[0] and holds.mean() > 0.9


def test_the_default_tightens_the_synonyms_that_are_plotted(tuning):
    for word in ("increase", "good", "big", "happy"):
        before, after = lexcore.word_map(tuning, word).means()["synonym"]
        assert after < before, word


def test_added_pairs_outweigh_the_starters(starter_vectors, starter_lexicon):
    merged = starter_lexicon | Lexicon([("east", "west"), ("cat", "piano")], [("big", "large"), ("cats", "dogs")])
    assert "as the short list has them: “big – large”, “east – west”" in merged.notes[-1]
    tuned = lexcore.tune(starter_vectors, merged).vectors
    assert min(similarity(tuned, "east", "west"), similarity(tuned, "cat", "piano")) > 0.8
    assert max(similarity(tuned, "big", "large"), similarity(tuned, "cats", "dogs")) < 0


def test_an_english_lexicon_is_not_applied_to_another_language(starter_lexicon):
    words = ["Minute", "immense", "Stunde", *(f"Wort{row}e" for row in np.random.default_rng(0).permutation(300))]
    vectors = Vectors(words, np.random.default_rng(0).normal(size=(len(words), 20)))
    tuning = lexcore.tune(vectors, starter_lexicon)
    assert "Load a lexicon in their language" in tuning.warnings[0]
    np.testing.assert_allclose(tuning.vectors.matrix, vectors.unit(slice(None)), atol=1e-5)
    with_own = lexcore.tune(vectors, starter_lexicon | Lexicon([("Minute", "Stunde")])).vectors
    assert similarity(with_own, "Minute", "Stunde") > 0.6
    np.testing.assert_allclose(with_own["immense"], tuning.vectors["immense"], atol=1e-3)


@pytest.mark.parametrize(
    ("word", "cause"), [("hot", "its pairs"), ("likes", "its lemma"), ("instagram", "similar listed words")]
)
def test_the_causes_add_up_to_the_whole_shift(tuning, word, cause):
    original = tuning.original.unit([row := tuning.original.vocabulary.index[word]])[0]
    causes = tuning.causes(row)
    np.testing.assert_allclose(original + sum(causes.values()), tuning.vectors[word], atol=1e-5)
    shares = lexcore.shift_shares(tuning, word)
    assert sum(shares.values()) == pytest.approx(1, abs=1e-4)
    assert shares[cause] > 0.2


def test_a_form_that_wholly_follows_its_lemma_has_no_causes_of_its_own(tuning):
    assert set(lexcore.shift_shares(tuning, "dislikes")) == {"its lemma", "centring"}


def test_new_words_are_tuned_as_unlisted_ones_are(tuning):
    words = ["instagram", "hot", "selfie"]
    rows = [tuning.original[word] for word in words]
    np.testing.assert_allclose(tuning.transform(Vectors(words, rows)).matrix, tuning.rows(words), atol=1e-5)
    renamed = tuning.transform(Vectors(["new1", "new2", "new3"], rows))
    np.testing.assert_allclose(renamed.matrix[::2], tuning.rows(words[::2]), atol=1e-4)
    with pytest.raises(lexcore.LexcoreError, match="2 dimensions"):
        tuning.transform(Vectors("a", [[1, 0]]))
