"""The folders of spaCy and model2vec: on disk, in a zip archive, or as their files given together."""

import json
import re
import tomllib
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

import numpy as np

from lexcore.compute import Floats, frozen, portion
from lexcore.data import Vectors
from lexcore.errors import LexcoreError
from lexcore.io.sources import Source, Stream, archive_members, is_folder, open_source, source_name
from lexcore.io.vectors.blocks import BLOCK_BYTES
from lexcore.io.vectors.limits import ReadOptions
from lexcore.io.vectors.npy import open_array
from lexcore.wording import counted

_OpenFile = Callable[[str], AbstractContextManager[Stream]]
_SPACY_FILES = ("vectors", "key2row", "strings.json")
_MODEL2VEC_FILES = ("model.safetensors", "tokenizer.json")
# A spaCy package holds a pipeline, which holds vocab/.
_PLACES = ("", "vocab/", "*/vocab/", "0_StaticEmbedding/")
_SPACY_SYMBOLS = Path(__file__).with_name("spacy_symbols.toml")
_LONGEST_LISTING = 10**9
_MIXER = 0xC6A4A7935BD1E995
_BITS = 2**64 - 1
_UNKNOWN = "[UNK]"
_TOKEN = r"\w+(?:['-]\w+)*|\S"
NOT_A_WHOLE_WORD = re.compile(r"##.+|\[\w+\]")
# SentencePiece marks the start of a word with ▁. Byte-level tokenizers use Ġ, and spell only ASCII as itself.
_WORD_START = re.compile(r"(?:▁|Ġ(?=[!-~]+$)).+")


def read_model(sources: list[Source], options: ReadOptions) -> Vectors | None:
    """The vectors, or None if the sources are not such a folder."""
    files = {name: place for source in sources for name, place in _files_in(source).items()}

    def open_file(name: str) -> AbstractContextManager[Stream]:
        source, member = files[name]
        return open_source(source, options.most_file_bytes, member)

    if files.keys() >= set(_SPACY_FILES):
        return _read_spacy(open_file, options)
    if files.keys() >= set(_MODEL2VEC_FILES):
        return _read_model2vec(open_file, options)
    for folder in filter(is_folder, sources):
        raise LexcoreError(f"{folder} is a folder, but not one of spaCy or model2vec. Give the path of a file.")
    return None


def _files_in(source: Source) -> dict[str, tuple[Source, str | None]]:
    if is_folder(source):
        patterns = (place + name for place in _PLACES for name in _SPACY_FILES + _MODEL2VEC_FILES)
        return {path.name: (path, None) for one in patterns for path in Path(str(source)).expanduser().glob(one)}
    members = archive_members(source)
    return {PurePosixPath(one).name: (source, one) for one in members} or {source_name(source): (source, None)}


def _read_spacy(open_file: _OpenFile, options: ReadOptions) -> Vectors:
    """One word for each row. A pruned table sends rarer words to the same rows, and they are left out."""
    import msgpack

    options.reading.format = "spaCy vectors"
    try:
        row_of = msgpack.unpackb(_read_listing(open_file, "key2row", options), strict_map_key=False)
        key_of = {row: key for key, row in reversed(row_of.items())}
        wanted = set(key_of.values())
        words = {row_of[key]: word for word, key in tomllib.loads(_SPACY_SYMBOLS.read_text()).items() if key in wanted}
        strings = json.loads(_read_listing(open_file, "strings.json", options))
        for count, word in enumerate(strings):
            key = _key(word.encode())
            if key in wanted:
                words[row_of[key]] = word
            if not count % 10_000:
                options.progress(0.5 * count / len(strings))
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise LexcoreError("The key2row or strings.json of these spaCy vectors is damaged. Save them again.") from error
    with open_file("vectors") as stream:
        array = open_array(stream, stream.name)
        if not (array.is_matrix and words and set(words) <= set(range(array.shape[0]))):
            raise LexcoreError(
                "This spaCy pipeline has no table of words. Use one that ends in md or lg, without floret."
            )
        matrix = array.matrix(replace(options, progress=portion(options.progress, 0.5, 1)))
    rows = [row for row in range(len(matrix)) if row in words]
    options.note_cut(array.shape[0])
    _note_left_out(len(row_of) - len(key_of), "word", " that only borrow another word's row", options)
    _note_left_out(len(matrix) - len(rows), "row", " that no word uses", options)
    return Vectors([words[row] for row in rows], frozen(matrix[rows]))


def _note_left_out(count: int, noun: str, why: str, options: ReadOptions) -> None:
    if count:
        options.reading.notes.append(f"Left out {counted(count, noun)}{why}.")


def _read_listing(open_file: _OpenFile, name: str, options: ReadOptions) -> bytes:
    """A file that lists words, within the limit on their memory."""
    with open_file(name) as stream:
        content = stream.read(min(options.most_file_bytes, _LONGEST_LISTING))
    options.check_words(name, 0, 8 * len(content))
    return content


def _key(word: bytes) -> int:
    """MurmurHash64A, which spaCy takes for a string's key. Its own library offers that only to compiled code."""
    key = 1 ^ (len(word) * _MIXER & _BITS)
    whole = len(word) // 8 * 8
    for start in range(0, whole, 8):
        block = int.from_bytes(word[start : start + 8], "little") * _MIXER & _BITS
        key = (key ^ ((block ^ block >> 47) * _MIXER & _BITS)) * _MIXER & _BITS
    if whole < len(word):
        key = (key ^ int.from_bytes(word[whole:], "little")) * _MIXER & _BITS
    key = (key ^ key >> 47) * _MIXER & _BITS
    return key ^ key >> 47


def _read_model2vec(open_file: _OpenFile, options: ReadOptions) -> Vectors:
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
        tokens, words = _whole_words(json.loads(_read_listing(open_file, "tokenizer.json", options)))
        tensors = load(b"".join(blocks))
        rows = list(words)[: options.first]
        table = tensors["embeddings"] if "embeddings" in tensors else tensors["embedding.weight"]
        options.check_matrix("model.safetensors", len(rows), table.shape[1])
        # A quantized vocabulary shares rows, and weighs each token.
        matrix = table[tensors["mapping"][rows] if "mapping" in tensors else rows].astype(np.float32, copy=False)
        if "weights" in tensors:
            matrix *= tensors["weights"][rows, None]
    except (SafetensorError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise LexcoreError("These files are not a whole model2vec model. Download or save it again.") from error
    _note_left_out(tokens - len(words), "token", ": word pieces and special tokens", options)
    options.note_cut(len(words))
    return Vectors([words[row] for row in rows], frozen(matrix))


def _whole_words(tokenizer: Any) -> tuple[int, dict[int, str]]:
    """How many tokens there are, and the word of each row that has one."""
    model = tokenizer["model"]
    listed = model["vocab"]
    if isinstance(listed, list):
        tokens = dict(enumerate(token for token, _ in listed))
    else:
        tokens = {row: token for token, row in listed.items()}
    special = {model.get("unk_token"), *(one["content"] for one in tokenizer["added_tokens"] if one["special"])}
    words = {row: token for row, token in sorted(tokens.items()) if token not in special}
    if model["type"] == "WordPiece":
        words = {row: token for row, token in words.items() if not NOT_A_WHOLE_WORD.fullmatch(token)}
    elif model["type"] != "WordLevel":
        words = {row: token[1:] for row, token in words.items() if _WORD_START.fullmatch(token)} or words
    return len(tokens), words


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
