import io

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, strategies as st

from lexcore import LexcoreError
from lexcore.io.vectors import vector_file
from lexcore.io.vectors.layout import Layout
from lexcore.io.vectors.numbers import parse_rows

WORDS = ("café", "ice cream", "1999", "cold", "nan")
MATRIX = np.float32([[0.5, -1.25, 3], [0.25, 12.5, -2], [1, 0.75, 1e-5], [-0.125, 0, 7], [2, 4, 0.5]])
FRAME = pd.DataFrame(MATRIX, index=WORDS)
NAMED = FRAME.set_axis(["x", "y", "z"], axis=1).rename_axis("word").reset_index()


def lines(pattern, numbers=" ", spell="{:g}"):
    return "".join(
        pattern.format(word, numbers.join(map(spell.format, row)), index=index) + "\n"
        for index, (word, row) in enumerate(zip(WORDS, MATRIX, strict=True))
    )


PLAIN = lines("{} {}")
SAVED_AS = {
    "utf-16": PLAIN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian with counts": ("\ufeff5 3\n" + PLAIN).encode("utf-16-be"),
    "windows-1252": PLAIN.encode("cp1252"),
    "old mac line ends": PLAIN.replace("\n", "\r"),
    "no last line end": PLAIN.rstrip(),
    "blank lines": "\n\n5 3\n\n" + PLAIN.replace("\n", "\r\r\n \n"),
    "titles": "My vectors, version 2\n# made 2024-01-02\n\n5 3\n" + PLAIN,
    "count too low": "2 3\n" + PLAIN,
    "tabs": lines("{}\t{}", "\t"),
    "tab then spaces": lines("{}\t{}"),
    "tab then commas": lines("{}\t{}", ","),
    "space then tabs": lines("{} {}", "\t"),
    "counts and tabs": "5\t3\n" + lines("{}\t{}", "\t"),
    "counts and commas": "5,3,,\n" + lines("{},{}", ","),
    "padded": lines("{:>12} {}  ", spell="{:12.6f}"),
    "padded cells": lines("{} , {}", " , "),
    "scientific": lines("{} {}", spell="{:+.18E}"),
    "typeset minus": lines("{} {}", spell="{:f}").replace("-", "−"),
    "decimal commas and spaces": PLAIN.replace(".", ","),
    "list in a cell": "word,embedding\n" + lines('{},"[{}]"', ", "),
    "array in a cell": ",word,embedding\n" + lines("{index},{},[ {}]"),
    "empty rows and columns": "Title;;;;\n;;;;\n" + lines(";{};{};;", ";") + ";;;;\n",
    "excel's separator line": "sep=;\n" + lines("{};{}", ";"),
    "R": '"V1" "V2" "V3"\n' + lines('"{}" {}'),
    "pandas": FRAME.to_csv(),
    "pandas, headings from 1": FRAME.set_axis([1, 2, 3], axis=1).to_csv(index_label="token"),
    "pandas, all quoted": FRAME.to_csv(quoting=1),
    "pandas, decimal commas in CSV": NAMED.to_csv(decimal=",", index=False),
    "pandas, tabs": FRAME.to_csv(sep="\t"),
    "pandas, index column": NAMED.to_csv(),
    "pandas, word last": NAMED[["x", "y", "z", "word"]].to_csv(index=False),
    "pandas, index and word last": NAMED[["x", "y", "z", "word"]].to_csv(),
    "pandas, a column of text": NAMED.assign(tag="NOUN")[["word", "tag", "x", "y", "z"]].to_csv(index=False),
    "pandas, a last column of text": NAMED.assign(tag="NOUN").to_csv(),
    "pandas, a column of counts": NAMED.assign(count=7)[["word", "count", "x", "y", "z"]].to_csv(index=False),
    "pandas, clusters": NAMED.set_axis(["word", "V1", "V2", "V3"], axis=1).assign(cluster=7).to_csv(index=False),
    "pandas, text before the word": NAMED.assign(tag="NOUN")[["tag", "word", "x", "y", "z"]].to_csv(index=False),
    "pandas, printed": NAMED.to_string(float_format="{:g}".format),
}


