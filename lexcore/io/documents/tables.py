"""Documents in a table, with a row for each."""

import re
from dataclasses import replace
from pathlib import PurePosixPath

from lexcore.compute import Progress
from lexcore.data.documents import Documents, distinct_names
from lexcore.errors import LexcoreError
from lexcore.io.reading import Choices, Reading
from lexcore.io.signatures import Format, format_of
from lexcore.io.sources import Source, archive_members, is_empty, is_folder, open_source, source_name
from lexcore.io.tables.grid import Row
from lexcore.io.tables.labels import share
from lexcore.io.tables.loading import only_table, read_tables
from lexcore.io.tables.needs import Need, pick
from lexcore.io.tables.table import Column, Table
from lexcore.io.text import first_lines
from lexcore.wording import counted, quoted

_SUFFIXES = {".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods", ".json", ".jsonl", ".ndjson", ".parquet"}
_TEXT_HEADING = r"(?:full ?)?texts?|body|content"
# Three words, or as much in a script with no spaces.
_PROSE = re.compile(r"[^\W\d]\S* \S+ \S*?[^\W\d]|[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3001-\u9fff]{6}")
_FIELD_NAME = re.compile(r"[^\W\d][\w.:-]{0,40}(?<![.:])|")
_QUALTRICS_CELL = re.compile(r"""\{["']ImportId["']|Response ?ID$""")


def _holds_text(column: Column) -> bool:
    return TEXT.is_named(column.name) or share(_PROSE.search, (cell[:200] for cell in column.sample)) >= 0.2


TEXT: Need = Need("the text", (_TEXT_HEADING,), _holds_text)
# Beside a column named text, one such as extended_tweet.full_text has as good a claim.
_ANY_TEXT = replace(TEXT, headings=(f"(?:.* )?(?:{_TEXT_HEADING})",))
_SHORT_TEXT = replace(TEXT, fits=lambda column: bool(column.sample) and not column.holds_numbers)


def has_table_suffix(name: str) -> bool:
    return PurePosixPath(name.lower().removesuffix(".gz").removesuffix(".bz2")).suffix in _SUFFIXES


def is_table(source: Source, choices: Choices, most_bytes: int) -> bool:
    """By its name, its signature, the user's choices, a header, or the same number of tabs in each line."""
    if is_folder(source) or len(archive_members(source)) > 1:
        return False
    if is_empty(source):
        return has_table_suffix(source_name(source))
    with open_source(source, most_bytes) as stream:
        name = stream.name
        opening = stream.peek()
    found = format_of(opening)
    if found is Format.WORKBOOK:
        return has_table_suffix(name) or not PurePosixPath(name).suffix
    if found:
        return found in (Format.PARQUET, Format.JSON) and not name.endswith(".md")
    if has_table_suffix(name) or choices.separator or choices.header is not None:
        return True
    lines = first_lines(opening.decode("latin-1").replace("\0", ""), 20)
    if len(lines) < 2:
        return False
    headings = re.split("[,;]", lines[0].replace('"', ""))
    is_header = len(headings) > 1 and all(map(_FIELD_NAME.fullmatch, headings)) and any(map(TEXT.is_named, headings))
    tabs = {line.count("\t") for line in lines}
    return is_header or (len(tabs) == 1 and tabs != {0})


def table_documents(content: bytes, reading: Reading, progress: Progress) -> Documents:
    table = only_table(read_tables(content, reading, prose=True, progress=progress))
    table = _without_qualtrics_rows(table.headed(_names_fields, usually=None))
    if not len(table):
        raise LexcoreError(f"{table.place} has no documents. It needs a header, and a row for each document.")
    if table.header and reading.separator and table.columns[-1].number >= len(table.header):
        raise LexcoreError(
            f"{table.place} has rows with more cells than its header. Name each column, and put texts in quotes."
        )
    need = _ANY_TEXT if any(map(TEXT.is_named, table.header)) else TEXT
    [text] = pick(table, need if any(map(TEXT.fits, table.columns)) else _SHORT_TEXT)
    kept = [column for column in table.columns if column.number == text.number or column.name or column.ids.any()]
    names = distinct_names(column.name or f"column {column.number + 1}" for column in kept)
    text_name = names[[column.number for column in kept].index(text.number)]
    reading.summary = f"{counted(len(table), 'document')}, from {quoted(text_name)}"
    columns = {name: tuple(column.cells) for name, column in zip(names, kept, strict=True)}
    return Documents(reading.name, columns, text_name)


def _names_fields(row: Row) -> bool:
    """Whether it names the text's column, or else has only single words, as running text would not."""
    return any(map(TEXT.is_named, row)) or all(map(_FIELD_NAME.fullmatch, row))


def _without_qualtrics_rows(table: Table) -> Table:
    """Below its header, Qualtrics has a row of questions, and perhaps one of ids."""
    own = [at for at, row in enumerate(table.top(2)) if any(map(_QUALTRICS_CELL.match, row))]
    if not own:
        return table
    table.reading.notes.append(f"Skipped the {counted(own[-1] + 1, 'row')} that Qualtrics puts below the header.")
    return table.where(slice(own[-1] + 1, None))
