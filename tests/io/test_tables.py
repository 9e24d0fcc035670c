"""The one table reader, and the columns that a kind of data declares."""

import io

import openpyxl
import pyarrow
import pyarrow.parquet
import pytest

from lexcore import ChoiceNeeded, LexcoreError, Reading, load_ratings
from lexcore.io.ratings import RATING
from lexcore.io.reading import Choices
from lexcore.io.sources import Upload
from lexcore.io.tables.loading import only_table, read_tables
from lexcore.io.tables.needs import WORD, naming

RATINGS = {"gift": 8.5, "debt": 2.0}


def table(text, choices=None, usually_headed=False, prose=False):
    tables = read_tables(text.encode(), Reading("t.csv", choices or Choices()), prose)
    return only_table(tables).headed(naming(WORD, RATING), usually_headed)


def ratings(content, **options):
    return load_ratings(Upload("t.csv", content.encode() if isinstance(content, str) else content), **options)


@pytest.mark.parametrize(
    "text",
    [
        "gift 8.5\ndebt 2",
        "Wort;Wert\ngift;8,5\ndebt;2",
        "My norms,\nExported:,today\n\nitem,liking\ngift,8.5\nitem,liking\ndebt,2\nTotal,10.5",
        "Norms\nby me\ngift\t8.5\ndebt\t2",
        ",item,liking\n0,gift,8.5\n1,debt,2",
        "word,rank,liking,sd\ngift,1,8.5,1\nfog,2,NA,3\ndebt,3,2,1",
        "rater,word,rating\n1,gift,8\n2,gift,9\n1,debt,2",
        '{"gift": 8.5, "debt": 2}',
        '{"word": "gift", "of": {"mean": 8.5}}\n{"word": "debt", "of": {"mean": 2}}',
        '{"data": [{"word": "gift", "x": 8.5}, {"word": "debt", "x": 2}], "version": 1}',
        '{"word": {"0": "gift", "1": "debt"}, "x": {"0": 8.5, "1": 2}}',
    ],
)
def test_shapes_of_one_table(text):
    assert ratings(text) == RATINGS


def test_a_header_of_two_rows():
    text = "Words,Length,Calm,,Warm,\n,,M,SD,M,SD\ngift,4,1,1.2,8.5,0.9\ndebt,4,3,0.8,2,1.4"
    assert ratings(text, columns="Warm M") == RATINGS


def test_parquet():
    saved = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.table({"word": list(RATINGS), "x": list(RATINGS.values())}), saved)
    assert ratings(saved.getvalue()) == RATINGS
    with pytest.raises(LexcoreError, match="damaged Parquet"):
        ratings(saved.getvalue()[:-20])


def test_a_question_carries_answers_that_work_and_a_preview():
    text = "word,valence,arousal\ngift,8.5,5\ndebt,2,6"
    with pytest.raises(ChoiceNeeded, match=r"valence.*arousal") as asked:
        ratings(text)
    assert asked.value.preview[1] == ["gift", "8.5", "5"]
    answered = [ratings(text, **{asked.value.option: answer}) for answer in asked.value.choices.values()]
    assert answered == [RATINGS, {"gift": 5, "debt": 6}]
    assert ratings(text, columns="valence") == RATINGS


def test_several_sheets_are_asked_about():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Read me"])
    book.create_sheet("Norms").append(["gift", 8.5])
    book.save(saved)
    with pytest.raises(ChoiceNeeded, match="Norms"):
        ratings(saved.getvalue())
    assert ratings(saved.getvalue(), sheet="Norms") == {"gift": 8.5}


def test_a_heading_further_down_is_data():
    assert ratings("gift,8\nword,5\nscore,6") == {"gift": 8, "word": 5, "score": 6}
    assert table("a,b\nword,score\nc,d").header == []


def test_the_header_can_be_chosen_or_asked_about():
    assert ratings("word,2020\ngift,8", header=True) == {"gift": 8}
    with pytest.raises(ChoiceNeeded, match="header"):
        table("a,b\nc,d", usually_headed=None)
    assert table("a,b\nc,d", usually_headed=None, choices=Choices(header=True)).header == ["a", "b"]


def test_prose_keeps_its_signs():
    read = table("text\n# 今天，下雨\nRain; then sun\n", prose=True, usually_headed=True)
    assert read.columns[0].cells == ["# 今天，下雨", "Rain; then sun"]


@pytest.mark.parametrize(
    ("text", "name"),
    [("<?xml version='1.0'?><a/>", "XML"), ("%\n1\tsky\n%\nfog\t1", "LIWC"), ("%PDF-1.4", "PDF"), ("<html>", "HTML")],
)
def test_other_formats_are_refused_by_name(text, name):
    with pytest.raises(LexcoreError, match=name):
        ratings(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [('word,x\ngift,"1,234"\ndebt,12', "decimals or thousands"), ("ice cream 7\nfog 2\nsun 8", "no number in row 1")],
)
def test_numbers_that_could_be_misread_are_refused(text, cause):
    with pytest.raises(LexcoreError, match=cause):
        ratings(text)


def test_ratings_say_what_was_averaged_and_left_out():
    read, gap, repeat = ratings("word,joy\ngift,8\ngift,9\nfog,NA").notes
    assert (read, "“fog”" in gap, "“gift”" in repeat) == ("Read 1 rating, from joy.", True, True)


def test_text_among_numbers_is_refused_by_its_row():
    with pytest.raises(LexcoreError, match=r"Row 3 .*high"):
        ratings("word,x\ngift,8\nfog,high\ndebt,2")


@pytest.mark.parametrize("separator", [",", "\t"])
def test_a_short_header_names_no_column(separator):
    text = '"word","value"\n"1","gift",8.5\n"2","debt",2'.replace(",", separator)
    loaded = ratings(text)
    assert loaded == RATINGS
    assert "too short" in loaded.notes[1]


def test_under_a_short_header_the_choices_show_their_cells():
    with pytest.raises(ChoiceNeeded) as asked:
        ratings("word,calm,warm\n1,gift,3,8.5\n2,debt,4,2")
    assert asked.value.choices["4 (“8.5”, “2”)"] == ["2", "4"]


@pytest.mark.parametrize("tags", [("#1", "#2"), ("#n#1", "#v"), ("|NN", "|VVINF"), ("--present", "--talent, flair")])
def test_tags_come_off_if_most_words_have_them(tags):
    loaded = ratings(f"gift{tags[0]}\t8\ngift{tags[1]}\t9\ndebt\t2")
    assert loaded == RATINGS
    assert "Took the tag off 2 words" in loaded.notes[1]


def test_tags_that_stay():
    assert list(ratings("we#1\t8\nc#\t5\ndebt\t2")) == ["we#1", "c#", "debt"]
    loaded = ratings("able#1 fit#2\t8\ndebt#1\t2")
    assert list(loaded) == ["able#1 fit#2", "debt"]
    assert "1 cell with a tag inside" in loaded.notes[-1]


@pytest.mark.parametrize("blank_lines", [0, 1_000_000])
def test_words_in_quotes_between_spaces(blank_lines):
    text = '"word" "value"\n"1" "ice cream" 8\n"2" "a \\"b\\"" 2\n"3" "fog" 4\n' + "\n" * blank_lines
    assert ratings(text) == {"ice cream": 8, 'a "b"': 2, "fog": 4}
