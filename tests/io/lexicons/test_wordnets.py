"""Wordnets, and the marks of thesauri in other languages."""

import sys

import pytest

from lexcore import LexcoreError

# WordNet 3.0's numbers for hot, cold, baking (similar to hot), dog and canine.
ITALIAN = {
    "01247240-a": "caldo",
    "01251128-a": "freddo",
    "01247975-s": "rovente",
    "02084071-n": "cane",
    "02083346-n": "canide",
}
LMF = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.1.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
<Lexicon id="x" label="Tiny" language="de" email="a@example.org" license="CC0" version="1">
<LexicalEntry id="e1"><Lemma writtenForm="heiß" partOfSpeech="a"/>
<Sense id="s1" synset="x-01247240-a">{link}</Sense></LexicalEntry>
<LexicalEntry id="e2"><Lemma writtenForm="glühend" partOfSpeech="a"/>
<Sense id="s2" synset="x-01247240-a"/></LexicalEntry>
<LexicalEntry id="e3"><Lemma writtenForm="kalt" partOfSpeech="a"/><Sense id="s3" synset="x-01251128-a"/></LexicalEntry>
<Synset id="x-01247240-a" ili="" partOfSpeech="a"/><Synset id="x-01251128-a" ili="" partOfSpeech="a"/>
</Lexicon></LexicalResource>"""


def test_english_links_carry_over_by_synset_number(load, shown):
    lines = [f"{synset}\tita:lemma\t{word}\n" for synset, word in [*ITALIAN.items(), ("02084071-n", "GAP!")]]
    assert shown(load("".join(lines))) == "caldo=rovente; caldo/freddo; freddo/rovente; cane~canide"


@pytest.mark.parametrize(
    ("language", "lemma", "written"),
    [
        ("cmn", "轻便+的", "轻便"),
        ("cmn", "塞尔维亚+语", "塞尔维亚语"),
        ("jpn", "異化+する", "異化"),
        ("heb", "!רָעַד", "רעד"),
        ("heb", "תִּקְשֹׁרֶת", "תקשורת"),
        ("heb", "שִׁמּוּר", "שימור"),
        ("heb", "פְּעֻלָּה", "פעולה"),
        ("heb", "רֹאשׁ", "ראש"),
        ("heb", "גָּדוֹל", "גדול"),
        ("arb", "أُمْنِيَة", "أمنية"),
        ("slv", "!?tabla", "tabla"),
        ("ron", "[se] opri", "opri"),
        ("por", "economia (ciência)", "economia"),
    ],
)
def test_markup_is_taken_out_with_a_note(load, language, lemma, written):
    lexicon = load(f"02084071-n\t{language}:lemma\t{lemma}\n02084071-n\t{language}:lemma\tx\n")
    assert set(lexicon.words) == {written, "x"}
    assert any(f"became “{written}”" in note for note in lexicon.notes)


@pytest.mark.parametrize("lemma", ["C++", "A+", "!Kung", "Yahoo!", "हिन्दी", "ไม่ดี", "tiếng Việt", "jarretel(le)"])
def test_signs_and_marks_that_are_spelling_stay(load, lemma):
    assert set(load(f"02084071-n\tlemma\t{lemma}\n02084071-n\tlemma\tx\n").words) == {lemma, "x"}


def test_yiddish_keeps_its_points(load):
    assert "אַלף" in load("02084071-n\tyid:lemma\tאַלף\n02084071-n\tyid:lemma\tx\n").words


def test_lmf_and_thesauri_lose_their_markup_too(load):
    assert set(load(LMF.format(link="").replace("kalt", "冷+的")).words) == {"heiß", "glühend", "冷"}
    assert set(load("UTF-8\nبخس|1\n(اسم)|نَاقِص\n").words) == {"بخس", "ناقص"}


def test_prolog_senses_keep_their_apostrophes(load, shown):
    assert shown(load("s(100000001,1,'o''clock',n,1,0).\ns(100000001,2,'hour',n,1,0).")) == "hour=o'clock"


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        ('<SenseRelation relType="derivation" target="s3"/>', "glühend=heiß; glühend~kalt; heiß~kalt"),
        ("", "glühend=heiß; glühend/kalt; heiß/kalt"),
    ],
)
def test_lmf_uses_its_own_links_or_else_the_english_ones(load, shown, link, expected):
    assert shown(load(LMF.format(link=link))) == expected


def test_lmf_that_is_damaged_or_lacks_its_library(load, monkeypatch):
    with pytest.raises(LexcoreError, match="not valid WN-LMF"):
        load(LMF[:-40])
    monkeypatch.setitem(sys.modules, "wn.lmf", None)
    with pytest.raises(LexcoreError, match="pip install wn"):
        load(LMF)


@pytest.mark.parametrize(
    ("sense", "expected"),
    [
        ("(sam.)|b (pogovorno)|c (protipomenka)|d (nadpomenka)", "a=b; a/c; a~d"),
        ("-|b|c (antònim)", "a=b; a/c"),
        ("-|b (opp)", "a=b"),
        ("[n]|b\n[ant]|c", "a=b; a/c"),
    ],
)
def test_marks(load, shown, sense, expected):
    assert shown(load(f"UTF-8\na|1\n{sense}\n")) == expected


def test_an_unknown_mark_is_reported_and_is_no_synonym(load, shown):
    lexicon = load("UTF-8\na|2\n-|b|c (vastakohta)\n(zıt)|d\n", relation="synonym")
    assert shown(lexicon) == "a=b"
    assert "2 terms with an unknown mark" in lexicon.notes[1] and "“vastakohta”, “zıt”" in lexicon.notes[1]
