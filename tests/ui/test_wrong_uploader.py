"""Files in the wrong uploader, an empty paste, and what the Data page says after a load."""

import io

import openpyxl
import pytest

from lexcore.data import Lexicon, Vectors, Workspace
from lexcore.errors import LexcoreError
from lexcore.io.lexicons import load_lexicon
from lexcore.io.priors import load_priors, priors_bytes
from lexcore.io.recognising import Content, evident_content, likely_content
from lexcore.io.sources import Upload
from lexcore.io.vectors import load_vectors
from lexcore.resources.project import project_bytes
from lexcore.ui.widgets.misplaced import Misplaced, expecting

GLOVE = b"hot 1 0 0.1\nwarm 0.6 0.7 0\ncold 0.9 0.1 0.3\n"
PAIRS = b"hot,cold,antonym\nbig,large,synonym\n"
CONLLU = b"# one\n1\tDogs\tdog\tNOUN\tNNS\t_\t2\tnsubj\t_\t_\n2\tbark\tbark\tVERB\tVBP\t_\t0\troot\t_\t_\n\n"


def workbook(*rows):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(stream)
    return stream.getvalue()


def project():
    return project_bytes(Workspace(vectors=load_vectors(Upload("a.txt", GLOVE)), vectors_name="a.txt", lexicons={}))


def reading_boxes(visit):
    return [box.label for box in visit.app.expander if box.label.startswith("How to read")]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (GLOVE, Content.VECTORS),
        (PAIRS, Content.LEXICON),
        (CONLLU, Content.PRIORS),
        (priors_bytes(load_priors(Upload("a.conllu", CONLLU))), Content.PRIORS),
        (b"%\n1\trisk\n%\nperil\t1\n", Content.DICTIONARY),
        (b"hot cold 1.5\nbig large 9.1\nup down 2\n", Content.TEST),
        (b"word,valence\nhot,5.1\nbig,6\n", Content.RATINGS),
        (b"It was the best of times, it was the worst of times.\n", Content.TEXT),
        (b"%\nthe\nof\n", None),
        (b"0.1\t0.2\t0.3\n0.2\t0.5\t0.1\n", None),
        (b"hot 1 x 0.1\nwarm 0.6 y 0 3\ncold nan\n", None),
        (bytes(range(256)), None),
        (b"PK\x03\x04 cut short", None),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_file_is_known_by_its_content(content, expected):
    file = Upload("file.txt", content)
    assert (evident_content(file) or likely_content(file)) is expected


@pytest.mark.parametrize(
    ("wanted", "load", "content"),
    [
        (Content.VECTORS, load_vectors, workbook(["hot", 0.1, 0.2], ["cold", 0.3, 0.1])),
        (Content.LEXICON, load_lexicon, b"hot: cold big up red :: cold\nbig: small hot up red :: small\n"),
    ],
    ids=["vectors", "lexicon"],
)
def test_a_file_that_may_belong_keeps_its_readers_advice(wanted, load, content):
    file = Upload("file", content)
    with pytest.raises(LexcoreError) as refusal, expecting(wanted, [file]):
        load(file)
    assert not isinstance(refusal.value, Misplaced)


def test_each_uploader_of_the_data_page_says_where_a_file_belongs(visit):
    before = visit.open("Data", about="Project").workspace
    visit.upload("Vector file", ("pairs.xlsx", workbook(["hot", "cold"], ["big", "small"])))
    assert "pairs of words, not word vectors. Load it under Lexicon" in visit.messages and "CSV" not in visit.messages
    assert any("Save the vectors as CSV" in caption.value for caption in visit.app.caption)
    visit.upload("Open a project, in place of what is loaded", ("a.txt", GLOVE))
    assert "Load it under Vectors" in visit.messages
    for label in ("Lexicon files", "Vector file"):
        visit.upload(label, ("mine.zip", project()))
    assert visit.messages.count("Open it under Project") == 2 and not reading_boxes(visit)
    assert visit.workspace is before


def test_an_empty_paste_asks_for_pairs(visit):
    visit.open("Data", **{"lexicon-from": "paste"}).app.text_area("pasted").input(" \n")
    assert visit.press("Read").messages.startswith("The box is empty.") and not reading_boxes(visit)


@pytest.mark.parametrize(
    ("label", "content"), [("Vector file", GLOVE), ("Lexicon files", PAIRS)], ids=["vectors", "pairs"]
)
def test_the_reading_box_follows_undo_and_redo(visit, label, content):
    assert reading_boxes(visit.open("Data").upload(label, ("a.txt", content)))
    assert not reading_boxes(visit.press("Undo loading a.txt"))
    assert reading_boxes(visit.press("Redo"))


def test_fit_gives_counts_and_never_rounds_a_few_to_none(visit):
    words = [f"w{number}" for number in range(6008)]
    vectors = Vectors(words, [[1, number] for number in range(6008)])
    lexicon = Lexicon(synonyms=[(words[0], word) for word in words[1:11]])
    visit.use(Workspace(vectors=vectors, vectors_name="many", lexicons={"few": lexicon})).open("Data")
    shown = [(metric.value, metric.proto.delta_description) for metric in visit.app.metric]
    assert shown == [("100%", "10 of 10"), ("0.2%", "11 of 6,008")]
