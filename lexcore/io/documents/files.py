"""Text files, one at a time: loose, in a folder, or in a zip archive."""

import io
import zipfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path, PurePosixPath

from lexcore.errors import LexcoreError
from lexcore.io.sources import (
    Source,
    Upload,
    archive_members,
    open_member,
    read_source,
    refusing_damage,
    size_in_words,
    source_name,
)
from lexcore.io.text import decode
from lexcore.wording import counted, examples, quoted

_TABLES = {".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods"}
_TEXTS = {".txt", ".text", ".md", ""}
_NOT_PLAIN = {".doc", ".docx", ".odt", ".pdf", ".rtf"}


def is_table(source: Source) -> bool:
    """Whether it is one CSV file or workbook, perhaps compressed."""
    if _is_folder(source):
        return False
    names = archive_members(source) or [source_name(source)]
    return len(names) == 1 and not _TABLES.isdisjoint(PurePosixPath(names[0].lower()).suffixes[-2:])


def text_files(
    sources: Sequence[Source], encoding: str | None, most_bytes: int, notes: list[str]
) -> Iterator[tuple[str, str]]:
    """Each file's path and text. `most_bytes` is the limit for one."""
    skipped: list[str] = []
    found = False
    for source in sources:
        for name, read in _files_in(source, most_bytes, skipped):
            found = True
            yield name, decode(name, content, encoding) if (content := read()) else ""
    if not found:
        raise LexcoreError("There are no text files there. Give .txt files, or one CSV file or workbook.")
    if skipped:
        notes.append(f"Left out {counted(len(skipped), 'file')} of other kinds than .txt and .md: {examples(skipped)}.")


def _files_in(source: Source, limit: int, skipped: list[str]) -> Iterator[tuple[str, Callable[[], bytes]]]:
    def texts_among(names: list[str]) -> list[str]:
        is_text = {name: PurePosixPath(name.lower()).suffix in _TEXTS for name in sorted(names)}
        skipped.extend(name for name in is_text if not is_text[name])
        return [name for name in is_text if is_text[name]]

    if _is_folder(source):
        folder = Path(str(source)).expanduser()
        names = [path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()]
        for name in texts_among([name for name in names if "/." not in f"/{name}"]):
            yield name, partial(_content, folder / name, limit)
    elif members := archive_members(source):
        # Opened once, since finding each of many members anew would read the whole index each time.
        packed = io.BytesIO(source.content) if isinstance(source, Upload) else Path(source).expanduser()
        with zipfile.ZipFile(packed) as archive:
            for name in texts_among(members):
                yield name, partial(_member_content, archive, name, limit)
    elif PurePosixPath(name := source_name(source)).suffix.lower() in _TABLES:
        raise LexcoreError(f"{quoted(name)} is a table. Load one table by itself, or any number of text files.")
    elif PurePosixPath(name).suffix.lower() in _NOT_PLAIN:
        raise LexcoreError(f"{quoted(name)} is not plain text. Save it as a .txt file.")
    else:
        yield name, partial(_content, source, limit)


def _is_folder(source: Source) -> bool:
    return not isinstance(source, Upload) and Path(source).expanduser().is_dir()


def _content(source: Source, limit: int) -> bytes:
    """An empty file is an empty document, not a fault."""
    size = len(source.content) if isinstance(source, Upload) else Path(source).expanduser().stat().st_size
    return read_source(source, limit)[1] if size else b""


def _member_content(archive: zipfile.ZipFile, name: str, limit: int) -> bytes:
    if archive.getinfo(name).file_size > limit:
        raise LexcoreError(f"{quoted(name)} holds more than the limit of {size_in_words(limit)}. Split it.")
    with open_member(archive, name) as stream, refusing_damage(name):
        return stream.read(limit)
