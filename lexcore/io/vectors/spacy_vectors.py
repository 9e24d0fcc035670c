"""A spaCy vocabulary: the matrix `vectors`, its `strings.json`, and `key2row` from each string's hash to a row."""

import json
import tomllib
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path

from lexcore.compute import frozen, portion
from lexcore.data import Vectors
from lexcore.errors import LexcoreError
from lexcore.io.sources import Stream
from lexcore.io.vectors.limits import ReadOptions
from lexcore.io.vectors.npy import open_array
from lexcore.wording import counted

FILES = ("vectors", "key2row", "strings.json")
OpenFile = Callable[[str], AbstractContextManager[Stream]]
_SYMBOLS = Path(__file__).with_name("spacy_symbols.toml")
_LONGEST_LISTING = 10**9
_MIXER, _SHIFT, _SEED, _BITS = 0xC6A4A7935BD1E995, 47, 1, 2**64 - 1


def read_spacy(open_file: OpenFile, options: ReadOptions) -> Vectors:
    """One word for each row. A pruned table sends rarer words to the same rows, and they are left out."""
    import msgpack

    options.reading.format = "spaCy vectors"
    try:
        row_of = msgpack.unpackb(read_listing(open_file, "key2row", options), strict_map_key=False)
        key_of = {row: key for key, row in reversed(row_of.items())}
        wanted = set(key_of.values())
        words = {row_of[key]: word for word, key in tomllib.loads(_SYMBOLS.read_text()).items() if key in wanted}
        for count, word in enumerate(strings := json.loads(read_listing(open_file, "strings.json", options))):
            if (key := _key(word.encode())) in wanted:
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
    shared = len(row_of) - len(key_of)
    notes = [f"Left out {counted(shared, 'word')} that only borrow another word's row."] * bool(shared)
    notes += [f"Left out {counted(len(matrix) - len(rows), 'row')} that no word uses."] * (len(rows) < len(matrix))
    return Vectors([words[row] for row in rows], frozen(matrix[rows]), notes=notes)


def read_listing(open_file: OpenFile, name: str, options: ReadOptions) -> bytes:
    """A file that lists words, within the limit on their memory."""
    with open_file(name) as stream:
        content = stream.read(min(options.most_file_bytes, _LONGEST_LISTING))
    options.check_words(name, 0, 8 * len(content))
    return content


def _key(word: bytes) -> int:
    """MurmurHash64A, which spaCy takes for a string's key. Its own library offers that only to compiled code."""
    key, whole = _SEED ^ (len(word) * _MIXER & _BITS), len(word) // 8 * 8
    for start in range(0, whole, 8):
        block = int.from_bytes(word[start : start + 8], "little") * _MIXER & _BITS
        key = (key ^ ((block ^ block >> _SHIFT) * _MIXER & _BITS)) * _MIXER & _BITS
    if whole < len(word):
        key = (key ^ int.from_bytes(word[whole:], "little")) * _MIXER & _BITS
    key = (key ^ key >> _SHIFT) * _MIXER & _BITS
    return key ^ key >> _SHIFT
