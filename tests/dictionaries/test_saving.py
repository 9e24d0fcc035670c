"""Dictionaries written for other programs."""

import pytest
from click.testing import CliRunner
from hypothesis import given, strategies as some

import lexcore
from lexcore import Dictionary, Documents, Vectors, load_dictionary
from lexcore.cli import lexcore as command
from lexcore.io.dictionaries import dictionary_file
from lexcore.io.sources import Upload
from lexcore.texts.exporting import exported

TEXT = some.text("abI 01*?$()%#:;'\"\\,.<=+-_/|[]{}é风\u200c", min_size=1, max_size=5).filter(str.strip)
TEXT |= some.sampled_from(["word", "category", "0", "no", "NA", "null", "IT", "it", "total", "top 10 words", "# a"])
NAMES = TEXT.map(lambda name: " ".join(name.split()))
DICTIONARIES = some.dictionaries(NAMES, some.lists(TEXT, max_size=4), max_size=3).map(
    lambda categories: Dictionary({**categories, "plain": ["word"]})
)


def read_back(dictionary, suffix, words=()):
    content, notes = dictionary_file(dictionary, suffix, words)
    return load_dictionary(Upload("mine" + suffix, content)), notes


@pytest.mark.parametrize("suffix", [".dic", ".yml", ".csv"])
@given(dictionary=DICTIONARIES)
def test_a_file_reads_back_the_same_unless_a_note_says_otherwise(suffix, dictionary):
    loaded, notes = read_back(dictionary, suffix)
    changes = [note for note in notes if not note.startswith("liwc-python")]
    before, after = ([(name, set(own)) for name, own in one.categories.items()] for one in (dictionary, loaded))
    assert (before == after) == (not changes)
    assert not (changes and suffix == ".csv")
    for (_, given_entries), (_, kept) in zip(before, after, strict=True):
        assert kept <= given_entries
        assert all(f"“{entry}”" in " ".join(notes) for entry in given_entries - kept) or ", …" in " ".join(notes)


@pytest.mark.parametrize("entry", ["*ness", "gr?y", "covid 19", "us$", "(a)", ":*", "interest* rate"])
def test_a_dic_leaves_out_what_others_would_misread(entry):
    content, notes = dictionary_file(Dictionary({"a": [entry, "risk*", "interest rate*"]}), ".dic")
    assert content == b"%\n1\ta\n%\nrisk*\t1\ninterest rate*\t1\n"
    assert f"“{entry}”" in notes[0]


def test_patterns_become_their_known_matches_without_the_rejected():
    dictionary = Dictionary({"a": ["*ness"], "b": ["gr?y"]}).reject("a", "witness")
    loaded, notes = read_back(dictionary, ".dic", ["Kindness", "witness", "grey", "green"])
    assert loaded.categories == {"a": ("kindness",), "b": ("grey",)}
    assert notes[0].startswith("Wrote “*ness”, “gr?y” as")


def test_the_page_knows_the_words_of_documents_and_vectors():
    vectors = Vectors(["kindness", "fog"], [[1.0, 0], [0, 1]])
    file = exported(Dictionary({"a": ["*ness"]}), ".dic", vectors, Documents("d", {"text": ("Such fogginess!",)}))
    assert file.content.endswith(b"fogginess\t1\nkindness\t1\n")


def test_names_stay_distinct_and_hidden_entries_are_named():
    loaded, notes = read_back(Dictionary({"top 10 a": ["risk*"], "top 10_a": ["risky"]}), ".dic")
    assert list(loaded.categories) == ["top 10_a_", "top 10_a"]
    assert "liwc-python will miss 1 entry" in notes[0]


def test_python_and_the_command_tell_what_changed(tmp_path):
    dictionary = Dictionary({"a": ["covid 19", "*fulness"]})
    assert lexcore.save_dictionary(dictionary, tmp_path / "a.yml") == ()
    assert len(lexcore.save_dictionary(dictionary, tmp_path / "a.dic")) == 2
    result = CliRunner().invoke(command, ["dictionary", "convert", str(tmp_path / "a.yml"), str(tmp_path / "a.dic")])
    assert "“covid 19”" in result.stderr
    assert "usefulness" in load_dictionary(tmp_path / "a.dic").categories["a"]
