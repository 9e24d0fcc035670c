"""From one or two sources to vectors: which file holds what, and which reader it needs."""

import re
from contextlib import ExitStack
from dataclasses import replace

from lexcore.arguments import checked
from lexcore.compute import Progress, silent
from lexcore.data import Vectors
from lexcore.errors import LexcoreError
from lexcore.io.reading import SHOWN_ROWS, Choices, Columns, OnReading, recorded
from lexcore.io.sources import Source, SourceOrFile, Stream, as_source, open_source, source_name
from lexcore.io.vectors.binary import read_binary
from lexcore.io.vectors.chosen_columns import read_chosen_columns, show_first_rows
from lexcore.io.vectors.fasttext import read_fasttext
from lexcore.io.vectors.kinds import WORD_LIST_NAME, Kind, is_bare_matrix, kind_of
from lexcore.io.vectors.limits import MOST_BYTES, ReadOptions
from lexcore.io.vectors.members import members_to_read
from lexcore.io.vectors.model_folders import read_model
from lexcore.io.vectors.npy import open_array
from lexcore.io.vectors.npz import npz_vectors
from lexcore.io.vectors.sniffing import Shape, sniff
from lexcore.io.vectors.text import read_rows, read_text
from lexcore.io.vectors.word_list import WordList, read_word_list
from lexcore.wording import quoted

_COLUMN_NAMES = {"W": "word", "N": "numbers", "I": "row number (ignored)", "X": "other text (ignored)"}
_JSON = re.compile(rb'(\xef\xbb\xbf)?\s*(\{\s*"[^"]*"\s*:|\[\s*[\[{])')


@checked
def load_vectors(
    *sources: SourceOrFile,
    first: int | None = None,
    member: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    columns: Columns | None = None,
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
    with recorded(" + ".join(map(source_name, given)), Choices.of(encoding, separator, columns), on_reading) as reading:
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
            for chosen in members_to_read(source, member, options, alone=len(sources) == 1)
        ]
        return _read_one(streams[0], options) if len(streams) == 1 else _read_pair(streams, options)


def _read_one(stream: Stream, options: ReadOptions) -> Vectors:
    kind, reading = kind_of(stream), options.reading
    reading.format = kind.value
    if kind is Kind.BINARY:
        return read_binary(stream, options)
    if kind is Kind.FASTTEXT:
        return read_fasttext(stream, options)
    if kind is Kind.NPZ:
        return npz_vectors(stream, stream.name, options)
    if kind is Kind.TEXT and _JSON.match(stream.peek()):
        raise LexcoreError(f"{quoted(stream.name)} is JSON. Load a lexicon as a lexicon; save vectors as text or CSV.")
    if kind is Kind.TEXT and (reading.choices.separator or reading.choices.columns):
        return read_chosen_columns(stream, options)
    shape = sniff(stream) if kind is Kind.TEXT else None
    if kind is Kind.TEXT:
        show_first_rows(stream, reading, shape.layout.delimiter.decode() if shape else None)
    if is_bare_matrix(kind, shape):
        raise LexcoreError(
            f"{quoted(stream.name)} has numbers but no words. Load it together with its list of words, "
            "such as metadata.tsv or vocab.txt."
        )
    if shape is None:
        raise LexcoreError(
            f"{quoted(stream.name)} has no vectors: no lines with a word and its numbers, such as “hot 0.25 -1.5”. "
            "Load a lexicon as a lexicon, and a list of words together with its matrix, or choose the columns."
        )
    reading.columns = [_COLUMN_NAMES[column] for column in shape.layout.columns]
    return read_text(stream, shape, options)


def _read_pair(streams: list[Stream], options: ReadOptions) -> Vectors:
    kinds = {stream: kind_of(stream) for stream in streams}
    shapes = {stream: sniff(stream, with_words=False) for stream in streams if kinds[stream] is Kind.TEXT}

    def matrix_likeness(stream: Stream) -> tuple[bool, bool, int]:
        shape = shapes.get(stream)
        packed = kinds[stream] in (Kind.NPY_MATRIX, Kind.NPZ)
        return packed, bool(shape) and not WORD_LIST_NAME.search(stream.name), shape.dimensions if shape else 0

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
    if shape := shapes.get(numbers):
        return _with_text_matrix(word_list, numbers, shape, options)
    array = open_array(numbers, numbers.name)
    return word_list.paired(array.matrix(word_list.widened(options)), array.shape[0], numbers.name, options)


def _with_text_matrix(word_list: WordList, stream: Stream, shape: Shape, options: ReadOptions) -> Vectors:
    # Only the number of rows can tell a heading from a word, or padding from a vector, so then all rows are read.
    rows = read_rows(
        stream, shape, replace(options, first=None) if word_list.may_be_headed or word_list.from_one else options
    )
    total = max(word_list.total, rows.count) if rows.full else rows.count
    return word_list.paired(rows.matrix(), total, stream.name, options, shape.notes)
