"""Files that are one document each, read one at a time: loose, in a folder, or in a zip archive."""

import zipfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path, PurePosixPath

from lexcore.compute import Progress, portion, silent
from lexcore.errors import Cancelled, LexcoreError
from lexcore.io.documents.formats import SUFFIXES, document_text
from lexcore.io.documents.tables import has_table_suffix
from lexcore.io.reading import Reading
from lexcore.io.sources import (
    Source,
    TooLarge,
    archive_members,
    check_unpacked_size,
    is_empty,
    is_folder,
    open_member,
    open_packed,
    read_source,
    refusing_damage,
    source_name,
)
from lexcore.wording import counted, examples, quoted

_MOST_NOTES = 10
_File = tuple[str, Callable[[], tuple[str, bytes]]]  # its path, and how to get its name inside any wrapper and bytes


def file_texts(
    sources: Sequence[Source], reading: Reading, most_bytes: int, progress: Progress = silent
) -> Iterator[tuple[str, str]]:
    """Each file's path and text. `most_bytes` is the limit for one. Among others, a faulty file is left out."""
    formats: Counter[str] = Counter()
    faults: list[LexcoreError] = []
    notes: list[str] = []
    with ExitStack() as stack:
        files = [file for source in sources for file in _files_in(source, most_bytes, reading.notes, stack)]
        for done, (path, read) in enumerate(files):
            own_progress = portion(progress, done / len(files), (done + 1) / len(files))
            own_progress(0)
            try:
                name, content = read()
                own = Reading(name, reading.choices, notes=notes)
                text = document_text(content, own, most_bytes, own_progress)
            except (Cancelled, TooLarge):
                raise
            except LexcoreError as fault:
                faults.append(fault)
                continue
            formats[own.format] += 1
            reading.encoding = reading.encoding or own.encoding
            yield path, text
    if not formats:
        advice = "There are no documents there. Give text, Word, PDF or HTML files, or one table by itself."
        raise faults[0] if faults else LexcoreError(" ".join([advice, *reading.notes]))
    reading.format = ", ".join(formats)
    kinds = ", ".join(f"{count:,} {name}" for name, count in formats.items()) if len(formats) > 1 else reading.format
    reading.summary = f"{counted(formats.total(), 'document')} ({kinds})"
    if faults:
        reading.notes.append(f"Left out {counted(len(faults), 'file')} that could not be read.")
    notes = [*map(str, faults), *notes]
    reading.notes += notes[:_MOST_NOTES]
    if len(notes) > _MOST_NOTES:
        reading.notes.append(f"There are {len(notes) - _MOST_NOTES:,} more such notes.")


def _files_in(source: Source, limit: int, notes: list[str], stack: ExitStack) -> list[_File]:
    if is_folder(source):
        folder = Path(str(source)).expanduser()
        paths = [path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()]
        visible = [path for path in paths if "/." not in f"/{path}"]
        return [(path, partial(_content, folder / path, limit)) for path in _documents_among(visible, notes)]
    members = archive_members(source)
    if members:
        # Opened once, since finding each of many members anew would read the whole index each time.
        archive = zipfile.ZipFile(stack.enter_context(open_packed(source)))
        return [(path, partial(_member_content, archive, path, limit)) for path in _documents_among(members, notes)]
    name = source_name(source)
    if has_table_suffix(name):
        raise LexcoreError(f"{quoted(name)} is a table. Load one table by itself, or any number of other files.")
    return [(name, partial(_content, source, limit))]


def _documents_among(paths: list[str], notes: list[str]) -> list[str]:
    others = {path for path in paths if PurePosixPath(path).suffix.lower() not in SUFFIXES}
    if others:
        notes.append(f"Left out {counted(len(others), 'file')} of other kinds: {examples(sorted(others))}.")
    return sorted(set(paths) - others)


def _content(source: Source, limit: int) -> tuple[str, bytes]:
    """An empty file is an empty document, not a fault."""
    return (source_name(source), b"") if is_empty(source) else read_source(source, limit)


def _member_content(archive: zipfile.ZipFile, path: str, limit: int) -> tuple[str, bytes]:
    entry = archive.getinfo(path)
    check_unpacked_size(path, entry.file_size, entry.compress_size, limit)
    with open_member(archive, path) as stream, refusing_damage(path):
        return path, stream.read(entry.file_size)
