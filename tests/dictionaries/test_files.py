from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given, strategies as st

import lexcore
from lexcore import Dictionary, LexcoreError, load_dictionary
from lexcore.cli import lexcore as command
from lexcore.io.dictionaries.saving import dictionary_file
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
        ("a.csv", "word,category\nx,1\ny,2\n", {"1": ("x",), "2": ("y",)}),
        ("a.csv", "risk,trust\nrisk,trust\nperil,sure\n", {"risk": ("risk", "peril"), "trust": ("trust", "sure")}),
        ("a.csv", "Entry,Up,Down\n,2,1\nRISE#1,Up,\nRISE#2,Up,\nFALL,,Down\n", {"Up": ("rise",), "Down": ("fall",)}),
        ("a.txt", "good 3\nbad -2\nice cream 2\nso 0\n", {"positive": ("good", "ice cream"), "negative": ("bad",)}),
        ("a.txt", "fruit: fig, pear\ntool: saw, axe\n", {"fruit": ("fig", "pear"), "tool": ("saw", "axe")}),
        ("a.txt", "fig\nthanks, friend\npear\n", {"a": ("fig", "thanks, friend", "pear")}),
        ("a.tsv", "a\tfig\tnut\nb\tsaw\nc\tp\tq\tr\n", {"a": ("fig", "nut"), "b": ("saw",), "c": ("p", "q", "r")}),
        ("a.json", '{"a": ["x"], "b": {"c": ["y"]}}', {"a": ("x",), "b.c": ("y",)}),
        ("a.json", '[{"word": "fig", "category": "a"}]', {"a": ("fig",)}),
        ("a.ykd", '<d><cnode name="all"><cnode name="a"><pnode name="x*"/></cnode></cnode></d>', {"a": ("x*",)}),
        ("a.tff", "type=weak len=1 word1=fog pos1=n priorpolarity=negative\n", {"negative": ("fog",)}),
        ("a.txt", "ice cream\nsoup\n", {"a": ("ice cream", "soup")}),
    ],
)
def test_other_layouts(name, text, expected):
    assert load_dictionary(upload(name, text)).categories == expected


@pytest.mark.parametrize(
    ("text", "layout", "expected"),
    [
        ("rain,sky\nfog,sky\nbun,food\ntea,food\nsaw,tool", "words", {"sky": 2, "food": 2, "tool": 1}),
        ("fruit,fig,nut,pear\ntool,saw,axe,awl", "rows", {"fruit": 3, "tool": 3}),
        ('{"rain": ["sky"], "fog": ["sky"], "ice": ["sky", "food"]}', "words", {"sky": 3, "food": 1}),
    ],
)
def test_an_unclear_layout_is_asked_about(text, layout, expected):
    with pytest.raises(lexcore.ChoiceNeeded) as asked:
        load_dictionary(upload("a.csv", text))
    assert layout in asked.value.choices.values()
    loaded = load_dictionary(upload("a.csv", text), layout=layout)
    assert {name: len(entries) for name, entries in loaded.categories.items()} == expected


AWKWARD = [
    "word",
    "category",
    "0",
    "1",
    "IT",
    "it",
    "it.",
    "Total",
    "# x",
    ";",
    "; a",
    "a;b",
    "a\tb",
    '"',
    "=1",
    "sep=;",
]
TEXTS = st.sampled_from(AWKWARD) | st.text(st.characters(exclude_categories=("Cc", "Cs", "Cf", "Z")), min_size=1)


