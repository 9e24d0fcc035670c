"""The words that come beside a bare matrix: a vocab.txt, the Projector's metadata.tsv, CSV, JSON or .npy."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from lexcore.compute import Floats
from lexcore.data import Vectors
from lexcore.errors import LexcoreError
from lexcore.io.reading import Reading
from lexcore.io.sources import Stream
from lexcore.io.tables.spreadsheet import split_off_separator, split_rows
from lexcore.io.tables.table import cell_at
from lexcore.io.vectors.blocks import decode_words, line_blocks
from lexcore.io.vectors.layout import is_number
from lexcore.io.vectors.limits import ReadOptions
from lexcore.io.vectors.npy import NPY_MAGIC, Array, open_array
from lexcore.io.vectors.sniffing import WORD_HEADINGS
from lexcore.wording import counted, quoted

_TALLIED = re.compile(r".+ \d+")
_NUMBERED = re.compile(r"\d+ .+")
_ROW_HEADINGS = ("index", "idx", "id", "row")
_MOST_COLUMNS = 8
Table = list[list[str]]


@dataclass(frozen=True)
class WordList:
    """At least the words that were asked for, of `total`.

    With `may_be_headed`, the first may be a heading. With `from_one`, the matrix may open with a row for padding.
    """

    name: str
    words: Sequence[str]
    total: int
    may_be_headed: bool = False
    from_one: bool = False

    def with_array(self, array: Array, options: ReadOptions) -> Vectors:
        with_padding = replace(options, first=options.first and options.first + self.from_one)
        return self.paired(array.matrix(with_padding), array.shape[0], array.name, options)

    def paired(self, matrix: Floats, rows: int, name: str, options: ReadOptions) -> Vectors:
        """These words with the first rows of the matrix `name`, which has `rows` in all."""
        skipped = int(self.may_be_headed and self.total == rows + 1)
        padding = int(self.from_one and self.total == rows - 1)
        if self.total - skipped != rows - padding:
            raise LexcoreError(
                f"{quoted(self.name)} has {counted(self.total, 'word')}, but {quoted(name)} has "
                f"{counted(rows, 'row')} of numbers. Give one word for each row."
            )
        matrix = matrix[padding:][: options.first]
        options.note_cut(rows - padding)
        if skipped:
            options.reading.notes.append(f"Skipped the heading {quoted(self.words[0])}.")
        if padding:
            options.reading.notes.append("Left out row 0, which is padding: the words are numbered from 1.")
        return Vectors(self.words[skipped : skipped + len(matrix)], matrix)


def read_word_list(stream: Stream, options: ReadOptions) -> WordList:
    name = stream.name
    reading = options.reading
    stream.seek(0)
    if stream.peek().startswith(NPY_MAGIC):
        array = open_array(stream, name)
        return WordList(name, array.words(options), array.shape[0])
    raw: list[bytes] = []
    for block in line_blocks(stream):
        raw += (line.removesuffix(b"\r") for line in block if line.strip())
        options.check_words(name, len(raw), stream.tell())
        options.progress(0)
    if name.lower().endswith(".json"):
        return list_from_json(b"".join(raw), name, options)
    table = _cells(decode_words(raw, reading), name, reading.choices.separator)
    reading.show_cells(table)
    return _from_table(table, name, reading) if table else WordList(name, [], 0)


def list_from_json(content: bytes, name: str, options: ReadOptions) -> WordList:
    """From a list of words, or from an object that gives each word its row, or each row its word."""
    options.check_words(name, content.count(b",") + content.count(b"[") + content.count(b"{"), len(content))
    with suppress(ValueError, RecursionError):
        stored = json.loads(content)
        if isinstance(stored, list) and all(isinstance(word, str) for word in stored):
            return WordList(name, stored, len(stored))
        if isinstance(stored, dict):
            values = list(map(str, stored.values()))
            listed = _in_row_order(name, list(stored), values) or _in_row_order(name, values, list(stored))
            if listed:
                return listed
    raise LexcoreError(
        f"{quoted(name)} is not a JSON list of words, nor words with rows from 0 or 1 up. Save it as one."
    )


def _cells(lines: list[str], name: str, separator: str | None) -> Table:
    """Only in a .csv are quotes more than letters."""
    if name.lower().endswith(".csv"):
        separator = split_off_separator("\n".join(lines[:200]), separator, prose=True)[1]
        return list(filter(None, split_rows(quoted(name), "\n".join(lines), separator)))
    if not separator and not name.lower().endswith(".tsv") and len(lines) > 1 and " " in lines[0]:
        if all(map(_TALLIED.fullmatch, lines[1:100])):
            return [line.rsplit(" ", 1) for line in lines]
        if all(map(_NUMBERED.fullmatch, lines[1:100])):
            return [line.split(" ", 1) for line in lines]
    return [line.split(separator or "\t", _MOST_COLUMNS) for line in lines]


def _from_table(table: Table, name: str, reading: Reading) -> WordList:
    """The chosen column, or one headed `word`, or the first that is not numbers; in the order that another gives."""
    headings = [heading.strip().lower() for heading in table[0]]
    sample = [row for row in table[1:100] if len(row) == len(headings)]
    numeric = [at for at in range(len(headings)) if all(is_number(row[at].encode()) for row in sample)]
    texts = [at for at in range(len(headings)) if at not in numeric] or numeric
    named = [at for heading in WORD_HEADINGS for at in texts if headings[at] == heading]
    chosen, *numbering = reading.choices.locate(table[:100], quoted(name))[0] or (named or texts)[:1]
    words = [cell_at(row, chosen) for row in table]
    for at in numbering or [at for at in numeric if headings[at] in _ROW_HEADINGS or headings[at].isdecimal()]:
        top = int(not cell_at(headings, at).isdecimal())
        rows = [cell_at(row, at).strip() for row in table[top:]]
        listed = _in_row_order(name, words[top:], rows)
        if listed and at != chosen:
            reading.show_columns([chosen, at], table[0] if top else ())
            reading.notes.append(f"Gave each word the row that column {at + 1} of {quoted(name)} names.")
            return listed
        if numbering or (headings[at] != "id" and top and rows != sorted(rows, key=lambda row: (len(row), row))):
            raise LexcoreError(
                f"Column {at + 1} of {quoted(name)} does not number the rows from 0 or 1 without gaps. Mend it."
            )
    reading.show_columns([chosen])
    return WordList(name, words, len(words), len(headings) > 1 or headings[0] in ("0", *WORD_HEADINGS))


def _in_row_order(name: str, words: list[str], rows: list[str]) -> WordList | None:
    """The words sorted by their rows, if those run from 0 or from 1 without gaps."""
    word_at = dict(zip(rows, words, strict=True))
    start = int("0" not in word_at)
    try:
        return WordList(name, [word_at[str(start + at)] for at in range(len(words))], len(words), from_one=start == 1)
    except KeyError:
        return None