@pytest.mark.parametrize("compiled", [False, True])
@pytest.mark.parametrize("name", SAVED_AS)
def test_every_way_of_saving_gives_the_same_vectors(name, compiled, load, monkeypatch):
    monkeypatch.setattr("lexcore.io.vectors.text._SMALL_FILE", 0 if compiled else 10**6)
    vectors = load(SAVED_AS[name])
    assert vectors.words == WORDS
    assert vectors.matrix.tobytes() == MATRIX.tobytes()


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("a 0.5\nb -2\n", {"a": [0.5], "b": [-2]}),
        ("2 1\n7 0.5\n8 3\n", {"7": [0.5], "8": [3]}),
        ("7 2\n8 3\n", {"7": [2], "8": [3]}),
        ("a 1 2 3\nb 0.5 5 6\n", {"a": [1, 2, 3], "b": [0.5, 5, 6]}),
        ("a,0,1\nb,0.5,1\n", {"a": [0, 1], "b": [0.5, 1]}),
        ("word 1 2\nb 3 4\n", {"word": [1, 2], "b": [3, 4]}),
        ("0 0.5 2\n1 0.25 4\n", {"0": [0.5, 2], "1": [0.25, 4]}),
        ("3.14 0.5 2\npi 0.25 4\n", {"3.14": [0.5, 2], "pi": [0.25, 4]}),
        ("item 1,0.5,2\nitem 2,0.25,4\n", {"item 1": [0.5, 2], "item 2": [0.25, 4]}),
        ("a 0.5 1\nroute 66 0.25 2\nb 1 2\n", {"a": [0.5, 1], "route 66": [0.25, 2], "b": [1, 2]}),
        ('a,0.5,1\n"say ""hi"", then",1,2\n', {"a": [0.5, 1], 'say "hi", then': [1, 2]}),
        ('"a;";0,5;1\nb;-0,5;2\n', {"a;": [0.5, 1], "b": [-0.5, 2]}),
        ("a,0.5,1\nb,,\nc,NA,NA\nd,2,3\n", {"a": [0.5, 1], "d": [2, 3]}),
        ("a 0.5 1\nb -nan(ind) 1\nc 1e99 1\nd 2 3\n", {"a": [0.5, 1], "d": [2, 3]}),
        ("3 2\na 0.5 1\n  2 3\n\u0085 4 5\n", {"a": [0.5, 1], "": [2, 3], "\u0085": [4, 5]}),
        ("<html> 0.5 1\n</s> 2 3\n", {"<html>": [0.5, 1], "</s>": [2, 3]}),
        ("# 0.5 1\n, 2 3\n; 4 5\n", {"#": [0.5, 1], ",": [2, 3], ";": [4, 5]}),
    ],
)
def test_odd_but_legal_rows(content, expected, load):
    vectors = load(content)
    assert dict(zip(vectors.words, vectors.matrix.tolist(), strict=True)) == expected


