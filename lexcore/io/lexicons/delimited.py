"""Text whose lines are all parted in one way: CSV, TSV, pair lists and adjacency lists."""

import re

from lexcore.io.lexicons import solr, typed
from lexcore.io.lexicons.header import is_header
from lexcore.io.lexicons.pair_reader import PairReader
from lexcore.io.lexicons.relation_rows import RelationRows
from lexcore.io.lexicons.sections import header_position, read_table
from lexcore.io.lexicons.titles import tidied
from lexcore.io.reading import SEPARATOR_NAMES, SPACES
from lexcore.io.tables.cells import SAMPLE_SIZE, Cells
from lexcore.io.tables.labels import relation_named
from lexcore.io.tables.spreadsheet import cell_text, split_off_separator, split_rows
from lexcore.io.text import first_lines
from lexcore.wording import counted, examples, quoted

_SHORT_COMMENT = re.compile(r"^#+ *(\w.{0,80})$", re.MULTILINE)
_COMMENT_LINE = re.compile(r"^[ \t]*#.*", re.MULTILINE)
_COMMENT = re.compile(_COMMENT_LINE.pattern + r"|[ \t]# .*", re.MULTILINE)
_RULE = re.compile(r"^[-=_*|:+ ]{3,}$", re.MULTILINE)
SHORT_TEXT = 1_000_000  # characters; up to here, loading the compiled parser costs more than it saves


def read_text(text: str, reader: PairReader) -> str:
    """Reads any text that is neither JSON nor a thesaurus, and names its form."""
    choices = reader.reading.choices
    if solr.is_declared(text) or reader.layout == "solr":
        return solr.read_solr(text, reader)
    text = _SHORT_COMMENT.sub(_uncommented, text) if "#" in text else text
    text, separator = split_off_separator(text, choices.separator)
    # Looking for one sign is far quicker than looking for three.
    text = _RULE.sub("", text) if any(sign in text and sign * 3 in text for sign in "-=") else text
    if not (choices.separator or choices.columns or (separator and _has_header(text, separator))):
        text = _without_comments(text, separator, reader)
        if solr.uses_syntax(text):
            return solr.read_solr(text, reader)
        text, separator = split_off_separator(tidied(text, reader))
        if typed.is_needed(text, separator):
            read_table(typed.typed_table(text, separator, reader), reader)
            return "typed lines"
    sign = reader.reading.separator = separator or SPACES
    read_table(RelationRows.of(_cells(text, separator, reader), grouped=separator in typed.GROUPING), reader)
    return f"text parted by {SEPARATOR_NAMES.get(sign, quoted(sign))}"


def _uncommented(comment: re.Match[str]) -> str:
    """A comment that is a heading or the header is kept for what it says."""
    if relation_named(comment[1], surely=True):
        return comment[1] + ":"
    return comment[1] if comment.start() == 0 and is_header(re.split(r"[,;\t]", comment[1]), [], False) else comment[0]


def _has_header(text: str, separator: str) -> bool:
    rows = ([cell_text(cell).strip('"') for cell in line.split(separator)] for line in first_lines(text, SAMPLE_SIZE))
    return header_position([row for row in rows if any(row)]) is not None


def _without_comments(text: str, separator: str | None, reader: PairReader) -> str:
    if "#" not in text:
        return text
    if hashtags := re.findall(r"^#\w.*", text, re.MULTILINE):
        reader.note(f"took {counted(len(hashtags), 'line')} starting with # for comments: {examples(hashtags)}")
    # Among commas, as in Solr's files, a # inside a line belongs to a word.
    return (_COMMENT_LINE if separator == "," else _COMMENT).sub("", text)


def _cells(text: str, separator: str | None, reader: PairReader) -> Cells:
    if separator and '"' in text:
        rows = reader.watch(split_rows(reader.place, text, separator), text.count("\n"))
        return Cells.from_rows(rows, cell_text, reader.place)
    text = text.replace("\r", "\n")
    if len(text) <= SHORT_TEXT:
        lines = text.removesuffix("\n").split("\n")
        return Cells.from_rows((line.split(separator) for line in lines), cell_text, reader.place)
    from lexcore.io.tables.long_text import numbered_cells

    texts, ids, widths = numbered_cells(text, separator, reader.place, reader.progress)
    return Cells.of(list(map(cell_text, reader.watch(texts, len(texts)))), ids, widths)
