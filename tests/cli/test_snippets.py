"""The lines and commands that the pages show must run, and agree with each other."""

import json
import re
from dataclasses import replace

import pytest

import lexcore
from lexcore import PRESETS, Lexicon, Workspace
from lexcore.data import Groups
from lexcore.snippets import PROJECT_FILE, Snippets

GROUPS = Groups("my groups", "synonyms", (("big", "large", "huge", "great"), ("sad", "sorry", "upset")))
SNIPPETS = {
    "evaluation": lambda snippets: snippets.evaluation("euclidean", 100),
    "comparison": lambda snippets: snippets.evaluation("cosine", 100, against=["paper"]),
    "expansion scores": lambda snippets: snippets.expansion_scores(GROUPS, 5),
    "sweep": lambda snippets: snippets.sweep("curves", ["gamma"], gre=False),
    "expansion sweep": lambda snippets: snippets.expansion_sweep(GROUPS),
}


@pytest.fixture
def snippets(run, small_vectors, starter_lexicon):
    project = Workspace(
        "small", small_vectors, {"WordNet": starter_lexicon}, Lexicon([("sad", "low")]), test_sets={GROUPS.name: GROUPS}
    )
    lexcore.save_project(project, PROJECT_FILE)
    return Snippets(replace(PRESETS["balanced"], gamma=2.5), project)


@pytest.mark.parametrize("kind", SNIPPETS)
def test_python_and_command_print_the_same_numbers(run, snippets, capsys, kind):
    def numbers(text):
        return re.findall(r"\d\.\d+", re.sub(r"seconds['\"]: [^,]+", "", text))

    snippet = SNIPPETS[kind](snippets)
    exec(snippet.python, {})
    from_python = numbers(capsys.readouterr().out)
    assert from_python
    assert numbers(run(f"{snippet.command} --format json").out) == from_python


@pytest.mark.parametrize("on", ["both", "original", "tuned"])
def test_python_and_command_find_the_same_words(run, snippets, capsys, on):
    snippet = snippets.expansion(
        ["sad", "sorry"], "focused", on, ["bad"], top=7, fold=True, negatives=50, dimensions=20
    )
    exec(snippet.python, {})
    from_python = capsys.readouterr().out.strip()
    assert str([row["word"] for row in json.loads(run(f"{snippet.command} --format json").out)]) == from_python


def test_python_and_command_save_the_same_vectors(run, snippets):
    exec(snippets.tuning().python, {})
    from_python = lexcore.load_vectors("tuned.vec").fingerprint
    assert run(snippets.tuning().command).status == 0
    assert lexcore.load_vectors("tuned.vec").fingerprint == from_python
