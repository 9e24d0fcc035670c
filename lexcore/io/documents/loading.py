"""Reading all of the documents into memory."""

import csv
import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from lexcore.arguments import checked
from lexcore.compute import Progress, silent
from lexcore.data.documents import Documents, distinct_names
from lexcore.errors import LexcoreError
from lexcore.io.documents.files import is_table, text_files
from lexcore.io.sources import Source, SourceOrFile, as_source, read_source, size_in_words, source_name
from lexcore.io.tables.headed import Row, below_titles, filled_rows, first_sheet
from lexcore.io.tables.spreadsheet import split_off_separator, split_rows
from lexcore.io.tables.workbook import is_workbook
from lexcore.io.text import decode, unfenced
from lexcore.wording import counted, quoted

MOST_BYTES, MOST_DOCUMENTS = 200_000_000, 1_000_000
_TEXT_NAME = re.compile(r"(full[ _]?)?texts?|body|content", re.IGNORECASE)
_SAMPLED_CHARACTERS = 500_000

# The usual limit of 131,072 characters in a cell is less than an annual report.
csv.field_size_limit(MOST_BYTES)


@checked
def load_documents(
    *sources: SourceOrFile,
    text_column: str | None = None,
    encoding: str | None = None,
    most_bytes: int = MOST_BYTES,
    progress: Progress = silent,
) -> Documents:
    """From one CSV file or workbook with a header, or from text files, folders and zip archives of them."""
    given, most_bytes = list(map(as_source, sources)), min(most_bytes, MOST_BYTES)
    notes: list[str] = []
    if len(given) == 1 and is_table(given[0]):
        columns = _table(given[0], encoding, most_bytes, notes, progress)
    else:
        columns = _files(given, encoding, most_bytes, notes, progress)
    name = source_name(given[0]) if len(given) == 1 else counted(len(given), "file")
    return Documents(name, columns, text_column or _text_column(columns), tuple(notes))


def pasted_documents(text: str) -> Documents:
    """Blank lines part the documents. If there are none, each line is one."""
    paragraphs = re.split(r"\n\s*\n", text.strip())
    if not (texts := tuple(paragraphs if paragraphs[1:] else text.strip().splitlines())):
        raise LexcoreError("There is no text. Paste some first.")
    _check_number(len(texts))
    return Documents("Pasted text", {"text": texts})


def _table(
    source: Source, encoding: str | None, most_bytes: int, notes: list[str], progress: Progress
) -> dict[str, tuple[str, ...]]:
    name, content = read_source(source, most_bytes)
    place = quoted(name)
    if is_workbook(content):
        rows = filled_rows(place, first_sheet(place, content, notes, progress))
    else:
        # Only the separator is taken, since what looks like a comment may be part of a text.
        text = unfenced(decode(name, content, encoding))
        separator = split_off_separator(text[:_SAMPLED_CHARACTERS])[1]
        rows = filled_rows(place, split_rows(place, text, separator or ","))
    header, *body = below_titles(rows, _names_text, notes) or [[]]
    if not body:
        raise LexcoreError(f"{place} has no documents. It needs a header, and a row for each document.")
    if not header[-1] and not is_workbook(content):
        raise LexcoreError(
            f"{place} has rows with more cells than its header. Name every column, and put quotes around each text."
        )
    _check_number(len(body))
    names = distinct_names(cell.strip() or f"column {number}" for number, cell in enumerate(header, start=1))
    return {name: tuple(map(str.strip, cells)) for name, cells in zip(names, zip(*body, strict=True), strict=True)}


def _files(
    sources: Sequence[Source], encoding: str | None, most_bytes: int, notes: list[str], progress: Progress
) -> dict[str, tuple[str, ...]]:
    names, texts, size = [], [], 0
    for name, text in text_files(sources, encoding, most_bytes, notes):
        names.append(name)
        texts.append(text)
        _check_number(len(texts))
        if (size := size + len(text)) > most_bytes:
            raise LexcoreError(f"The documents hold more than the limit of {size_in_words(most_bytes)}. Load fewer.")
        progress(size / most_bytes)
    folders = tuple(PurePosixPath(name).parent.name for name in names)
    return {"file": tuple(names), **({"folder": folders} if len(set(folders)) > 1 else {}), "text": tuple(texts)}


def _names_text(row: Row) -> bool:
    return any(_TEXT_NAME.fullmatch(cell.strip()) for cell in row)


def _text_column(columns: dict[str, tuple[str, ...]]) -> str:
    """The one that is named so, or else the longest."""
    return max(columns, key=lambda name: (_names_text([name]), sum(map(len, columns[name]))))


def _check_number(count: int) -> None:
    if count > MOST_DOCUMENTS:
        raise LexcoreError(f"That is over the limit of {MOST_DOCUMENTS:,} documents. Load fewer.")
