"""What parts the words of one typed line."""

import re

from lexcore.data import Relation
from lexcore.io.tables.labels import relation_named
from lexcore.io.tables.lists import is_placeholder, words_in
from lexcore.io.tables.spreadsheet import SEPARATORS

MARK = re.compile(r"<->|<=>|-?->|!=|[→↔⇒⇔≠—：]|(?<= )(?:--?|[–=~/]|vs\.?|versus)(?= )|:(?=\s)")
_TIGHT_MARK = re.compile(r"(?<=[^\W\d])[:/=–](?=[^\W\d])")
MARKED, SPACED, LONE = "mark", " ", ""


def mark_in(line: str) -> re.Match[str] | None:
    """The sign between a head word and its list. In `hot/cold` it needs no spaces, but `en:hot en:cold` has none."""
    mark = MARK.search(line)
    if mark is None and len(tight := list(_TIGHT_MARK.finditer(line))) == 1:
        mark = tight[0] if " " not in line or (tight[0][0] in ":=" and "," in line) else None
    return mark if mark and mark.start() and not separator_in(line[: mark.start()].strip()) else None


def separator_in(line: str) -> str | None:
    line = re.sub(r"(?<=\d),(?=\d)", "", line) if " " in line else line
    return next((separator for separator in SEPARATORS if separator in line), None)


def parting_of(line: str) -> str:
    return MARKED if mark_in(line) else separator_in(line) or (SPACED if len(line.split()) > 1 else LONE)


def labelled_list(line: str) -> tuple[Relation, list[str]] | None:
    """The relation and words of `Antonyms: cold, icy`, which belong to the word on a line above if there is one."""
    label, _, words = line.partition(":")
    relation = relation_named(label, surely=True) if words else None
    return (relation, [] if is_placeholder(words) else words_in(words)) if relation else None
