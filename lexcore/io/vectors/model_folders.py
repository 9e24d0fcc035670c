"""The folders of spaCy and model2vec: on disk, in a zip archive, or as their files given together."""

import os
from contextlib import AbstractContextManager
from pathlib import Path, PurePosixPath

from lexcore.data import Vectors
from lexcore.errors import LexcoreError
from lexcore.io.sources import Source, Stream, Upload, archive_members, open_source, source_name
from lexcore.io.vectors import model2vec, spacy_vectors
from lexcore.io.vectors.limits import ReadOptions

_READERS = {spacy_vectors.FILES: spacy_vectors.read_spacy, model2vec.FILES: model2vec.read_model2vec}
# A spaCy package holds a pipeline, which holds vocab/.
_PLACES = ("", "vocab/", "*/vocab/", "0_StaticEmbedding/")
_Files = dict[str, tuple[Source, str | None]]


def read_model(sources: list[Source], options: ReadOptions) -> Vectors | None:
    """The vectors, or None if the sources are not such a folder."""
    files = {name: place for source in sources for name, place in _files_in(source).items()}

    def open_file(name: str) -> AbstractContextManager[Stream]:
        source, member = files[name]
        return open_source(source, options.most_file_bytes, member)

    for needed, read in _READERS.items():
        if set(needed) <= set(files):
            return read(open_file, options)
    if folder := next(filter(_is_folder, sources), None):
        raise LexcoreError(f"{folder} is a folder, but not one of spaCy or model2vec. Give the path of a file.")
    return None


def _files_in(source: Source) -> _Files:
    if not isinstance(source, Upload) and _is_folder(source):
        patterns = (place + name for place in _PLACES for needed in _READERS for name in needed)
        return {path.name: (path, None) for pattern in patterns for path in Path(source).expanduser().glob(pattern)}
    members: _Files = {PurePosixPath(member).name: (source, member) for member in archive_members(source)}
    return members or {source_name(source): (source, None)}


def _is_folder(source: Source) -> bool:
    return not isinstance(source, Upload) and os.path.isdir(Path(source).expanduser())  # noqa: PTH112 (never raises)
