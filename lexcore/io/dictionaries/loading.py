"""Telling a dictionary file's format, and reading it."""

import codecs
import re
from itertools import chain
from pathlib import PurePath

from lexcore.arguments import checked
from lexcore.data.dictionary import Dictionary
from lexcore.errors import LexcoreError
from lexcore.io.dictionaries import formats
from lexcore.io.dictionaries.sheets import LAYOUTS, by_words, layout_needed, read_sheets
from lexcore.io.lexicons.markup import untagged
from lexcore.io.reading import SHOWN_ROWS, Choices, Columns, OnReading, Reading, recorded
from lexcore.io.signatures import Format, format_of, wrong_format
from lexcore.io.sources import SourceOrFile, read_source
from lexcore.io.tables.categories import Named, by_pairs, gathered, merged
from lexcore.io.tables.labels import is_number, share
from lexcore.io.tables.loading import json_tables, only_table, read_tables, table_of, text_table
from lexcore.io.tables.spreadsheet import split_off_separator
from lexcore.io.tables.table import SAMPLE_ROWS, Table
from lexcore.io.text import first_lines, unfenced
from lexcore.wording import counted, examples, quoted

MOST_BYTES = 20_000_000
_OWN_OPENING = codecs.BOM_UTF8 + b"category,word\r\n"
_COMMENT = re.compile(r"^;(?:;*|;* .*)$", re.MULTILINE)
_REMARK = re.compile(r"(?<! ) +\|.*")
_QUOTED_CELL = re.compile(r'"[^"]*" \S')
_MOST_PLAIN_NAMES = 20


@checked
def load_dictionary(
    source: SourceOrFile,
    *,
    layout: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    columns: Columns | None = None,
    header: bool | None = None,
    sheet: str | None = None,
    on_reading: OnReading = None,
) -> Dictionary:
    """From a table, a plain list, or a file of LIWC, quanteda, WordStat, Lexicoder or Yoshikoder.

    `layout` says how a table is laid out: pairs, columns, rows, words, ticks, scores or list.
    """
    if layout is not None and layout not in LAYOUTS:
        raise LexcoreError(f"There is no layout {quoted(layout)}. Choose from {', '.join(LAYOUTS)}.")
    name, content = read_source(source, MOST_BYTES)
    with recorded(name, Choices.of(encoding, separator, columns, header, sheet), on_reading) as reading:
        dictionary = Dictionary(_categories(content, reading, layout), reading.notes)
        if not dictionary.size:
            raise LexcoreError(f"{quoted(name)} holds no entries. Give each category a name and at least one word.")
        entries = counted(dictionary.size, "entry", "entries")
        reading.summary = f"{entries} in {counted(len(dictionary), 'category', 'categories')}"
        reading.rows = [
            {"category": category, "entries": len(words), "the first": ", ".join(words[:SHOWN_ROWS])}
            for category, words in dictionary.categories.items()
        ]
        return dictionary


def _categories(content: bytes, reading: Reading, layout: str | None) -> dict[str, list[str]]:
    found = format_of(content)
    if found in (Format.WORKBOOK, Format.PARQUET):
        return _untagged(merged(read_sheets(read_tables(content, reading), layout), reading.notes), reading)
    if found not in (None, Format.JSON, Format.XML, Format.LIWC):
        raise wrong_format(reading.name, found, "a dictionary")
    text = unfenced(reading.decode(content))
    if content.startswith(_OWN_OPENING) and not layout and reading.choices == Choices():
        # What we wrote is read to the letter: its header is known, and “IT” is not “it”.
        table = text_table(text.partition("\n")[2], ",", reading)
        return gathered(by_pairs(table.with_header(["category", "word"], may_repeat=False)))
    known = None if reading.choices.separator else formats.named_entries(text, found, reading)
    if known is not None:
        categories = _the_right_way_round(known, reading, layout)
        return _untagged(categories, reading) if found is Format.JSON else categories
    is_json = found is Format.JSON and not reading.choices.separator
    table = only_table(json_tables(text, reading)) if is_json else _text_table(text, reading, layout)
    return _untagged(merged(read_sheets([table], layout), reading.notes), reading)


def _untagged(categories: dict[str, list[str]], reading: Reading) -> dict[str, list[str]]:
    bare = untagged(chain.from_iterable(categories.values()), reading.notes)
    return {name: [bare.get(entry, entry) for entry in entries] for name, entries in categories.items()}


def _the_right_way_round(known: Named, reading: Reading, layout: str | None) -> dict[str, list[str]]:
    """YAML and JSON may as well list the categories of each word."""
    categories = gathered(known)
    entries = {entry for listed in categories.values() for entry in listed}
    names = len(list(filter(None, categories.values())))
    is_suspect = reading.format == "JSON" or (reading.format == "YAML" and names > _MOST_PLAIN_NAMES)
    if is_suspect and not layout and names > len(entries):
        raise layout_needed(reading, ["words", "rows"])
    if layout == "words":
        return gathered(by_words([name, *listed] for name, listed in categories.items()))
    return categories


def _text_table(text: str, reading: Reading, layout: str | None) -> Table:
    text, separator = split_off_separator(_COMMENT.sub("", text), reading.choices.separator)
    lines = first_lines(text, SAMPLE_ROWS) or [""]
    is_rare = not separator or (separator not in lines[0] and share(lambda line: str(separator) in line, lines) < 0.5)
    has_few_bars = separator in (None, "|") and share(lambda line: "|" in line, lines) < 0.5
    remarks = _REMARK.findall(text) if has_few_bars and layout in (None, "list") else []
    if remarks and not reading.choices.separator:
        shown = examples(remark.strip(" |") for remark in remarks)
        reading.notes.append(f"Left out {counted(len(remarks), 'remark')} after a bar: {shown}.")
        return _text_table(_REMARK.sub("", text), reading, layout)
    if is_rare and not reading.choices.separator:
        # Spaces and the odd comma belong to phrases, unless these are in quotes or end in a score or a label.
        separator = None if share(_QUOTED_CELL.match, lines) > 0.5 else "\t"
        if separator and _ends_in_column(lines, reading, layout):
            text = re.sub(r" +(?=\S+ *$)", "\t", text, flags=re.MULTILINE)
    table = text_table(text, separator, reading)
    if len(table) == 1 and PurePath(reading.name).suffix.lower() == ".txt" and ": " not in table.row(0)[0]:
        return table_of(([cell] for cell in table.row(0)), reading)  # a list typed on one line
    return table


def _ends_in_column(lines: list[str], reading: Reading, layout: str | None) -> bool:
    """Last words that repeat may be labels, as in `gift JOY`, or belong to phrases, as in `tax rate`."""
    endings = [line.split()[-1] for line in lines if " " in line.strip()]
    if sum(map(is_number, endings)) > 0.8 * len(lines):
        return True
    if not layout and len(endings) > 0.8 * len(lines) and len(set(endings)) <= 0.6 * len(endings):
        reading.show_cells([line] for line in lines)
        raise layout_needed(reading, ["pairs", "list"])
    return layout in ("pairs", "words")
