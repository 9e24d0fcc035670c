import json
from pathlib import Path

import pytest

from lexcore import LexcoreError
from lexcore.io.lexicons import load_lexicon

FOLDER = Path(__file__).parents[2] / "cases"
ALL_CASES = json.loads((FOLDER / "expected.json").read_text("utf-8"))
CASES = {name: case for name, case in ALL_CASES.items() if name.startswith("lexicons/")}


def mentions(text, phrases):
    return any(phrase.lower() in text.lower() for phrase in phrases)


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_case(case):
    paths = [FOLDER / name for name in case["files"]]
    try:
        lexicon = load_lexicon(*paths, relation=case.get("relation"))
    except LexcoreError as refusal:
        assert case["expect"] != "loads", refusal
        assert mentions(str(refusal), case["message_names"])
        return
    assert case["expect"] != "refused"
    assert sorted(map(list, lexicon.synonyms)) == sorted(case["synonyms"])
    assert sorted(map(list, lexicon.antonyms)) == sorted(case["antonyms"])
    assert mentions(" ".join(lexicon.notes), case.get("note_names", ["read"]))


@pytest.mark.parametrize("path", sorted((FOLDER / "vectors").glob("*.*")), ids=lambda path: path.name)
def test_vectors_are_never_taken_for_a_lexicon(path):
    with pytest.raises(LexcoreError):
        load_lexicon(path, relation="synonym")
