"""The words that come beside a bare matrix: a vocab.txt, the Projector's metadata.tsv, CSV, JSON or .npy."""

import csv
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
from lexcore.io.tables.table import cell_at
from lexcore.io.vectors.headings import WORD_HEADINGS
from lexcore.io.vectors.layout import is_number
from lexcore.io.vectors.limits import ReadOptions
from lexcore.io.vectors.lines import line_blocks
from lexcore.io.vectors.npy import NPY_MAGIC, open_array
from lexcore.io.vectors.words import decode_words
from lexcore.wording import counted, quoted

_TALLIED = re.compile(r".+ \d+")
_NUMBERED = re.compile(r"\d+ .+")
_ROW_HEADINGS = ("index", "idx", "id", "row")
_MOST_COLUMNS = 8
Table = list[tuple[str, ...]]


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
    notes: tuple[str, ...] = ()

    def widened(self, options: ReadOptions) -> ReadOptions:
        """The options for reading the matrix, with room for a row of padding."""
        return replace(options, first=options.first and options.first + self.from_one)

    def paired(self, matrix: Floats, rows: int, name: str, options: ReadOptions, notes: Sequence[str] = ()) -> Vectors:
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
        notes = [*notes, *self.notes]
        notes += [f"Skipped the heading {quoted(self.words[0])}."] * skipped
        notes += ["Left out row 0, which is padding: the words are numbered from 1."] * padding
        return Vectors(self.words[skipped : skipped + len(matrix)], matrix, notes=notes)


def read_word_list(stream: Stream, options: ReadOptions) -> WordList:
    name, reading = stream.name, options.reading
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
    lines, notes = decode_words(raw, reading)
    table = _cells(lines, name, reading.choices.separator)
    reading.show_cells(table)
    listed = _from_table(table, name, reading) if table else WordList(name, [], 0)
    return replace(listed, notes=(*notes, *listed.notes))


def list_from_json(content: bytes, name: str, options: ReadOptions) -> WordList:
    """From a list of words, or from an object that gives each word its row, or each row its word."""
    options.check_words(name, content.count(b",") + content.count(b"[") + content.count(b"{"), len(content))
    with suppress(ValueError, RecursionError):
        stored = json.loads(content)
        if isinstance(stored, list) and all(isinstance(word, str) for word in stored):
            return WordList(name, stored, len(stored))
        if isinstance(stored, dict):
            keys, values = list(stored), list(map(str, stored.values()))
            if listed := _in_row_order(name, keys, values) or _in_row_order(name, values, keys):
                return listed
    raise LexcoreError(
        f"{quoted(name)} is not a JSON list of words, nor words with rows from 0 or 1 up. Save it as one."
    )


def _cells(lines: list[str], name: str, separator: str | None) -> Table:
    if name.lower().endswith(".csv") and len(separator or ",") == 1:
        try:
            return list(map(tuple, csv.reader(lines, delimiter=separator or max(",;\t", key="".join(lines[:1]).count))))
        except csv.Error as error:
            raise LexcoreError(f"{quoted(name)} is not well-formed CSV. Save it with one word on each line.") from error
    for pattern in () if separator or name.lower().endswith(".tsv") or len(lines) < 2 else (_TALLIED, _NUMBERED):
        if all(map(pattern.fullmatch, lines[1:100])) and len(lines[0].split(" ")) > 1:
            return [tuple(line.rsplit(" ", 1) if pattern is _TALLIED else line.split(" ", 1)) for line in lines]
    return [tuple(line.split(separator or "\t", _MOST_COLUMNS)) for line in lines]


def _from_table(table: Table, name: str, reading: Reading) -> WordList:
    """The chosen column, or one headed `word`, or the first that is not numbers; in the order that another gives."""
    headings = [heading.strip().lower() for heading in table[0]]
    sample = [row for row in table[1:100] if len(row) == len(headings)]
    numeric = [at for at in range(len(headings)) if all(is_number(row[at].encode()) for row in sample)]
    # Beside a column of words, `label` is their class.
    chosen, *numbering = reading.choices.locate(table[:100], quoted(name))[0] or [
        min(
            range(len(headings)),
            key=lambda at: (at in numeric, headings[at] not in WORD_HEADINGS, headings[at] == "label"),
        )
    ]
    words = [cell_at(row, chosen) for row in table]
    for at in numbering or [at for at in numeric if headings[at] in _ROW_HEADINGS or headings[at].isdecimal()]:
        top = int(not cell_at(headings, at).isdecimal())
        rows = [cell_at(row, at).strip() for row in table[top:]]
        if at != chosen and (listed := _in_row_order(name, words[top:], rows)):
            reading.show_columns([chosen, at], table[0] if top else ())
            return replace(listed, notes=(f"Gave each word the row that column {at + 1} of {quoted(name)} names.",))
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
