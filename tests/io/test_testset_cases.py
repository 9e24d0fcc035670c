import json
from pathlib import Path

import pytest

from lexcore import LexcoreError, load_groups, load_test_set

FOLDER = Path(__file__).parents[1] / "cases"
ALL_CASES = json.loads((FOLDER / "expected.json").read_text("utf-8"))
CASES = [name for name in ALL_CASES if name.startswith(("testsets/", "groups/"))]


@pytest.mark.parametrize("name", CASES)
def test_case(name):
    case, load = ALL_CASES[name], load_groups if name.startswith("groups/") else load_test_set
    try:
        loaded = load(FOLDER / case["files"][0])
    except LexcoreError as refusal:
        assert case["expect"] != "loads", refusal
        assert any(phrase in str(refusal).lower() for phrase in case["message_names"])
    else:
        assert (list(map(list, loaded.pairs)), list(loaded.ratings)) == (case["pairs"], case["ratings"])
