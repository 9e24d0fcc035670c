"""What holds for every model."""

import os
import subprocess
import sys
import threading
from dataclasses import replace

import numpy as np
import pytest

from lexcore import Cancelled, LexcoreError, Lexicon, Vectors
from lexcore.data.settings import BASELINES, PRESETS, SETTINGS
from lexcore.tuning.tuner import Tuner, tune

RUNS = {
    "bounded": PRESETS["balanced"],
    "paper": PRESETS["paper"],
    "plain": replace(PRESETS["paper"], distance="plain"),
    "sampling": replace(PRESETS["paper"], algorithm="sampling"),
    **BASELINES,
}
OTHER_VALUES = {
    "alpha": 3,
    "beta": 5,
    "gamma": 2,
    "delta": 9,
    "strength": 0.3,
    "sweeps": 2,
    "step": 0.02,
    "threshold": 0.5,
    "algorithm": "hierarchical",
    "distance": "plain",
    "seed": 1,
}
ODD_TABLES = {
    "one word": [[1, 2]],
    "two words": [[1, 0], [0, 1]],
    "three words": np.random.default_rng(0).normal(size=(3, 40)),
    "one dimension": [[1], [2], [-1], [3]],
    "all alike": np.ones((5, 3)),
    "tiny numbers": 1e-18 * np.random.default_rng(0).normal(size=(5, 2)),
    "huge numbers": 1e18 * np.random.default_rng(0).normal(size=(5, 2)),
}


@pytest.fixture(params=RUNS)
def settings(request):
    return RUNS[request.param]


@pytest.mark.parametrize("name", ["bounded", "sampling", *BASELINES])
def test_a_field_changes_the_result_just_if_the_model_uses_it(tuner, name):
    assert {*OTHER_VALUES, "model"} == set(SETTINGS)
    settings = RUNS[name]
    usual = tuner.run(settings).vectors.matrix
    for field, value in OTHER_VALUES.items():
        change = np.abs(tuner.run(replace(settings, **{field: value})).vectors.matrix - usual).max()
        assert change > 1e-3 if field in settings.used else change == 0, field


def test_rows_trail_and_strength_agree_with_the_table(tuner, settings):
    watch = [50, 3, 3, 59]
    tuning = tuner.run(settings, watch=watch)
    assert tuning.costs.shape == (len(tuning.trail), 4)
    np.testing.assert_allclose(tuning.trail[0], tuner.vectors.unit(watch), atol=1e-6)
    np.testing.assert_allclose(tuning.trail[2], tuner.run(replace(settings, sweeps=2)).rows(watch), atol=1e-6)
    np.testing.assert_array_equal(tuning.trail[-1], tuning.rows(watch))
    np.testing.assert_allclose(tuning.rows(watch), tuning.vectors.matrix[watch], atol=1e-6)
    assert tuning.rows([]).shape == (0, 8)
    assert settings.model == "paper" or np.allclose(tuning.vectors.lengths, 1)

    weaker = tuning.at_strength(0.25)
    assert weaker.state is tuning.state
    assert weaker.nbytes == tuning.nbytes - tuner.vectors.nbytes
    np.testing.assert_array_equal(weaker.vectors.matrix, tuner.run(weaker.settings).vectors.matrix)


def test_no_weights_or_no_strength_change_nothing(tuner, settings):
    for idle in replace(settings, alpha=0, beta=0, gamma=0, delta=0), replace(settings, strength=0):
        np.testing.assert_allclose(tuner.run(idle).vectors.matrix, tuner.vectors.unit(slice(None)), atol=1e-6)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("table", ODD_TABLES)
def test_odd_tables_give_finite_vectors(table, settings):
    vectors = Vectors("abcde"[: len(ODD_TABLES[table])], ODD_TABLES[table])
    for lexicon in Lexicon([("a", "c")], [("a", "b")]), Lexicon([("a", "b")]), Lexicon():
        tuner = Tuner(vectors, lexicon)
        for run in settings, replace(settings, alpha=10, beta=10, gamma=10, delta=10, strength=0.5):
            tuning = tuner.run(run, watch=[0])
            assert np.isfinite(tuning.costs).all()
            assert np.isfinite(tuning.vectors.lengths).all()
            assert tuning.vectors.lengths.all()


