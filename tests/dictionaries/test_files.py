from pathlib import Path

import pytest
from click.testing import CliRunner

import lexcore
from lexcore import Dictionary, LexcoreError, load_dictionary
from lexcore.cli import lexcore as command
from lexcore.io.sources import Upload


def upload(name, text, encoding="utf-8"):
    return Upload(name, text.encode(encoding))


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.yml", "a:\n  b: [x, y]\n  c:\n    - z\n", {"a.b": ("x", "y"), "a.c": ("z",)}),
        ("a.cat", "A\n\tB\n\t\tICE_CREAM (1)\n\tX (1)\n\t@RULE (1)\n", {"A.B": ("ice cream",), "A": ("x",)}),
        ("a.dic", "%\n01 a\n%\nice cream 1\nlike\t(02)1/2\n", {"a": ("ice cream",)}),
        ("a.dicx", "DicTerm,a,b\nx,X,\ny,X,X\n", {"a": ("x", "y"), "b": ("y",)}),
        ("a.csv", "word,emotion,flag\nx,joy,1\nx,fear,0\n", {"joy": ("x",)}),
        ("a.csv", "My list;;\n\ncategory;word;note\na;x;\n;y;\n", {"a": ("x", "y")}),
        ("a.csv", "x,a\ny,a\nz,b\nw,b\n", {"a": ("x", "y"), "b": ("z", "w")}),
        ("a.csv", "word,category\nx,Risk\ny,risk.\n", {"Risk": ("x", "y")}),
        ("a.txt", "ice cream\nsoup\n", {"a": ("ice cream", "soup")}),
    ],
)
def test_other_layouts(name, text, expected):
    assert load_dictionary(upload(name, text)).categories == expected


@pytest.mark.parametrize("suffix", [".dic", ".yml", ".csv"])
def test_what_is_written_reads_back_without_rejected_words(tmp_path, suffix):
    entries = ["no", "kind*", "=1+1", "catch-22", "风险", "a, b", "# x", "%", "it's", ":)"]
    dictionary = Dictionary({"my risk": entries, "Null": ["no", "12"]})
    lexcore.save_dictionary(dictionary.reject("Null", "never"), path := tmp_path / f"mine{suffix}")
    assert load_dictionary(path) == dictionary


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.yml", "a: &x [b]\nc: *x\n", "alias"),
        ("a.yml", "a: " + "[" * 5000, "nested"),
        ("a.yml", "a: [b\nc: d", "line 2"),
        ("a.dic", "3\nword/AB\n", "legend"),
        ("a.csv", "category,word\n", "no entries"),
    ],
)
def test_bad_dictionaries_are_named(name, text, message):
    with pytest.raises(LexcoreError, match=message):
        load_dictionary(upload(name, text))


def test_the_commands_grow_count_and_convert(tmp_path, monkeypatch):
    def run(*arguments):
        return CliRunner().invoke(command, ["dictionary", *arguments], catch_exceptions=False).stdout

    monkeypatch.chdir(tmp_path)
    Path("a.txt").write_text("Risks of a credit\ncrunch")
    run("accept", "mine.zip", "risk", "risk", "credit crunch")
    run("reject", "mine.zip", "risk", "risking")
    run("convert", "mine.zip", "mine.dic")
    assert lexcore.load_project("mine.zip").dictionary.rejected["risk"] == ("risking",)
    assert Path("mine.dic").read_text() == "%\n1\trisk\n%\nrisk\t1\nrisks\t1\ncredit crunch\t1\n"
    assert run("count", "mine.dic", "a.txt", "--format", "csv").splitlines()[1] == "a.txt,5,2,400.0"
    Path("theirs.yml").write_text(theirs := "# a comment\nrisk: [risk]\n")
    with pytest.raises(LexcoreError, match="Convert it"):
        run("accept", "theirs.yml", "risk", "peril")
    assert Path("theirs.yml").read_text() == theirs
