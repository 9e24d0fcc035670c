import numpy as np

from lexcore import Lexicon, Vectors, Workspace
from lexcore.language.matching import link
from lexcore.server.work.pair_edits import apply_edits, edits_between, edits_in, set_relation
from lexcore.ui.data.pairs import MOST_LISTED, listed_pairs

WORDS = ["hot", "warm", "cold", "icy", "table", "chair", "pear"]
VECTORS = Vectors(WORDS, np.random.default_rng(0).normal(size=(7, 5)))
LEXICON = Lexicon([("Hot", "warm"), ("cold", "icy"), ("hot", "torrid")], [("hot", "cold"), ("hot", "icy")])
WORKSPACE = Workspace("seven", VECTORS, {"file": LEXICON})


def typed_in_turn(data, shown, *tables):
    before, applied = edits_in(data), {}
    for table in tables:
        edits = edits_between(shown, table)
        data, applied = apply_edits(data, edits, applied, before), edits
    return data


def test_table_edits_change_add_and_remove_pairs_and_can_be_undone():
    shown, total = listed_pairs(WORKSPACE, "cold")
    assert (shown, total) == ([("cold", "icy", "synonym"), ("cold", "hot", "antonym")], 2)
    rows = [("cold", "hot", "synonym"), (" table", "chair ", "related"), ("pear", "", "")]
    edited = typed_in_turn(WORKSPACE, shown, rows)
    assert ("hot", "cold") in edited.lexicon.synonyms
    assert ("cold", "icy") not in edited.lexicon.synonyms
    assert list(edited.lexicon.related) == [("chair", "table")]
    assert edited.unedited().lexicon.fingerprint == LEXICON.fingerprint


def test_a_pair_that_a_row_passes_through_while_it_is_retyped_is_left_as_it_was():
    shown = [("cold", "icy", "synonym")]
    steps = [("hot", "icy", "synonym")], [("hot", "pear", "synonym")]
    removed, related = WORKSPACE.edited(remove=[("hot", "icy")]), set_relation(WORKSPACE, ("hot", "icy"), "related")
    for data in (WORKSPACE, removed, related):
        expected = data.edited(Lexicon([("hot", "pear")]), remove=[("cold", "icy")])
        edited = typed_in_turn(data, shown, *steps)
        assert (edited.lexicon, edited.edits) == (expected.lexicon, expected.edits)


def test_two_tables_of_the_same_rows_each_delete_one():
    shown, _ = listed_pairs(WORKSPACE)
    edited = typed_in_turn(typed_in_turn(WORKSPACE, shown, shown[1:]), shown, shown[:-1])
    assert listed_pairs(edited)[0] == shown[1:-1]


def test_all_pairs_are_listed_while_there_is_room_and_every_relation_when_there_is_not():
    def listed(synonyms):
        lexicon = Lexicon([("word", f"w{number}") for number in range(synonyms)], [("word", "opposite")])
        return listed_pairs(WORKSPACE.changed(lexicons={"file": lexicon}), "word")

    assert len(listed(MOST_LISTED - 1)[0]) == MOST_LISTED
    rows, total = listed(2 * MOST_LISTED)
    assert (len(rows), total, rows[-1]) == (MOST_LISTED, 2 * MOST_LISTED + 1, ("opposite", "word", "antonym"))


def test_removing_a_pair_finds_the_lexicons_own_spelling():
    edited = set_relation(WORKSPACE, ("hot", "warm"), "unlisted")
    assert link(VECTORS.vocabulary, edited.lexicon).partners(0, "synonym").size == 0
