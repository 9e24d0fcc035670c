"""Telling a dictionary file's format, and reading it."""

import re
from collections.abc import Iterable
from pathlib import PurePath

from lexcore.arguments import checked
from lexcore.data.dictionary import Dictionary
from lexcore.errors import LexcoreError
from lexcore.io.dictionaries.liwc import is_liwc, read_liwc
from lexcore.io.dictionaries.quanteda import read_yaml
from lexcore.io.dictionaries.sheets import read_sheet
from lexcore.io.dictionaries.wordstat import is_wordstat, read_wordstat
from lexcore.io.sources import SourceOrFile, read_source
from lexcore.io.tables.headed import Row, filled_rows, first_sheet
from lexcore.io.tables.spreadsheet import cell_text, split_off_separator, split_rows
from lexcore.io.tables.workbook import is_workbook
from lexcore.io.text import decode, unfenced
from lexcore.wording import quoted

MOST_BYTES = 10_000_000
_COMMENT = re.compile(r"^;(?:;*|;* .*)$", re.MULTILINE)
_YAML_START = re.compile(r"(?:\s*+(?:#.*+|---))*+\s*+(?:\{|[^\n:,\t]++:\s*+[-\[])")


@checked
def load_dictionary(source: SourceOrFile, encoding: str | None = None) -> Dictionary:
    """From LIWC's .dic, quanteda's YAML, WordStat's .cat, a CSV file or workbook, or a plain list."""
    name, content = read_source(source, MOST_BYTES)
    place, path = quoted(name), PurePath(name.lower())
    notes: list[str] = []

    def sheet(rows: Iterable[Row]) -> dict[str, list[str]]:
        cells = filled_rows(place, (list(map(cell_text, row)) for row in rows))
        return read_sheet(place, PurePath(name).stem, cells, notes)

    if is_workbook(content):
        categories = sheet(first_sheet(place, content, notes))
    elif is_liwc(text := unfenced(decode(name, content, encoding))) or path.suffix == ".dic":
        categories = read_liwc(place, text, notes)
    elif path.suffix in (".yml", ".yaml") or _YAML_START.match(text):
        categories = read_yaml(place, text, notes)
    elif path.suffix == ".cat" or is_wordstat(text):
        categories = read_wordstat(place, text, notes)
    else:
        text, separator = split_off_separator(_COMMENT.sub("", text))
        rows = list(split_rows(place, text, separator or "\t"))
        # A list may be typed with commas, but a header with nothing under it holds no entries.
        is_typed = path.suffix == ".txt" and sum(map(any, rows)) == 1
        categories = sheet([[cell] for row in rows for cell in row] if is_typed else rows)
    if not (dictionary := Dictionary(categories, notes)).size:
        raise LexcoreError(f"{place} holds no entries. Give each category a name and at least one word.")
    return dictionary
