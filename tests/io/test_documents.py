"""Documents from tables and from files."""

import gzip
import io
import json
import logging
import zipfile

import docx
import openpyxl
import pandas as pd
import pypdf
import pytest
from click.testing import CliRunner
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from pypdf.generic import ContentStream, DictionaryObject, NameObject

from lexcore import ChoiceNeeded, LexcoreError, load_documents, train_vectors
from lexcore.cli import lexcore as command
from lexcore.io.documents import pasted_documents
from lexcore.io.sources import Upload

RECORDS = [{"id": "1", "text": "Café shut.\nRain again."}, {"id": "2", "text": "Soup for lunch."}]


def upload(name, text, encoding="utf-8"):
    return Upload(name, text.encode(encoding))


def saved(name, write):
    write(content := io.BytesIO())
    return Upload(name, content.getvalue())


def word_file(name="a.docx"):
    document = docx.Document()
    paragraph = document.add_paragraph("Rain")
    changes = "<w:del {0}><w:r><w:delText>y</w:delText></w:r></w:del>", "<w:ins {0}><w:r><w:t>fall</w:t></w:r></w:ins>"
    for change in changes:
        paragraph._p.append(parse_xml(change.format(nsdecls("w"))))
    paragraph.add_run("\nagain")
    for cell, text in zip(document.add_table(1, 2).rows[0].cells, ["soup", "bread"], strict=True):
        cell.text = text
    return saved(name, document.save)


def pdf_file(*pages):
    writer = pypdf.PdfWriter()
    font = DictionaryObject(
        {NameObject("/Subtype"): NameObject("/Type1"), NameObject("/BaseFont"): NameObject("/Courier")}
    )
    fonts = DictionaryObject({NameObject("/Font"): DictionaryObject({NameObject("/F"): font})})
    for lines in pages:
        page = writer.add_blank_page(200, 200)
        page[NameObject("/Resources")] = fonts
        stream = ContentStream(None, writer)
        stream.set_data(("BT /F 9 Tf 9 99 Td " + "".join(f"({line}) Tj 0 -12 Td " for line in lines) + "ET").encode())
        page.replace_contents(stream)
    return saved("a.pdf", writer.write)


def test_a_table_keeps_its_columns_and_its_texts_whole():
    long = "word " * 50_000 + "end"
    documents = load_documents(upload("d.csv", f'Title\n\nid;story\n1;"Café, a\n# b; c"\n2;{long}\n', "utf-16"))
    assert (documents.texts, documents.others) == (("Café, a\n# b; c", long), {"id": ("1", "2")})
    with pytest.raises(LexcoreError, match="quotes"):
        load_documents(upload("d.csv", "id,text\n1,a, b\n"))


def test_a_workbook_is_a_table_too():
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in (["year", "text"], [2020, "rain"]):
        book.active.append(row)
    book.save(content)
    assert load_documents(Upload("d.xlsx", content.getvalue())).table() == [{"year": "2020", "text": "rain"}]


def test_a_folder_and_its_zip_give_the_same_documents(tmp_path):
    with zipfile.ZipFile(tmp_path / "d.zip", "w") as archive:
        for name, text in {"a/1.txt": "rain", "b/2.txt": "", "b/3.png": "x", ".hidden": "x"}.items():
            archive.writestr(name, text)
        archive.extractall(tmp_path / "d")
    for documents in map(load_documents, (tmp_path / "d", tmp_path / "d.zip")):
        assert documents.columns == {"file": ("a/1.txt", "b/2.txt"), "folder": ("a", "b"), "text": ("rain", "")}
        assert "3.png" in documents.notes[1]
    with pytest.raises(LexcoreError, match="limit"):
        load_documents(tmp_path / "d.zip", most_bytes=3)


def test_pasted_text_is_parted_by_blank_lines_or_else_by_lines():
    assert pasted_documents("a\nb\n \nc\n").texts == ("a\nb", "c")
    assert pasted_documents("a\nb\n").texts == ("a", "b")


