"""Pairs whose words could also name columns."""

import pytest

from lexcore import Lexicon

OTHERS = [("hot", "cold", "antonym"), ("big", "large", "synonym"), ("w4", "w7", "synonym")]
LOOKALIKES = [
    ("w0", "w2", "antonym"),
    ("w1", "w2", "synonym"),
    ("word", "term", "synonym"),
    ("source", "target", "antonym"),
    ("term", "label", "synonym"),
    ("word", "deed", "antonym"),
]


def assert_all_read(load, rows, separator=","):
    lexicon = load("\n".join(map(separator.join, rows)), "pairs.csv")
    pairs = {f"{kind}s": [row[:2] for row in rows if row[2] == kind] for kind in ("synonym", "antonym")}
    assert lexicon.fingerprint == Lexicon(**pairs).fingerprint


@pytest.mark.parametrize("separator", [",", "\t", " "])
@pytest.mark.parametrize("place", [0, 1, 3])
@pytest.mark.parametrize("row", [*LOOKALIKES, ("word", "synonym", "antonym")], ids="-".join)
def test_a_labelled_pair_is_kept_wherever_it_stands(load, row, place, separator):
    assert_all_read(load, [*OTHERS[:place], row, *OTHERS[place:]], separator)


@pytest.mark.parametrize("row", LOOKALIKES, ids="-".join)
def test_a_labelled_pair_alone_is_no_header(load, row):
    assert_all_read(load, [row])


def test_a_header_that_was_sorted_to_the_end_is_still_no_pair(load, shown):
    assert shown(load("big,large,synonym\nhot,cold,antonym\nword1,word2,relation")) == "big=large; cold/hot"
