from dataclasses import replace

import numpy as np
import pytest

import lexcore
from lexcore import PRESETS, LexcoreError, Lexicon, Vectors
from lexcore.data import LabelledPairs, Question, Questions, RatedPairs
from lexcore.evaluation.damage import Neighbourhoods
from lexcore.evaluation.held_out import lexicon_questions, lexicon_without
from lexcore.evaluation.scorer import OWN_QUESTIONS, OWN_WORDS
from lexcore.evaluation.trials import bind
from lexcore.language.matching import link

COMPASS = Vectors(["east", "northeast", "north", "west", "far-east"], [[1, 0], [1, 1], [0, 1], [-1, 0], [9, 0.1]])


@pytest.fixture(scope="module")
def evaluation(small_vectors, starter_lexicon):
    return lexcore.evaluate(small_vectors, starter_lexicon)


def scored(test_set, kind="cosine"):
    trial = bind(test_set, COMPASS.vocabulary)
    return trial, trial.distances(COMPASS.matrix.__getitem__, kind)


def test_questions_worked_by_hand():
    questions = (
        Question("east", ("north", "west"), "west"),
        Question("East", ("north", "northeast", "south"), "south"),
        Question("south", ("north", "west"), "north"),
    )
    trial, distances = scored(Questions("compass", questions))
    assert (trial.size, trial.covered) == (3, 2)
    assert trial.value(distances) == pytest.approx(2 * 1 / (2 + 3))
    assert [(wrong["chosen"], wrong["answer has a vector"]) for wrong in trial.mistakes(distances)] == [
        ("north", False)
    ]


def test_euclidean_distance_sees_length_and_cosine_does_not():
    questions = Questions("length", (Question("east", ("far-east", "west"), "west"),))
    assert [trial.value(apart) for trial, apart in (scored(questions), scored(questions, "euclidean"))] == [1, 0]


def test_pairs_without_vectors_are_left_out_with_their_values():
    pairs = (("east", "south"), ("east", "northeast"), ("east", "north"), ("east", "west"))
    trial, distances = scored(RatedPairs("rated", pairs, (0, 3, 2, 1)))
    assert (trial.covered, trial.value(distances)) == (3, pytest.approx(1))
    trial, distances = scored(LabelledPairs("labelled", (*pairs[:2], pairs[3]), (True, False, True)))
    assert trial.value(distances) == 1


def test_held_out_lexicon_lacks_a_pair_in_every_spelling():
    lexicon = Lexicon(
        [("north", "northeast"), ("east", "unknown")], [("EAST", "West"), ("west", "east"), ("north", "west")]
    )
    links = link(COMPASS.vocabulary, lexicon)
    assert list(lexicon_without(lexicon, links, pairs=[np.array([[3, 0]])]).antonyms) == [("north", "west")]
    assert lexicon_without(lexicon, links, rows=[2, 3]).words == ("east", "unknown")


def test_questions_from_a_lexicon_have_exactly_one_antonym(starter_vectors, starter_lexicon):
    made = lexicon_questions("", starter_vectors.vocabulary, link(starter_vectors.vocabulary, starter_lexicon), 500)
    assert len(made.questions) > 50
    for question in made.questions:
        assert len(set(question.candidates)) == 5
        assert [word for word in question.candidates if (question.target, word) in starter_lexicon.antonyms] == [
            question.answer
        ]


def test_held_out_score_equals_a_separate_run_without_the_tested_pairs(small_vectors, starter_lexicon):
    pairs = tuple(pair for pair in starter_lexicon.synonyms if all(word in small_vectors for word in pair))[:60]
    only_synonyms = Lexicon(starter_lexicon.synonyms)
    test_set = RatedPairs("own", pairs, tuple(range(60)))
    (result,) = lexcore.evaluate(small_vectors, only_synonyms, test_sets=[test_set], public=False).results
    trial = bind(test_set, small_vectors.vocabulary)
    for score, lexicon in ((result.after, only_synonyms), (result.held_out, only_synonyms.without(pairs))):
        assert score.value == pytest.approx(
            trial.value(trial.distances(lexcore.tune(small_vectors, lexicon).rows)), abs=1e-3
        )
    assert result.after != result.held_out


def test_the_less_the_lexicon_knew_the_lower_the_score(evaluation):
    results = {result.test: result for result in evaluation.results}
    pairs, words = results[OWN_QUESTIONS], results[OWN_WORDS]
    assert pairs.after.value > pairs.held_out.value > words.held_out.value > words.before.value
    assert all(score.low <= score.value <= score.high for score in pairs.scores.values() if score)
    assert pairs.nearest.value > pairs.chance > pairs.before.value


