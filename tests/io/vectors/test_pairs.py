import io
import json

import numpy as np
import pandas as pd
import pytest

from lexcore import LexcoreError
from lexcore.io.vectors import ChooseMember

WORDS = ("word", "über", "ice cream")
MATRIX = np.float32([[0.5, 1], [2, -0.25], [3, 4]])
NUMBERS, LISTED = "0.5\t1\n2\t-0.25\n3\t4\n", "\n".join(WORDS)
TABLE = pd.DataFrame({"id": [7, 8, 9], "label": ["a", "b", "a"], "token": WORDS})


def check(vectors, first=None):
    assert (vectors.words, vectors.matrix.tolist()) == (WORDS[:first], MATRIX[:first].tolist())


def npz(**arrays):
    stream = io.BytesIO()
    np.savez_compressed(stream, **arrays)
    return stream.getvalue()


@pytest.mark.parametrize("first", [None, 2])
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("metadata.tsv", LISTED + "\n\n"),
        ("metadata.tsv", "Word\n" + LISTED),
        ("metadata.tsv", LISTED.replace("\n", "\r\n").encode("utf-16")),
        ("metadata.tsv", TABLE.to_csv(sep="\t", index=False)),
        ("metadata.tsv", "Wort\tZahl\nword\t9\nüber\t8\nice cream\t7\n"),
        ("vocab.tsv", "word\t9\nüber\t8\nice cream\t7\n"),
        ("vocab.txt", "word 9\nüber 8\nice cream 7\n"),
        ("vocab.txt", "über 1\nice cream 2\nword 0\n"),
        ("vocab.txt", "2 über\n3 ice cream\n1 word\n"),
        ("vocab.tsv", "id\ttoken\n2\tice cream\n0\tword\n1\tüber\n"),
        ("vocab.csv", TABLE.to_csv()),
        ("vocab.csv", pd.Series(WORDS).to_csv(index=False)),
        ("vocab.json", json.dumps(WORDS, indent=1)),
        ("vocab.json", json.dumps({"über": 1, "word": 0, "ice cream": 2})),
    ],
)
def test_word_lists(name, content, first, load, npy):
    check(load({"a": NUMBERS, name: content}, first=first), first)
    check(load({name: content, "a": npy(MATRIX)}, first=first), first)


@pytest.mark.parametrize(
    "content", [pd.DataFrame(MATRIX).to_csv(), pd.DataFrame(MATRIX).to_csv(index=False), NUMBERS.replace(".", ",")]
)
def test_text_matrices(content, load):
    check(load({"a": content, "b": LISTED}))


@pytest.mark.parametrize("first", [None, 2])
@pytest.mark.parametrize("matrix", [MATRIX.astype(">f8"), MATRIX.astype("f2"), np.asfortranarray(MATRIX)])
def test_numpy_types_and_orders(matrix, first, load, npy):
    check(load({"a": npy(np.array(WORDS)), "b": npy(matrix)}, first=first), first)
    check(load(npz(vocab=np.char.encode(WORDS), emb=matrix, counts=[1, 2, 3]), first=first), first)
    check(load({"a": npz(arr_0=matrix), "b": LISTED}, first=first), first)


@pytest.mark.parametrize("first", [None, 2])
@pytest.mark.parametrize(
    "listed", [{"a.json": '{"über": 2, "word": 1, "ice cream": 3}'}, {"a": "über 2\nword 1\nice cream 3"}]
)
def test_a_keras_map_starts_at_one_after_a_row_of_padding(listed, first, load, npy):
    check(load({**listed, "b": npy(np.vstack([[9, 9], MATRIX]))}, first=first), first)
    check(load({**listed, "b": "9 9\n" + NUMBERS}, first=first), first)


def test_words_that_are_numbers_beside_a_matrix(load):
    assert load({"b": "1\n2\n3\n", "a": NUMBERS}).words == ("1", "2", "3")


def test_a_pair_in_one_archive(load, zipped, npy):
    extras = {"README.txt": "Version 1.0", "projector_config.pbtxt": "embeddings {}", "__MACOSX/._a": "x"}
    check(load(zipped({**extras, "run/metadata.tsv": LISTED, "run/tensors.tsv": NUMBERS})))
    check(load(zipped({"vocab.txt": "word 9\nüber 8\nice cream 7\n", "e.npy": npy(MATRIX)})))
    both = {"metadata_a.tsv": "x\ny\nz", "metadata_b.tsv": LISTED, "vectors_a.tsv": NUMBERS, "vectors_b.tsv": NUMBERS}
    check(load(zipped(both), member="vectors_b.tsv"))


def test_an_archive_of_several_sizes_needs_a_choice(load, zipped):
    archive = zipped({"glove.1d.txt": "a 0.5\n", "glove.2d.txt": "a 0.5 1\n", "LICENSE": "1 2", "about.txt": "Hello"})
    with pytest.raises(ChooseMember) as refusal:
        load(archive)
    assert refusal.value.members == ("glove.1d.txt", "glove.2d.txt")
    assert load(archive, member="glove.2d.txt").dimensions == 2
    with pytest.raises(ChooseMember):
        load(archive, member="absent.txt")


def test_refusals_name_the_cause(load, npy, zipped):
    pickled = np.array(WORDS, dtype=object)
    for files, cause in [
        ({"a": NUMBERS, "b": "x\ny\n"}, "2 words, but .* 3 rows"),
        ({"a": npy(MATRIX), "b": "w\nx\ny\nz\n"}, "4 words, but .* 3 rows"),
        ({"a": "x 0.5 1\n", "b": "y 0.5 1\n"}, "one file of vectors at a time"),
        ({"a": NUMBERS, "b": LISTED, "c": LISTED}, "one file of vectors, or two"),
        ({"a": npy(MATRIX), "b.json": '{"x": 1, "y": 2, "z": 5}'}, "JSON list"),
        ({"a": npy(MATRIX), "b.csv": "word,index\nx,7\ny,2\nz,5"}, "does not number the rows"),
        ({"a": npy(MATRIX), "b": npy(pickled)}, "pickled"),
        ({"a": npy(MATRIX)[:-1], "b": LISTED}, "cut short"),
        (npy(MATRIX), "no words"),
        (npy(np.zeros((2, 2, 2))), r"shape \(2, 2, 2\)"),
        (npz(words=pickled, vectors=MATRIX), "pickled"),
        (npz(words=WORDS, a=MATRIX, b=MATRIX), "more than one"),
        (npz(vectors=MATRIX), "no array that is a list of words"),
        (zipped({"model/data.pkl": b"\x80\x02}q", "model/data/0": b"\0\0\0\0", "model/version": "3\n"}), "pickle"),
        (zipped({"[Content_Types].xml": "<Types/>", "xl/workbook.xml": "<workbook/>"}), "workbook"),
    ]:
        with pytest.raises(LexcoreError, match=cause):
            load(files)
