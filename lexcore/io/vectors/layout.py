"""How a line of text holds a word and its numbers."""

import re
from dataclasses import dataclass
from functools import cached_property
from math import nan

from lexcore.wording import counted, quoted

FILLERS = b' \t\r\v\f,;|"[]'
SPACE = b" "
# What each column holds: the Word, its Numbers, an Integer such as an index, or other teXt.
WORD_FIRST = "WN"

_NOT_A_NUMBER = re.compile(rb"NA|#N/A|null|None|[-+]?nan\(\w*\)|-?1\.#\w+")
_QUOTED_DECIMAL_COMMA = re.compile(rb'"([-+]?\d+),(\d+(?:[eE][-+]?\d+)?)"')
_TYPESET_MINUS = "−".encode()
_WORD_LIKE_NUMBER = re.compile(rb"\d+(?:\.\d)?")


@dataclass(frozen=True)
class Layout:
    delimiter: bytes
    columns: str
    decimal_comma: bool = False
    quoted: bool = False

    @property
    def has_words(self) -> bool:
        return "W" in self.columns

    @cached_property
    def pattern(self) -> re.Pattern[bytes]:
        """Parts a line into the groups `word` and `numbers`."""
        if not self.has_words:
            index = rb'[\s"]*+\d++' if "I" in self.columns else b""
            return re.compile(rb"(?P<word>)%b(?P<numbers>.*)" % index, re.DOTALL)
        if self.delimiter == SPACE:
            # A word runs on over spaces, up to something that could begin a number.
            gap, cell = rb"[ \t]++", rb'[^ \t]++(?: ++[^-+.\d\s"\[][^ \t]*+)*+'
        else:
            gap = re.escape(self.delimiter)
            cell = rb"[^%b]*+" % gap
        if self.quoted:
            cell = rb'"(?:[^"]|"")*+"|' + cell
        parts = {
            "W": rb"(?P<word>%b)" % cell,
            "N": rb"(?P<numbers>.*)",
            "I": rb'"?\d*+"?',
            "X": rb'(?![ "]*+[-+.\d])(?:%b)' % cell,
        }
        margin = rb"[ \t]*+" if self.delimiter == SPACE else rb" *+"
        return re.compile(margin + gap.join(parts[column] for column in self.columns), re.DOTALL)

    @cached_property
    def spelling(self) -> bytes:
        """A table for `bytes.translate` that leaves numbers as Python spells them, with spaces between."""
        table = bytearray(bytes.maketrans(FILLERS + b"_", SPACE * len(FILLERS) + b"?"))  # Python would accept 1_0.
        if self.decimal_comma and self.delimiter != b",":
            table[ord(",")] = ord(".")
        return bytes(table)

    def fields(self, numbers: bytes) -> list[bytes]:
        if b'"' in numbers:
            numbers = _QUOTED_DECIMAL_COMMA.sub(rb"\1.\2", numbers)
        return numbers.replace(_TYPESET_MINUS, b"-").translate(self.spelling).split()

    def split(self, line: bytes) -> tuple[bytes, list[bytes]]:
        """The word, and the fields that should be numbers."""
        match = self.pattern.fullmatch(line)
        return (match["word"], self.fields(match["numbers"])) if match else (line, [])

    def width(self, line: bytes) -> int:
        """How many numbers the line has, or 0 if something else is among them."""
        try:
            return len(_to_floats(self.split(line)[1]))
        except ValueError:
            return 0

    def unquoted(self, word: bytes) -> bytes:
        word = word.strip(b" \r")
        if self.quoted and len(word) > 1 and word[:1] == word[-1:] == b'"':
            return word[1:-1].replace(b'""', b'"')
        return word

    def parse(self, line: bytes, dimensions: int) -> tuple[bytes, list[float]]:
        """The word and row of any line that has them. Otherwise a `ValueError` says what the line has instead."""
        word, fields = self.split(line)
        if self.delimiter == SPACE and self.columns == WORD_FIRST and len(fields) != dimensions:
            word, fields = self._split_from_the_right(line, dimensions) or (word, fields)
        elif not fields and line.count(self.delimiter) >= dimensions:
            return word, [nan] * dimensions  # This is how pandas and spreadsheets write NaN.
        elif not fields and line.count(b'"') % 2:
            raise ValueError("a quotation mark that is not closed on the same line")
        values = _to_floats(fields)
        if len(values) != dimensions:
            raise ValueError(f"{counted(len(values), 'number')} where each word needs {dimensions:,}")
        return word, values

    def _split_from_the_right(self, line: bytes, dimensions: int) -> tuple[bytes, list[bytes]] | None:
        """For a word that is only white space, ends in a number (`route 66`), or has `nan` for its row."""
        pieces = line.rsplit(None, dimensions)
        if len(pieces) == dimensions and line[:1].isspace() and is_number(pieces[0]):
            return b"", self.fields(line)
        if len(pieces) <= dimensions:
            return None
        *start, last = pieces[0].split()
        stands_out = _WORD_LIKE_NUMBER.fullmatch(last) and not all(map(_WORD_LIKE_NUMBER.fullmatch, pieces[1:]))
        if start and is_number(last.translate(self.spelling)) and not stands_out:
            return None
        return pieces[0], self.fields(SPACE.join(pieces[1:]))


def _to_floats(fields: list[bytes]) -> list[float]:
    try:
        return list(map(float, fields))
    except ValueError:
        return [nan if _NOT_A_NUMBER.fullmatch(field) else _to_float(field) for field in fields]


def is_number(field: bytes) -> bool:
    try:
        float(field)
    except ValueError:
        return False
    return True


def _to_float(field: bytes) -> float:
    if not is_number(field):
        raise ValueError(f"{quoted(field.decode(errors='replace'))} where a number belongs")
    return float(field)
