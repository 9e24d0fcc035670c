"""model2vec's folder: `model.safetensors`, and a `tokenizer.json` that gives each token its row."""

import json
import re
import zipfile
from collections.abc import Sequence
from typing import IO, Any

import numpy as np

from lexcore.compute import Floats, Progress, frozen
from lexcore.data import Vectors
from lexcore.errors import LexcoreError
from lexcore.io.vectors.limits import BLOCK_BYTES, ReadOptions
from lexcore.io.vectors.spacy_vectors import OpenFile, read_listing
from lexcore.wording import counted

FILES = ("model.safetensors", "tokenizer.json")
_UNKNOWN = "[UNK]"
_TOKEN = r"\w+(?:['-]\w+)*|\S"
NOT_A_WHOLE_WORD = re.compile(r"##.+|\[\w+\]")
# SentencePiece marks the start of a word with ▁. Byte-level tokenizers use Ġ, and spell only ASCII as itself.
_WORD_START = re.compile(r"(?:▁|Ġ(?=[!-~]+$))(.+)")


def read_model2vec(open_file: OpenFile, options: ReadOptions) -> Vectors:
    """The tokens that can stand alone as words."""
    from safetensors import SafetensorError
    from safetensors.numpy import load

    options.reading.format = "model2vec"
    with open_file("model.safetensors") as stream:
        blocks = []
        while block := stream.read(BLOCK_BYTES):
            blocks.append(block)
            options.progress(0.9 * stream.share_read())
    try:
        tokens, words = _whole_words(json.loads(read_listing(open_file, "tokenizer.json", options)))
        tensors, rows = load(b"".join(blocks)), list(words)[: options.first]
        table = tensors["embeddings"] if "embeddings" in tensors else tensors["embedding.weight"]
        options.check_matrix("model.safetensors", len(rows), table.shape[1])
        # A quantized vocabulary shares rows, and weighs each token.
        matrix = table[tensors["mapping"][rows] if "mapping" in tensors else rows].astype(np.float32, copy=False)
        if "weights" in tensors:
            matrix *= tensors["weights"][rows, None]
    except (SafetensorError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise LexcoreError("These files are not a whole model2vec model. Download or save it again.") from error
    notes = [f"Left out {counted(tokens - len(words), 'token')}: word pieces and special tokens."] * (
        tokens > len(words)
    )
    options.note_cut(len(words))
    return Vectors([words[row] for row in rows], frozen(matrix), notes=notes)


def model2vec_files(words: Sequence[str], matrix: Floats) -> dict[str, bytes]:
    """A model that looks up whole words. Its last row, of zeros, is for all others."""
    from safetensors.numpy import save

    unknown = _UNKNOWN
    while unknown in words:
        unknown += "_"
    tokenizer: dict[str, Any] = {
        "version": "1.0",
        "added_tokens": [],
        "normalizer": {"type": "Lowercase"} if all(word == word.lower() for word in words) else None,
        "pre_tokenizer": {"type": "Split", "pattern": {"Regex": _TOKEN}, "behavior": "Removed", "invert": True},
        "model": {
            "type": "WordLevel",
            "vocab": {word: row for row, word in enumerate([*words, unknown])},
            "unk_token": unknown,
        },
    }
    config = {
        "model_type": "model2vec",
        "hidden_dim": matrix.shape[1],
        "normalize": False,
        "embedding_dtype": "float32",
    }
    return {
        "model.safetensors": save({"embeddings": np.vstack([matrix, np.zeros_like(matrix[:1])])}),
        "tokenizer.json": json.dumps(tokenizer, ensure_ascii=False).encode(),
        "config.json": json.dumps(config).encode(),
    }


def write_zipped_model(stream: IO[bytes], words: Sequence[str], matrix: Floats, progress: Progress) -> None:
    with zipfile.ZipFile(stream, "w") as archive:
        for name, content in model2vec_files(words, matrix).items():
            archive.writestr(name, content)
    progress(1)


def _whole_words(tokenizer: Any) -> tuple[int, dict[int, str]]:
    """How many tokens there are, and the word of each row that has one."""
    model = tokenizer["model"]
    listed = model["vocab"]
    tokens = (
        dict(enumerate(token for token, _ in listed))
        if isinstance(listed, list)
        else {row: token for token, row in listed.items()}
    )
    special = {model.get("unk_token"), *(one["content"] for one in tokenizer["added_tokens"] if one["special"])}
    words = {row: token for row, token in sorted(tokens.items()) if token not in special}
    if model["type"] == "WordPiece":
        words = {row: token for row, token in words.items() if not NOT_A_WHOLE_WORD.fullmatch(token)}
    elif model["type"] != "WordLevel":
        words = {row: start[1] for row, token in words.items() if (start := _WORD_START.fullmatch(token))} or words
    return len(tokens), words
