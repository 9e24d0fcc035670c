import gzip
import struct

import numpy as np
import pytest

from lexcore import LexcoreError
from lexcore.io.vectors import load_vectors, vector_file
from lexcore.resources.places import gensim_file


def records(rows, dtype="<f4"):
    return b"".join(b"w%d %b\n" % (index, row.astype(dtype).tobytes()) for index, row in enumerate(rows))


@pytest.mark.parametrize("promised", [2, 9])
def test_a_wrong_count_is_noted(promised, large, load):
    vectors = load(b"%d 100\r\n" % promised + records(large.matrix[:4]))
    assert vectors.matrix.tobytes() == large.matrix[:4].tobytes()
    assert vectors.notes == (f"The first line promises {promised} words, but the file holds 4.",)


def test_rows_of_another_size_are_refused(large, load):
    with pytest.raises(LexcoreError, match="not 100 float32 numbers"):
        load(b"500 100\n" + records(large.matrix[:500], "<f8"))


def test_first_does_not_reach_the_damaged_end(large, load):
    cut = gzip.compress(vector_file(large, "binary"), 1)[:-1000]
    assert load(cut, first=100).words == large.words[:100]
    with pytest.raises(LexcoreError, match="cut short"):
        load(cut)


@pytest.mark.parametrize("name", ["lee_fasttext_new.bin", "crime-and-punishment.bin"])
def test_fasttext_agrees_with_gensim(name, load):
    fasttext = pytest.importorskip("gensim.models.fasttext")
    expected, vectors = fasttext.load_facebook_vectors(str(gensim_file(name))), load_vectors(gensim_file(name))
    assert list(vectors.words) == expected.index_to_key
    np.testing.assert_allclose(vectors.matrix, expected.vectors, atol=1e-6)
    start = load(gzip.compress(gensim_file(name).read_bytes(), 1), first=7)
    assert start.matrix.tobytes() == vectors.matrix[:7].tobytes()


def test_fasttext_classifier_agrees_with_its_own_vec_file():
    native, text = (load_vectors(gensim_file(f"pang_lee_polarity_fasttext.{suffix}")) for suffix in ("bin", "vec"))
    assert list(filter(str.isascii, native.words)) == list(filter(str.isascii, text.words))
    np.testing.assert_allclose(native.matrix, text.matrix, atol=1e-4)


@pytest.mark.parametrize("offset", [8, 40, 48, 64, 68])
@pytest.mark.parametrize("size", [-1, 2**31 - 1])
def test_fasttext_with_an_absurd_size_is_refused(offset, size, load):
    content = bytearray(gensim_file("crime-and-punishment.bin").read_bytes())
    struct.pack_into("<i", content, offset, size)
    with pytest.raises(LexcoreError, match=r"limit|damaged"):
        load(bytes(content))


@pytest.mark.parametrize("length", [50, 500, 9000])
def test_fasttext_cut_short_is_refused(length, load):
    content = gensim_file("crime-and-punishment.bin").read_bytes()
    with pytest.raises(LexcoreError, match="cut short"):
        load(content[:length])
