import random
from io import BytesIO

import pytest

from lexcore import LexcoreError, load_lexicon
from lexcore.compute import silent
from lexcore.io.tables import grid, limits, loading
from lexcore.io.tables.grid import Grid

SIGNS = [*"abé热😀,,,;，|  \t\n\n\xa0\u3000\u2028\x1f\ufeff", " ||| "]


@pytest.mark.parametrize("separator", [",", "\t", "，", "|||", None])
@pytest.mark.parametrize("length", [0, 1, 20_000])
@pytest.mark.parametrize("ending", ["", "\n", "\n\n"])
def test_cells_are_those_of_splitting_each_line(separator, length, ending, monkeypatch):
    monkeypatch.setattr(grid, "_BLOCK_CHARACTERS", 100)
    text = "".join(random.Random(length).choices(SIGNS, k=length)) + ending
    rows = [line.split(separator) for line in text.removesuffix("\n").split("\n")]
    long = Grid.from_long_text(text, separator, str, "here", silent)
    short = Grid.from_rows(rows, str, "here")
    assert list(map(long.row, range(len(long.widths)))) == list(map(short.row, range(len(rows))))


@pytest.mark.parametrize(
    "text",
    [
        "My list\n\nword1,word2,relation\r\nhot , cold,antonym\n,,\nbig,large,synonym\nodd,,synonym\na,b,meronym",
        "Antonyms:\nhot   cold cool\n\n  up\xa0down \nalone\n",
    ],
)
def test_an_untidy_file_reads_the_same_whether_long_or_short(text, monkeypatch):
    short = load_lexicon(BytesIO(text.encode()))
    monkeypatch.setattr(loading, "SHORT_TEXT", 0)
    long = load_lexicon(BytesIO(text.encode()))
    assert ("hot", "cold") in long.antonyms
    assert (long, long.notes) == (short, short.notes)


def test_too_many_cells_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "CELLS", limits.Limit(10, "cells"))
    with pytest.raises(LexcoreError, match="over the limit of 10 cells"):
        Grid.from_long_text("a,b\n" * 4, ",", str, "here", silent)
