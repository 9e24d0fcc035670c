"""Text as people type it, where each line may be parted in its own way: `hot: warm, boiling`, `hot - cold`."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from lexcore.errors import LexcoreError
from lexcore.io.lexicons.line_shapes import LONE, MARK, SPACED, labelled_list, mark_in, parting_of, separator_in
from lexcore.io.lexicons.pair_reader import PairReader
from lexcore.io.lexicons.relation_rows import Line, RelationRows
from lexcore.io.tables.cells import SAMPLE_SIZE
from lexcore.io.tables.labels import is_heading, relation_named, role_named, share
from lexcore.io.tables.lists import is_placeholder, words_in
from lexcore.io.tables.spreadsheet import SEPARATORS, cell_text
from lexcore.io.text import each_line, first_lines
from lexcore.wording import quoted

GROUPING = (",", ";", "，", "；", "、")
_OPPOSING = ("≠", "!=")
_BULLET = re.compile(r"(?:[-*•·–]|\d{1,4}[.)])\s+")
_LABEL = re.compile(r"[(\[]([^()\[\]]{1,20})[)\]]$")
_ENTRY_LABEL = re.compile(r"^(?:word|term|entry): *", re.IGNORECASE)
_HABIT = 0.2  # of the lines


class _Style(NamedTuple):
    """What a text's first lines show about all of them."""

    separator: str | None
    marks: bool
    phrases: bool
    spaced_lists: bool


def is_needed(text: str, separator: str | None) -> bool:
    """Whether one separator will not do for every line."""
    lines = first_lines(text, SAMPLE_SIZE)
    if _has_marks(lines) or _has_bullets(lines) or any(map(_LABEL.search, lines)):
        return True
    if separator is None:
        return ", " in text or any(
            parting_of(line) in SEPARATORS or (" " in line and is_heading(line)) for line in lines
        )
    return '"' not in text and any(separator not in line and parting_of(line) != LONE for line in lines)


def typed_table(text: str, separator: str | None, reader: PairReader) -> RelationRows:
    sample = first_lines(text, SAMPLE_SIZE)
    lines: Iterator[str] = map(str.strip, reader.watch(each_line(text), text.count("\n")))
    if _has_bullets(sample):
        lines = (line[bullet.end() :] if (bullet := _BULLET.match(line)) else line for line in lines)
    if any(map(labelled_list, sample)):
        # Blank lines and definitions may stand between a word and its lists.
        lines = (line for line in lines if line and not (":" in line and role_named(line.split(":")[0]) == "extra"))
    style = _Style(separator, _has_marks(sample), _has_phrases(sample, separator), _has_spaced_lists(sample, reader))
    return RelationRows.from_lines(_lines(lines, style, reader.place), reader.place, cell_text)


def _lines(lines: Iterator[str], style: _Style, place: str) -> Iterator[Line]:
    entry: list[str] = []
    for line, following in pairwise(chain(lines, [""])):
        if listed := labelled_list(line):
            yield Line([*entry, *listed[1]], listed[0], grouped=not entry)
        elif is_heading(line):
            yield Line([line])
        elif labelled_list(following) and parting_of(word := _ENTRY_LABEL.sub("", line).rstrip(":")) in (LONE, SPACED):
            entry = [word]
        else:
            entry = []
            yield _line(line, style, place)


def _line(line: str, style: _Style, place: str) -> Line:
    relation = None
    if (label := _LABEL.search(line)) and (relation := relation_named(label[1])):
        line = line[: label.start()].strip()
    if style.marks and (mark := mark_in(line)):
        parts = [] if mark[0] == ":" and is_placeholder(line[mark.end() :]) else MARK.split(line[mark.end() :])
        words = [word for part in parts for word in words_in(part.replace("\t", ","))]
        if style.spaced_lists:
            parts = words = [word for phrase in words for word in phrase.split()]
        if 1 < len(parts) < len(words) or any(relation_named(part.strip(), surely=True) for part in parts[:-1]):
            raise LexcoreError(f"{place} has several entries in the line {quoted(line)}. Give each a line of its own.")
        return Line([line[: mark.start()], *words], "antonym" if mark[0] in _OPPOSING else relation)
    parting = style.separator if style.separator and style.separator in line else separator_in(line)
    if parting:
        return Line(line.split(parting), relation, parting in GROUPING)
    return Line([line] if style.phrases else line.split(), relation)


def _has_marks(lines: list[str]) -> bool:
    """Where most lines are groups, the dash in `wi - fi, wifi` is part of a word."""
    groups = share(lambda line: parting_of(line) in GROUPING, lines)
    return share(mark_in, lines) >= max(_HABIT, groups)


def _has_bullets(lines: list[str]) -> bool:
    return share(_BULLET.match, lines) >= _HABIT


def _has_phrases(lines: list[str], separator: str | None) -> bool:
    """Beside `ice cream, gelato`, a line such as `hot dog` may be one phrase."""
    cells = (cell for line in lines if separator and separator in line for cell in line.split(separator))
    return any(" " in cell.strip() for cell in cells) or share(separator_in, lines) > 0.5


def _has_spaced_lists(lines: list[str], reader: PairReader) -> bool:
    """Whether `hot: warm boiling` lists two words. Only the user can tell it from `quit: give up`."""
    lists = [line[mark.end() :].strip() for line in lines if (mark := mark_in(line)) and mark[0] == ":"]
    if any(map(separator_in, lists)) or share(lambda listed: " " in listed, lists) <= 0.5:
        return False
    if reader.layout is None:
        raise LexcoreError(
            f"Cannot tell whether {quoted(max(lists, key=len))} in {reader.place} is a phrase or a list. "
            "Part the words of a list with commas, or choose a layout: list for words, pairs for phrases."
        )
    return reader.layout != "pairs"