@given(st.dictionaries(TEXTS, st.lists(TEXTS, max_size=4), min_size=1, max_size=5))
def test_a_dictionary_saved_as_csv_reads_back(categories):
    dictionary = Dictionary(categories | {"one": ["entry"]})
    assert load_dictionary(Upload("a.csv", dictionary_file(dictionary, ".csv").content)) == dictionary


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
        ("a.txt", "It was the best of times, it was the worst of times.\n", "sentences"),
        ("a.csv", "word,valence\ngift,8\ndebt,2\n", "no negative"),
        ("a.xml", "<?xml version='1.0'?><words><w>fog</w></words>", "is XML"),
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


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("fine\t2\tfiner\nfoul\t-1\tfouler\n", {"positive": ("fine",), "negative": ("foul",)}),
        ("English,joy,fear,French\nsun,1,0,soleil\nwolf,0,1,loup\n", {"joy": ("sun",), "fear": ("wolf",)}),
    ],
)
def test_saying_where_the_words_are_keeps_the_layout(text, expected):
    with pytest.raises(lexcore.ChoiceNeeded) as asked:
        load_dictionary(upload("a.csv", text))
    first = next(iter(asked.value.choices.values()))
    assert load_dictionary(upload("a.csv", text), columns=first).categories == expected


def test_ticks_are_not_taken_for_the_words():
    with pytest.raises(LexcoreError, match="holds ticks"):
        load_dictionary(upload("a.csv", "word,joy,fear\nsun,1,0\nwolf,0,1\n"), columns="joy,fear")


def test_remarks_beside_scores_may_not_be_categories():
    file = upload("a.txt", "fine\t2\tnew\nfoul\t-1\tnew\nglad\t3\tnew\nsad\t-2\n")
    with pytest.raises(lexcore.ChoiceNeeded) as asked:
        load_dictionary(file)
    assert list(asked.value.choices.values()) == ["scores", "pairs"]
    assert load_dictionary(file, layout="scores", columns=[1]).categories["negative"] == ("foul", "sad")


def test_a_list_holds_only_its_flagged_rows():
    loaded = load_dictionary(upload("joy.txt", "sun\t1\nwolf\t0\ngift\t1\n"), layout="list")
    assert loaded.categories == {"joy": ("sun", "gift")}


def test_last_words_that_repeat_may_be_labels():
    file = upload("a.txt", "gift JOY\nice cream JOY\ndebt FEAR\nfog FEAR\n")
    with pytest.raises(lexcore.ChoiceNeeded) as asked:
        load_dictionary(file)
    assert list(asked.value.choices.values()) == ["pairs", "list"]
    assert load_dictionary(file, layout="pairs").categories == {"JOY": ("gift", "ice cream"), "FEAR": ("debt", "fog")}
    assert load_dictionary(file, layout="list").categories["a"][0] == "gift joy"


@pytest.mark.parametrize("text", ["TEN  | numbers, small\nSIX\n:-|\nMAY\nJUNE", "TEN\nSIX\n:-|\nMAY | months\nJUNE"])
def test_remarks_after_a_bar_are_left_out(text):
    loaded = load_dictionary(upload("a.txt", text))
    assert loaded.categories == {"a": ("ten", "six", ":-|", "may", "june")}
    assert "1 remark after a bar" in loaded.notes[0]


def test_a_remark_on_every_line_is_asked_about():
    file = upload("a.txt", "YEN | Japan\nRAND | South Africa\nLEK | Albania\n")
    with pytest.raises(lexcore.ChoiceNeeded, match="lays out"):
        load_dictionary(file)
    assert load_dictionary(file, layout="list", columns=[1]).categories == {"a": ("yen", "rand", "lek")}


@pytest.mark.parametrize(
    "text",
    ["word\tcategory\ngut--bowel, belly\tbody\narm--limb\tbody", '{"body": ["gut#1", "arm#2"]}'],
)
def test_tags_come_off_entries(text):
    loaded = load_dictionary(upload("a.txt", text))
    assert loaded.categories == {"body": ("gut", "arm")}
    assert "Took the tag off 2 words" in loaded.notes[-1]


def test_a_dictionary_as_r_writes_it():
    text = '"word" "category"\n"gift" "joy"\n"ice cream" "joy"\n"debt" "fear"\n'
    assert load_dictionary(upload("a.txt", text)).categories == {"joy": ("gift", "ice cream"), "fear": ("debt",)}
