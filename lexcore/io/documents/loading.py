"""Reading all of the documents into memory."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from lexcore.arguments import checked
from lexcore.compute import Progress, silent
from lexcore.data.documents import Documents
from lexcore.errors import LexcoreError
from lexcore.io.documents.files import file_texts
from lexcore.io.documents.tables import is_table, table_documents
from lexcore.io.reading import SHOWN_ROWS, Choices, Columns, OnReading, Reading, recorded
from lexcore.io.sources import Source, SourceOrFile, as_source, read_source, size_in_words, source_name
from lexcore.wording import counted

MOST_BYTES = 200_000_000
MOST_DOCUMENTS = 1_000_000
_SHOWN_CHARACTERS = 200


@checked
def load_documents(
    *sources: SourceOrFile,
    text_column: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    columns: Columns | None = None,
    header: bool | None = None,
    sheet: str | None = None,
    on_reading: OnReading = None,
    most_bytes: int = MOST_BYTES,
    progress: Progress = silent,
) -> Documents:
    """From one table, or from files, folders and zip archives with a document in each file.

    `text_column` is a heading, or a number from 1. `columns` is the same, as the other loaders spell it.
    """
    given = list(map(as_source, sources))
    name = source_name(given[0]) if len(given) == 1 else counted(len(given), "file")
    choices = Choices.of(encoding, separator, [text_column] if text_column else columns, header, sheet)
    with recorded(name, choices, on_reading) as reading:
        documents = read_documents(given, reading, min(most_bytes, MOST_BYTES), progress)
        _check_number(len(documents))
        return replace(documents, name=name)


def read_documents(sources: Sequence[Source], reading: Reading, most_bytes: int, progress: Progress) -> Documents:
    if len(sources) == 1 and is_table(sources[0], reading.choices, most_bytes):
        documents = table_documents(read_source(sources[0], most_bytes)[1], reading, progress)
        _check_size(sum(map(len, documents.texts)), most_bytes)
    else:
        documents = _file_documents(sources, reading, most_bytes, progress)
    empty = sum(not text.strip() for text in documents)
    if empty:
        reading.notes.append(f"Kept {counted(empty, 'document')} with no text.")
    reading.rows = [{"text": text[:_SHOWN_CHARACTERS]} for text in documents.texts[:SHOWN_ROWS]]
    return replace(documents, notes=(f"Read {reading.summary}.", *reading.notes))


def pasted_documents(text: str) -> Documents:
    """Blank lines separate the documents. If there are none, each line is one."""
    paragraphs = re.split(r"\n\s*\n", text.strip())
    texts = paragraphs if len(paragraphs) > 1 else text.strip().splitlines()
    if not texts:
        raise LexcoreError("There is no text. Paste some first.")
    _check_number(len(texts))
    return Documents("Pasted text", {"text": tuple(texts)})


def _file_documents(sources: Sequence[Source], reading: Reading, most_bytes: int, progress: Progress) -> Documents:
    paths = []
    texts = []
    size = 0
    for path, text in file_texts(sources, reading, most_bytes, progress):
        paths.append(path)
        texts.append(text)
        size += len(text)
        _check_size(size, most_bytes)
        _check_number(len(texts))
    columns = {"file": tuple(paths)}
    folders = tuple(PurePosixPath(path).parent.name for path in paths)
    if len(set(folders)) > 1:
        columns["folder"] = folders
    text_column = next(iter(reading.choices.columns), "text")
    return Documents(reading.name, columns | {"text": tuple(texts)}, text_column)


def _check_size(characters: int, most_bytes: int) -> None:
    if characters > most_bytes:
        raise LexcoreError(f"The documents hold more than the limit of {size_in_words(most_bytes)}. Load fewer.")


def _check_number(count: int) -> None:
    if count > MOST_DOCUMENTS:
        raise LexcoreError(f"That is over the limit of {MOST_DOCUMENTS:,} documents. Load fewer.")
