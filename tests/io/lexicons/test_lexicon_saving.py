import pytest
from hypothesis import given, settings, strategies as st

from lexcore import LexcoreError, Lexicon
from lexcore.io.lexicons import lexicon_csv, lexicon_solr, load_lexicon, save_lexicon, solr_line

AWKWARD = ["=1+1", "-ish", "'=x", "#tag", "# x", "a,b", 'a"b', "a=>b", "a\\", "a;b", "word1", "word2", "synonym", "1.5"]
AWKWARD += ["---", "a;b;c;d", "a|b|c|d", "a\tb", "Total", "relation", '["a"]', "(a)", "none", "Antonyms:"]
letters = st.characters(exclude_categories=("Cc", "Cs", "Cf", "Zl", "Zp"))
words = st.sampled_from(AWKWARD) | st.text(letters, min_size=1, max_size=6).filter(lambda word: word == word.strip())
pairs = st.lists(st.tuples(words, words).filter(lambda pair: pair[0] != pair[1]), min_size=1, max_size=6)


@settings(max_examples=100)
@given(pairs, pairs, pairs)
def test_csv_reads_back(load, synonyms, antonyms, related):
    lexicon = Lexicon(synonyms, antonyms, related)
    assert load(lexicon_csv(lexicon)).fingerprint == lexicon.fingerprint


@settings(max_examples=100)
@given(pairs)
def test_solr_reads_back_whatever_its_name(load, synonyms):
    lexicon = Lexicon(synonyms)
    assert load(lexicon_solr(lexicon)).fingerprint == lexicon.fingerprint


def test_words_that_start_like_formulas_read_back(load):
    lexicon = Lexicon([(sign + "x", "y") for sign in "=+-@\t\r'"])
    assert load(lexicon_csv(lexicon)).words == lexicon.words


def test_solr_escapes():
    assert solr_line(["#1", "a,b", "c=>d", "e\\f", "ice\ncream"]) == r"\#1, a\,b, c\=>d, e\\f, ice cream"


def test_saving_says_what_is_not_held(tmp_path):
    lexicon = Lexicon([("big", "large"), ("a\0", "b")], [("hot", "cold")])
    (unfit,) = save_lexicon(lexicon, tmp_path / "out.csv")
    assert "1 word" in unfit
    assert len(load_lexicon(tmp_path / "out.csv")) == 2
    assert "1 antonym pair" in save_lexicon(lexicon, tmp_path / "out.TXT")[0]
    assert (tmp_path / "out.TXT").read_text() == "# Solr synonyms\nbig, large\n"


def test_an_unknown_suffix_writes_nothing(tmp_path):
    with pytest.raises(LexcoreError, match=r"\.csv"):
        save_lexicon(Lexicon([("a", "b")]), tmp_path / "out.xlsx")
    assert not list(tmp_path.iterdir())
