"""Tidying a text that has no header."""

import re

from lexcore.io.lexicons.header import is_header
from lexcore.io.lexicons.line_shapes import LONE, SPACED, labelled_list, parting_of, separator_in
from lexcore.io.lexicons.pair_reader import PairReader
from lexcore.io.tables.cells import SAMPLE_SIZE
from lexcore.io.tables.labels import is_heading, relation_in_name, relation_named
from lexcore.io.text import first_lines
from lexcore.wording import counted, examples

_SPACED_HEADER = re.compile(r"\A\s*(word|term) [1a] +\1 [2b]\b", re.IGNORECASE)
_TITLE = re.compile(r"\s*((?:[^\sa-z].*\n){1,3}?)(?:([ \t]*\n)|(?=[ \t]*[a-z]))")
_REMARK = re.compile(r"""\((?<![^\s,;|]\()(?!['"])[^()\n]+\)(?! ")(?: (?=\w))?""")


def tidied(text: str, reader: PairReader) -> str:
    """The text without a title or remarks in brackets, and with tabs in place of the spaces that line up columns."""
    text = _SPACED_HEADER.sub("word1 word2", text, count=1) if _SPACED_HEADER.match(text) else text
    if (top := _TITLE.match(text)) and _is_title(top[1].splitlines(), bool(top[2]), text[top.end() :][:10_000]):
        reader.note(f"left out the title {examples(top[1].splitlines())}")
        text = text[top.end() :]
    if "(" in text and (remarks := {found for found in _REMARK.findall(text) if not relation_named(found)}):
        reader.note(f"left out {counted(len(remarks), 'different remark')} in brackets: {examples(sorted(remarks))}")
        text = _REMARK.sub(lambda found: "" if found[0] in remarks else found[0], text)
    lines = first_lines(text, SAMPLE_SIZE)
    return re.sub(r"  +", "\t", text) if all("  " in line and parting_of(line) == SPACED for line in lines) else text


def _is_title(lines: list[str], set_apart: bool, rest: str) -> bool:
    """Whether opening lines could hardly be words to pair: they name the relation, or are shaped unlike the rest."""
    body = [line for line in first_lines(rest, SAMPLE_SIZE)[:-1] or [rest] if not is_heading(line)]
    if any(separator_in(line) or is_heading(line) or is_header(line.split(), [], False) for line in lines):
        return False
    shapes = [
        parting_of(line) if parting_of(line) not in (SPACED, LONE) else len(line.split()) for line in lines + body
    ]
    unlike = len(set(shapes[len(lines) :])) == 1 and shapes[-1] not in shapes[: len(lines)]
    announces = all(relation_in_name(line + ".") and len(line.split()) > 3 for line in lines)
    stands_out = set_apart or len(body) > 3 or isinstance(shapes[-1], str)
    return bool(body) and not any(map(labelled_list, [*lines, body[0]])) and (announces or (unlike and stands_out))