@pytest.mark.parametrize(
    "file",
    [
        upload("a.json", json.dumps(RECORDS)),
        upload("a.json", json.dumps({"posts": RECORDS})),
        upload("a.txt", "\n".join(map(json.dumps, RECORDS))),
        Upload("a.jsonl.gz", gzip.compress("\n".join(map(json.dumps, RECORDS)).encode())),
        saved("a.parquet", pd.DataFrame(RECORDS).to_parquet),
    ],
    ids=lambda file: file.name,
)
def test_records_are_documents(file):
    documents = load_documents(file)
    assert documents.table() == RECORDS
    assert documents.notes == ("Read 2 documents, from “text”.",)


def test_the_text_column_is_asked_for_if_several_fit():
    file = upload("a.csv", "id,title,story\n1,Fog shuts the port,No ferry ran today\n")
    with pytest.raises(ChoiceNeeded, match="“title”; “story”") as asked:
        load_documents(file)
    answer = {asked.value.option: asked.value.choices["“story”"]}
    assert load_documents(file, **answer).texts == ("No ferry ran today",)
    assert load_documents(file, text_column="title").texts == ("Fog shuts the port",)


def test_a_header_is_asked_about_unless_the_table_shows_it():
    file = upload("a.csv", "It rained all day.\ntext\nThe soup was cold.\n")
    with pytest.raises(ChoiceNeeded, match="header"):
        load_documents(file)
    assert load_documents(file, header=False).texts == ("It rained all day.", "text", "The soup was cold.")


def test_a_table_may_be_named_txt_and_end_its_rows_with_the_separator():
    documents = load_documents(upload("a.txt", "id,text,\n1,rain,\n2,,\n"))
    assert documents.columns == {"id": ("1", "2"), "text": ("rain", "")}
    assert documents.notes[-1] == "Kept 1 document with no text."


def test_qualtrics_without_its_row_of_ids():
    file = upload("a.csv", "ResponseId,Q1\nResponse ID,What did you like?\nR_1,The brass band\n")
    assert load_documents(file).texts == ("The brass band",)


@pytest.mark.parametrize(
    ("file", "text", "form"),
    [
        (word_file(), "Rainfall\nagain\nsoup\nbread", "Word"),
        (pdf_file(["Much infor-", "mation"], ["here"]), "Much information\nhere", "PDF"),
        (
            upload("a.html", "<p>Ca<b>f</b>é\n&amp;<script>x</script> tea<li>one<!-- c --><br>two"),
            "Café & tea\none\ntwo",
            "HTML",
        ),
        (upload("a.txt", "<!DOCTYPE html><title>No</title><p>Yes"), "Yes", "HTML"),
        (upload("a.vtt", "WEBVTT\n\nc1\n00:01.000 --> 00:02.000\n<v Ann>Hello\nall\n"), "Hello\nall\n", "subtitles"),
        (upload("b.md", "[[Home]] notes"), "[[Home]] notes", "plain text"),
        (upload("a.md", "<p><b>Title</b></p>"), "<p><b>Title</b></p>", "plain text"),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_file_gives_its_running_text(file, text, form):
    documents = load_documents(file)
    assert documents.texts == (text,)
    assert f"({form})" in documents.notes[0]


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (upload("a.txt", "<?xml version='1.0'?><speech>Hello</speech>"), "XML"),
        (upload("a.txt", "{\\rtf1 Hello}"), "RTF"),
        (upload("a.txt", "%\n1\trisk\n%\nrisk\t1\n"), "LIWC"),
        (upload("a.txt", '{"text": "cut off'), "not valid JSON"),
        (upload("a.csv", ""), "is empty"),
        (upload("a.doc", "x"), ".doc file"),
        (upload("a.html", "<div>" * 5000 + "deep"), "nested"),
        (Upload("a.docx", b"PK not one"), "damaged"),
        (Upload("a.pdf", pdf_file(["text"]).content[:200]), "damaged"),
        (pdf_file([]), "scan"),
    ],
    ids=lambda value: getattr(value, "name", value),
)
def test_other_formats_and_damage_are_refused_by_name(file, cause):
    with pytest.raises(LexcoreError, match=cause):
        load_documents(file)


