"""Tidying the top of a text that has no header."""

import re

from lexcore.io.lexicons.header import is_header
from lexcore.io.lexicons.line_shapes import SPACED, labelled_list, parting_of, separator_in
from lexcore.io.lexicons.pair_reader import PairReader
from lexcore.io.tables.cells import SAMPLE_SIZE
from lexcore.io.tables.labels import is_heading, relation_in_name
from lexcore.io.text import first_lines
from lexcore.wording import quoted

_SPACED_HEADER = re.compile(r"\s*(word|term) [1a] +\1 [2b]\b", re.IGNORECASE)
_GAP = re.compile(r"[ \t]*\n[ \t]*\n")
_MOST_TITLE_LINES = 3
_MANY_LINES = 5


def tidied(text: str, reader: PairReader) -> str:
    """The text without a title, and with tabs in place of the spaces that line up columns."""
    if opening := _SPACED_HEADER.match(text):
        text = "word1 word2" + text[opening.end() :]
    lines = first_lines(text, SAMPLE_SIZE)
    for title in _title(lines, text):
        reader.note(f"left out the title {quoted(title)}")
        text = text.replace(title, "", 1)
        lines.remove(title)
    if lines and all("  " in line and parting_of(line) == SPACED for line in lines):
        return re.sub(r"  +", "\t", text)
    return text


def _title(lines: list[str], text: str) -> list[str]:
    """Opening lines that start with a capital, are shaped unlike the rest, and could hardly be words to pair."""
    shapes = [len(line.split()) if parting_of(line) == SPACED else parting_of(line) for line in lines]
    for size in range(min(_MOST_TITLE_LINES, len(lines) - 1), 0, -1):
        title, body = lines[:size], [line for line in lines[size:] if not is_heading(line)]
        others = {shape for shape, line in zip(shapes[size:], lines[size:], strict=True) if not is_heading(line)}
        if not body or not all(map(_may_be_title, title)) or labelled_list(body[0]):
            continue
        unlike = len(others) == 1 and others.isdisjoint(shapes[:size])
        set_apart = _precedes_gap(title[-1], text) and not _precedes_gap(body[0], text.rstrip())
        only_capital = body[0][0].islower() and (len(body) >= _MANY_LINES or parting_of(body[0]) != SPACED)
        announces = all(relation_in_name(line + ".") and len(line.split()) > 3 for line in title)
        if announces or (unlike and (set_apart or only_capital)):
            return [line for line in title if not is_heading(line)]
    return []


def _may_be_title(line: str) -> bool:
    names_columns = is_header(line.split(), [], first=False)
    return not (line[0].islower() or separator_in(line) or labelled_list(line) or names_columns)


def _precedes_gap(line: str, text: str) -> bool:
    return _GAP.match(text, text.find(line) + len(line)) is not None
