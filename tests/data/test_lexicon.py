import pytest
from hypothesis import given, strategies as st

from lexcore import LexcoreError, Lexicon
from lexcore.data import Vocabulary
from lexcore.language.matching import link

pair_lists = st.lists(st.tuples(st.sampled_from("abcdeé"), st.sampled_from("abcdeé")), max_size=12)


def as_set(pairs):
    return {tuple(sorted(pair)) for pair in pairs if pair[0] != pair[1]}


@given(pair_lists, pair_lists, pair_lists, pair_lists)
def test_relations_match_plain_set_arithmetic(synonyms, antonyms, related, removed):
    lexicon = (Lexicon(synonyms=synonyms) | Lexicon(antonyms=antonyms, related=related)).without(removed)
    assert sorted(lexicon.antonyms) == sorted(as_set(antonyms) - as_set(removed))
    assert sorted(lexicon.synonyms) == sorted(as_set(synonyms) - as_set(antonyms) - as_set(removed))
    assert sorted(lexicon.related) == sorted(as_set(related) - as_set(synonyms + antonyms + removed))
    assert lexicon.fingerprint == Lexicon(lexicon.synonyms, lexicon.antonyms, lexicon.related).fingerprint


def test_membership_ignores_order():
    pairs = Lexicon(antonyms=[("hot", "cold")]).antonyms
    assert ("hot", "cold") in pairs
    assert ("cold", "hot") in pairs
    assert ("hot", "wet") not in pairs


def test_repairs_are_noted():
    notes = " ".join(Lexicon([("a", "a"), ("a", "b"), ("b", "a")], [("a", "b")]).notes)
    assert all(word in notes for word in ("itself", "repeated", "both"))


@pytest.mark.parametrize("pairs", [["ab"], [("a", "b", "c")], [("a", 1)], [None]])
def test_malformed_pairs_are_refused(pairs):
    with pytest.raises(LexcoreError):
        Lexicon(pairs)


def test_spellings_that_meet_in_one_row_are_settled_again():
    lexicon = Lexicon([("Hot", "cold"), ("Hot", "hot"), ("hot", "warm")], [("hot", "cold"), ("hot", "icy")])
    links = link(Vocabulary(["warm", "hot", "cold"]), lexicon)
    assert links.synonyms.tolist() == [[0, 1]]
    assert links.partners(1, "antonym").tolist() == [2]


def test_a_short_list_stays_firm_in_a_long_one_and_overrules_it():
    long = Lexicon(antonyms=[("a", f"w{number}") for number in range(2001)], contrasting=[("b", "c")])
    short = Lexicon(synonyms=[("w0", "a")], related=[("b", "c")])
    for merged in (long | short, short | long):
        assert set(merged.firm) == {("a", "w0"), ("b", "c")} == {*merged.synonyms, *merged.related}
        assert (len(merged.antonyms), len(merged.contrasting)) == (2000, 0)
        assert list(merged.without([("b", "c")]).firm) == [("a", "w0")]
    assert not long.firm


def test_the_four_relations_are_given_in_their_order():
    lexicon = Lexicon([("a", "b")], [("a", "c")], [("a", "d")], [("a", "e")])
    assert lexicon.partners("a").contrasting == ["e"]
    assert lexicon.notes == ()
