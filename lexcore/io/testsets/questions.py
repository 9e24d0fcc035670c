"""Closest-to-opposite questions."""

import re
from itertools import filterfalse

from lexcore.data import Question, Questions
from lexcore.io.reading import SHOWN_ROWS
from lexcore.io.tables.labels import is_number, plain, role_named
from lexcore.io.tables.lists import words_in
from lexcore.io.tables.rows import NumberedRows, Row

_WANTED = "a word, its candidates and then the answer, which is one of them"
_NUMBERING = re.compile(r"^(?:Q ?|\()?\d+(?:[.)]\s*(?!\d)|:?\s+(?=[^:]+:[^:])|$)")
_ANSWER = re.compile(r"(?:correct |right )?answer|correct|solution|gold")
_CHOICE = re.compile(r"(?:candidate|choice|option|distractor|alternative)s?\b.*|[a-h]")


def holds_questions(rows: NumberedRows) -> bool:
    asking = [row for row in rows.sample if "::" in row[0] or (_unnamed(row) and not is_number(row[-1]))]
    return bool(rows.header(_is_header)) or 2 * len(asking) >= max(len(rows.sample), 1)


def read_questions(rows: NumberedRows) -> Questions:
    header = rows.header(_is_header)
    questions = rows.parse(lambda row: _named(row, header) if header else _unnamed(row), _WANTED, _is_header)
    rows.reading.format = "closest-to-opposite questions"
    rows.reading.rows = [
        {"word": one.target, "candidates": ", ".join(one.candidates), "answer": one.answer}
        for one in questions[:SHOWN_ROWS]
    ]
    return Questions(rows.name, tuple(questions))


def _is_header(row: Row) -> bool:
    return any(_ANSWER.fullmatch(plain(name)) for name in row) and any(_CHOICE.fullmatch(plain(name)) for name in row)


def _unnamed(row: Row) -> Question | None:
    first, *others = filter(None, row)
    cells = list(filter(None, [_NUMBERING.sub("", first), *others])) or [first]
    if "::" in cells[0]:
        asked, _, answer = cells[0].rpartition("::")
        target, _, listed = asked.partition(":")
        return _question(target.strip(), [listed], answer.strip())
    return _question(cells[0], cells[1:-1], cells[-1]) if len(cells) > 2 else None


def _named(row: Row, header: Row) -> Question | None:
    cells = [(plain(name), cell) for name, cell in zip(header, row, strict=False) if name]
    answer = next((cell for name, cell in cells if _ANSWER.fullmatch(name)), "")
    choices = [cell for name, cell in cells if _CHOICE.fullmatch(name) and cell]
    rest = (
        cell
        for name, cell in cells
        if name and not (_ANSWER.fullmatch(name) or _CHOICE.fullmatch(name) or role_named(name) == "extra")
    )
    if any(name.startswith("distractor") for name, _ in cells):
        choices = sorted([*_candidates(choices), answer])
    return (
        _question(_NUMBERING.sub("", next(filterfalse(_NUMBERING.fullmatch, rest), "")), choices, answer, keyed=True)
        if row != header
        else None
    )


def _candidates(cells: list[str]) -> list[str]:
    if len(cells) != 1:
        return cells
    return listed if len(listed := words_in(cells[0])) > 1 else cells[0].split()


def _question(target: str, cells: list[str], answer: str, keyed: bool = False) -> Question | None:
    """Under a header, the answer may also be a candidate's letter, or its number counting from 1."""
    candidates = _candidates(cells)
    meanings = {word.lower(): word for word in candidates} | {word: word for word in candidates}
    if keyed:
        meanings = (
            dict(zip("abcdefgh", candidates, strict=False)) | dict(zip("12345678", candidates, strict=False)) | meanings
        )
    meant = meanings.get(answer) or meanings.get(answer.lower())
    return Question(target, tuple(candidates), meant) if target and meant and len(set(candidates)) > 1 else None
