"""Text as people type it, where each line may be split in its own way: `hot: warm, boiling`, `hot - cold`."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from lexcore.data import Relation
from lexcore.errors import LexcoreError
from lexcore.io.lexicons.header import is_heading
from lexcore.io.lexicons.pair_reader import Line, PairReader
from lexcore.io.lexicons.tables import read_lines
from lexcore.io.reading import ChoiceNeeded
from lexcore.io.tables.labels import relation_named, role_named, share
from lexcore.io.tables.lists import is_placeholder, words_in
from lexcore.io.tables.spreadsheet import SEPARATORS, cell_text
from lexcore.io.tables.table import SAMPLE_ROWS
from lexcore.io.text import each_line, first_lines
from lexcore.wording import quoted

GROUPING = (",", ";", "，", "；", "、")
_OPPOSING = ("≠", "!=")
_MARK = re.compile(r"<->|<=>|-?->|!=|[→↔⇒⇔≠—：]|(?<= )(?:--?|[–=~/]|vs\.?|versus)(?= )|:(?=\s)")
_TIGHT_MARK = re.compile(r"(?<=[^\W\d])[:/=–](?=[^\W\d])")
_BULLET = re.compile(r"^(?:[-*•·–]|\d{1,4}[.)])\s+")
_LABEL = re.compile(r"[(\[]([^()\[\]]{1,20})[)\]]$")
_ENTRY_LABEL = re.compile(r"^(?:word|term|entry): *", re.IGNORECASE)
_HABIT = 0.2  # of the lines


def is_needed(text: str, separator: str | None) -> bool:
    """Whether one separator will not do for every line."""
    lines = first_lines(text, SAMPLE_ROWS)
    if _has_marks(lines) or _has_bullets(lines) or any(map(_LABEL.search, lines)):
        return True
    if separator is None:
        return ", " in text or any(shape_of(line) in SEPARATORS or (" " in line and is_heading(line)) for line in lines)
    return '"' not in text and any(separator not in line and shape_of(line) != 1 for line in lines)


def read_typed(text: str, separator: str | None, reader: PairReader) -> str:
    sample = first_lines(text, SAMPLE_ROWS)
    lines: Iterator[str] = filter(None, map(str.strip, reader.watch(each_line(text), text.count("\n"))))
    if _has_bullets(sample):
        lines = (_BULLET.sub("", line) for line in lines)
    if any(map(labelled_list, sample)):
        # Definitions may stand between a word and its lists.
        lines = (line for line in lines if not (":" in line and role_named(line.split(":")[0]) == "extra"))
    typed = _Typed(sample, separator, reader)
    reader.reading.show_cells([line] for line in sample)
    reader.add(typed.entries(lines), reader.layout)
    read_lines(typed.rows, reader)
    return "typed lines"


class _Typed:
    """Yields the head words with their lists, and sets the other lines aside to be read as a table."""

    def __init__(self, sample: list[str], separator: str | None, reader: PairReader) -> None:
        self.rows: list[Line] = []
        self._separator = separator
        self._place = reader.place
        self._has_marks = _has_marks(sample)
        self._has_phrases = _has_phrases(sample, separator)
        self._has_spaced_lists = _has_spaced_lists(sample, reader)

    def entries(self, lines: Iterator[str]) -> Iterator[Line]:
        heading: Relation | None = None
        head: list[str] = []
        for number, (line, following) in enumerate(pairwise(chain(lines, [""]))):
            listed = labelled_list(line)
            if listed:
                yield Line([*head, *listed.words], listed.relation, grouped=not head)
            elif is_heading(line, first=number == 0 or heading is not None):
                heading = relation_named(line)
            elif labelled_list(following) and isinstance(shape_of(_head_in(line)), int):
                head = [_head_in(line)]
            else:
                head = []
                yield from self._entry(line, heading)

    def _entry(self, line: str, relation: Relation | None) -> Iterator[Line]:
        label = _LABEL.search(line)
        if label and relation_named(label[1]):
            relation = relation_named(label[1])
            line = line[: label.start()].strip()
        mark = _mark_in(line) if self._has_marks else None
        if mark:
            words = [cell_text(line[: mark.start()]), *self._list_after(mark)]
            yield Line(words, "antonym" if mark[0] in _OPPOSING else relation)
            return
        separator = self._separator if self._separator and self._separator in line else separator_in(line)
        cells = [line] if self._has_phrases and not separator else line.split(separator)
        self.rows.append(Line(list(map(cell_text, cells)), relation, separator in GROUPING))

    def _list_after(self, mark: re.Match[str]) -> list[str]:
        listed = mark.string[mark.end() :]
        parts = [] if mark[0] == ":" and is_placeholder(listed) else _MARK.split(listed)
        words = [word for part in parts for word in words_in(part.replace("\t", ","))]
        if self._has_spaced_lists:
            return " ".join(words).split()
        if 1 < len(parts) < len(words) or any(relation_named(part.strip(), surely=True) for part in parts[:-1]):
            line = quoted(mark.string)
            raise LexcoreError(f"{self._place} has several entries in the line {line}. Give each a line of its own.")
        return words


def labelled_list(line: str) -> Line | None:
    """The words of `Antonyms: cold, icy`, which belong to the word on a line above if there is one."""
    label, _, words = line.partition(":")
    relation = relation_named(label, surely=True) if words else None
    return Line([] if is_placeholder(words) else words_in(words), relation) if relation else None


def shape_of(line: str) -> str | int:
    """What splits a line or, if only spaces do, how many words it has."""
    return "mark" if _mark_in(line) else separator_in(line) or len(line.split())


def separator_in(line: str) -> str | None:
    line = re.sub(r"(?<=\d),(?=\d)", "", line) if " " in line else line
    return next((separator for separator in SEPARATORS if separator in line), None)


def _head_in(line: str) -> str:
    return _ENTRY_LABEL.sub("", line).rstrip(":")


def _mark_in(line: str) -> re.Match[str] | None:
    """The sign between a head word and its list. In `hot/cold` it needs no spaces, but `en:hot en:cold` has none."""
    mark = _MARK.search(line)
    tight = [] if mark else list(_TIGHT_MARK.finditer(line))
    if len(tight) == 1 and (" " not in line or (tight[0][0] in ":=" and "," in line)):
        mark = tight[0]
    return mark if mark and mark.start() and not separator_in(line[: mark.start()].strip()) else None


def _has_marks(lines: list[str]) -> bool:
    """Where most lines are groups, the dash in `wi - fi, wifi` is part of a word."""
    groups = share(lambda line: shape_of(line) in GROUPING, lines)
    return share(_mark_in, lines) >= max(_HABIT, groups)


def _has_bullets(lines: list[str]) -> bool:
    return share(_BULLET.match, lines) >= _HABIT


def _has_phrases(lines: list[str], separator: str | None) -> bool:
    """Beside `ice cream, gelato`, a line such as `hot dog` may be one phrase."""
    cells = (cell for line in lines if separator and separator in line for cell in line.split(separator))
    return any(" " in cell.strip() for cell in cells) or share(separator_in, lines) > 0.5


def _has_spaced_lists(lines: list[str], reader: PairReader) -> bool:
    """Whether `hot: warm boiling` lists two words. Only the user can tell it from `quit: give up`."""
    marks = filter(None, map(_mark_in, lines))
    lists = [mark.string[mark.end() :].strip() for mark in marks if mark[0] == ":"]
    if any(map(separator_in, lists)) or share(lambda listed: " " in listed, lists) <= 0.5:
        return False
    if reader.layout is None:
        question = f"Cannot tell whether {quoted(max(lists, key=len))} in {reader.place} is a phrase or a list."
        advice = "Put commas between the words of a list, or choose a layout: list for words, pairs for phrases."
        raise ChoiceNeeded(question, advice, "layout", {"A list of words": "list", "A phrase": "pairs"}, reader.reading)
    return reader.layout != "pairs"
