import random
from io import BytesIO

import numpy as np
import pytest

from lexcore import LexcoreError, load_lexicon
from lexcore.compute import silent
from lexcore.io.lexicons import delimited
from lexcore.io.tables import limits, long_text
from lexcore.io.tables.cells import Cells

SIGNS = [*"abé热😀,,,;，|  \t\n\n\xa0\u3000\u2028\x1f\ufeff", " ||| "]


@pytest.mark.parametrize("separator", [",", "\t", "，", "|||", None])
@pytest.mark.parametrize("length", [0, 1, 20_000])
@pytest.mark.parametrize("ending", ["", "\n", "\n\n"])
def test_cells_are_those_of_splitting_each_line(separator, length, ending, monkeypatch):
    monkeypatch.setattr(long_text, "_BLOCK_CHARACTERS", 100)
    text = "".join(random.Random(length).choices(SIGNS, k=length)) + ending
    rows = [line.split(separator) for line in text.removesuffix("\n").split("\n")]
    cells = [cell for row in rows for cell in row]
    texts, ids, widths = long_text.numbered_cells(text, separator, "here", silent)
    assert texts == list(dict.fromkeys(cells))
    assert [texts[number] for number in ids] == cells
    assert widths.tolist() == list(map(len, rows))


@pytest.mark.parametrize(
    "text",
    [
        "My list\n\nword1,word2,relation\r\nhot , cold,antonym\n,,\nbig,large,synonym\nodd,,synonym\na,b,meronym",
        "Antonyms:\nhot   cold cool\n\n  up\xa0down \nalone\n",
    ],
)
def test_an_untidy_file_reads_the_same_whether_long_or_short(text, monkeypatch):
    short = load_lexicon(BytesIO(text.encode()))
    monkeypatch.setattr(delimited, "SHORT_TEXT", 0)
    long = load_lexicon(BytesIO(text.encode()))
    assert ("hot", "cold") in long.antonyms
    assert (long, long.notes) == (short, short.notes)


def test_too_many_cells_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "CELLS", limits.Limit(10, "cells"))
    with pytest.raises(LexcoreError, match="over the limit of 10 cells"):
        long_text.numbered_cells("a,b\n" * 4, ",", "here", silent)


def test_every_choice_of_cells_keeps_just_those():
    cells = Cells.from_rows([list("abcd"), list("efgh")], str, "here")
    for kept in np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1).astype(bool):
        assert cells.where(kept).ids.tolist() == np.flatnonzero(kept).tolist()
