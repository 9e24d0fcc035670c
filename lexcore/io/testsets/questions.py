"""Closest-to-opposite questions."""

import re

from lexcore.data import Question, Questions
from lexcore.io.reading import SHOWN_ROWS, SPACES
from lexcore.io.tables.grid import Row
from lexcore.io.tables.labels import WORD_HEADING, is_number, plain
from lexcore.io.tables.lists import words_in
from lexcore.io.tables.needs import Need, chosen_columns, pick
from lexcore.io.tables.table import Table
from lexcore.wording import counted

_NUMBERING = re.compile(r"^(?:Q ?|\()?\d+(?:[.)]\s*(?!\d)|:?\s+(?=[^:]+:[^:])|$)")
_ANSWER = re.compile(r"(?:correct |right )?answer|correct|solution|gold")
_CHOICE = re.compile(r"(?:candidate|choice|option|distractor|alternative)s?\b.*|[a-h]")
_TARGET = Need(
    "the word that is asked about",
    (WORD_HEADING, "target|question|prompt|stem"),
    lambda column: column.holds_words and not _ANSWER.fullmatch(plain(column.name)) and not _is_choice(column.name),
)


def holds_questions(table: Table) -> bool:
    asking = [row for row in table.sample if "::" in "".join(row) or (_unnamed(row, " ") and not is_number(row[-1]))]
    return 2 * len(asking) >= max(len(table.sample), 1) or any(map(_is_header, [table.header, *table.top(10)]))


def read_questions(table: Table) -> Questions:
    written_out = [at for at, row in enumerate(table.top(10)) if "::" in "".join(row)]
    table = table.below_titles(written_out[0]) if written_out else table.headed(_is_header)
    if _is_header(table.header):
        questions = _named(table)
    else:
        chosen = chosen_columns(table)
        table = table.only(chosen) if chosen else table
        joint = " " if table.reading.separator == SPACES else ","
        questions = [_unnamed(row, joint) for row in table.rows()]
    wanted = "a word, its candidates and then the answer, which is one of them"
    table.refuse_faults((question is None for question in questions), wanted)
    sound = tuple(filter(None, questions))
    table.reading.summary = counted(len(sound), "closest-to-opposite question")
    table.reading.rows = [
        {"word": one.target, "candidates": ", ".join(one.candidates), "answer": one.answer}
        for one in sound[:SHOWN_ROWS]
    ]
    return Questions(table.name, sound)


def _is_header(row: Row) -> bool:
    return any(_ANSWER.fullmatch(plain(name)) for name in row) and any(map(_is_choice, row))


def _is_choice(heading: str) -> bool:
    return _CHOICE.fullmatch(plain(heading)) is not None


def _unnamed(row: Row, joint: str) -> Question | None:
    """`hot: red cold :: cold`, whose cells `joint` puts together again, or else the cells of the same words."""
    cells = list(filter(None, row))
    if "::" in "".join(cells):
        asked, _, answer = _NUMBERING.sub("", joint.join(cells)).rpartition("::")
        target, _, listed = asked.partition(":")
        return _question(target.strip(" ,"), [listed], answer.strip(" ,"))
    cells = list(filter(None, [_NUMBERING.sub("", cells[0]), *cells[1:]]))
    return _question(cells[0], cells[1:-1], cells[-1]) if len(cells) > 2 else None


def _named(table: Table) -> list[Question | None]:
    (targets,) = pick(table, _TARGET)
    answers = next(column for column in table.columns if _ANSWER.fullmatch(plain(column.name)))
    choices = [column for column in table.columns if _is_choice(column.name)]
    lacks_answer = any(plain(column.name).startswith("distractor") for column in choices)
    questions = []
    for target, answer, *cells in zip(*(column.cells for column in (targets, answers, *choices)), strict=True):
        candidates = _candidates(list(filter(None, cells)))
        if lacks_answer:
            candidates = sorted([*candidates, answer])
        # The answer may also be a candidate's letter, or its number counting from 1.
        keys = dict(zip("abcdefgh", candidates, strict=False)) | dict(zip("12345678", candidates, strict=False))
        meant = answer if answer in candidates else keys.get(answer.lower(), answer)
        questions.append(_question(_NUMBERING.sub("", target), candidates, meant))
    return questions


def _candidates(cells: list[str]) -> list[str]:
    if len(cells) != 1:
        return cells
    listed = words_in(cells[0])
    return listed if len(listed) > 1 else cells[0].split()


def _question(target: str, cells: list[str], answer: str) -> Question | None:
    candidates = _candidates(cells)
    meant = answer if answer in candidates else {word.lower(): word for word in candidates}.get(answer.lower())
    return Question(target, tuple(candidates), meant) if target and meant and len(set(candidates)) > 1 else None
