"""What `expand` promises, whatever the method and the data."""

import gc
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import lexcore
from lexcore import Cancelled, LexcoreError
from lexcore.expansion import whitening
from lexcore.expansion.components import themes
from lexcore.expansion.expander import expand
from lexcore.expansion.ranker import METHODS
from lexcore.expansion.shortlist import misfit
from lexcore.language.matching import match_words
from lexcore.language.spelling import suggestions

ODD_WORDS = ["</s>", "北京", "上海", "مدينة", "**x**", "=1+1", "1,000"]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("fold", [False, True])
def test_results_are_sorted_explained_and_new(starter_vectors, method, fold):
    found = expand(starter_vectors, "Sad, SORRY\nupsett", method, top=25, rejected=["glad"], fold=fold)
    assert (found.seeds, found.unknown) == (["sad", "sorry"], ["upsett"])
    assert "“upset”" in found.notes[0]
    assert len({*found.words} - {"sad", "sorry", "glad"}) == len(found.forms) == 25
    assert found.words == [starter_vectors.words[row] for row in found.rows]
    assert (np.diff(found.scores) <= 0).all()
    assert (found.subspace is not None) == (method == "paper")


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("dimensions", [1, 2, 50])
@pytest.mark.parametrize("size", [1, 2, 3, 7])
def test_odd_tables_give_every_other_word(random_table, method, dimensions, size):
    vectors = random_table(ODD_WORDS[:size], dimensions)
    for seeds in (ODD_WORDS[:1], ODD_WORDS[:size][:2], ODD_WORDS[:size]):
        found = expand(vectors, seeds, method, tuned=random_table(vectors.words, dimensions, seed=1), fold=True)
        assert sorted(found.words + seeds) == sorted(vectors.words)
        assert np.isfinite(found.scores).all()
        assert themes(vectors, seeds) == []


def test_the_misfit_is_the_seed_that_points_elsewhere(random_table):
    table = random_table(2000, 50)
    matrix = table.matrix.copy()
    matrix[1:4] = matrix[0] + 0.5 * matrix[1:4]
    vectors = lexcore.Vectors(table.words, matrix)
    assert misfit(vectors, "w0 w1 w9 w2") == "w9"
    assert [misfit(vectors, seeds) for seeds in ("w0 w1 w2 w3", "w0 w9", "w7 w8 w9")] == [None, None, None]


@pytest.mark.parametrize("method", METHODS)
def test_equal_and_opposite_vectors_give_finite_scores(method):
    for rows in (np.ones((20, 4)), np.ones((20, 4)) * np.tile([1, -1], 10)[:, None]):
        vectors = lexcore.Vectors(map(str, range(20)), rows)
        assert np.isfinite(expand(vectors, "0 1", method).scores).sum() == 10
        assert themes(vectors, "0 1") == []


def test_a_longer_list_starts_with_the_shorter(starter_vectors):
    assert expand(starter_vectors, "red green", top=100).words[:10] == expand(starter_vectors, "red green").words
    assert len(expand(starter_vectors, "red green", top=3000).words) == 3000


def test_the_order_of_the_file_does_not_matter(starter_vectors, subset):
    words = starter_vectors.words[:3000]
    assert expand(subset(words), "win gain").words == expand(subset(sorted(words)), "win gain").words


def test_one_seed_works_with_a_note(starter_vectors):
    found = expand(starter_vectors, "violin")
    assert "cello" in found.words and "needs two" in found.notes[0]


def test_folding_gathers_inflections_and_drops_those_of_the_seeds(starter_vectors):
    found = expand(starter_vectors, "acquire win gain", "cosine", fold=True)
    forms = dict(zip(found.words, found.forms, strict=True))
    assert {"losing", "lost"} <= {*forms["lose"]}
    assert not {"gaining", "gained", "acquiring", "won"} & {*forms}.union(*found.forms)


def test_folding_joins_cases_but_not_chance_endings():
    vectors = lexcore.Vectors(["x", "Haus", "HAUS", "bra", "bras"], [[1, 1, 1], *np.eye(3)[[0, 0, 1, 2]]])
    found = expand(vectors, "x", "cosine", fold=True)
    assert dict(zip(found.words, found.forms, strict=True)) == {"Haus": ["HAUS"], "bra": [], "bras": []}


