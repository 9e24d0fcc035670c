"""Telling a lexicon's format from its content, and merging several files."""

import re
from collections.abc import Callable
from dataclasses import replace
from io import BytesIO

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Progress, portion, silent
from lexcore.data import RELATIONS, Lexicon, Relation
from lexcore.errors import LexcoreError
from lexcore.io.lexicons.delimited import read_text
from lexcore.io.lexicons.json_files import is_json, read_json
from lexcore.io.lexicons.lmf import is_lmf, read_lmf
from lexcore.io.lexicons.mythes import declared_encoding, is_mythes, read_mythes
from lexcore.io.lexicons.nonsense import refuse_other_formats
from lexcore.io.lexicons.pair_reader import LAYOUTS, NoPairs, PairCollector, PairReader
from lexcore.io.lexicons.relation_rows import RelationRows
from lexcore.io.lexicons.sections import read_table
from lexcore.io.lexicons.wordnets import is_prolog, is_tab_file, read_prolog, read_tab_file
from lexcore.io.reading import Choices, Columns, OnReading, recorded
from lexcore.io.sources import Source, SourceOrFile, as_source, open_source, source_name
from lexcore.io.tables import limits
from lexcore.io.tables.cells import Cells
from lexcore.io.tables.labels import relation_in_name, relation_named
from lexcore.io.tables.spreadsheet import cell_text
from lexcore.io.tables.workbook import is_workbook, read_sheets
from lexcore.io.text import unfenced
from lexcore.wording import quoted

_VECTORS = re.compile(
    rb"\x93NUMPY|\xba\x16\x4f\x2f|\d+ \d+\n.{1,2000}[\0-\x08]|(?:\d+ \d+\r?\n)?\S++(?:[ \t]-?\d\.\d\S*+){10}", re.DOTALL
)
_FORMATS = {
    is_json: read_json,
    is_mythes: read_mythes,
    is_tab_file: read_tab_file,
    is_prolog: read_prolog,
    is_lmf: read_lmf,
}
_OPENING_BYTES = 500
_READING_SHARE = 0.9


@checked
def load_lexicon(
    *sources: SourceOrFile,
    relation: str | None = None,
    layout: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    columns: Columns | None = None,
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
    collector, choices = PairCollector(), Choices.of(encoding, separator, columns)
    step = _READING_SHARE / len(sources)
    for number, source in enumerate(map(as_source, sources)):
        name, content = _read(source)
        named = relation_in_name(name) or relation_in_name(source_name(source))
        by_name = named is not None and (asked is None or len(sources) > 1)
        fallback, reason = (named, "going by its name") if by_name else (asked, "as asked")
        report = _rising(portion(progress, number * step, (number + 1) * step))
        with recorded(name, choices, on_reading) as reading:
            _read_content(content, PairReader(collector, quoted(name), fallback, reason, layout, report, reading))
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
        progress(most := max(most, done))

    return report


def _read(source: Source) -> tuple[str, bytes]:
    """The content, refused as soon as it turns out to be endless, or a table of vectors."""
    with open_source(source, limits.FILE_BYTES) as stream:
        place = quoted(stream.name)
        block = stream.read(limits.LINE_BYTES.most)
        if _VECTORS.match(block):
            raise LexcoreError(f"{place} holds vectors, not pairs of words. Load it as vectors.")
        opening = block[:_OPENING_BYTES].replace(b"\0", b"").decode("ascii", "ignore")
        has_lines = not (is_workbook(block) or is_json(unfenced(opening)))
        content, lines = BytesIO(), 0
        while content.write(block) and (following := stream.read(limits.LINE_BYTES.most)):
            if has_lines:
                ends = _line_ends(block)
                limits.LINE_BYTES.check(0 if ends else len(block) + len(following), place)
                limits.LINES.check(lines := lines + ends, place)
            block = following
        return stream.name, content.getvalue()


def _line_ends(block: bytes) -> int:
    signs = np.frombuffer(block, np.uint8)  # NumPy counts several times as fast as `bytes.count`.
    return int(np.count_nonzero(signs == ord("\n")) or np.count_nonzero(signs == ord("\r")))


def _read_content(content: bytes, reader: PairReader) -> None:
    reader.progress(0.0)
    if is_workbook(content):
        _read_workbook(content, reader)
        return
    text = unfenced(reader.reading.decode(content, declared_encoding(content)))
    reader.collector.notes += reader.reading.notes
    reader.finish(_reader_for(text, reader)(text, reader))


def _reader_for(text: str, reader: PairReader) -> Callable[[str, PairReader], str]:
    if reader.reading.choices.separator:
        return read_text
    if read := next((read for is_format, read in _FORMATS.items() if is_format(text)), None):
        return read
    refuse_other_formats(text, reader)
    return read_text


def _read_workbook(content: bytes, whole: PairReader) -> None:
    collector = whole.collector
    size, refusal = (
        collector.size,
        NoPairs(f"Found no pair of words in {whole.place}. Fill a sheet that is not hidden."),
    )
    for sheet in read_sheets(whole.place, content, whole.progress):
        reader = replace(whole, place=f"{whole.place}, sheet {quoted(sheet.name)}")
        if not sheet.visible:
            collector.notes.append(f"Left out {reader.place}, which is hidden.")
            continue
        if named := relation_named(sheet.name) or relation_in_name(sheet.name + "."):
            reader.relation, reader.relation_reason = named, "going by the sheet's name"
        try:
            rows = reader.watch(sheet.rows(), sheet.height)
            read_table(RelationRows.of(Cells.from_rows(rows, cell_text, reader.place)), reader)
            reader.finish("a table")
        except NoPairs as error:
            refusal = error
            collector.notes.append(f"Left out {reader.place}, which holds no pair of words.")
    if collector.size == size:
        raise refusal
