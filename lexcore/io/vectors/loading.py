"""From one or two sources to vectors: which file holds what, and which reader it needs."""

import re
from contextlib import ExitStack
from dataclasses import replace
from difflib import get_close_matches
from enum import Enum
from functools import partial
from typing import Literal

from lexcore.arguments import checked
from lexcore.compute import Progress, silent
from lexcore.data import Vectors
from lexcore.errors import LexcoreError
from lexcore.io.reading import SHOWN_ROWS, Choices, Columns, OnReading, Reading, recorded
from lexcore.io.signatures import Format, format_of
from lexcore.io.sources import (
    ZIP_MAGIC,
    ChooseMember,
    Source,
    SourceOrFile,
    Stream,
    archive_members,
    as_source,
    open_source,
    source_name,
)
from lexcore.io.vectors.binary import is_binary, read_binary
from lexcore.io.vectors.blocks import UTF16_MARKS
from lexcore.io.vectors.fasttext import FASTTEXT_MAGIC, read_fasttext
from lexcore.io.vectors.limits import MOST_BYTES, ReadOptions
from lexcore.io.vectors.models import read_model
from lexcore.io.vectors.npy import NPY_MAGIC, open_array, unusable
from lexcore.io.vectors.npz import npz_vectors
from lexcore.io.vectors.sniffing import Shape, sniff
from lexcore.io.vectors.text import read_rows, read_text
from lexcore.io.vectors.word_list import read_word_list
from lexcore.wording import quoted

_WORD_LIST_NAME = re.compile(r"(?i)(vocab|meta|words|label|token)[^/]*$")
_PAPERWORK = re.compile(r"(?i)(^|/)(readme|licen[cs]e|copying|changelog)[^/]*$|\.(md|pdf|html|pbtxt|py|png|jpg)$")
_MOST_MEMBERS_TRIED = 32
_Content = Literal["vectors", "matrix"] | None
_EXPORT = "Export the vectors first: in gensim, with save_word2vec_format; from a tensor, as .npy with a word list."
_ADVICE = {
    Format.HTML: "It may be an error or a sign-in page, saved in place of the download. Download the file again.",
    Format.JSON: "Load a lexicon as a lexicon; save vectors as text or CSV.",
}
_FOREIGN = {
    rb"\x80[\x02-\x05]|\(dp\d|ccopy_reg\n": f"is a Python pickle, which can run code and is never opened. {_EXPORT}",
    rb"\x89HDF|(?s:.{4})\0{4}\{": f"is HDF5 or a lone safetensors file, which is not read. {_EXPORT}",
    rb'(?s).{0,2000}?[,;\t]"\[ *-?\d[-+.\de \r]*\n': (
        "has arrays printed over several lines. Give each number a column, as pd.DataFrame(matrix, index=words) does."
    ),
}
# Words such as <html>, <s> and [ can look like these.
_TEXT_FORMATS = (Format.HTML, Format.XML, Format.JSON, Format.LIWC)


class Kind(Enum):
    TEXT = "text"
    BINARY = "word2vec binary"
    FASTTEXT = "fastText model"
    NPZ = "NumPy archive"
    NPY_MATRIX = "NumPy matrix"
    NPY_WORDS = "NumPy words"


