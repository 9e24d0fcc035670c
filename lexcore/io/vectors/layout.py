"""How a line of text holds a word and its numbers."""

import re
from dataclasses import dataclass
from functools import cached_property
from math import nan

from lexcore.wording import counted, quoted

FILLERS = b' \t\r\v\f,;|"[]'
SPACE = b" "

_NOT_A_NUMBER = re.compile(rb"NA|#N/A|null|None|[-+]?nan\(\w*\)|-?1\.#\w+")
_QUOTED_DECIMAL_COMMA = re.compile(rb'"([-+]?\d+),(\d+(?:[eE][-+]?\d+)?)"')
_TYPESET_MINUS = "−".encode()
_WORD_LIKE_NUMBER = re.compile(rb"\d+(?:\.\d)?")


@dataclass(frozen=True)
class Layout:
    """`columns` has a letter for each cell: W for the word, N for numbers, and X for one that is ignored.

    The last run of numbers may have any number of cells, unless the user has `chosen` them.
    """

    separator: bytes
    columns: str
    decimal_comma: bool = False
    quoted: bool = False
    chosen: bool = False

    @cached_property
    def _pattern(self) -> re.Pattern[bytes]:
        """It has a group for the word, and one for each run of numbers."""
        gap = rb"[ \t]++" if self.separator == SPACE else re.escape(self.separator)
        runs = re.findall("N+|.", self.columns)
        parts = []
        for at, run in enumerate(runs):
            after_numbers = "N" in "".join(runs[:at])
            cell = self._cell(run, after_numbers)
            if run == "W":
                parts.append(rb"(?P<word>%b)" % cell)
            elif run == "X":
                parts.append(cell)
            elif self.chosen or "N" in "".join(runs[at + 1 :]):
                parts.append(rb"(%b(?:%b%b){%d})" % (cell, gap, cell, len(run) - 1))
            else:
                parts.append(rb"(.*)")
        margin = rb"[ \t]*+" if self.separator == SPACE else rb" *+"
        no_word = b"" if "W" in runs else b"(?P<word>)"
        rest = rb"(?:%b.*)?" % gap if self.chosen else b""
        return re.compile(no_word + margin + gap.join(parts) + rest + rb"\r*+", re.DOTALL)

    def _cell(self, role: str, after_numbers: bool) -> bytes:
        if self.separator != SPACE:
            cell = rb"[^%b]*+" if len(self.separator) == 1 else rb"(?:(?!%b).)*+"
            cell %= re.escape(self.separator)
        elif role == "W" and not self.chosen:
            # A word runs on over spaces, up to something that could begin a number.
            cell = rb'[^ \t]++(?: ++[^-+.\d\s"\[][^ \t]*+)*+'
        else:
            cell = rb"[^ \t]++"
        if not self.quoted:
            return cell
        # From the right, the end of a quoted cell must not pass for a whole one.
        return rb'(?:"(?:[^"]|"")*+"|%b%b)' % (cell, rb'(?<!")(?<!"\r)' if after_numbers else b"")

    @cached_property
    def spelling(self) -> bytes:
        """A table for `bytes.translate` that leaves numbers as Python spells them, with spaces between."""
        table = bytearray(bytes.maketrans(FILLERS + b"_", SPACE * len(FILLERS) + b"?"))  # Python would accept 1_0.
        if self.decimal_comma and self.separator != b",":
            table[ord(",")] = ord(".")
        return bytes(table)

    def fields(self, numbers: bytes) -> list[bytes]:
        if b'"' in numbers:
            numbers = _QUOTED_DECIMAL_COMMA.sub(rb"\1.\2", numbers)
        return numbers.replace(_TYPESET_MINUS, b"-").translate(self.spelling).split()

    def parts(self, lines: list[bytes]) -> tuple[list[bytes], list[bytes]]:
        """Each line's word, and what should be its numbers."""
        matches = list(map(self._pattern.fullmatch, lines))
        words = [match["word"] if match else line for match, line in zip(matches, lines, strict=True)]
        runs = [group for group in range(1, self._pattern.groups + 1) if group != self._pattern.groupindex["word"]]
        if len(runs) == 1:
            numbers = [match[runs[0]] if match else b"" for match in matches]
        else:
            numbers = [SPACE.join(map(match.group, runs)) if match else b"" for match in matches]
        if self.separator not in FILLERS:
            numbers = [own.replace(self.separator, SPACE) for own in numbers]
        return words, numbers

    def split(self, line: bytes) -> tuple[bytes, list[bytes]]:
        [word], [numbers] = self.parts([line])
        return word, self.fields(numbers)

    def width(self, line: bytes) -> int:
        """How many numbers the line has, or 0 if something else is among them."""
        fields = self.split(line)[1]
        return len(fields) if all(map(is_value, fields)) else 0

    def unquoted(self, word: bytes) -> bytes:
        word = word.strip(b" \r")
        if self.quoted and len(word) > 1 and word[:1] == word[-1:] == b'"':
            return word[1:-1].replace(b'""', b'"')
        return word

    def parse(self, line: bytes, dimensions: int) -> tuple[bytes, list[float]]:
        """The word and row of any line that has them. Otherwise a `ValueError` says what the line has instead."""
        word, fields = self.split(line)
        if self.separator == SPACE and self.columns == "WN" and len(fields) != dimensions:
            word, fields = self._split_from_the_right(line, dimensions) or (word, fields)
        elif not fields and line.count(self.separator) >= dimensions:
            return word, [nan] * dimensions  # This is how pandas and spreadsheets write NaN.
        elif not fields and line.count(b'"') % 2:
            raise ValueError("a quotation mark that is not closed on the same line")
        try:
            values = list(map(float, fields))
        except ValueError:
            values = list(map(_to_float, fields))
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


def is_number(field: bytes) -> bool:
    try:
        float(field)
    except ValueError:
        return False
    return True


def is_value(field: bytes) -> bool:
    """A number, or some program's spelling of NaN."""
    return is_number(field) or _NOT_A_NUMBER.fullmatch(field) is not None


def _to_float(field: bytes) -> float:
    if not is_value(field):
        raise ValueError(f"{quoted(field.decode(errors='replace'))} where a number belongs")
    return float(field) if is_number(field) else nan
