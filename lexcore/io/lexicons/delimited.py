"""Text whose lines are all parted in one way: CSV, TSV, pair lists and adjacency lists."""

import re
from collections.abc import Iterator

import numpy as np

from lexcore.compute import Ints, Progress
from lexcore.io.lexicons import solr, typed
from lexcore.io.lexicons.header import is_header
from lexcore.io.lexicons.pair_reader import PairReader
from lexcore.io.lexicons.relation_rows import RelationRows
from lexcore.io.lexicons.sections import header_position, read_table
from lexcore.io.lexicons.titles import tidied
from lexcore.io.reading import SEPARATOR_NAMES, SPACES
from lexcore.io.tables import limits
from lexcore.io.tables.cells import SAMPLE_SIZE, Cells
from lexcore.io.tables.labels import relation_named
from lexcore.io.tables.spreadsheet import cell_text, split_off_separator, split_rows
from lexcore.io.text import first_lines
from lexcore.wording import counted, examples, quoted

_SHORT_COMMENT = re.compile(r"^#+ *(\w.{0,80})$", re.MULTILINE)
_COMMENT_LINE = re.compile(r"^[ \t]*#.*", re.MULTILINE)
_COMMENT = re.compile(_COMMENT_LINE.pattern + r"|[ \t]# .*", re.MULTILINE)
_RULE = re.compile(r"^[-=_*|:+ ]{3,}$", re.MULTILINE)
_BLOCK_CHARACTERS = 1 << 19


def read_text(text: str, reader: PairReader) -> str:
    """Reads any text that is neither JSON nor a thesaurus, and names its form."""
    choices = reader.reading.choices
    if solr.is_declared(text) or reader.layout == "solr":
        return solr.read_solr(text, reader)
    text = _SHORT_COMMENT.sub(_uncommented, text) if "#" in text else text
    text, separator = split_off_separator(text, choices.separator)
    text = _RULE.sub("", text) if "---" in text or "===" in text else text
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
    return Cells.of(*_unquoted_cells(text, separator, reader))


def _unquoted_cells(text: str, separator: str | None, reader: PairReader) -> tuple[list[str], Ints, Ints]:
    """The distinct texts, each cell's number and each row's width. Arrow spares making a Python string of each cell."""
    import pyarrow as pa
    import pyarrow.compute as pc

    pool = pa.system_memory_pool()  # its own pool would keep the memory after we are done
    cells, widths, total = [], [], 0
    for block in _blocks(text, reader.progress):
        whole = pa.StringArray.from_buffers(1, pa.py_buffer(np.array([0, len(block)], np.int32)), pa.py_buffer(block))
        lines = pc.split_pattern(whole, "\n", memory_pool=pool).values
        if separator:
            rows = pc.split_pattern(lines, separator, memory_pool=pool)
        else:
            rows = pc.utf8_split_whitespace(pc.utf8_trim_whitespace(lines, memory_pool=pool), memory_pool=pool)
        limits.CELLS.check(total := total + len(rows.values) + len(rows), reader.place)
        cells.append(rows.values)
        widths.append(np.diff(np.from_dlpack(rows.offsets)))
    numbered = pc.dictionary_encode(pa.chunked_array(cells), memory_pool=pool).chunks
    ids = np.concatenate([np.from_dlpack(chunk.indices) for chunk in numbered], dtype=np.int32)
    texts = numbered[-1].dictionary.to_pylist()
    return list(map(cell_text, reader.watch(texts, len(texts)))), ids, np.concatenate(widths)


def _blocks(text: str, progress: Progress) -> Iterator[bytes]:
    """At least one run of whole lines."""
    start = 0
    while start <= len(text):
        progress(start / (len(text) + 1))
        end = text.find("\n", start + _BLOCK_CHARACTERS)
        end = len(text) if end < 0 else end
        yield text[start:end].replace("\r", "\n").encode()
        start = end + 1
