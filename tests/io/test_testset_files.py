import io
import subprocess
import sys
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given, settings, strategies as st

from lexcore import LexcoreError
from lexcore.data import Groups, LabelledPairs, Question, Questions, RatedPairs
from lexcore.io.sources import Upload
from lexcore.io.testsets import load_groups, load_test_set
from lexcore.resources.catalogue import bundled_test_sets

PAIRS = (("hot", "cold"), ("big", "large"))
QUESTIONS = (Question("hot", ("cold", "red", "wet"), "cold"), Question("up", ("by", "down", "in"), "down"))
GROUPS = (("apple", "pear"), ("saw", "axe"))
SAID = "a long sentence that shows the <b> word </b> among those that stood around it"
PIECES = [*'\n\n\n,,;\t :"', "::", "word", "answer", "a", "category", "syn", "1", "0", "0.5", "hot", "cold"]


def upload(text):
    return Upload("mine.txt", text.encode())


@pytest.mark.parametrize(
    "text",
    [
        "hot: cold red wet :: cold\nup: by down in :: down",
        "My questions\nhot: cold, red, wet :: cold\nup : by down in::Down\n",
        "hot,cold,red,wet,cold\nup,by,down,in,down",
        "1. hot: cold red wet :: cold\n2) up: by down in :: down",
        "Q1: hot: cold red wet :: cold\nQ2: up: by down in :: down",
        "1,hot,cold,red,wet,cold\n2,up,by,down,in,down",
        "id;Word;A;B;C;Answer\n1;hot;cold;red;wet;A\n2;up;by;down;in;2",
        "target\tanswer\tcandidates\nhot\tcold\tcold, red, wet\nup\tdown\tby down in",
        "word,answer,distractor1,distractor2\nhot,cold,wet,red\nup,down,by,in",
    ],
)
def test_questions(text):
    assert load_test_set(upload(text)) == Questions("mine", QUESTIONS)


@pytest.mark.parametrize(
    "text",
    [
        "hot\tcold\t1\nbig\tlarge\t0",
        "word1,word2,label\nhot,cold,Antonym\nbig,large,syn",
        "opposite hot cold\nsimilar big large",
        "My pairs\n\nlinks;rechts;gegensatz\nhot;cold;TRUE\nbig;large;FALSE",
        ",word1,word2,is_synonym\n0,hot,cold,0.0\n1,big,large,1.0",
    ],
)
def test_labelled_pairs(text):
    expected = LabelledPairs("mine", PAIRS, (True, False))
    assert load_test_set(upload(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "hot\tcold\t1\r\nbig\tlarge\t9.5",
        "# Word 1\tWord 2\tHuman (mean)\nhot cold 1\nbig large 9.5",
        "Word 1;Word 2;Human (mean)\nhot;cold;1,0\nbig;large;9,5",
        ",word1,word2,POS,count,SimLex999\n8,hot,cold,A,7,1\n5,big,large,A,3,9.5",
        "word1\tword2\tPOS\tSimLex999\tconc(w1)\tSimAssoc333\tSD(SimLex)\nhot\tcold\tA\t1\t2.7\t1\t.4\n"
        "big\tlarge\tA\t9.5\t3.1\t0\t.6",
        "word1,word2,rating 1,rating 2,mean\nhot,cold,0,2,1\nbig,large,9,10,9.5",
        "word1,word2,distance\nhot,cold,-1\nbig,large,-9.5",
        "1.0,hot,cold\n9.5,big,large",
        f'1\thot\ta\tcold\ta\t" {SAID}\t{SAID}\t1\t0\t2\n2\tbig\ta\tlarge\tn\t{SAID}\t{SAID} "\t9.5\t9\t10',
    ],
)
def test_rated_pairs(text):
    assert load_test_set(upload(text)) == RatedPairs("mine", PAIRS, (1, 9.5))


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("apple pear\nsaw axe\nalone", "synonyms"),
        ("apple, pear, apple\nsaw axe", "synonyms"),
        ("synset,word\n1,apple\n1,pear\n2,saw\n2,axe", "synonyms"),
        (",category,word\n0,fruit,apple\n1,tool,saw\n2,Fruit,pear\n3,tool,\n4,tool,axe", "categories"),
        ("word\tclass\napple\tfruit\npear\t\nsaw\ttool\naxe\t", "categories"),
        ('category,words\nfruit,"apple, pear"\ntool,saw,axe', "categories"),
        ("Fruit,Tool\napple,saw\npear,axe", "categories"),
        ("fruit,tool\napple,saw\npear,\n,axe", "categories"),
        ("fruit: apple, pear\ntool: saw, axe", "categories"),
        ("fruit: apple pear\ntool: saw axe", "categories"),
        ("fruit,apple\nfruit,pear\ntool,saw\ntool,axe", "categories"),
    ],
)
def test_groups(text, kind):
    assert load_groups(upload(text), name="Named") == Groups("Named", kind, GROUPS)


@pytest.mark.parametrize("text", ["hot 1 0 0.1\nwarm 0.6 0.7 0\ncold 0.9 0.1 0.3", "hot,7.5\ncold,2\nwarm,6"])
def test_words_with_their_numbers_are_no_groups(text):
    with pytest.raises(LexcoreError, match="Each row should be a group"):
        load_groups(upload(text))


def test_a_grid_of_words_needs_a_layout():
    grid = upload("fruit,tool\napple,saw\npear,axe")
    with pytest.raises(LexcoreError, match="rows or its columns"):
        load_groups(grid)
    assert load_groups(grid, layout="columns").groups == GROUPS
    assert load_groups(grid, layout="rows").groups[1] == ("apple", "saw")


def test_a_workbook():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (["word1", "word2", "score"], ["hot", "cold", 1], ["big", "large", 9.5]):
        book.active.append(row)
    book.save(saved)
    assert load_test_set(Upload("mine.xlsx", saved.getvalue())) == RatedPairs("mine", PAIRS, (1, 9.5))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hot cold\nbig large", "Cannot tell what"),
        ("hot,cold,ant,1.5\nbig,large,syn,9", "which column .* holds the label or rating"),
        ("hot,cold,NaN\nbig,large,9\nup,down,2", "Row 1 "),
        ("hot,cold,\nbig,large,9\nup,down,2", "Row 1 "),
        ("word1,word2,score\nhot,cold,low\nbig,large,9\nup,down,2", "Row 2 "),
        ("hot,cold,1\n\nbig,large,high\nup,down,2\nin,out,3", "Row 3 .*“big large high”"),
        ("hot: cold red :: blue\nup: by down :: down", "Row 1 .* one of them"),
        ("a " * 2_000, "1,000 cells in a row"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(LexcoreError, match=cause):
        load_test_set(upload(text))


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=30))
def test_any_text_gives_a_set_with_something_in_it_or_our_error(pieces):
    for load in (load_test_set, load_groups):
        with suppress(LexcoreError):
            assert all(vars(load(upload("".join(pieces)))).values())


def test_the_bundled_sets():
    simlex, wordsim = bundled_test_sets()
    assert (simlex.name, len(simlex.pairs), wordsim.name, len(wordsim.pairs)) == ("SimLex-999", 999, "WS-353", 353)
    assert (simlex.pairs[0], simlex.ratings[0]) == (("old", "new"), 1.58)


def test_the_bundled_sets_do_not_import_gensim(request):
    pytest.importorskip("gensim")
    code = "import sys, lexcore.resources.catalogue as t; t.bundled_test_sets(); sys.exit('gensim' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=request.config.rootpath).returncode == 0
