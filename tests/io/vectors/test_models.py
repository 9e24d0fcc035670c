"""The folders of spaCy and model2vec."""

import json

import msgpack
import numpy as np
import pytest
from safetensors.numpy import save

from lexcore import LexcoreError, Vectors, load_vectors, save_vectors

MATRIX = np.float32([[1, 2], [3, 4], [5, 6]])
# The keys that spaCy itself gives these strings.
KEYS = {"coffee": 3197928453018144401, "apple": 8566208034543834098, "internationalisation": 8729853314229540275}


@pytest.fixture
def spacy_files(npy):
    rows = {KEYS["apple"]: 0, KEYS["internationalisation"]: 1, KEYS["coffee"]: 0, 449: 2}
    return {"vectors": npy(MATRIX), "key2row": msgpack.packb(rows), "strings.json": json.dumps(sorted(KEYS)).encode()}


def test_spacy_as_a_folder_an_archive_or_its_files(spacy_files, load, zipped, tmp_path):
    (tmp_path / "vocab").mkdir()
    for name, content in spacy_files.items():
        (tmp_path / "vocab" / name).write_bytes(content)
    archive = zipped({f"model/vocab/{name}": content for name, content in spacy_files.items()})
    for vectors in (load_vectors(tmp_path), load(archive), load(spacy_files)):
        assert (vectors.words, vectors.matrix.tolist()) == (("apple", "internationalisation", "root"), MATRIX.tolist())
        assert "1 word that only borrow" in vectors.notes[0]


def test_damaged_spacy_files(spacy_files, load):
    with pytest.raises(LexcoreError, match="damaged"):
        load(spacy_files | {"key2row": b"\xc1"})
    with pytest.raises(LexcoreError, match="no table of words"):
        load(spacy_files | {"key2row": msgpack.packb({})})


def test_a_model2vec_folder_reads_back(tmp_path):
    vectors = Vectors(["hot", "[UNK]", "été"], MATRIX)
    save_vectors(vectors, tmp_path / "mine.model2vec")
    assert load_vectors(tmp_path / "mine.model2vec").fingerprint == vectors.fingerprint


@pytest.mark.parametrize(
    "model",
    [
        {"type": "WordPiece", "vocab": {"##ing": 0, "hot": 1, "[PAD]": 2}},
        {"type": "Unigram", "vocab": [["ing", 0], ["▁hot", 0], ["▁", 0]]},
        {"type": "BPE", "vocab": {"ing": 0, "Ġhot": 1, "ĠÃ": 2}},
    ],
)
def test_model2vec_gives_whole_words_with_their_shared_rows_and_weights(model, load):
    tensors = save({"embeddings": MATRIX, "mapping": np.int32([0, 2, 1]), "weights": np.float32([1, 2, 1])})
    vectors = load({"model.safetensors": tensors, "tokenizer.json": json.dumps({"model": model, "added_tokens": []})})
    assert (vectors.words, vectors.matrix.tolist()) == (("hot",), [[10, 12]])
