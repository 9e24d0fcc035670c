import pytest

import lexcore
from lexcore import Dictionary, LexcoreError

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


def test_a_project_keeps_verdicts_and_documents(tmp_path):
    dictionary = BASE.reject("risk", "odds").settle("doubt", ["risk", "trust"]).with_reviewed("risk", "doubt")
    documents = lexcore.Documents("mine", {"year": ("1", "2"), "body": ("a\nb\u2028", "热")}, "body", ("a note",))
    data = lexcore.Workspace("", lexcore.Vectors(["a"], [[1]]), {}, dictionary=dictionary, documents=documents)
    lexcore.save_project(data, tmp_path / "p.zip")
    loaded = lexcore.load_project(tmp_path / "p.zip")
    assert loaded.dictionary == dictionary
    assert (loaded.documents.table(), loaded.documents.fingerprint) == (documents.table(), documents.fingerprint)
