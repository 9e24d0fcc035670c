import io

import numpy as np
import pytest
from hypothesis import given, strategies as st
from hypothesis.extra.numpy import arrays

from lexcore import Cancelled, LexcoreError, Vectors
from lexcore.io.sources import Upload
from lexcore.io.vectors import (
    FORMATS,
    from_keyed_vectors,
    load_vectors,
    save_vectors,
    to_keyed_vectors,
    unwritable_notes,
    vector_file,
    write_npz,
)

AWKWARD = [
    "word",
    "=1+1",
    '"a"',
    '"',
    "a,1",
    "a 1",
    "0.5",
    "7",
    "nan",
    "</s>",
    "<html>",
    "{",
    "中国",
    " x ",
    "\xa0",
    "#",
]
WORDS = st.lists(st.sampled_from(AWKWARD) | st.text(st.characters(), max_size=5), min_size=1, max_size=6, unique=True)


@st.composite
def tables(draw):
    words = draw(WORDS)
    numbers = st.floats(-(2.0**60), 2.0**60, width=32)
    matrix = draw(arrays(np.float32, (len(words), draw(st.integers(1, 4))), elements=numbers))
    matrix[np.abs(matrix).max(axis=1) < 1e-9, 0] = 1
    return Vectors(words, matrix)


def same(one, other):
    return one.words == other.words and one.matrix.tobytes() == other.matrix.tobytes()


@pytest.mark.parametrize("format", FORMATS)
@given(vectors=tables())
def test_any_table_reads_back_bit_for_bit(format, vectors, load):
    back = load(vector_file(vectors, format))
    assert back.matrix.tobytes() == vectors.matrix.tobytes()
    assert (back.words != vectors.words) == bool(unwritable_notes(vectors.vocabulary, format))


@pytest.mark.parametrize("suffix", [".vec", ".TXT", ".bin", ".npz", ".zip"])
def test_the_suffix_picks_the_format(suffix, large, tmp_path):
    shares = []
    assert save_vectors(large, tmp_path / f"tuned{suffix}", progress=shares.append) == ()
    assert same(load_vectors(tmp_path / f"tuned{suffix}", progress=shares.append), large)
    assert shares[-1] == 1 and len(set(shares)) > 2 and all(0 <= share <= 1 for share in shares)


@pytest.mark.parametrize("format", ["text", "binary"])
def test_gensim_reads_what_we_write(format, large, tmp_path):
    words = ["ice cream", "ice_cream", "two\nlines", "", "\xa0x", *large.words[:95]]
    (note,) = save_vectors(Vectors(words, large.matrix[:100]), tmp_path / "out", format=format)
    load = pytest.importorskip("gensim.models").KeyedVectors.load_word2vec_format
    keyed = load(str(tmp_path / "out"), binary=format == "binary")
    assert keyed.index_to_key == ["ice_cream_1", "ice_cream", "two_lines", "_", *words[4:]]
    assert keyed.vectors.tobytes() == large.matrix[:100].tobytes()
    assert "3 words" in note and "“two_lines”" in note


def test_extreme_numbers_survive_the_compiled_parser(load):
    matrix = np.random.default_rng(0).integers(0, 0x5C000000, (500, 100), dtype=np.uint32).view(np.float32)
    matrix[:, :4] = [1, -0.0, 1e-45, 7.038531e-26]
    vectors = Vectors(map(str, range(500)), matrix)
    assert same(load(vector_file(vectors, "text")), vectors)


def test_the_projector_gets_two_plain_files(large, tmp_path):
    vectors = Vectors(AWKWARD[:-2], large.matrix[: len(AWKWARD) - 2])
    (note,) = save_vectors(vectors, tmp_path / "tuned.tsv")
    numbers, metadata = tmp_path / "tuned.tsv", tmp_path / "tuned_metadata.tsv"
    assert str(metadata) in note
    assert metadata.read_text(encoding="utf-8").splitlines() == list(vectors.words)
    assert np.loadtxt(numbers, np.float32, delimiter="\t").tobytes() == vectors.matrix.tobytes()
    assert same(load_vectors(metadata, numbers), vectors)


def test_numpy_reads_what_we_write(large):
    with np.load(io.BytesIO(vector_file(large, "npz"))) as stored:
        assert same(Vectors(stored["words"], stored["vectors"]), large)


def test_one_long_word_does_not_inflate_an_npz(large):
    vectors, stream = Vectors(["x" * 100_000, *large.words[1:]], large.matrix), io.BytesIO()
    write_npz(vectors, stream)
    assert stream.tell() < 1.2 * vectors.nbytes
    assert same(load_vectors(Upload("stream.npz", stream.getvalue())), vectors)


def cancel(done):
    raise Cancelled


@pytest.mark.parametrize("name", ["a.vec", "a.bin", "a.npz", "a.tsv", "a.zip"])
def test_cancelling_leaves_no_file(name, large, tmp_path):
    with pytest.raises(Cancelled):
        save_vectors(large, tmp_path / name, progress=cancel)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("format", FORMATS)
def test_reading_can_be_cancelled(format, large, load):
    with pytest.raises(Cancelled):
        load(vector_file(large, format), progress=lambda done: done < 1 and cancel(done))


def test_unknown_formats_are_refused(large, tmp_path):
    with pytest.raises(LexcoreError, match=r"\.vec"):
        save_vectors(large, tmp_path / "tuned.kv")
    with pytest.raises(LexcoreError, match="Choose one"):
        vector_file(large, "pickle")


def test_keyed_vectors_convert_both_ways_as_copies(large):
    keyed = to_keyed_vectors(large)
    assert same(from_keyed_vectors(keyed), large)
    assert keyed.most_similar([large.matrix[5]], topn=1)[0][0] == large.words[5]
    keyed.unit_normalize_all()
    keyed.add_vectors(["new"], np.ones((1, 100)))
    assert "new" not in large and not np.allclose(large.lengths, 1)
