import json

import pytest

import lexcore
from lexcore import PRESETS, Workspace
from lexcore.snippets import PROJECT_FILE, Snippets


def test_the_tune_pages_command_prints_the_pages_words(run, small_vectors, starter_lexicon):
    lexcore.save_project(project := Workspace("small", small_vectors, {"WordNet": starter_lexicon}), PROJECT_FILE)
    command = Snippets(PRESETS["balanced"], project).tuning("hot", ["pear", "tiger"]).command
    printed = {row["to"]: row["after"] for row in json.loads(run(f"{command} --format json").out)}
    shown = lexcore.word_map(lexcore.tune(small_vectors, starter_lexicon), "hot", ["pear", "tiger"]).table()
    assert printed == pytest.approx({row["to"]: row["after"] for row in shown}, abs=1e-3)
