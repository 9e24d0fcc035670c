"""Choosing the encoding, separator and columns, and the record of a reading."""

import pytest

from lexcore import LexcoreError, load_groups, load_lexicon, load_test_set, load_vectors
from lexcore.io.sources import Upload


def upload(text, name="mine.txt", encoding="utf-8"):
    return Upload(name, text.encode(encoding))


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("hot and cold\nup and down\nwet and dry", {"columns": [1, 3]}),
        ("hot--cold\nup--down\nwet--dry", {"separator": "--"}),
        ("Q1 hot cold\nQ2 up down\nQ3 wet dry", {"columns": "2-"}),
        ("nr;links;rechts\nA1;hot;cold\nA2;up;down\nA3;wet;dry", {"columns": "Links, rechts"}),
        ("x\t/r/Antonym\thot\tcold\ny\t/r/Antonym\tup\tdown\nz\t/r/Antonym\twet\tdry", {"columns": "3,4,2"}),
        (
            '[{"x": "a", "l": "hot", "r": "cold"}, {"l": "up", "r": "down"}, {"l": "wet", "r": "dry"}]',
            {"columns": "l,r"},
        ),
    ],
)
def test_a_lexicon_in_a_format_that_we_do_not_know(text, choices):
    lexicon = load_lexicon(upload(text), relation="antonym", **choices)
    assert list(lexicon.antonyms) == [("cold", "hot"), ("down", "up"), ("dry", "wet")]


def test_raw_ppdb_loads_as_its_refusal_says():
    file = upload("[NN] ||| sofa ||| couch ||| s=4 ||| 0-0 ||| Equivalence\n[NN] ||| a ||| b ||| s=1 ||| 0-0 ||| Other")
    with pytest.raises(LexcoreError, match=r"\|\|\| and the columns 2,3,6"):
        load_lexicon(file)
    assert list(load_lexicon(file, separator="|||", columns="2,3,6").synonyms) == [("couch", "sofa")]


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("n,été,9,0.5,1\nn,b,8,2,-1", {"columns": "2,4-"}),
        ("y;mot;x\n1;été;0,5\n-1;b;2", {"columns": ["mot", "x", "y"]}),
        ("été::0.5::1\nb::2::-1", {"separator": "::"}),
        (",0,1\nété,0.5,1\nb,2,-1", {"separator": "comma"}),
    ],
)
def test_vectors_in_a_format_that_we_do_not_know(text, choices):
    vectors = load_vectors(upload(text), **choices)
    assert (vectors.words, vectors.matrix.tolist()) == (("été", "b"), [[0.5, 1], [2, -1]])


def test_chosen_raters_are_averaged():
    file = upload("r1,r2,w1,w2\n1,2,hot,warm\n5,,big,large")
    rated = load_test_set(file, columns="w1,w2,r1,r2")
    assert (rated.pairs, rated.ratings) == ((("hot", "warm"), ("big", "large")), (1.5, 5))
    assert load_test_set(file, columns="3,4,1").ratings == (1, 5)


def test_every_loader_takes_an_encoding_and_notes_it():
    def russian(text):
        return upload(text, "synonyms.txt", "koi8-r")

    readings = []
    choices = {"encoding": "KOI8-R", "on_reading": readings.append}
    assert load_lexicon(russian("да,ага"), **choices).words == ("ага", "да")
    assert load_vectors(russian("да 1 2\nага 2 1\n"), **choices).words == ("да", "ага")
    assert load_test_set(russian("да,ага,7"), **choices).pairs == (("да", "ага"),)
    assert load_groups(russian("да,ага"), **choices).groups == (("да", "ага"),)
    assert [(reading.encoding, "да" in str(reading.rows[0])) for reading in readings] == [("koi8-r", True)] * 4


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1251", "горячий холодный большой маленький быстрый медленный"),
        ("cp1250", "duży mały żółty śmiały prędki źródło"),
        ("gbk", "高兴 快乐 美丽 漂亮 聪明 机智 巨大 庞大 开始 帮助"),
    ],
)
def test_the_encoding_of_vectors_is_detected_and_noted(encoding, words):
    vectors = load_vectors(upload("".join(f"{word} 0.5 1.5\n" for word in words.split()), encoding=encoding))
    assert vectors.words == tuple(words.split())
    assert "not UTF-8" in vectors.notes[0]


@pytest.mark.parametrize("load", [load_lexicon, load_vectors, load_test_set, load_groups])
@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"encoding": "klingon"}, "no encoding"),
        ({"encoding": "base64"}, "no encoding"),
        ({"columns": "1,9"}, "has 3 columns"),
        ({"columns": "0,1"}, "Count from 1"),
        ({"columns": "1,1"}, "twice"),
        ({"columns": "word,other"}, "no header with"),
        ({"separator": "\n"}, "line break"),
    ],
)
def test_a_wrong_choice_is_named(load, choices, cause):
    with pytest.raises(LexcoreError, match=cause):
        load(upload("a,b,1\nc,d,2"), **choices)


def test_a_refused_file_still_shows_its_cells():
    readings = []
    with pytest.raises(LexcoreError, match="ids, codes or numbers"):
        load_lexicon(upload("Q1;hot\nQ2;up\nQ3;wet", "synonyms.txt"), on_reading=readings.append)
    assert readings[0].cells[0] == ["Q1", "hot"]
    assert "Encoding: utf-8. Separator: semicolons." in str(readings[0])
