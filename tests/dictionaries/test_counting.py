import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, strategies as some

import lexcore
from lexcore import Dictionary, Documents, LexcoreError, Vectors
from lexcore.language import tokens
from lexcore.texts.context import marked, usage


@pytest.mark.parametrize(
    ("entries", "text", "expected"),
    [
        (["risk"], "Risk, RISK (risk) brisk risky 'risk'", 4),
        (["risk"], "risk-free risk's risk--or", 2),
        (["china", "town hall"], "China's CHINA’S chinas town hall's", 3),
        (["don", "can", "brien", "clock"], "don't can't O'Brien o'clock", 0),
        (["it's", "l'europe", "j'*"], "It’s its it 's L’Europe j'aime", 3),
        (["europe", "italia", "hui"], "l'Europe d’Europe qu'Europe dell'Italia aujourd'hui", 4),
        ([":)", ":d", ":*", "):", "^_^", "<3"], "fine:) :))) :D :* ): ^_^! love<3", 7),
        ([":d", ":*", ":/", "):", "%)", ":3"], "Plan: D **Note:** a (2019): (5%) 1:3 http://a.org : )", 0),
        (["r&d", "u.s."], "R & D, the U. S.", 0),
        (["!", "..."], "well... no !!!", 4),
        (["#*", "@*"], "#fog @ann # fog", 2),
        (["gr?y", "tax??", "?at"], "grey gray gry greey taxes tax cat at", 4),
        (["why?"], "why? why", 1),
        (["love"], "www.love.org/love love@love.org (https://a.org/love) love", 1),
        (["http*"], "see https://a.org/b?c=d.", 1),
        (["ice_cream", "hot dog"], "ice cream, ice_cream, hot_dog", 3),
        (["ışık", "iyi", "kir"], "IŞIK Işık İYİ kır", 3),
        (["שלום", "سلام"], "שָׁלוֹם سَلَام", 2),
        (["ma", "ไม"], "má mà ไม่", 0),
        (["👍", "🇪🇸"], "👍🏽👍 🇩🇪🇸🇪", 2),
        (["threat*"], "threat threatens unthreatened", 2),
        (["*ness", "un*ed"], "kindness unloved united-ness", 3),
        (["credit crunch"], "credit\r\n   crunch, credit. Crunch", 1),
        (["credit crunch", "credit", "crunch*"], "a credit crunch and credit", 2),
        (["threat*", "threats", "thr*"], "threats", 1),
        (["interest rate*"], "interest rates", 1),
        (["don't", "café", "straße"], "DON’T cafe\u0301 STRASSE", 3),
        (["c++", "r&d", ":)"], "C++ and R&D :)", 3),
        (["风险", "金融风险", "危机*"], "金融风险和风险管理。危机感，风，险", 3),
        (["ai"], "使用AI技术", 1),
        (["कम"], "कम कमी", 1),
        (["*a*a*a*a*a*a*a*a*b"], "a" * 200, 0),
    ],
)
def test_matching_rules(entries, text, expected):
    assert lexcore.count(Dictionary({"c": entries}), [text])["c"].tolist() == [expected]


WORDS = some.sampled_from(["a", "b", "ab", "ba"])
ENTRIES = some.lists(WORDS | some.just("a*"), min_size=1, max_size=3).map(" ".join)


@given(some.lists(some.lists(ENTRIES, min_size=1, max_size=4), min_size=1, max_size=3), some.lists(WORDS, max_size=20))
def test_counts_agree_with_a_regular_expression(categories, words):
    text = " ".join(words)
    longest_first = (sorted(entries, key=lambda entry: -entry.count(" ")) for entries in categories)
    expected = [len(re.findall(rf"\b(?:{'|'.join(one).replace('*', '[ab]*')})\b", text)) for one in longest_first]
    dictionary = Dictionary({str(number): entries for number, entries in enumerate(categories)})
    assert lexcore.count(dictionary, text).iloc[0].tolist() == expected


@given(some.text("ab's l:)D*?_-./@3<’é风👍\u200d\u0301 ", min_size=1, max_size=12))
def test_marks_agree_with_counts_and_an_entry_without_a_star_finds_itself(text):
    dictionary = Dictionary({"c": [text]})
    stretches = marked(dictionary, text)
    counted = lexcore.count(dictionary, text).iloc[0, 0]
    assert "".join(stretch.text for stretch in stretches) == text
    assert sum(bool(stretch.categories) for stretch in stretches) == counted
    assert counted or "*" in text or not text.strip()


@given(some.from_regex(r'[("]?[ab1-]{1,4}[.,]?[1s]?[.,)"!?]{0,2}', fullmatch=True))
def test_the_short_cut_for_plain_chunks_agrees_with_the_full_pattern(chunk):
    assert tokens.tokens(chunk) == tokens._TOKEN.findall(chunk)


def test_addresses_are_one_word_and_possessives_and_emoticons_are_none():
    texts = ["See https://a.org/b/c or ann@a.org", "China's plan :D", "l'Europe"]
    assert lexcore.tally(Dictionary({"c": ["it's", "r&d"]}), texts).words.tolist() == [4, 2, 2]


def test_a_series_keeps_its_index_and_missing_texts_count_nothing():
    dictionary = Dictionary({"c": ["a"]})
    assert lexcore.count(dictionary, pd.Series(["a a", None], index=[7, 3]))["c"].to_dict() == {7: 2, 3: 0}
    assert lexcore.count(dictionary, iter([])).shape == (0, 1)
    with pytest.raises(LexcoreError, match="one column"):
        lexcore.count(dictionary, pd.DataFrame({"text": ["a"]}))


def test_a_tally_keeps_columns_and_shows_what_makes_a_count():
    documents = Documents("d", {"text": ("Share, share esteem now.", "", "share"), "words": ("x", "y", "x")})
    found = lexcore.tally(Dictionary({"respect": ["share", "esteem"]}), documents)
    assert found.table()[0] == {"words": "x", "words (2)": 4, "respect": 3, "respect per 1,000": 750}
    assert found.entries()[0] == {"category": "respect", "entry": "share", "count": 3, "share": 0.75}
    assert [(row["group"], row["rate"]) for row in found.by(documents.column("words"))] == [("x", 800), ("y", 0)]


def test_marks_cover_the_text_and_may_overlap():
    stretches = marked(Dictionary({"a": ["credit crunch"], "b": ["crunch"]}), "İ Credit\ncrunch!")
    assert stretches == [("İ ", []), ("Credit\n", ["a"]), ("crunch", ["a", "b"]), ("!", [])]


def test_candidates_get_counts_and_lines_from_different_documents():
    vectors = Vectors(["fog", "风险", "New_York", "sun"], np.eye(4))
    documents = Documents("d", {"text": ("fog, Fog and FOG", "金融风险 in new\nyork fog")})
    used = usage(vectors, documents, ["fog", "风险", "new york", "sun"])
    assert used.counts == {"fog": 4, "风险": 1, "new york": 1, "sun": 0}
    assert [line.before for line in used.lines["fog"]] == ["", "金融风险 in new\nyork ", "fog, "]


def test_a_documents_score_is_the_mean_of_its_known_words():
    vectors = Vectors(["good", "bad", "风险"], np.eye(3))
    scores = lexcore.score_documents(vectors, np.array([1.0, -2, 5]), ["Good, good bad xyz", "xyz", "高风险"])
    np.testing.assert_allclose(scores, [0, np.nan, 5], atol=1e-6)
