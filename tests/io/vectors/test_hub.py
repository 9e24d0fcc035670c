import hashlib

import numpy as np
import pytest
from huggingface_hub import hf_hub_download
from safetensors.numpy import save

from lexcore import Cancelled, LexcoreError
from lexcore.resources.hub import HUB_ENTRIES, load_from_hub

TOKENS = ["[PAD]", "[unused0]", "[", "中", "a", "the", "##ing", "hot"]
TABLE = np.arange(1, 17, dtype=np.float32).reshape(8, 2)


@pytest.fixture
def hub(monkeypatch, tmp_path, zipped):
    """The files that a local stand-in for the hub serves."""
    files = {
        "vocab.txt": "\n".join([*TOKENS, ""]).encode(),
        "model.safetensors": save({"bert.embeddings.word_embeddings.weight": TABLE, "other": -TABLE}),
        "glove.6B.zip": zipped({"glove.6B.100d.txt": "a 0.5 1\nb 1 2\n", "glove.6B.300d.txt": "c 0.5 1 2\n"}),
    }

    def download(repo, file, revision, tqdm_class):
        assert len(revision) == 40
        if file not in files:
            raise ConnectionError
        with tqdm_class(total=len(files[file]), initial=0, desc=file, unit="B") as bar:
            bar.update(len(files[file]))
        (tmp_path / file).write_bytes(files[file])
        return str(tmp_path / file)

    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    monkeypatch.setattr("huggingface_hub.get_hf_file_metadata", lambda address, timeout: None)
    return files


def test_every_entry_states_its_size_and_licence():
    assert HUB_ENTRIES and all(entry.size > 0 and entry.licence and entry.credit for entry in HUB_ENTRIES.values())


def test_a_transformer_gives_whole_words_with_lone_signs_last(hub):
    vectors = load_from_hub("minilm")
    assert vectors.words == ("a", "the", "hot", "[", "中")
    assert vectors.matrix.tolist() == TABLE[[4, 5, 7, 2, 3]].tolist()
    assert load_from_hub("minilm", first=2).words == ("a", "the")


def test_an_entry_names_its_member(hub):
    shares = []
    assert load_from_hub("glove-100", first=1, progress=shares.append).words == ("a",)
    assert shares == sorted(shares) and shares[-1] == 1
    assert load_from_hub("glove-300").words == ("c",)


def test_a_download_can_be_cancelled(hub, tmp_path):
    def cancel(done):
        if done:
            raise Cancelled

    with pytest.raises(Cancelled):
        load_from_hub("minilm", progress=cancel)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("name", "cause"), [("nothing", "Choose one"), ("fasttext-english", "Could not download"), ("bert", "Delete it")]
)
def test_refusals_name_the_cause(name, cause, hub):
    hub["model.safetensors"] = b"damaged"
    with pytest.raises(LexcoreError, match=cause):
        load_from_hub(name)


def test_a_table_too_large_to_keep_is_refused_before_its_download(hub, tmp_path):
    hub["model.bin"] = b"7 GB"
    with pytest.raises(LexcoreError, match=r"take 2\.4 GB.*first words"):
        load_from_hub("fasttext-english", most_bytes=10**9)
    assert not list(tmp_path.iterdir())
    assert HUB_ENTRIES["fasttext-english"].words_within(10**9) == 735_000


@pytest.fixture
def cached(hub, monkeypatch, tmp_path):
    """GloVe in the hub's own cache, as Xet leaves it: linked to its SHA-256, and from there to another hash."""
    entry = HUB_ENTRIES["glove-100"]
    repo = tmp_path / "models--stanfordnlp--glove"
    shared = tmp_path / "blobs" / "ab" / ("ab" * 32)
    blob = repo / "blobs" / hashlib.sha256(hub[entry.file]).hexdigest()
    pointer = repo / "snapshots" / entry.revision / entry.file
    for path in (shared, blob, pointer):
        path.parent.mkdir(parents=True)
    shared.write_bytes(hub[entry.file])
    blob.symlink_to(shared)
    pointer.symlink_to(blob)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.hf_hub_download", hf_hub_download)
    return shared


def test_a_file_that_xet_names_by_another_hash_is_sound(cached):
    assert load_from_hub("glove-100").words == ("a", "b")
    assert cached.exists()


def test_a_damaged_copy_that_was_there_before_is_named_and_left(cached):
    cached.write_bytes(b"damaged")
    with pytest.raises(LexcoreError, match=f"Delete .*{cached.name}"):
        load_from_hub("glove-100")
    assert cached.read_bytes() == b"damaged"
