import gzip
import json
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies as st

from lexcore import Cancelled, LexcoreError
from lexcore.io.lexicons import LAYOUTS, RelationNeeded, load_lexicon
from lexcore.io.sources import Upload

FOLDER = Path(__file__).parents[2] / "cases"
CASES = json.loads((FOLDER / "expected.json").read_text("utf-8")).values()
SOUND = sorted(name for case in CASES if case["expect"] == "loads" and "synonyms" in case for name in case["files"])
SAMPLES = [(FOLDER / name).read_bytes() for name in SOUND]
PIECES = [*'\n\n\n,,;\t |:#"\\[]{}-(', "=>", "word", "word1", "word2", "syn", "antonyms", "relation", "1", "0.5", "hot"]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("my_synonyms.txt", "a=b"),
        ("WordNetAntonyms2.csv", "a/b"),
        ("wn-ant.txt", "a/b"),
        ("syn.txt", "a=b"),
        ("opposites (1).txt", "a/b"),
        ("antónimos.txt", "a/b"),
        ("related.txt", "a~b"),
    ],
)
def test_names_that_give_the_relation(load, shown, name, expected):
    assert shown(load("a b", name)) == expected


@pytest.mark.parametrize(
    "name", ["giants.txt", "syntax.txt", "syn-ant.csv", "synonyms_and_antonyms.txt", "not_synonyms.txt", "ant_farm.txt"]
)
def test_names_that_do_not(load, name):
    with pytest.raises(RelationNeeded):
        load("a b", name)


def test_the_argument_overrules_one_name_but_never_the_content(load, shown):
    assert shown(load("a b", "synonyms.txt", relation="Antonyms")) == "a/b"
    assert shown(load("a b syn\nc d syn", relation="antonym")) == "a=b; c=d"


def test_among_several_files_the_argument_serves_the_silent_ones(shown):
    lexicon = load_lexicon(Upload("synonyms.txt.gz", gzip.compress(b"a b")), Upload("x", b"c d"), relation="antonym")
    assert shown(lexicon) == "a=b; c/d"
    assert lexicon.notes == (
        "Read “synonyms.txt” as text separated by spaces, pairs: 1 synonym pair (going by its name).",
        "Read “x” as text separated by spaces, pairs: 1 antonym pair (as asked).",
    )


def test_wrong_arguments(load):
    with pytest.raises(LexcoreError, match="synonym, antonym, related"):
        load("a b", relation="rhyme")
    with pytest.raises(LexcoreError, match="list, group"):
        load("a b", layout="grid")
    with pytest.raises(LexcoreError, match="No lexicon"):
        load_lexicon()


def test_progress_rises_to_one():
    shares = []
    load_lexicon(*(Upload("synonyms", content) for content in SAMPLES), progress=shares.append)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)


@pytest.mark.parametrize("content", SAMPLES[-4:], ids=range(4))
def test_progress_cancels(load, content):
    calls = []

    def cancel(done):
        calls.append(done)
        if len(calls) > 1:
            raise Cancelled

    with pytest.raises(Cancelled):
        load(content, relation="synonym", progress=cancel)


def loads_or_refuses(load, content, layout=None):
    try:
        lexicon = load(content, relation="synonym", layout=layout)
    except LexcoreError as refusal:
        assert len(str(refusal).splitlines()) == 1
    else:
        assert lexicon.notes
        assert all(word.strip() and "\0" not in word for word in lexicon.words)


@settings(max_examples=150)
@given(st.sampled_from(SAMPLES), st.integers(0, 5_000), st.integers(0, 40), st.binary(max_size=4))
def test_damaged_files_raise_only_our_error(load, content, start, length, patch):
    start %= len(content)
    loads_or_refuses(load, content[:start] + patch + content[start + length :])


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=30), st.sampled_from([None, None, *LAYOUTS]))
def test_any_text_raises_only_our_error(load, pieces, layout):
    loads_or_refuses(load, "".join(pieces), layout)
