"""Saved priors: a NumPy archive of three arrays, with nothing pickled."""

import io
import zipfile
import zlib
from os import PathLike

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Progress, silent
from lexcore.data import LABELS, Priors
from lexcore.errors import LexcoreError
from lexcore.io.priors.tally import MOST_FEATURES
from lexcore.io.reading import Choices, OnReading, recorded
from lexcore.io.signatures import format_of
from lexcore.io.sources import ZIP_MAGIC, SourceOrFile, atomic_write, read_source, size_in_words
from lexcore.wording import quoted

MOST_BYTES = 300_000_000
_MALFORMED = (KeyError, ValueError, EOFError, MemoryError, RuntimeError, zlib.error, zipfile.BadZipFile)


@checked
def load_priors(
    *sources: SourceOrFile, encoding: str | None = None, on_reading: OnReading = None, progress: Progress = silent
) -> Priors:
    """Read one file of saved priors, or count CoNLL-U files together with any .iob2 files of entity tags."""
    files = [read_source(source, MOST_BYTES) for source in sources]
    saved = [name for name, content in files if content.startswith(ZIP_MAGIC) and b".npy" in content[:300]]
    if not files or (saved and len(files) > 1):
        raise LexcoreError("Give either one file of saved priors, or CoNLL-U files.")
    if saved:
        return _unpacked(*files[0])
    from lexcore.io.priors.treebank import count_treebanks

    with recorded(" + ".join(name for name, _ in files), Choices.of(encoding), on_reading) as reading:
        for name, content in files:
            found = format_of(content)
            if found:
                raise LexcoreError(f"{quoted(name)} is {found.value}. Give CoNLL-U files, or saved priors.")
        reading.format = "CoNLL-U"
        texts = [(name, reading.decode(content)) for name, content in files]
        return count_treebanks(texts, reading.notes, progress)


def priors_bytes(priors: Priors) -> bytes:
    """The content of a .npz file. Equal priors give equal bytes."""
    stream = io.BytesIO()
    np.savez_compressed(
        stream,
        words=np.frombuffer("\n".join(priors.words).encode(), dtype=np.uint8),
        features=np.frombuffer("\n".join(map("\t".join, priors.features)).encode(), dtype=np.uint8),
        entries=np.ascontiguousarray(priors.entries.T),
    )
    return stream.getvalue()


@checked
def save_priors(priors: Priors, path: str | PathLike[str]) -> None:
    with atomic_write(path) as stream:
        stream.write(priors_bytes(priors))


def _unpacked(name: str, content: bytes) -> Priors:
    try:
        with np.load(io.BytesIO(content)) as stored:
            if sum(member.file_size for member in stored.zip.infolist()) > MOST_BYTES:
                raise LexcoreError(f"{quoted(name)} unpacks to over {size_in_words(MOST_BYTES)}. Use a smaller file.")
            words, features = (stored[part].tobytes().decode().split("\n") for part in ("words", "features"))
            return _checked(words, features, stored["entries"].T)
    except _MALFORMED as error:
        raise LexcoreError(f"{quoted(name)} is not a file of priors, or is damaged. Save the priors again.") from error


def _checked(words: list[str], lines: list[str], entries: np.ndarray) -> Priors:
    features = [(LABELS[LABELS.index(label)], name) for label, name in (line.split("\t") for line in lines)]
    limits = (len(words), len(features), np.iinfo(np.int32).max)
    if entries.dtype.kind != "i" or entries.shape[1:] != (3,) or len(features) > MOST_FEATURES:
        raise ValueError("The arrays have the wrong shape.")
    if entries[:, 2].min() < 1 or entries.min() < 0 or (entries >= limits).any():
        raise ValueError("An entry is out of range.")
    return Priors(words, features, entries)