def test_strength_zero_changes_no_score_and_does_no_damage(small_vectors, starter_lexicon):
    untouched = lexcore.evaluate(small_vectors, starter_lexicon, replace(PRESETS["balanced"], strength=0))
    assert untouched.damage.lost == pytest.approx(0, abs=1e-3)
    assert all(result.after.value == pytest.approx(result.before.value, abs=2e-3) for result in untouched.results)


def test_comparison_has_the_same_numbers_as_single_evaluations(evaluation, small_vectors, starter_lexicon):
    named = {name: PRESETS[name] for name in ("paper", "balanced")}
    table = lexcore.comparison_table(lexcore.compare(small_vectors, starter_lexicon, named))
    assert [record["balanced, held out"] for record in table[:-1]] == [one["held out"] for one in evaluation.table()]
    assert table[-1]["balanced"] == 1 - evaluation.damage.lost


def test_english_sets_are_not_used_on_another_language():
    words = [f"mot{number}" for number in range(60)]
    vectors = Vectors(words, np.random.default_rng(0).normal(size=(60, 8)))
    lexicon = Lexicon(zip(words[::2], words[1::2], strict=True), zip(words[:20], words[30:], strict=False))
    unusable = RatedPairs("English", (("hot", "cold"),) * 5, (1,) * 5)
    found = lexcore.evaluate(vectors, lexicon, test_sets=[unusable])
    assert [result.test.split(":")[0] for result in found.results] == ["Lexicon"] * 3
    assert "Skipped English" in found.notes[-1]


def test_an_unknown_distance_is_refused():
    with pytest.raises(LexcoreError, match="cosine or euclidean"):
        lexcore.evaluate(COMPASS, Lexicon(), distance="manhattan")


def test_damage_matches_brute_force_and_ignores_antonyms():
    random = np.random.default_rng(1)
    before = random.normal(size=(1500, 6)).astype(np.float32)
    after = before + 0.3 * random.normal(size=before.shape).astype(np.float32)

    def likeness(matrix):
        unit = matrix / np.linalg.norm(matrix, axis=1, keepdims=True)
        return unit @ unit.T - 9 * np.eye(len(unit))

    antonyms = np.c_[np.arange(1500), likeness(before).argmax(axis=1)]
    damage = Neighbourhoods(before, antonyms, words=300).change(after)
    tops = []
    for matrix in (before, after):
        scores = likeness(matrix)
        scores[tuple(antonyms.T)] = scores[tuple(antonyms.T[::-1])] = -9
        tops.append(np.argsort(-scores[damage.rows])[:, :10])
    assert damage.survived.tolist() == [len(set(old) & set(new)) / 10 for old, new in zip(*tops, strict=True)]


def test_a_public_set_is_scored_on_what_an_english_table_covers_of_it(evaluation):
    (analogies,) = (result for result in evaluation.results if result.test == "Analogies")
    assert 0 < analogies.coverage < 1 / 3


def test_a_public_set_that_cannot_be_scored_is_named_in_the_notes_and_the_summary(starter_vectors, starter_lexicon):
    few = Vectors(starter_vectors.words[:150], starter_vectors.matrix[:150])
    found = lexcore.evaluate(few, starter_lexicon)
    assert "SimLex-999" in found.skipped
    assert any(note.startswith("Skipped SimLex-999: the vectors cover") for note in found.notes)
    assert "“SimLex-999”" in found.summary()[1] and "could not be scored" in found.summary()[1]


def test_only_tests_of_similarity_get_an_unlisted_score_whatever_ones_own_is_called(small_vectors, starter_lexicon):
    own = RatedPairs("MEN", (("big", "large"), ("big", "small"), ("big", "city")), (9, 2, 1))
    results = lexcore.evaluate(small_vectors, starter_lexicon, test_sets=[own]).results
    assert "WS-353" in {result.test for result in results}
    assert {result.test for result in results if result.unlisted} == {"MEN", "SimLex-999"}


def test_a_diverged_run_is_not_scored(small_vectors, starter_lexicon):
    wild = lexcore.Settings("paper", gamma=10, sweeps=60)
    with pytest.raises(LexcoreError, match="diverged"):
        lexcore.evaluate(small_vectors, starter_lexicon, wild)
    with pytest.raises(LexcoreError, match="diverged"):
        lexcore.evaluate_expansion(small_vectors, lexcore.public_groups()[0], lexicon=starter_lexicon, settings=wild)