@pytest.mark.parametrize(
    ("name", "note"),
    [("count too low", "promises 2 words"), ("titles", "My vectors"), ("windows-1252", "“café”"), ("padded", "spaces")],
)
def test_repairs_are_noted(name, note, load):
    assert note in " ".join(load(SAVED_AS[name]).notes)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (PLAIN + "hot 0.5 1.", "Line 6 .* cut short"),
        ("a 0.1 0.2\n" + PLAIN, "Line 1 .* 2 numbers"),
        ("a 0.1 0.2 0.3 0.4\n" + PLAIN, "Line 1 .* 4 numbers"),
        (PLAIN + "\n2000 0.1 0.2\n" + PLAIN, "Line 7 .* 2 numbers"),
        ("5 4\n" + PLAIN.replace("ice ", ""), "Line 2 .* 3 numbers"),
        ("a,0.5,1,2\nb,#VALUE!,1,2\nc,0.5,1,2\n", "Line 2 .*#VALUE!"),
        ("a,n/a,1,2\nb,0.5,1,2\nc,0.5,1,2\n", "Line 1 .*n/a"),
        ("a,0.5,1,2\nb,,1,2\nc,0.5,1,2\n", "Line 2 .* 2 numbers"),
        ('"a\nb",0.5,1\nc,0.5,1\nd,1,2\n', "Line 1 .* quotation mark"),
        ("0.5\t1\n0.25\t2\n", "no words"),
        (pd.DataFrame({"word": ["a", "b"], "row": list(np.linspace(-1, 1, 60).reshape(2, 30))}).to_csv(), "several"),
        ("5 3\n", "no vectors"),
        (" \n\n", "no vectors"),
        ("hot cold\nbig small\n", "lexicon"),
        ("hot\tcold\t1.5\nbig\tsmall\t0.5\n", "lexicon"),
        ("hot cold 1.5\nbig small 0.5\n", "lexicon"),
        ("hot,cold,1.5,2\nbig,small,0.5,3\n", "lexicon"),
        ("word1,word2,a,b,c\nhot,cold,1.5,2,1\nbig,small,0.5,3,1\n", "lexicon"),
        ("word,score,sd\nhot,1.5,2\nbig,0.5,3\n", "lexicon"),
        ("9 2\na 0.25 0.75\nb 0.25 0.7", "cut short.* word 2 of 9"),
        ('{\n"hot": [0.5, 1],\n"cold": [1, 2]\n}', "JSON"),
        ("<!DOCTYPE html>\n<html><body>404</body></html>", "web page"),
        ("<html>\n<head><title>403 Forbidden</title></head>", "web page"),
        ("<?xml version='1.0'?><vectors/>", "XML"),
        (b"PAR1\x15\x04", "Parquet"),
        (b"%PDF-1.7\n", "PDF"),
        (b"\x89HDF\r\n\x1a\n\0\0", "is not read"),
        (np.float32([1, 2, 3]).tobytes(), "neither text"),
    ],
)
def test_refusals_name_the_cause(content, cause, load):
    with pytest.raises(LexcoreError, match=cause):
        load(content)


def test_irregular_rows_alone_take_the_slow_way(large, load, monkeypatch):
    rows = vector_file(large, "text").split(b"\n")
    rows[3000] = b"route 66" + rows[3000][rows[3000].index(b" ") :]
    rows[4000] = b"ice cream" + rows[4000][rows[4000].index(b" ") :] + b" \r\n"
    slow, parse = [], Layout.parse
    monkeypatch.setattr(Layout, "parse", lambda self, line, size: slow.append(line) or parse(self, line, size))
    vectors = load(b"\n".join(rows))
    assert (vectors.words[2999], vectors.words[3999], slow) == ("route 66", "ice cream", [rows[3000]])
    assert vectors.matrix.tobytes() == large.matrix.tobytes()


def test_a_fault_deep_in_a_file_has_its_line_number_and_first_stops_before_it(large, load):
    rows = vector_file(large, "text").split(b"\n")
    rows[5000] += b"x"
    with pytest.raises(LexcoreError, match="Line 5,001 "):
        load(b"\n".join(rows))
    assert load(b"\n".join(rows), first=4999).words == large.words[:4999]


def test_what_numpy_saves_reads_back_exactly(large, load):
    stream = io.BytesIO()
    np.savetxt(stream, large.matrix[:500])
    vectors = load({"matrix": stream.getvalue(), "words": "\n".join(large.words[:500])})
    assert vectors.matrix.tobytes() == large.matrix[:500].tobytes()


NUMBER = st.from_regex(r"[-+]?[0-9]{0,22}\.?[0-9]{0,22}([eE][-+]?[0-9]{1,2})?", fullmatch=True)


@given(st.lists(NUMBER | st.text("01.eE+-x", min_size=1, max_size=5), min_size=20, max_size=20))
def test_the_compiled_parser_agrees_with_python(fields):
    matrix = np.empty((len(fields), 1), np.float32)
    parsed = parse_rows([field.encode() for field in fields], Layout(b" ", "WN").spelling, matrix)
    with np.errstate(over="ignore"):
        expected = np.float32([float(field) for field, done in zip(fields, parsed, strict=True) if done])
    assert matrix[parsed].tobytes() == expected.tobytes()
