"""JSON, workbooks and LibreOffice thesauri."""

import pytest

from lexcore import LexcoreError
from lexcore.io.lexicons import RelationNeeded

BOTH = "big=large; cold/hot"
ENTRY = "boiling=hot; hot=warm; cold/hot"

SELF_EXPLAINING_JSON = [
    ('```json\n// mine\n{"big": {"syn": ["large"]}, "hot": {"ant": ["cold"]}}\n```', BOTH),
    ('{"synonyms": [["big", "large"]], "antonyms": [["hot", "cold"]]}', BOTH),
    ('{"version": 1, "name": "mine", "synonyms": {"big": ["large"]}, "antonyms": {"hot": "cold"}}', BOTH),
    ('[["big", "large", "syn"], ["hot", "cold", "ant"]]', BOTH),
    ('[["word1", "word2", "relation"], ["big", "large", "syn"], ["hot", "cold", "ant"]]', BOTH),
    ('[{"a": "big", "b": "large", "type": "syn"}, {"type": "ant", "b": "hot", "a": "cold", "score": 0.5}]', BOTH),
    (
        '{"word1": "big", "word2": "large", "relation": "syn"}\n{"word1": "hot", "word2": "cold", "relation": "ant"}',
        BOTH,
    ),
    ('{"data": [{"word": "big", "synonyms": ["large"]}, {"word": "hot", "antonyms": "cold", "synonyms": null}]}', BOTH),
    ('{"word": "hot", "pos": "adj", "synonyms": ["warm", "boiling"], "antonyms": ["cold"]}', ENTRY),
    ('[{"word": "hot", "senses": [{"gloss": "heat", "synonyms": ["warm", "boiling"], "antonyms": ["cold"]}]}]', ENTRY),
    ('{"hot": {"adjective": {"syn": ["warm", "boiling"], "ant": ["cold"]}}}', ENTRY),
    ('{"hot": {"synonyms": ["warm"], "tags": ["heat"]}, "hot": {"syn": "boiling", "ant": ["cold"]}}', ENTRY),
    ('{"hot": {"warm": "synonym", "boiling": "synonym", "cold": "antonym"}}', ENTRY),
    (
        '{"opposites": {"synonyms": ["contraries"]}, "words": {"synonyms": ["text"]}}',
        "contraries=opposites; text=words",
    ),
    ('[{"word": "capital", "synonyms": ["Washington, D.C."]}]', "Washington, D.C.=capital"),
    ('{"synonyms": ["big, large", "hot => warm"]}', "big=large; hot=warm"),
    ('[{"id": 1, "type": "synonym", "synonyms": ["big", "large"]}]', "big=large"),
    ('{"seven": {"synonyms": [7, null]}, "true": {"antonyms": [false]}}', "7=seven; false/true"),
]

SYNONYM_JSON = [
    ('{"hot": ["warm", "boiling"]}', "boiling=hot; hot=warm"),
    ('{"hot": {"warm": 0.9, "boiling": 1}}', "boiling=hot; hot=warm"),
    ('{"hot": [["warm", 0.9], ["boiling", 0.8]]}', "boiling=hot; hot=warm"),
    ('[["hot", ["warm", "boiling"]]]', "boiling=hot; hot=warm"),
    ('[["hot", "warm", "boiling"]]', "boiling=hot; boiling=warm; hot=warm"),
    ('["big", "large"]\n["capital", "Washington, D.C."]\n', "Washington, D.C.=capital; big=large"),
    ('{"big": "large", "word": "term", "opposite": "contrary"}', "big=large; contrary=opposite; term=word"),
    ('{"antonyms": ["opposites"], "big": ["large"]}', "antonyms=opposites; big=large"),
    ('[{"big": "large"}, {"fast": "quick"}]', "big=large; fast=quick"),
    ('[{"left": "big", "right": "large"}]', "big=large"),
]


@pytest.mark.parametrize(("text", "expected"), SELF_EXPLAINING_JSON)
def test_json_that_names_its_relations(load, shown, text, expected):
    assert shown(load(text)) == expected


@pytest.mark.parametrize(("text", "expected"), SYNONYM_JSON)
def test_json_that_needs_a_relation(load, shown, text, expected):
    assert shown(load(text, "synonyms.json")) == expected
    with pytest.raises(RelationNeeded):
        load(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"hot": ["warm",]\n', "not valid JSON.*line 1"),
        ('{"hot": [0.1, 0.2]}', "no pair"),
        ("[]", "no pair"),
        ('[{"id": 1, "word": ["big", "huge"], "antonyms": ["small"]}]', "a list for its word"),
    ],
)
def test_json_refusals(load, text, cause):
    with pytest.raises(LexcoreError, match=cause):
        load(text, relation="synonym")


def test_an_empty_document_under_a_layout(load):
    with pytest.raises(LexcoreError, match="no pair"):
        load("{}", layout="columns")


def test_sheets_named_by_relation(load, shown, workbook):
    sheets = {
        "Read me": [["Made for the spring course"]],
        "Synonyms": [[], [None, "Word 1", "Word 2"], [None, "seven", 7], [None, "half", 0.5], [None, "null", "NA"]],
        "Empty": [],
        "My antonyms": [[True, False], ["hot", "cold"]],
        "Old": [["up", "down"]],
    }
    lexicon = load(workbook(sheets, hidden=["Old"]), "synonyms.xlsx")
    assert shown(lexicon) == "0.5=half; 7=seven; NA=null; cold/hot; false/true"
    assert sum("Left out" in note for note in lexicon.notes) == 2


def test_a_sheet_that_names_no_relation_is_asked_about(load, workbook):
    with pytest.raises(RelationNeeded, match="Sheet2"):
        load(workbook({"Synonyms": [["big", "large"]], "Sheet2": [["hot", "cold"]]}), "book.xlsx")


def test_a_damaged_workbook(load, workbook):
    with pytest.raises(LexcoreError, match="damaged"):
        load(b"\xd0\xcf\x11\xe0" + bytes(600), "book.xls")
    with pytest.raises(LexcoreError, match="damaged"):
        load(workbook({"Synonyms": [["big", "large"]]})[:-50], "book.xlsx")


def test_a_thesaurus_keeps_capitals_and_drops_remarks(load, shown):
    text = (
        "UTF-8\n|1\n-|a|b\nhaus|2\n-|Haus (Hauptform)|Bude (ugs.)|Bau (Oberbegriff)\n-|(die) Sippe\nelf|1\n(Zahl)|11\n"
    )
    assert shown(load(text)) == "11=elf; Bude=Haus; Sippe=haus; Bau~Haus"


@pytest.mark.parametrize(
    ("declared", "encoding", "words"),
    [
        ("ISO8859-1", "latin-1", ("hiver", "été")),
        ("ISO8859-2", "iso8859-2", ("duży", "mały")),
        ("KOI8-R", "koi8-r", ("да", "нет")),
        ("microsoft-cp1251", "cp1251", ("да", "нет")),
    ],
)
def test_a_thesaurus_names_its_encoding(load, declared, encoding, words):
    text = f"{declared}\r\n{words[0]}|1\r\n(adj)|{words[1]} (antonym)\r\n"
    assert list(load(text.encode(encoding)).antonyms) == [words]


def test_the_index_of_a_thesaurus_is_refused(load):
    with pytest.raises(LexcoreError, match=r"\.dat file"):
        load("UTF-8\n2\nglad|44\nhappy|6\n", "th.idx")
