"""fastText's own .bin. A word's vector is the mean of its row and of the rows of its character n-grams.

gensim hashes the n-grams. Its file reader is not used: it trusts the sizes in the header, never returns from a
vocabulary that is cut off, and cannot stop after the first words.
"""

import re
import struct
from itertools import chain

import numpy as np

from lexcore.compute import Floats, frozen, portion
from lexcore.data import Vectors
from lexcore.errors import LexcoreError, needing
from lexcore.io.sources import Stream
from lexcore.io.vectors.blocks import BLOCK_BYTES, decode_words, read_exactly, read_into, row_blocks
from lexcore.io.vectors.limits import ReadOptions
from lexcore.wording import quoted

FASTTEXT_MAGIC = struct.pack("<i", 793712314)
_HEADER = struct.Struct("<8x i 28x 3i 12x 2i 12x q")
_MATRIX_HEADER = struct.Struct("<?2q")
_AFTER_WORD = 9  # Its count and its kind.
# The second branch takes the unfinished entry at the end of a block.
_ENTRY = re.compile(rb"([^\0]{0,10000}+\0).{%d}|.+" % _AFTER_WORD, re.DOTALL)
_LONGEST_NGRAM = 32


def read_fasttext(stream: Stream, options: ReadOptions) -> Vectors:
    header = _HEADER.unpack(read_exactly(stream, _HEADER.size, stream.name))
    dimensions, buckets, shortest, longest, entries, word_count, pruned = header
    if not (0 < word_count <= entries and buckets >= 0 and shortest >= 0 and 0 <= longest <= _LONGEST_NGRAM):
        raise _damaged(stream)
    wanted = options.wanted(word_count)
    options.check_matrix(stream.name, wanted, dimensions)
    options.check_matrix(stream.name, buckets, dimensions)
    options.check_words(stream.name, entries)
    words = decode_words(_read_words(stream, entries, options)[:wanted], options.reading, may_be_cut=True)

    quantized, *shape = _MATRIX_HEADER.unpack(read_exactly(stream, _MATRIX_HEADER.size, stream.name))
    if quantized or pruned >= 0:
        raise LexcoreError(f"{quoted(stream.name)} is a quantized fastText model. Use its .vec or full .bin instead.")
    if shape != [word_count + buckets, dimensions]:
        raise _damaged(stream)
    matrix = np.empty((wanted, dimensions), "<f4")
    ngrams = np.empty((buckets, dimensions), "<f4")
    read_into(matrix, stream, stream.name, portion(options.progress, 0.05, 0.1))
    if buckets and longest:
        stream.seek(stream.tell() + 4 * dimensions * (word_count - wanted))
        read_into(ngrams, stream, stream.name, portion(options.progress, 0.1, 0.3))
        for block in row_blocks(matrix, portion(options.progress, 0.3, 1), most_rows=1000):
            _blend(matrix[block], words[block], ngrams, shortest, longest)
    options.note_cut(word_count)
    return Vectors(words, frozen(matrix))


def _read_words(stream: Stream, count: int, options: ReadOptions) -> list[bytes]:
    words: list[bytes] = []
    start = stream.tell()
    letters = 0
    begun = b""
    while len(words) < count:
        more = stream.read(BLOCK_BYTES)
        found = list(filter(None, _ENTRY.findall(begun + more)))[: count - len(words)]
        if not found:
            raise _damaged(stream)
        words += (word[:-1] for word in found)
        size = sum(map(len, found))
        letters += size
        begun = (begun + more)[size + _AFTER_WORD * len(found) :]
        options.check_words(stream.name, count, letters)
        options.progress(0.05 * len(words) / count)
    stream.seek(start + letters + count * _AFTER_WORD)
    return words


def _blend(rows: Floats, words: list[str], ngrams: Floats, shortest: int, longest: int) -> None:
    from scipy.sparse import csr_array

    with needing("gensim", "A fastText .bin, unlike its .vec,"):
        from gensim.models.fasttext import ft_ngram_hashes

    hashes = [ft_ngram_hashes(word, shortest, longest, len(ngrams)) for word in words]
    starts = np.cumsum([0, *map(len, hashes)])
    chosen = np.fromiter(chain.from_iterable(hashes), np.intp)
    with np.errstate(over="ignore", invalid="ignore"):
        rows += csr_array((np.ones(len(chosen), np.float32), chosen, starts), (len(words), len(ngrams))) @ ngrams
        rows /= np.diff(starts)[:, None] + 1


def _damaged(stream: Stream) -> LexcoreError:
    return LexcoreError(f"{quoted(stream.name)} is a fastText model that is damaged or cut short. Download it again.")