def test_among_several_files_a_faulty_one_is_named_and_left_out():
    documents = load_documents(word_file(), pdf_file([]), upload("c.txt", "fog"))
    assert documents.column("file") == ("a.docx", "c.txt")
    assert documents.notes[0] == "Read 2 documents (1 Word, 1 plain text)."
    assert "“a.pdf” is a PDF with no text" in documents.notes[2]


def test_packed_formats_stay_within_the_limit():
    parquet = saved("a.parquet", pd.DataFrame({"text": ["rain " * 2000] * 100}).to_parquet)
    for file in (word_file(), parquet):
        assert len(file.content) < 100_000
        with pytest.raises(LexcoreError, match="limit"):
            load_documents(file, most_bytes=100_000)


def test_training_and_the_commands_take_the_same_files(tmp_path, monkeypatch):
    pytest.importorskip("gensim")
    assert set(train_vectors(word_file(), "cbow", min_count=1).words) == {"rainfall", "again", "soup", "bread"}
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, RECORDS)))
    (tmp_path / "food.txt").write_text("soup")
    (tmp_path / "a.docx").write_bytes(word_file().content)

    def run(line):
        return CliRunner().invoke(command, line.split(), catch_exceptions=False).stdout.splitlines()

    run("train a.jsonl --min-count 1 -o a.vec")
    assert (tmp_path / "a.vec").read_text("utf-8").startswith("7 100")
    assert run("dictionary count food.txt a.jsonl --format csv")[2].startswith("2,3,1,")
    assert run("dictionary count food.txt a.docx --format csv")[1].startswith("a.docx,4,1,")


def test_an_escape_for_no_character_is_replaced_and_noted():
    texts = ["cut \ud83d", "whole \U0001f600", "typed \\ud83d", "both \\\ud83d\U0001f600", "nul \0"]
    documents = load_documents(upload("a.jsonl", "\n".join(json.dumps({"text": text}) for text in texts)))
    assert documents.texts == ("cut \ufffd", texts[1], texts[2], "both \\\ufffd\U0001f600", "nul \ufffd")
    assert "3 escapes" in documents.notes[1]


@pytest.mark.parametrize(
    "fields",
    [
        {"posts": [{"text": "a wet day"}, {"text": "a dry day"}], "errors": [{"title": "gone"}]},
        {"posts": ["a wet day", "a dry day"], "source": "a made-up diary"},
        {"columns": ["note"], "posts": [["a wet day"], ["a dry day"]]},
    ],
)
def test_which_list_of_a_json_object_is_asked(fields):
    file = upload("a.json", json.dumps(fields))
    with pytest.raises(ChoiceNeeded) as asked:
        load_documents(file)
    assert (asked.value.option, asked.value.choices["posts"]) == ("sheet", "posts")
    assert load_documents(file, sheet="posts", header=False).texts == ("a wet day", "a dry day")
    with pytest.raises(LexcoreError, match="has no sheet"):
        load_documents(file, sheet="other")


def test_several_columns_named_as_text_are_asked_about():
    tweets = [{"text": "Fog shuts the…", "extended_tweet": {"full_text": "Fog shuts the port"}}, {"text": "Rain"}]
    file = upload("a.json", json.dumps(tweets))
    with pytest.raises(ChoiceNeeded, match=r"“text”; “extended_tweet\.full_text”, empty in 1 row"):
        load_documents(file)
    assert load_documents(file, text_column="extended_tweet.full_text").texts[0] == "Fog shuts the port"


def test_a_flawed_pdf_prints_nothing(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])  # as outside pytest
    flawed = pdf_file(["Rain"]).content.replace(b"startxref\n", b"startxref\n1")
    assert load_documents(Upload("a.pdf", flawed)).texts == ("Rain",)
    assert capsys.readouterr().err == ""
