import pytest

import lexcore
from lexcore import Dictionary, LexcoreError
from lexcore.dictionaries.review import Ruling, is_running_dry, is_same_round, ruling_on

BASE = Dictionary({"risk": ["Risk", " credit  crunch ", "risk"], "trust": "honest"})


def test_verdicts_make_a_new_dictionary_and_the_last_one_holds():
    changed = BASE.accept("risk", ["peril", "reward"]).reject("risk", ["reward", "odds"]).accept("risk", "odds")
    assert BASE.categories == {"risk": ("risk", "credit crunch"), "trust": ("honest",)}
    assert changed.categories["risk"] == ("risk", "credit crunch", "peril", "odds")
    assert changed.rejected["risk"] == ("reward",)
    assert BASE.accept("new", []).reject("risk", []) == BASE
    assert changed.forget("risk", ["peril", "odds", "reward"]) == BASE


def test_an_entry_in_two_categories_is_a_conflict_until_it_is_settled():
    both = BASE.accept("trust", ["risk"])
    assert both.conflicts == {"risk": ["risk", "trust"]}
    one = both.settle("risk", ["risk"])
    assert (one.conflicts, one.categories["trust"], one.rejected["trust"]) == ({}, ("honest",), ("risk",))
    for kept in (both.settle("risk", ["risk", "trust"]), both.with_overlaps_kept()):
        assert (kept.conflicts, kept.categories) == ({}, both.categories)
        assert "risk" in kept.accept("third", "risk").conflicts


def test_merging_keeps_both_sides():
    merged = BASE.reject("risk", "odds") | Dictionary({"new": ["x"], "risk": ["peril"]})
    assert list(merged.categories) == ["risk", "trust", "new"]
    assert (merged.categories["risk"], merged.rejected["risk"]) == (("risk", "credit crunch", "peril"), ("odds",))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Dictionary(["risk"]), "names and their entries"),
        (lambda: Dictionary({"a": [1]}), "must be a string"),
        (lambda: Dictionary({" ": ["a"]}), "needs a name"),
        (lambda: Dictionary({"a": ["x" * 201]}), "limit"),
        (lambda: BASE.reject("rsik", ["a"]), "no category “rsik”"),
        (lambda: BASE.renamed("risk", "trust"), "already"),
    ],
)
def test_mistakes_are_named(call, message):
    with pytest.raises(LexcoreError, match=message):
        call()


@pytest.mark.parametrize("homes", [["risk"], ["trust"], ["risk", "trust"], [], None])
def test_a_ruling_reads_back_and_can_be_taken_back(homes):
    forms = ["doubt", "doubts", "doubting"]
    ruling = Ruling("risk", forms, homes, ["doubting"] if homes else [], "trust")
    ruled = ruling.applied_to(BASE)
    assert ruling_on(ruled, "risk", forms, "trust") == ruling
    assert not ruled.conflicts and "doubting" not in ruled.homes
    assert is_same_round(BASE, ruled, "risk", forms) and not is_same_round(
        BASE, ruled.accept("risk", "x"), "risk", forms
    )
    assert Ruling("risk", forms, None, [], "trust").applied_to(ruled) == BASE


def test_yields_count_a_family_once_and_say_when_to_stop():
    dictionary = BASE
    for number in range(60):
        homes = ["risk"] if number < 15 or number == 45 else []
        dictionary = Ruling("risk", [f"w{number}", f"w{number}s"], homes).applied_to(dictionary)
        assert is_running_dry(dictionary.category("risk")) == (number == 59)
    assert dictionary.category("risk").yields() == [(15, 20), (0, 20), (1, 20)]


def test_a_project_keeps_verdicts_and_documents(tmp_path):
    dictionary = Ruling("risk", ["doubt"], ["risk", "trust"], [], "trust").applied_to(BASE.reject("risk", "odds"))
    documents = lexcore.Documents("mine", {"year": ("1", "2"), "body": ("a\nb\u2028", "热")}, "body", ("a note",))
    data = lexcore.Workspace("", lexcore.Vectors(["a"], [[1]]), {}, dictionary=dictionary, documents=documents)
    lexcore.save_project(data, tmp_path / "p.zip")
    loaded = lexcore.load_project(tmp_path / "p.zip")
    assert loaded.dictionary == dictionary
    assert (loaded.documents.table(), loaded.documents.fingerprint) == (documents.table(), documents.fingerprint)
