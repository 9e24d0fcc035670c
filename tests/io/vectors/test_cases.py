import json
from pathlib import Path

import numpy as np
import pytest

from lexcore import LexcoreError
from lexcore.io.sources import Upload
from lexcore.io.vectors import load_vectors

FOLDER = Path(__file__).parents[2] / "cases"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


def cases(outcome):
    return [
        pytest.param(case, id=name)
        for name, case in EXPECTED.items()
        if name.startswith("vectors/") and (case["expect"] == "refused") == (outcome == "refused")
    ]


def names_one_of(text, names):
    return any(name.lower() in text.lower() for name in names)


@pytest.mark.parametrize("case", cases("loads"))
@pytest.mark.parametrize("uploaded", [False, True])
def test_loads(case, uploaded):
    paths = [FOLDER / file for file in case["files"]]
    vectors = load_vectors(*([Upload(path.name, path.read_bytes()) for path in paths[::-1]] if uploaded else paths))
    assert list(vectors.words) == case["words"]
    np.testing.assert_allclose(vectors.matrix, case["matrix"], atol=1e-6)
    assert names_one_of(" ".join(vectors.notes), case.get("note_names", [""]))


@pytest.mark.parametrize("case", cases("loads"))
def test_first_two_words(case):
    vectors = load_vectors(*(FOLDER / file for file in case["files"]), first=2)
    kept = len(vectors)
    assert kept == 2 or "Left out 1 row" in vectors.notes[0]
    assert list(vectors.words) == case["words"][:kept]
    np.testing.assert_allclose(vectors.matrix, case["matrix"][:kept], atol=1e-6)


@pytest.mark.parametrize("case", cases("refused"))
def test_refused(case):
    with pytest.raises(LexcoreError) as refusal:
        load_vectors(*(FOLDER / file for file in case["files"]))
    assert names_one_of(str(refusal.value), case["message_names"])