@pytest.mark.parametrize(
    ("text", "known", "unknown"),
    [
        ("paris rome", ["Paris", "rome"], []),
        ("PARIS,rome;paris\r\nnew york\t", ["Paris", "rome", "New_York"], []),
        ("rome new york new oslo\n", ["rome", "New_York", "new"], ["oslo"]),
        ("rome, new rome, oslo", ["rome"], ["new rome", "oslo"]),
        ("new, york", ["new", "york"], []),
        ("['rome', \"york\"]\n- new.", ["rome", "york", "new"], []),
        ("北京、上海，</s>", ["北京", "上海", "</s>"], []),
        ("1,000", ["1,000"], []),
        (["new york", "rome,", "old york"], ["New_York", "rome"], ["old york"]),
        (" , ", [], []),
    ],
)
def test_seeds_are_read_as_people_paste_them(random_table, text, known, unknown):
    vectors = random_table(["Paris", "rome", "New_York", "new", "york", *ODD_WORDS])
    assert match_words(vectors, text) == (known, unknown)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"seeds": "w1x"}, "Did you mean “w1”"),
        ({"seeds": ""}, "at least one seed"),
        ({"seeds": [1]}, "every item is a string"),
        ({"seeds": "w " * 3000}, "limit of 2,000"),
        ({"method": "best"}, "Choose focused, paper"),
        ({"top": 0}, "length of the list"),
        ({"dimensions": 13}, "from 1 to 12"),
        ({"negatives": 2.5}, "whole number"),
        ({"priors": "english"}, "must be a Priors"),
        ({"tuned": lexcore.Vectors("ab", np.eye(2))}, "other words"),
    ],
)
def test_refusals_name_the_cause(random_table, arguments, message):
    with pytest.raises(LexcoreError, match=message):
        expand(random_table(5), **{"seeds": "w0 w1"} | arguments)


def test_suggestions_put_the_smallest_slip_first(starter_vectors):
    assert suggestions(starter_vectors.vocabulary, "Importnat")[0] == "important"
    assert suggestions(starter_vectors.vocabulary, "qqqqzz") == []


def test_a_misfit_is_named_only_if_there_is_one(starter_vectors):
    assert misfit(starter_vectors, "cat piano dog horse") == "piano"
    assert misfit(starter_vectors, "cat dog horse") is None
    assert misfit(starter_vectors, "cat piano") is None


def test_themes_recover_planted_components():
    random = np.random.default_rng(0)
    sources = random.normal(scale=0.15, size=(400, 10)) + np.repeat(np.eye(10), 40, axis=0)
    words = [f"{row // 40}-{row}" for row in range(400)]
    vectors = lexcore.Vectors(words, sources @ np.linalg.qr(random.normal(size=(10, 10)))[0])
    strongest = themes(vectors, words[120:123])[0]
    assert {word[0] for word in strongest.words} == {"3"} and strongest.strength > 2


def test_a_table_is_prepared_once_and_forgotten_with_it(random_table, monkeypatch):
    fits, fit = [], whitening._fit
    monkeypatch.setattr(whitening, "_fit", lambda table: fits.append(1) or fit(table))
    tables = [random_table(5000)]
    with ThreadPoolExecutor(8) as pool:
        lists = {*pool.map(lambda _: tuple(expand(tables[0], "w1 w2").words), range(16))}
    assert len(lists) == len(fits) == 1
    kept = weakref.ref(whitening.whitening_of(tables.pop()))
    gc.collect()
    assert kept() is None


def test_preparing_reports_progress_and_can_be_cancelled(random_table):
    def cancel(done):
        if done > 0.5:
            raise Cancelled

    vectors, shares = random_table(5000), []
    with pytest.raises(Cancelled):
        expand(vectors, "w1 w2", progress=cancel)
    assert len(expand(vectors, "w1 w2", progress=shares.append).words) == 10
    assert shares == sorted(shares) and len(shares) > 5 and shares[-1] == 1