@checked
def load_vectors(
    *sources: SourceOrFile,
    first: int | None = None,
    member: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    columns: Columns | None = None,
    header: bool | None = None,
    on_reading: OnReading = None,
    most_bytes: int = MOST_BYTES,
    progress: Progress = silent,
) -> Vectors:
    """Read one file of vectors, a matrix and its word list in either order, or a spaCy or model2vec folder.

    `first` stops after that many rows. `member` picks a file in a zip archive; without it, an archive with several
    files of vectors raises `ChooseMember`. `most_bytes` limits the size of the matrix. `columns` are the word's and
    then those of its numbers or, in a word list, that of its row. `on_reading` gets the `Reading`.
    """
    given = list(map(as_source, sources))
    choices = Choices.of(encoding, separator, columns, header)
    with recorded(" + ".join(map(source_name, given)), choices, on_reading) as reading:
        options = ReadOptions(first, most_bytes, progress, reading)
        try:
            vectors = read_model(given, options) or _read_files(given, member, options)
        except MemoryError:
            raise LexcoreError("These vectors are too large for the free memory. Read only the first words.") from None
        if vectors.vocabulary.is_tagged:
            example = quoted(vectors.words[-1])
            vectors.notes += (f"Words carry a part of speech, as in {example}. A plain word finds its first row.",)
        vectors.notes += tuple(reading.notes)
        reading.rows = [
            {"word": word, "numbers": ", ".join(f"{number:.4g}" for number in row[:4]) + ", …" * (len(row) > 4)}
            for word, row in zip(vectors.words[:SHOWN_ROWS], vectors.matrix, strict=False)
        ]
    progress(1)
    return vectors


def _read_files(sources: list[Source], member: str | None, options: ReadOptions) -> Vectors:
    if not 1 <= len(sources) <= 2:
        raise LexcoreError("Give one file of vectors, or two files: a matrix and its list of words.")
    with ExitStack() as stack:
        streams = [
            stack.enter_context(open_source(source, options.most_file_bytes, chosen))
            for source in sources
            for chosen in _members_to_read(source, member, options, alone=len(sources) == 1)
        ]
        return _read_one(streams[0], options) if len(streams) == 1 else _read_pair(streams, options)


def _read_one(stream: Stream, options: ReadOptions) -> Vectors:
    kind = _kind_of(stream)
    options.reading.format = kind.value
    if kind is Kind.BINARY:
        return read_binary(stream, options)
    if kind is Kind.FASTTEXT:
        return read_fasttext(stream, options)
    if kind is Kind.NPZ:
        return npz_vectors(stream, stream.name, options)
    signed = format_of(stream.peek())
    shape = sniff(stream, options.reading) if kind is Kind.TEXT and signed is not Format.JSON else None
    if _is_bare_matrix(kind, shape):
        raise LexcoreError(
            f"{quoted(stream.name)} has numbers but no words. Load it together with its list of words, "
            "such as metadata.tsv or vocab.txt."
        )
    if shape:
        return read_text(stream, shape, options)
    if signed:
        raise _not_vectors(stream, signed)
    raise LexcoreError(
        f"{quoted(stream.name)} has no vectors: no lines with a word and its numbers, such as “hot 0.25 -1.5”. "
        "Load a lexicon as a lexicon, and a list of words together with its matrix, or choose the columns."
    )


def _read_pair(streams: list[Stream], options: ReadOptions) -> Vectors:
    kinds = {stream: _kind_of(stream) for stream in streams}
    shapes = {stream: sniff(stream, Reading(""), with_words=False) for stream in streams if kinds[stream] is Kind.TEXT}

    def matrix_likeness(stream: Stream) -> tuple[bool, bool, int]:
        shape = shapes.get(stream)
        packed = kinds[stream] in (Kind.NPY_MATRIX, Kind.NPZ)
        return packed, bool(shape) and not _WORD_LIST_NAME.search(stream.name), shape.dimensions if shape else 0

    listed, numbers = sorted(streams, key=matrix_likeness)
    is_list = kinds[listed] in (Kind.TEXT, Kind.NPY_WORDS) or listed.name.endswith("metadata.tsv")
    if not (any(matrix_likeness(numbers)) and is_list):
        raise LexcoreError(
            f"{quoted(streams[0].name)} and {quoted(streams[1].name)} are not a matrix and its list of words. "
            "Load one file of vectors at a time."
        )
    options.reading.format = "a matrix and its list of words"
    word_list = read_word_list(listed, options)
    if kinds[numbers] is Kind.NPZ:
        return npz_vectors(numbers, numbers.name, options, word_list)
    shape = shapes.get(numbers)
    if not shape:
        return word_list.with_array(open_array(numbers, numbers.name), options)
    # Only the number of rows can tell a heading from a word, or padding from a vector, so then all rows are read.
    needs_all = word_list.may_be_headed or word_list.from_one
    rows = read_rows(numbers, shape, replace(options, first=None) if needs_all else options)
    total = max(word_list.total, rows.count) if rows.full else rows.count
    return word_list.paired(rows.matrix(), total, numbers.name, options)


