"""The files in tests/cases that hold all but vectors."""

import json
from pathlib import Path

import pytest

import lexcore

FOLDER = Path(__file__).parents[1] / "cases"
ALL_CASES = json.loads((FOLDER / "expected.json").read_text("utf-8"))


def mentions(text, phrases):
    return any(phrase.lower() in text.lower() for phrase in phrases)


def check_lexicon(paths, case):
    lexicon = lexcore.load_lexicon(*paths, relation=case.get("relation"))
    assert sorted(map(list, lexicon.synonyms)) == sorted(case["synonyms"])
    assert sorted(map(list, lexicon.antonyms)) == sorted(case["antonyms"])
    assert mentions(" ".join(lexicon.notes), case.get("note_names", ["read"]))


def check_test_set(paths, case):
    loaded = lexcore.load_test_set(*paths)
    assert (list(map(list, loaded.pairs)), list(loaded.ratings)) == (case["pairs"], case["ratings"])


def check_groups(paths, case):
    assert list(map(list, lexcore.load_groups(*paths).groups)) == case["groups"]


def check_dictionary(paths, case):
    loaded = {name.lower(): sorted(entries) for name, entries in lexcore.load_dictionary(*paths).categories.items()}
    if "category_sets" in case:
        assert sorted(loaded.values()) == sorted(map(sorted, case["category_sets"]))
    else:
        assert loaded == {name.lower(): sorted(entries) for name, entries in case["categories"].items()}


def check_ratings(paths, case):
    assert lexcore.load_ratings(*paths) == case["ratings"]


def check_documents(paths, case):
    documents = lexcore.load_documents(*paths)
    if "words" in case:
        assert lexcore.tally(lexcore.Dictionary(), documents).words.sum() == case["words"]
    else:
        assert [text.strip() for text in documents] == case["texts"]
    assert set(documents.columns) >= set(case.get("columns", ()))


def check_counting(paths, case):
    given = json.loads(paths[0].read_text("utf-8"))
    assert lexcore.count(lexcore.Dictionary(given["categories"]), given["texts"]).to_dict("list") == case["counts"]


CHECKS = {
    "documents": check_documents,
    "counting": check_counting,
    "lexicons": check_lexicon,
    "testsets": check_test_set,
    "groups": check_groups,
    "dictionaries": check_dictionary,
    "ratings": check_ratings,
}


@pytest.mark.parametrize("name", [name for name in ALL_CASES if name.partition("/")[0] in CHECKS])
def test_case(name):
    case = ALL_CASES[name]
    paths = [FOLDER / file for file in case["files"]]
    try:
        CHECKS[name.partition("/")[0]](paths, case)
    except lexcore.LexcoreError as refusal:
        assert case["expect"] != "loads", refusal
        assert mentions(str(refusal).replace(paths[0].name, ""), case["message_names"])
    else:
        assert case["expect"] != "refused"


@pytest.mark.parametrize("path", sorted((FOLDER / "vectors").glob("*.*")), ids=lambda path: path.name)
def test_vectors_are_never_taken_for_a_lexicon(path):
    with pytest.raises(lexcore.LexcoreError):
        lexcore.load_lexicon(path, relation="synonym")
