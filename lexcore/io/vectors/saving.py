"""The formats that vectors go out in, and how each spells the words that it cannot hold."""

import io
import re
import zipfile
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import IO

import orjson

from lexcore.arguments import checked
from lexcore.compute import Floats, Progress, silent
from lexcore.data import Vectors, Vocabulary
from lexcore.errors import LexcoreError
from lexcore.io.sources import atomic_write
from lexcore.io.vectors.blocks import row_blocks
from lexcore.io.vectors.models import model2vec_files
from lexcore.io.vectors.npz import write_npz
from lexcore.wording import counted, examples, quoted


@dataclass(frozen=True)
class Format:
    label: str
    file_name: str
    suffixes: tuple[str, ...]


FORMATS = {
    "text": Format("word2vec text", "vectors.vec", (".vec", ".txt")),
    "binary": Format("word2vec binary", "vectors.bin", (".bin",)),
    "npz": Format("NumPy", "vectors.npz", (".npz",)),
    "projector": Format("Embedding Projector", "projector.zip", (".tsv", ".zip")),
    "model2vec": Format("model2vec", "model2vec.zip", (".model2vec",)),
}
_NOT_IN_WORD2VEC = re.compile(r"[\x00-\x20\ud800-\udfff]|\A\Z")
_UNWRITABLE = {
    "text": _NOT_IN_WORD2VEC,
    "binary": _NOT_IN_WORD2VEC,
    "model2vec": _NOT_IN_WORD2VEC,
    # The Projector skips a line that is only white space.
    "projector": re.compile(r"[\x00-\x1f\ud800-\udfff]|\A\ufeff|\A\s*\Z"),
}


@checked
def save_vectors(
    vectors: Vectors, path: str | PathLike[str], *, format: str | None = None, progress: Progress = silent
) -> tuple[str, ...]:
    """Write a file in the format that its suffix names, and return notes for the user.

    The Projector's pair goes to `name.tsv` and `name_metadata.tsv`, or together into `name.zip`. A model2vec
    model is a folder, unless its name ends in `.zip`.
    """
    path = Path(path)
    format = format or format_of(path)
    words, notes = _spelled(vectors.vocabulary, format)
    if format == "projector" and path.suffix.lower() != ".zip":
        metadata = _side_file(path)
        with atomic_write(metadata) as listed, atomic_write(path) as numbers:
            _write_metadata(listed, words)
            _write_numbers(numbers, vectors.matrix, progress)
        return (*notes, f"The words are in {metadata}.")
    if format == "model2vec" and path.suffix.lower() != ".zip":
        _write_folder(path, model2vec_files(words, vectors.matrix))
        return notes
    with atomic_write(path) as stream:
        _write(stream, vectors, words, format, progress)
    return notes


def vector_file(vectors: Vectors, format: str) -> bytes:
    """The content of the file `FORMATS[format].file_name`."""
    stream = io.BytesIO()
    _write(stream, vectors, _spelled(vectors.vocabulary, format)[0], format, silent)
    return stream.getvalue()


def unwritable_notes(vocabulary: Vocabulary, format: str) -> tuple[str, ...]:
    """What saving these words in this format would change."""
    return _spelled(vocabulary, format)[1]


def clashing_side_file(vocabulary: Vocabulary, path: Path) -> Path | None:
    """The Projector's list of words beside `path`, if saving these words would change what it holds."""
    side_file = _side_file(path).expanduser()
    if path.suffix.lower() != ".tsv" or not side_file.is_file():
        return None
    listed = io.BytesIO()
    _write_metadata(listed, _spelled(vocabulary, "projector")[0])
    return None if side_file.read_bytes() == listed.getvalue() else side_file


def _write_folder(path: Path, files: dict[str, bytes]) -> None:
    try:
        path.expanduser().mkdir(exist_ok=True)
    except OSError as error:
        raise LexcoreError(f"Cannot make the folder {path}: {error.strerror}. Choose another place.") from error
    with ExitStack() as stack:
        for name, content in files.items():
            stack.enter_context(atomic_write(path / name)).write(content)


def _side_file(path: Path) -> Path:
    return path.parent / f"{path.stem}_metadata.tsv"


def format_of(path: Path) -> str:
    by_suffix = {suffix: name for name, format in FORMATS.items() for suffix in format.suffixes}
    if path.suffix.lower() not in by_suffix:
        raise LexcoreError(f"The name {quoted(path.name)} gives no format. End it with one of {', '.join(by_suffix)}.")
    return by_suffix[path.suffix.lower()]


def _write(stream: IO[bytes], vectors: Vectors, words: Sequence[str], format: str, progress: Progress) -> None:
    if format == "npz":
        write_npz(vectors, stream, progress)
    elif format == "model2vec":
        with zipfile.ZipFile(stream, "w") as archive:
            for name, content in model2vec_files(words, vectors.matrix).items():
                archive.writestr(name, content)
    elif format == "projector":
        with zipfile.ZipFile(stream, "w") as archive:
            with archive.open("vectors.tsv", "w", force_zip64=True) as member:
                _write_numbers(member, vectors.matrix, progress)
            with archive.open("metadata.tsv", "w") as member:
                _write_metadata(member, words)
    else:
        stream.write(b"%d %d\n" % vectors.matrix.shape)
        for block in row_blocks(vectors.matrix, progress):
            numbers = vectors.matrix[block].astype("<f4", copy=False)
            rows = _number_lines(numbers, b" ") if format == "text" else [row.data for row in numbers]
            lines = ((word.encode(), b" ", row, b"\n") for word, row in zip(words[block], rows, strict=True))
            stream.write(b"".join(chain.from_iterable(lines)))


def _number_lines(rows: Floats, delimiter: bytes) -> list[bytes]:
    """Each row with the fewest digits that read back as the same bits. A JSON library has the fastest such printer."""
    return [orjson.dumps(row, option=orjson.OPT_SERIALIZE_NUMPY)[1:-1].replace(b",", delimiter) for row in rows]


def _write_numbers(stream: IO[bytes], matrix: Floats, progress: Progress) -> None:
    for block in row_blocks(matrix, progress):
        stream.write(b"\n".join([*_number_lines(matrix[block], b"\t"), b""]))


def _write_metadata(stream: IO[bytes], words: Sequence[str]) -> None:
    stream.write("\n".join([*words, ""]).encode())


def _spelled(vocabulary: Vocabulary, format: str) -> tuple[Sequence[str], tuple[str, ...]]:
    """The words with `_` for what the format cannot hold, still distinct, and a note on those that changed."""
    if format not in FORMATS:
        raise LexcoreError(f"There is no format {quoted(format)}. Choose one of {', '.join(FORMATS)}.")
    unwritable = _UNWRITABLE.get(format)
    changed = list(filter(unwritable.search, vocabulary.words)) if unwritable else []
    if not (unwritable and changed):
        return vocabulary.words, ()
    words = list(vocabulary.words)
    taken = set(vocabulary.words)
    for word in changed:
        row = vocabulary.index[word]
        spelling = unwritable.sub("_", word)
        while spelling in taken:
            spelling += f"_{row + 1}"
        words[row] = spelling
        taken.add(spelling)
    return words, (
        f"The {FORMATS[format].label} format cannot hold {counted(len(changed), 'word')} with spaces, line breaks or "
        f"the like, and writes {examples(words[vocabulary.index[word]] for word in changed)} instead. "
        "The NumPy format keeps every word as it is.",
    )
