from dataclasses import replace

import numpy as np
import pytest

import lexcore
from lexcore import Analogies, Lexicon, RatedPairs, Settings, Vectors
from lexcore.compute import unit_rows
from lexcore.evaluation.strangers import Strangers
from lexcore.evaluation.trials import AnalogyTrial
from lexcore.space.scans import highest

RANDOM = np.random.default_rng(0)
VECTORS = Vectors(map(str, range(300)), RANDOM.normal(size=(300, 6)) + 0.3)
UNIT = VECTORS.unit(slice(None))


def test_analogy_accuracy_is_the_mean_over_sections_of_a_plain_search():
    def answer(a, b, c):
        return next(row for row in np.argsort(-UNIT @ (UNIT[b] - UNIT[a] + UNIT[c])) if row not in (a, b, c))

    asked = [RANDOM.choice(300, 3, replace=False) for _ in range(30)]
    right = [tuple(map(str, (*three, answer(*three)))) for three in asked]
    wrong = [(a, b, c, next(w for w in "1234 5" if w not in (a, b, c, d, " "))) for a, b, c, d in right]
    test_set = Analogies("own", (tuple(right[:20]), (*right[20:22], *wrong[22:], ("1", "2", "3", "unknown"))))
    trial = AnalogyTrial(test_set, VECTORS.vocabulary)
    assert (trial.covered, trial.size) == (30, 31)
    assert trial.score(VECTORS.matrix.__getitem__).value == pytest.approx((1 + 0.2) / 2)


def test_strangers_match_a_plain_count():
    tuned, centred = unit_rows(UNIT + 0.6 * RANDOM.normal(size=UNIT.shape)), unit_rows(UNIT - UNIT.mean(axis=0))
    familiar, nearest = (np.argsort(-rows @ rows.T)[:, 1 : top + 1] for rows, top in ((centred, 100), (tuned, 10)))
    expected = np.mean([~np.isin(new, old) for new, old in zip(nearest, familiar, strict=True)])
    assert Strangers(VECTORS.matrix, 300).share(tuned.astype(np.float32)) == pytest.approx(expected)
    assert expected > 0.1


@pytest.mark.parametrize("columns", [5, 64, 1000])
def test_the_highest_columns_match_a_sort(columns):
    scores = RANDOM.normal(size=(7, columns)).astype(np.float32)
    np.testing.assert_array_equal(highest(scores, 5), np.argsort(-scores)[:, :5])


def test_the_unlisted_score_comes_from_a_lexicon_without_the_tests_words():
    synonyms = [(str(row), str(row + 1)) for row in range(0, 300, 2)]
    rated = RatedPairs("own", tuple(synonyms[:20]), tuple(range(20)))
    (result,) = lexcore.evaluate(VECTORS, Lexicon(synonyms), test_sets=[rated], public=False).results
    (separate,) = lexcore.evaluate(VECTORS, Lexicon(synonyms[20:]), test_sets=[rated], public=False).results
    assert result.unlisted.value == pytest.approx(separate.after.value)
    assert result.unlisted != result.after


def test_the_summary_names_gains_losses_and_a_next_step(small_vectors, starter_lexicon):
    evaluation = lexcore.evaluate(small_vectors, starter_lexicon)
    gains, _, _ = evaluation.summary()
    assert gains.startswith("Better on") and "→" in gains
    flipped = [replace(one, before=one.after, after=one.before, held_out=None) for one in evaluation.results[:1]]
    gains, losses, advice = replace(evaluation, results=flipped).summary()
    assert gains.startswith("No test got clearly better")
    assert losses.startswith("Worse on “Lexicon: opposites”") and advice.startswith("Lower the strength")
    idle = lexcore.evaluate(small_vectors, starter_lexicon, Settings(strength=0))
    assert idle.summary()[2].startswith("Little has moved")


@pytest.mark.parametrize("separator", [" ", ",", "\t"])
def test_own_analogies_load_and_are_kept_in_a_project(separator, tmp_path):
    rows = ["man woman king queen", "boy girl son daughter", "big bigger small smaller"]
    first, second, third = (row.replace(" ", separator) for row in rows)
    (tmp_path / "mine.txt").write_text(f": family\n{first}\n{second}\n: grammar\n{third}\n")
    loaded = lexcore.load_test_set(tmp_path / "mine.txt")
    assert [[" ".join(question) for question in section] for section in loaded.sections] == [rows[:2], rows[2:]]
    lexcore.save_project(lexcore.Workspace("", VECTORS, {}, test_sets={"mine": loaded}), tmp_path / "p.zip")
    assert lexcore.load_project(tmp_path / "p.zip").test_sets == {"mine": loaded}