def test_a_lexicon_that_cannot_act_says_so(tuner):
    unmatched = tune(tuner.vectors, Lexicon(antonyms=[("chaud", "froid")]))
    assert "the lexicon has no effect" in unmatched.warnings[0]
    np.testing.assert_allclose(unmatched.vectors.matrix, tuner.vectors.unit(slice(None)), atol=1e-6)
    assert "γ has no effect" in tune(tuner.vectors, Lexicon([("w0", "w1")])).warnings[0]
    assert tuner.run().warnings == ()


def test_a_presets_name_is_refused_with_the_fix(tuner):
    with pytest.raises(LexcoreError, match="PRESETS"):
        tuner.run("gentle")


def test_pair_weights_list_the_partners_that_a_model_uses(tuner):
    row = next(row for row in range(60) if all(len(tuner.links.partners(row, kind)) for kind in tuner.links.relations))
    for relation, (partners, weights) in tuner.pair_weights(RUNS["bounded"], row).items():
        assert set(partners) == set(tuner.links.partners(row, relation))
        assert 1 > weights[0] >= weights[-1] > 0
    near, far, related, contrasting = (weights.sum() for _, weights in tuner.pair_weights(RUNS["paper"], row).values())
    assert [near, far + contrasting, related] == pytest.approx([1, 1, 0])
    assert [len(partners) for partners, _ in tuner.pair_weights(RUNS["bounded"], 59).values()] == [0, 0, 0, 0]


def test_the_input_stays_and_the_thread_count_makes_no_difference(random_case, settings, monkeypatch):
    vectors, lexicon = random_case(words=3000, dimensions=24, pairs=2000, listed=2500)
    before, results = vectors.matrix.copy(), []
    for threads in 1, 5:
        monkeypatch.setattr("lexcore.compute.threads.THREADS", threads)
        results.append(tune(vectors, lexicon, settings).vectors.matrix)
    np.testing.assert_array_equal(*results)
    np.testing.assert_array_equal(vectors.matrix, before)


def test_looking_at_words_first_leaves_the_table_the_same_to_the_bit(small_vectors, starter_lexicon):
    untouched, looked_at = (tune(small_vectors, starter_lexicon) for _ in range(2))
    for row in range(0, len(small_vectors), 7):
        looked_at.rows([row])
    np.testing.assert_array_equal(looked_at.vectors.matrix, untouched.vectors.matrix)


def test_progress_rises_to_one_and_can_cancel_at_any_point(random_case, settings):
    case, reports = random_case(), []
    expected = tune(*case, settings, progress=lambda done: reports.append((done, threading.get_ident())))
    shares, threads = zip(*reports, strict=True)
    assert list(shares) == sorted(shares)
    assert (shares[-1], set(threads)) == (1, {threading.get_ident()})
    assert len(shares) > settings.sweeps

    for limit in 0, 0.5:

        def cancel(done, limit=limit):
            if done >= limit:
                raise Cancelled

        tuner = Tuner(*case)
        with pytest.raises(Cancelled):
            tuner.run(settings, progress=cancel)
        np.testing.assert_array_equal(tuner.run(settings).vectors.matrix, expected.vectors.matrix)


VISITORS = """
from concurrent.futures import ThreadPoolExecutor
import numpy as np
from lexcore import BASELINES, PRESETS, Lexicon, Tuner, Vectors

random = np.random.default_rng(0)
words = [str(row) for row in range(3000)]
lexicon = Lexicon.from_ids(words, *random.integers(2500, size=(3, 3000, 2)))
tuner = Tuner(Vectors(words, random.normal(size=(3000, 32))), lexicon)
runs = [*PRESETS.values(), *BASELINES.values()]
with ThreadPoolExecutor(18) as pool:
    tables = list(pool.map(lambda settings: tuner.run(settings).vectors.matrix, runs * 3))
assert all(np.array_equal(table, tuner.run(settings).vectors.matrix) for settings, table in zip(runs * 3, tables))
"""


def test_many_visitors_share_one_tuner_under_the_workqueue_layer():
    subprocess.run(
        [sys.executable, "-c", VISITORS], check=True, env=os.environ | {"NUMBA_THREADING_LAYER": "workqueue"}
    )
