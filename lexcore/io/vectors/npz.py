"""NumPy's .npz, with the arrays `words` and `vectors`. It holds any word and every bit."""

import json
import zipfile
from collections.abc import Sequence
from typing import IO

import numpy as np
from numpy.lib import format as npy_format

from lexcore.compute import Progress, silent
from lexcore.data import Vectors
from lexcore.errors import LexcoreError
from lexcore.io.sources import open_member, refusing_damage
from lexcore.io.vectors.blocks import read_exactly, row_blocks
from lexcore.io.vectors.limits import LONGEST_LINE, ReadOptions
from lexcore.io.vectors.npy import Array, open_array, unusable
from lexcore.io.vectors.word_list import WordList, list_from_json
from lexcore.wording import examples, quoted

_MATRIX_NAMES = ("vectors", "matrix", "embeddings", "embedding", "emb", "weights")
_WORDS_NAMES = ("words", "vocab", "vocabulary", "tokens", "keys", "labels")
# NumPy pads every word to the longest, with NULs. Where that outweighs the matrix or changes a word, JSON is used.
_WORDS_AS_JSON = "words_json"
_HARMLESS_PADDING = 1 << 24
_MOST_ARRAYS = 64


def npz_vectors(stream: IO[bytes], name: str, options: ReadOptions, word_list: WordList | None = None) -> Vectors:
    with refusing_damage(name), zipfile.ZipFile(stream) as archive:
        arrays = {
            member.removesuffix(".npy"): open_array(open_member(archive, member), name)
            for member in archive.namelist()[:_MOST_ARRAYS]
            if member.endswith(".npy")
        }
        numbers = _chosen(arrays, [key for key in arrays if arrays[key].is_matrix], _MATRIX_NAMES, name, "a matrix")
        word_list = word_list or _word_list(arrays, name, options)
        return word_list.with_array(numbers, options)


def write_npz(vectors: Vectors, stream: IO[bytes], progress: Progress = silent) -> None:
    """Write to an open stream, which need not be seekable."""
    words = vectors.words
    width = 4 * max(map(len, words))
    compact = width <= LONGEST_LINE and width * len(words) <= max(vectors.nbytes, _HARMLESS_PADDING)
    with zipfile.ZipFile(stream, "w") as archive:
        if compact and not any(word.endswith("\0") for word in words):
            _write_array(archive, "words", np.array(words), silent)
        else:
            _write_array(archive, _WORDS_AS_JSON, np.frombuffer(json.dumps(words).encode(), np.uint8), silent)
        _write_array(archive, "vectors", vectors.matrix, progress)


def _write_array(archive: zipfile.ZipFile, name: str, array: np.ndarray, progress: Progress) -> None:
    with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
        npy_format.write_array_header_1_0(member, npy_format.header_data_from_array_1_0(array))
        for block in row_blocks(array, progress):
            member.write(array[block].tobytes())


def _word_list(arrays: dict[str, Array], name: str, options: ReadOptions) -> WordList:
    packed = arrays.get(_WORDS_AS_JSON)
    if packed and len(packed.shape) == 1:
        options.check_words(name, 0, packed.shape[0])
        return list_from_json(read_exactly(packed.stream, packed.shape[0], name), name, options)
    array = _chosen(arrays, [key for key in arrays if arrays[key].is_words], _WORDS_NAMES, name, "a list of words")
    return WordList(name, array.words(options), array.shape[0])


def _chosen(arrays: dict[str, Array], fitting: list[str], usual: Sequence[str], name: str, what: str) -> Array:
    """The only array that fits, or else the one with a usual name."""
    keys = fitting if len(fitting) == 1 else [key for key in usual if key in fitting]
    if keys:
        return arrays[keys[0]]
    for array in arrays.values():
        if array.dtype.hasobject:
            raise unusable(array)
    raise LexcoreError(
        f"{quoted(name)} has {'more than one' if fitting else 'no'} array that is {what} (it has {examples(arrays)}). "
        "Save it with np.savez(path, words=words, vectors=matrix)."
    )
