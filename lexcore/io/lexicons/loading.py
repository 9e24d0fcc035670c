"""Telling a lexicon's format from its content, and merging several files."""

import re
from dataclasses import replace
from io import BytesIO

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Progress, portion, silent
from lexcore.data import RELATIONS, Lexicon, Relation
from lexcore.errors import LexcoreError
from lexcore.io.lexicons.delimited import read_text
from lexcore.io.lexicons.json_files import read_json
from lexcore.io.lexicons.mythes import declared_encoding, is_mythes, read_mythes
from lexcore.io.lexicons.pair_reader import LAYOUTS, NoPairs, PairCollector, PairReader
from lexcore.io.lexicons.rows import Section
from lexcore.io.lexicons.tables import read_section
from lexcore.io.lexicons.wordnets import is_lmf, is_prolog, is_tab_file, read_lmf, read_prolog, read_tab_file
from lexcore.io.reading import Choices, Columns, OnReading, recorded
from lexcore.io.signatures import Format, format_of, wrong_format
from lexcore.io.sources import Source, SourceOrFile, as_source, open_source, source_name
from lexcore.io.tables import limits
from lexcore.io.tables.labels import relation_in_name, relation_named
from lexcore.io.tables.loading import read_tables
from lexcore.io.tables.table import Table
from lexcore.io.text import unfenced
from lexcore.wording import quoted

_VECTORS = re.compile(
    rb"\x93NUMPY|\xba\x16\x4f\x2f|\d+ \d+\n.{1,2000}[\0-\x08]|(?:\d+ \d+\r?\n)?\S++(?:[ \t]-?\d\.\d\S*+){10}", re.DOTALL
)
_FORMATS = {
    is_mythes: read_mythes,
    is_tab_file: read_tab_file,
    is_prolog: read_prolog,
    is_lmf: read_lmf,
}
_READING_SHARE = 0.9


@checked
def load_lexicon(
    *sources: SourceOrFile,
    relation: str | None = None,
    layout: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    columns: Columns | None = None,
    header: bool | None = None,
    sheet: str | None = None,
    on_reading: OnReading = None,
    progress: Progress = silent,
) -> Lexicon:
    """One lexicon from files in any supported format. Its `notes` say how each was read.

    `relation` is for pairs whose relation the content does not give. It overrules the name of a single file, but
    among several it serves only those whose names are silent. `layout`, one of `LAYOUTS`, is for rows with no header.
    `columns` are those of the words, and then perhaps that of the relation. `on_reading` gets each file's `Reading`.
    """
    if not sources:
        raise LexcoreError("No lexicon was given. Give one or more files.")
    asked = _asked_relation(relation)
    if layout is not None and layout not in LAYOUTS:
        raise LexcoreError(f"There is no layout {quoted(str(layout))}. Choose from {', '.join(LAYOUTS)}.")
    collector = PairCollector()
    choices = Choices.of(encoding, separator, columns, header, sheet)
    step = _READING_SHARE / len(sources)
    for number, source in enumerate(map(as_source, sources)):
        name, content = _read(source)
        named = relation_in_name(name) or relation_in_name(source_name(source))
        by_name = named is not None and (asked is None or len(sources) > 1)
        fallback, reason = (named, "going by its name") if by_name else (asked, "as asked")
        report = _rising(portion(progress, number * step, (number + 1) * step))
        with recorded(name, choices, on_reading) as reading:
            _read_content(content, PairReader(collector, quoted(name), fallback, reason, layout, report, reading))
        collector.notes += reading.notes
    lexicon = collector.lexicon()
    progress(1.0)
    return lexicon


def _asked_relation(relation: str | None) -> Relation | None:
    named = relation_named(relation) if isinstance(relation, str) else None
    if relation is not None and named is None:
        raise LexcoreError(f"There is no relation {quoted(str(relation))}. Choose from {', '.join(RELATIONS)}.")
    return named


def _rising(progress: Progress) -> Progress:
    """A file may be gone through more than once, but its bar must not run backwards."""
    most = 0.0

    def report(done: float) -> None:
        nonlocal most
        most = max(most, done)
        progress(most)

    return report


def _read(source: Source) -> tuple[str, bytes]:
    """The content, refused as soon as it turns out to be endless, or a table of vectors."""
    with open_source(source, limits.FILE_BYTES) as stream:
        place = quoted(stream.name)
        block = stream.read(limits.LINE_BYTES.most)
        if _VECTORS.match(block):
            raise LexcoreError(f"{place} holds vectors, not pairs of words. Load it as vectors.")
        has_lines = format_of(block) not in (Format.WORKBOOK, Format.PARQUET, Format.JSON)
        content = BytesIO()
        lines = 0
        while block:
            content.write(block)
            ends = _line_ends(block) if has_lines else 0
            lines += ends
            limits.LINES.check(lines, place)
            block = stream.read(limits.LINE_BYTES.most)
            if has_lines and block and not ends:
                limits.LINE_BYTES.check(content.tell() + len(block), place)
        return stream.name, content.getvalue()


def _line_ends(block: bytes) -> int:
    signs = np.frombuffer(block, np.uint8)  # NumPy counts several times as fast as `bytes.count`.
    return int(np.count_nonzero(signs == ord("\n")) or np.count_nonzero(signs == ord("\r")))


def _read_content(content: bytes, reader: PairReader) -> None:
    reading = reader.reading
    reader.progress(0.0)
    found = format_of(content)
    if found in (Format.WORKBOOK, Format.PARQUET):
        _read_sheets(read_tables(content, reading, progress=reader.progress), reader)
        return
    if found not in (None, Format.JSON, Format.XML):
        raise wrong_format(reading.name, found, "a lexicon")
    text = unfenced(reading.decode(content, declared_encoding(content)))
    read = read_json if found is Format.JSON else next((read for fits, read in _FORMATS.items() if fits(text)), None)
    if found and not read:
        raise wrong_format(reading.name, found, "a lexicon")
    reader.finish((read if read and not reading.choices.separator else read_text)(text, reader))


def _read_sheets(tables: list[Table], whole: PairReader) -> None:
    refusals = []
    for table in tables:
        reader = replace(whole, place=table.place)
        named = relation_named(table.name) or relation_in_name(table.name + ".")
        if named and whole.reading.sheets:
            reader.relation = named
            reader.relation_reason = "going by the sheet's name"
        try:
            read_section(Section(table, reader))
            reader.finish("a table")
        except NoPairs as refusal:
            refusals.append(refusal)
            whole.collector.notes.append(f"Left out {table.place}, which holds no pair of words.")
    if len(refusals) == len(tables):
        raise refusals[-1]
