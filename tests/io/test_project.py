import io
import json
import zipfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

import lexcore
from lexcore import LexcoreError
from lexcore.io.sources import Upload
from lexcore.resources.project import project_bytes
from lexcore.resources.starter import starter_workspace

VERSION_1 = Path(__file__).parent / "projects" / "version-1.zip"


def with_manifest(change):
    rewritten = io.BytesIO()
    with zipfile.ZipFile(VERSION_1) as old, zipfile.ZipFile(rewritten, "w") as new:
        manifest = json.loads(old.read("project.json"))
        change(manifest)
        for name in old.namelist():
            new.writestr(name, json.dumps(manifest) if name == "project.json" else old.read(name))
    return Upload("changed.zip", rewritten.getvalue())


@pytest.mark.parametrize("saved_again", [False, True])
def test_the_version_1_sample_opens_whole(saved_again, tmp_path):
    project = lexcore.load_project(VERSION_1)
    if saved_again:
        lexcore.save_project(project, tmp_path / "again.zip")
        project = lexcore.load_project(tmp_path / "again.zip")
    assert (project.vectors_name, project.vectors.notes) == ("mine.vec", ("A note.",))
    assert project.vectors.words == ("hot", "warm", "cold", "ice cream", "=1+1", "热")
    assert project.vectors.matrix[1].tolist() == [0.75, 0.5, -0.125]
    assert list(project.lexicons) == ["pairs.csv", "pasted text 1"]
    assert set(project.lexicon.synonyms) == {("hot", "warm"), ("hot", "热")}
    assert (list(project.lexicon.antonyms), list(project.lexicon.related)) == (
        [("cold", "hot")],
        [("cold", "ice cream")],
    )
    assert ("cold", "warm") in project.unedited().lexicon.antonyms
    assert lexcore.word_priors(project.vectors, "hot", project.priors).occurrences == 1
    assert project.test_sets["quiz"].questions[0].candidates == ("warm", "cold")
    assert project.test_sets["labels"].opposite == (True, False)
    assert project.test_sets["ratings"].ratings == (1.5, 9.0)
    assert project.test_sets["kinds"].groups == (("hot", "warm", "热"),)
    assert project.view.items() >= {"model": "paper", "gamma": 2.5, "fold": True, "seeds": "hot, warm"}.items()
    assert project.settings == replace(lexcore.PRESETS["balanced"], model="paper", gamma=2.5, sweeps=7)


def test_verdicts_open_as_a_word_list_and_are_saved_again():
    project = lexcore.load_project(with_manifest(lambda one: one["view"].update(verdicts="s.hot\ny.warm\nn.cold")))
    (word_list,) = project.word_lists
    assert (word_list.seeds, word_list.accepted, word_list.rejected) == (("hot",), ["warm"], ["cold"])
    grown = project.with_word_list(word_list.judged("热", True))
    assert lexcore.load_project(io.BytesIO(project_bytes(grown))).word_lists == grown.word_lists


def test_a_project_on_the_starter_is_small_and_shares_the_starter():
    content = project_bytes(starter_workspace())
    opened = lexcore.load_project(Upload("starter.zip", content))
    assert len(content) < 5_000_000
    assert opened.vectors is lexcore.starter_vectors()
    assert opened.lexicon is lexcore.starter_lexicon()


def test_other_files_and_later_versions_are_refused_by_name():
    with pytest.raises(LexcoreError, match="not a Lexcore project"):
        lexcore.load_project(Upload("words.txt", b"hot 1 2"))
    with pytest.raises(LexcoreError, match="Upgrade"):
        lexcore.load_project(with_manifest(lambda manifest: manifest.update(version=2)))


@given(st.data())
def test_a_damaged_manifest_raises_only_lexcore_errors(data):
    def damage(node):
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if isinstance(node[key], dict | list) and node[key] and data.draw(st.integers(0, 3)):
            damage(node[key])
        else:
            node[key] = data.draw(st.sampled_from([None, -1, 10**30, "x", [], [[]], {}, [7]]))

    with suppress(LexcoreError):
        assert isinstance(lexcore.load_project(with_manifest(damage)).lexicon, lexcore.Lexicon)


@given(st.data())
def test_damaged_bytes_raise_only_lexcore_errors(data):
    content = bytearray(VERSION_1.read_bytes())
    content[data.draw(st.integers(0, len(content) - 1))] ^= 0xFF
    with suppress(LexcoreError):
        assert len(lexcore.load_project(Upload("p.zip", bytes(content))).vectors) == 6
