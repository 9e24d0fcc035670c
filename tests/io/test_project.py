import io
import json
import zipfile
from contextlib import suppress
from dataclasses import fields, replace
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

import lexcore
from lexcore import LexcoreError
from lexcore.io.project.manifest import FIELDS
from lexcore.io.project.parts import LEXICON
from lexcore.io.sources import Upload
from lexcore.resources.project import project_bytes
from lexcore.resources.starter import starter_workspace

VERSION_1 = Path(__file__).parent / "projects" / "version-1.zip"
VERSION_2 = VERSION_1.with_name("version-2.zip")
ANALYST = VERSION_1.with_name("version-2-analyst.zip")
VERSION_3 = VERSION_1.with_name("version-3.zip")
SAMPLES = pytest.mark.parametrize("sample", [VERSION_1, VERSION_2, ANALYST, VERSION_3], ids=lambda path: path.stem)


def with_manifest(change, sample=VERSION_1):
    rewritten = io.BytesIO()
    with zipfile.ZipFile(sample) as old, zipfile.ZipFile(rewritten, "w") as new:
        manifest = json.loads(old.read("project.json"))
        change(manifest)
        for name in old.namelist():
            new.writestr(name, json.dumps(manifest) if name == "project.json" else old.read(name))
    return Upload("changed.zip", rewritten.getvalue())


def reopened(workspace, **options):
    return lexcore.load_project(io.BytesIO(project_bytes(workspace)), **options)


@SAMPLES
@pytest.mark.parametrize("saved_again", [False, True])
def test_the_samples_open_whole(sample, saved_again, tmp_path):
    project = lexcore.load_project(sample)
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
    assert lexcore.word_priors(project.vectors, "hot", priors=project.priors).occurrences == 1
    assert project.test_sets["quiz"].questions[0].candidates == ("warm", "cold")
    assert project.test_sets["labels"].opposite == (True, False)
    assert project.test_sets["ratings"].ratings == (1.5, 9.0)
    assert project.test_sets["kinds"].groups == (("hot", "warm", "热"),)
    assert project.view.items() >= {"model": "paper", "gamma": 2.5, "fold": True, "seeds": "hot, warm"}.items()
    assert project.settings == replace(project.settings, model="paper", alpha=2, gamma=2.5, sweeps=7)


def test_verdicts_open_as_a_word_list_and_are_saved_again():
    project = lexcore.load_project(with_manifest(lambda one: one["view"].update(verdicts="s.hot\ny.warm\nn.cold")))
    (word_list,) = project.word_lists
    assert (word_list.seeds, word_list.accepted, word_list.rejected) == (("hot",), ["warm"], ["cold"])
    grown = project.with_word_list(word_list.judged("热", True))
    assert reopened(grown).word_lists == grown.word_lists


def test_verdicts_that_name_no_seeds_hold_for_any():
    project = lexcore.load_project(with_manifest(lambda one: one["view"].update(verdicts="y.cold")))
    assert project.word_list(["hot", "warm"]).accepted == ["cold"]


def test_version_2_holds_every_word_list():
    lists = lexcore.load_project(VERSION_2).word_lists
    assert [(one.seeds, one.accepted, one.rejected) for one in lists] == [
        (("hot", "warm"), ["热"], ["cold"]),
        (("cold",), ["ice cream"], []),
    ]


def test_version_2_holds_a_dictionary_documents_and_ratings():
    project = lexcore.load_project(ANALYST)
    assert project.dictionary.categories == {"heat": ("hot", "warm*"), "food": ("ice cream",)}
    assert project.dictionary.rejected["heat"] == project.dictionary.category("heat").reviewed == ("cold",)
    assert project.documents.texts == ("A hot day.", "热 ice cream")
    assert project.documents.others == {"year": ("2020", "2021")}
    assert (project.ratings.name, project.ratings.by_word) == ("heat.csv", {"hot": 9.0, "cold": 1.5})


def test_version_3_holds_the_names_of_lists_and_the_pairs_judged_unrelated():
    project = lexcore.load_project(VERSION_3)
    assert [one.title for one in project.word_lists] == ["heat", "cold"]
    assert project.unrelated == {("hot", "ice cream")}


def test_the_view_is_kept_as_it_is():
    project = lexcore.load_project(with_manifest(lambda one: one["view"].update(verdicts="s.hot\ny.warm")))
    changed = reopened(project.changed(settings=replace(project.settings, gamma=1, seed=3)))
    assert (changed.view, changed.settings.gamma, changed.settings.seed) == (project.view, 1, 3)


def test_a_project_takes_ratings_as_they_are_loaded_and_gives_them_back():
    ratings = lexcore.load_ratings(io.StringIO("hot,9\nwarm,7\ncold,1.5\n"))
    opened = reopened(lexcore.load_project(VERSION_2).changed(ratings=ratings))
    assert opened.ratings == ratings == {"hot": 9, "warm": 7, "cold": 1.5}


def test_a_word_with_a_lone_surrogate_is_kept():
    project = lexcore.load_project(VERSION_2).changed(lexicons={"odd": lexcore.Lexicon([("hot", "\ud83d")])})
    assert reopened(project).lexicon == project.lexicon


@pytest.mark.parametrize("fields", [{"removed": ["ab"]}, {"word_lists": [{"seeds": "hot", "verdicts": []}]}])
def test_a_word_does_not_pass_for_a_list_of_letters(fields):
    with pytest.raises(LexcoreError, match="is damaged: it is not in the project format"):
        lexcore.load_project(with_manifest(lambda manifest: manifest.update(fields), VERSION_2))


def test_every_field_of_a_workspace_is_saved():
    assert list(FIELDS) == [field.name for field in fields(lexcore.Workspace)]


def test_a_lexicon_takes_no_more_in_a_project_than_in_memory_and_all_parts_share_the_limit():
    group = lexcore.Lexicon(combinations(map(str, range(500)), 2))
    one = replace(starter_workspace(), lexicons={"group": group})
    limit = LEXICON.size(group) + LEXICON.size(one.added)
    assert reopened(one, most_bytes=limit).lexicon == group
    with pytest.raises(LexcoreError, match="limit"):
        reopened(replace(one, lexicons={"group": group, "again": group}), most_bytes=limit)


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
        lexcore.load_project(with_manifest(lambda manifest: manifest.update(version=4)))


@SAMPLES
@given(st.data())
def test_a_damaged_manifest_raises_only_lexcore_errors(sample, data):
    def damage(node):
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if isinstance(node[key], dict | list) and node[key] and data.draw(st.integers(0, 3)):
            damage(node[key])
        else:
            node[key] = data.draw(st.sampled_from([None, -1, 10**30, "x", [], [[]], {}, [7]]))

    with suppress(LexcoreError):
        assert isinstance(lexcore.load_project(with_manifest(damage, sample)).lexicon, lexcore.Lexicon)


@SAMPLES
@given(st.data())
def test_damaged_bytes_raise_only_lexcore_errors(sample, data):
    content = bytearray(sample.read_bytes())
    content[data.draw(st.integers(0, len(content) - 1))] ^= 0xFF
    with suppress(LexcoreError):
        assert len(lexcore.load_project(Upload("p.zip", bytes(content))).vectors) == 6
