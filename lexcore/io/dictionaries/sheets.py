"""Dictionaries in rows and columns: a word and its category, ticks under categories, a column for each, or one list."""

import re
from collections import defaultdict
from itertools import zip_longest
from unicodedata import normalize

from lexcore.errors import LexcoreError
from lexcore.io.tables.headed import Row, below_titles

_WORD = re.compile(r"(words?|terms?|entry|entries|dicterm|tokens?|patterns?|keywords?|phrases?|features?)\W*", re.I)
_CATEGORY = re.compile(r"(categor(y|ies)|class|group|topic|label|key|sentiment|emotion|concept|theme)\W*", re.I)
_TICK, _NO_TICK = re.compile(r"[x✓]|true|yes|\+?[\d.]+", re.I), re.compile(r"|0+(\.0*)?|-[\d.]+|false|no", re.I)
_IN_CELL = re.compile(r"[,;]\s|[;\n]")


def read_sheet(place: str, name: str, rows: list[Row], notes: list[str]) -> dict[str, list[str]]:
    """`name` is for a single list."""
    if not (rows := below_titles(rows, _names_both, notes)):
        return {}
    header = rows[0]
    columns = list(zip_longest(*rows, fillvalue=""))
    word, category = _find(_WORD, header), _find(_CATEGORY, header)
    if len(columns) == 1:
        return {name: list(columns[0][word is not None :])}
    if word is not None and category is not None:
        flags = next((cells for cells in columns if set(cells[1:]) == {"0", "1"}), ["1"] * len(rows))
        listed = zip(columns[category], columns[word], flags, strict=True)
        pairs = [(named, cell) for named, cell, flag in listed if flag != "0" and cell != header[word]]
        return _by_name(place, pairs, lists=header[word].lower().endswith("s"))
    if ticked := [cells for cells in columns if cells[0] and any(cells[1:]) and all(map(_is_mark, cells[1:]))]:
        words = columns[word or 0][1:]
        return {
            title: [entry for entry, mark in zip(words, marks, strict=True) if not _NO_TICK.fullmatch(mark)]
            for title, *marks in ticked
        }
    for names, words in (columns, columns[::-1]) if len(columns) == 2 else ():
        if all(names) and all(words) and len(set(names)) <= len(names) / 2:
            return _by_name(place, list(zip(names, words, strict=True))[word is not None or category is not None :])
    if not all(cells[0] for cells in columns):
        raise LexcoreError(
            f"A column of {place} has no name. Name each category, or use the columns category and word."
        )
    categories: dict[str, list[str]] = defaultdict(list)
    for title, *entries in columns:
        categories[title] += entries
    notes.append("Read each column as a category, with its name in the first row.")
    return categories


def _by_name(place: str, pairs: list[tuple[str, str]], lists: bool = False) -> dict[str, list[str]]:
    categories: dict[str, list[str]] = defaultdict(list)
    spellings: dict[str, str] = {}
    name = ""
    for named, cell in pairs:
        # A sheet often names a category only on its first row.
        if not (name := named or name):
            raise LexcoreError(f"The first word of {place} has no category. Give it one.")
        name = spellings.setdefault(normalize("NFKC", name).casefold().rstrip(".:"), name)
        categories[name] += _IN_CELL.split(cell) if lists else [cell]
    return categories


def _find(pattern: re.Pattern[str], header: Row) -> int | None:
    return next((at for at, cell in enumerate(header) if pattern.fullmatch(cell)), None)


def _names_both(row: Row) -> bool:
    return None not in (_find(_WORD, row), _find(_CATEGORY, row))


def _is_mark(cell: str) -> bool:
    return bool(_TICK.fullmatch(cell) or _NO_TICK.fullmatch(cell))