def _kind_of(stream: Stream) -> Kind:
    """The stream is left at its start."""
    head = stream.peek()
    if is_binary(head):
        return Kind.BINARY
    if head.startswith(FASTTEXT_MAGIC):
        return Kind.FASTTEXT
    if head.startswith(NPY_MAGIC):
        array = open_array(stream, stream.name)
        stream.seek(0)
        if not (array.is_matrix or array.is_words):
            raise unusable(array)
        return Kind.NPY_MATRIX if array.is_matrix else Kind.NPY_WORDS
    for signature, fault in _FOREIGN.items():
        if re.match(signature, head):
            raise LexcoreError(f"{quoted(stream.name)} {fault}")
    if head.startswith(ZIP_MAGIC) and b".npy" in head[:300]:
        return Kind.NPZ
    signed = format_of(head)
    if signed and signed not in _TEXT_FORMATS:
        raise _not_vectors(stream, signed)
    if not head.startswith(UTF16_MARKS) and head.count(b"\0") > head.count(b"\n"):
        raise LexcoreError(f"{quoted(stream.name)} is neither text nor a known binary format for vectors. {_EXPORT}")
    return Kind.TEXT


def _is_bare_matrix(kind: Kind, shape: Shape | None) -> bool:
    """Whether the file has rows of numbers, and no words."""
    return kind is Kind.NPY_MATRIX or (shape is not None and "W" not in shape.layout.columns)


def _not_vectors(stream: Stream, found: Format) -> LexcoreError:
    advice = _ADVICE.get(found, "Save the vectors as CSV or text.")
    return LexcoreError(f"{quoted(stream.name)} is {found.value}, which is not read as vectors. {advice}")


def _members_to_read(source: Source, member: str | None, options: ReadOptions, alone: bool) -> list[str | None]:
    """The member with the vectors and, if the archive comes `alone` and they lack words, the one with the words."""
    members = archive_members(source)
    if len(members) < 2:
        return [None]
    members = [name for name in members if name == member or not _PAPERWORK.search(name)] or members
    holds = partial(_holds, source, options, any(map(_WORD_LIST_NAME.search, members)))
    if member is None:
        are_few = len(members) <= _MOST_MEMBERS_TRIED
        candidates = _candidates({name: holds(name) for name in members}) if are_few else members
        if len(candidates) > 1:
            raise ChooseMember(source_name(source), candidates)
        # Where nothing fits, reading the first file gives the reason.
        member = (candidates or members)[0]
    lists = [name for name in members if name != member]
    if not (alone and lists and holds(member) == "matrix"):
        return [member]
    return [member, *get_close_matches(member, list(filter(_WORD_LIST_NAME.search, lists)) or lists, n=1, cutoff=0)]


def _candidates(contents: dict[str, _Content]) -> list[str]:
    held = [name for name, content in contents.items() if content]
    # Words with their counts read as vectors too, but not where a matrix is waiting for them.
    if "matrix" in contents.values():
        return [name for name in held if not _WORD_LIST_NAME.search(name)] or held
    return held


def _holds(source: Source, options: ReadOptions, has_word_list: bool, member: str) -> _Content:
    try:
        with open_source(source, options.most_file_bytes, member) as stream:
            kind = _kind_of(stream)
            shape = sniff(stream, Reading("")) if kind is Kind.TEXT else None
            # Alone, whole numbers at the start of each line pass for words, and a single column for no vectors.
            may_be_matrix = kind is Kind.TEXT and has_word_list and not (shape and shape.promised)
            if may_be_matrix and sniff(stream, Reading(""), with_words=False):
                return "matrix"
    except LexcoreError:
        return None
    if _is_bare_matrix(kind, shape):
        return "matrix"
    return "vectors" if shape or kind not in (Kind.TEXT, Kind.NPY_WORDS) else None
