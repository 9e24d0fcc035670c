import lexcore


def test_proposals_are_close_words_that_are_not_forms_of_one(small_vectors):
    proposed = set(map(frozenset, lexcore.likely_pairs(small_vectors)))
    assert {frozenset(pair) for pair in [("north", "south"), ("buy", "purchase")]} <= proposed
    assert frozenset(("car", "cars")) not in proposed


def test_a_single_word_has_none():
    assert lexcore.likely_pairs(lexcore.Vectors(["a"], [[1, 2]])) == []
