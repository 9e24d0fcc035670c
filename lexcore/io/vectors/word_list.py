"""The words that come beside a bare matrix: a vocab.txt, the Projector's metadata.tsv, CSV, JSON or .npy."""

import csv
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from lexcore.compute import Floats
from lexcore.data import Vectors
from lexcore.errors import LexcoreError
from lexcore.io.sources import Stream
from lexcore.io.vectors.layout import is_number
from lexcore.io.vectors.limits import ReadOptions
from lexcore.io.vectors.lines import line_blocks
from lexcore.io.vectors.npy import NPY_MAGIC, open_array
from lexcore.io.vectors.sniffing import WORD_HEADINGS
from lexcore.io.vectors.words import AS_WINDOWS, decode_words
from lexcore.wording import counted, quoted

_TALLIED = re.compile(r".+ \d+")
_MOST_COLUMNS = 8


@dataclass(frozen=True)
class WordList:
    """At least the words that were asked for, of `total`. With `may_be_headed`, the first may be a heading."""

    name: str
    words: Sequence[str]
    total: int
    may_be_headed: bool = False
    notes: tuple[str, ...] = ()

    def paired(self, matrix: Floats, rows: int, matrix_name: str, notes: Sequence[str] = ()) -> Vectors:
        """These words with the first rows of a matrix that has `rows` in all."""
        skipped = int(self.may_be_headed and self.total == rows + 1)
        if self.total - skipped != rows:
            raise LexcoreError(
                f"{quoted(self.name)} has {counted(self.total, 'word')}, but {quoted(matrix_name)} has "
                f"{counted(rows, 'row')} of numbers. Give one word for each row."
            )
        heading = [f"Skipped the heading {quoted(self.words[0])}."] * skipped
        return Vectors(self.words[skipped : skipped + len(matrix)], matrix, [*notes, *self.notes, *heading])


def read_word_list(stream: Stream, options: ReadOptions) -> WordList:
    name = stream.name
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
        words = words_from_json(b"".join(raw), name, options)
        return WordList(name, words, len(words))
    lines, notes = decode_words(raw, AS_WINDOWS)
    words, may_be_headed = _word_column(_cells(lines, name))
    return WordList(name, words, len(words), may_be_headed, tuple(notes))


def words_from_json(content: bytes, name: str, options: ReadOptions) -> list[str]:
    """From a list of words, or from an object that gives each word its row."""
    options.check_words(name, content.count(b",") + content.count(b"[") + content.count(b"{"), len(content))
    try:
        stored = json.loads(content)
        if isinstance(stored, dict) and sorted(stored.values()) == list(range(len(stored))):
            return sorted(stored, key=stored.__getitem__)
        if isinstance(stored, list) and all(isinstance(word, str) for word in stored):
            return stored
    except (ValueError, TypeError, RecursionError):
        pass
    raise LexcoreError(f"{quoted(name)} is not a JSON list of words, nor words with rows from 0 up. Save it as one.")


def _cells(lines: list[str], name: str) -> list[tuple[str, ...]]:
    if name.lower().endswith(".csv"):
        try:
            return list(map(tuple, csv.reader(lines, delimiter=max(",;\t", key="".join(lines[:1]).count))))
        except csv.Error as error:
            raise LexcoreError(f"{quoted(name)} is not well-formed CSV. Save it with one word on each line.") from error
    if not name.lower().endswith(".tsv") and _are_tallied(lines):
        return [(line.rpartition(" ")[0],) for line in lines]
    return [tuple(line.split("\t", _MOST_COLUMNS)) for line in lines]


def _are_tallied(lines: list[str]) -> bool:
    """Whether each word is followed by its count or its row, as GloVe and word2vec write a vocabulary."""
    matches = [_TALLIED.fullmatch(line) for line in lines[:100]]
    return len(matches) > 1 and all(matches)


def _word_column(table: list[tuple[str, ...]]) -> tuple[list[str], bool]:
    """The column with a heading such as `word`, or else the first that is not numbers; and whether it may have one."""
    if not table:
        return [], False
    columns = range(len(table[0]))
    named = [column for column in columns if table[0][column].strip().lower().encode() in WORD_HEADINGS]
    sample = [row for row in table[1:100] if len(row) == len(columns)]
    wordy = [column for column in columns if not all(is_number(row[column].encode()) for row in sample)]
    # Beside a column of words, `label` is their class.
    named.sort(key=lambda column: table[0][column].strip().lower() == "label")
    chosen = next(iter([column for column in named if column in wordy] or wordy or named), 0)
    return [row[chosen] if chosen < len(row) else "" for row in table], bool(named) or len(columns) > 1 or table[0] == (
        "0",
    )
