"""What the library promises as a whole."""

import io
import re
import subprocess
import sys
from importlib.metadata import version

import numpy as np
import pytest

import lexcore
from lexcore import LexcoreError, Lexicon, Settings, Vectors
from lexcore.resources.places import APP_FOLDER

VECTORS = Vectors(["hot", "warm", "cold", "<b>x</b>"], [[1, 0, 0], [3, 4, 0], [1, 0, 1], [0, 0, 1]])
LEXICON = Lexicon([("warm", "hot")], [("hot", "cold")], [("hot", "heat")])


def test_a_words_partners():
    found = LEXICON.partners("Hot")
    assert (found.synonyms, found.antonyms, found.related) == (["warm"], ["cold"], ["heat"])
    assert found.to_frame().values.tolist() == [["warm", "synonym"], ["cold", "antonym"], ["heat", "related"]]
    assert LEXICON.partners("unlisted").words == []


def test_equal_lexicons_compare_equal():
    same = Lexicon([("hot", "warm")] * 2, [("cold", "hot")]) | Lexicon(related=[("heat", "hot")])
    assert same == LEXICON and len({same, LEXICON}) == 1
    assert Lexicon([("a", "b")]) != Lexicon(antonyms=[("a", "b")])


def test_in_agrees_with_indexing():
    assert "Hot" in VECTORS and VECTORS["Hot"].tolist() == [1, 0, 0]
    assert "tepid" not in VECTORS and 0 not in VECTORS


def test_tuned_rows_by_word_or_number():
    tuning = lexcore.tune(VECTORS, LEXICON)
    np.testing.assert_allclose(tuning.rows(["Cold", 0]), tuning.vectors.matrix[[2, 0]], atol=1e-6)
    np.testing.assert_array_equal(tuning.rows("hot"), tuning.rows([0]))


@pytest.mark.parametrize("model", ["paper", *lexcore.BASELINES])
def test_a_model_brings_its_own_defaults(model):
    assert Settings(model) == (lexcore.PRESETS | lexcore.BASELINES)[model]
    assert Settings(model, beta=7).weights[1::2] == (7, Settings(model).delta)
    assert Settings("paper").weights == (1, 2, 3, 4)


def test_results_are_tables_whose_words_stay_text():
    for result in (lexcore.neighbours(VECTORS, "cold"), lexcore.expand(VECTORS, "cold", "cosine")):
        frame = result.to_frame()
        assert (frame.word.tolist(), frame.score.tolist()) == (result.words, result.scores.tolist())
        assert "<td>&lt;b&gt;x&lt;/b&gt;</td>" in result._repr_html_()


@pytest.mark.parametrize("opened", [io.BytesIO, lambda content: io.StringIO(content.decode())])
def test_loaders_take_open_files(opened):
    assert lexcore.load_vectors(opened(b"hot 1 0.5\ncold 0.5 1\n")).words == ("hot", "cold")
    assert lexcore.load_lexicon(opened(b"hot,cold,antonym\n")) == Lexicon(antonyms=[("hot", "cold")])
    assert lexcore.load_test_set(opened(b"a,b,1.5\nc,d,7\n")).ratings == (1.5, 7)
    assert lexcore.load_groups(opened(b"a b c\nd e f\n")).groups[1] == ("d", "e", "f")


def test_an_open_file_keeps_its_name_and_stays_open(tmp_path):
    (tmp_path / "antonyms.txt").write_text("hot cold\n")
    with (tmp_path / "antonyms.txt").open() as file:
        assert list(lexcore.load_lexicon(file).antonyms) == [("cold", "hot")]
        assert not file.closed
    with pytest.raises(LexcoreError, match="closed"):
        lexcore.load_lexicon(file)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: lexcore.tune(LEXICON, VECTORS), "`vectors` must be a Vectors"),
        (lambda: lexcore.tune(VECTORS, "pairs.csv"), "`lexicon` must be a Lexicon"),
        (lambda: lexcore.tune(VECTORS, LEXICON, gamma=3), "gamma"),
        (lambda: lexcore.tune(VECTORS, LEXICON).rows(["hto"]), "Did you mean “hot”"),
        (lambda: lexcore.tune(VECTORS, LEXICON).rows([99]), "99"),
        (lambda: lexcore.save_vectors(lexcore.tune(VECTORS, LEXICON), "out.vec"), r"tuning's `\.vectors`"),
        (lambda: lexcore.neighbours(VECTORS, "hot", top=0), "1 or more"),
        (lambda: lexcore.similarity(VECTORS, "hot", None), "`second` must be a string"),
        (lambda: lexcore.expand(VECTORS, 7), "`seeds` must be a string"),
        (lambda: lexcore.evaluate(VECTORS, LEXICON, test_sets=["test.txt"]), "`test_sets`"),
        (lambda: lexcore.compare(VECTORS, LEXICON, {"mine": "gentle"}), "PRESETS"),
        (lambda: lexcore.load_vectors(None), "a path"),
        (lambda: lexcore.Study(VECTORS, None), "`lexicon`"),
        (lambda: Lexicon(synonyms=3), "two words"),
        (lambda: Vectors(None, [[1]]), "string"),
        (lambda: Settings(gamma="3"), "gamma must be a number"),
        (lambda: VECTORS[0], "not in the vectors"),
    ],
)
def test_a_wrong_argument_is_refused_in_words(call, cause):
    with pytest.raises(LexcoreError, match=cause):
        call()


def test_every_public_name_loads_and_the_docs_use_no_other():
    manual = "".join(page.read_text("utf-8") for page in (APP_FOLDER / "docs").glob("*.md"))
    assert set(re.findall(r"\blexcore\.(\w+)\(", manual)) <= set(lexcore.__all__)
    figures = [name for name in lexcore.plots.__all__ if callable(getattr(lexcore.plots, name))]
    assert [name for name in figures if f"plots.{name}(" not in manual] == []
    assert all(getattr(lexcore, name) is not None for name in lexcore.__all__)
    assert lexcore.__version__ == version("lexcore")


def test_importing_registers_no_codec():
    script = "import codecs; codecs.register = codecs.register_error = None; import lexcore.io.vectors"
    assert subprocess.run([sys.executable, "-c", script], cwd=APP_FOLDER).returncode == 0
