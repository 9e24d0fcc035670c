"""Full-size vectors from Hugging Face, by name. Downloads stay in that library's cache."""

import hashlib
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lexcore.arguments import checked
from lexcore.compute import Progress, frozen, portion, silent
from lexcore.data import Vectors
from lexcore.errors import LexcoreError
from lexcore.io.vectors import load_vectors
from lexcore.io.vectors.limits import BYTES_PER_WORD, MOST_BYTES, ReadOptions
from lexcore.io.vectors.models import NOT_A_WHOLE_WORD
from lexcore.resources import catalogue
from lexcore.wording import counted, quoted

_LONE_SIGN = re.compile(r"[^a-zA-Z]")
_SHA_256 = re.compile(r"[0-9a-f]{64}")
_DOWNLOAD_SHARE = 0.8


@dataclass(frozen=True)
class HubEntry:
    name: str
    title: str
    size: int
    licence: str
    credit: str
    words: int
    dimensions: int
    repo: str
    revision: str
    file: str
    member: str | None = None
    vocabulary: str | None = None

    def words_within(self, most_bytes: int) -> int:
        """How many of the words fit in so much memory, in round thousands unless all do."""
        fitting = most_bytes // (4 * self.dimensions + BYTES_PER_WORD)
        return self.words if fitting >= self.words else max(fitting // 1000 * 1000, 1)


HUB_ENTRIES = {
    name: HubEntry(name, **fields)
    for name, fields in tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")).items()
}


@checked
def load_from_hub(
    name: str, *, first: int | None = None, progress: Progress = silent, most_bytes: int = MOST_BYTES
) -> Vectors:
    """The vectors of one of `HUB_ENTRIES`. The whole file is downloaded, once, however few words are read."""
    if name not in HUB_ENTRIES:
        raise LexcoreError(f"The catalogue has no {quoted(name)}. Choose one of {', '.join(HUB_ENTRIES)}.")
    entry = HUB_ENTRIES[name]
    options = ReadOptions(first, most_bytes, portion(progress, _DOWNLOAD_SHARE, 1))
    options.check_matrix(name, options.wanted(entry.words), entry.dimensions)
    path = _download(entry, entry.file, portion(progress, 0, _DOWNLOAD_SHARE))
    if entry.vocabulary:
        return _whole_words(path, _download(entry, entry.vocabulary, silent), options)
    # The table is known to fit. While it loads, fastText also needs its n-grams, which the caller does not keep.
    return load_vectors(path, first=first, member=entry.member, progress=options.progress)


def _download(entry: HubEntry, file: str, progress: Progress) -> Path:
    import huggingface_hub
    from huggingface_hub.errors import HTTPError
    from tqdm import tqdm

    has_fetched = False

    class Reporter(tqdm):
        monitor_interval = 0  # Or each download would leave a thread behind.

        def __init__(self, **options: Any) -> None:
            super().__init__(total=options.get("total"), initial=options.get("initial", 0), disable=True)

        def update(self, n: float | None = 1) -> None:
            nonlocal has_fetched
            has_fetched = True
            self.n += n or 0
            progress(min(self.n / entry.size, 1))

    progress(0)
    try:
        if not huggingface_hub.try_to_load_from_cache(entry.repo, file, revision=entry.revision):
            # The download would retry a silent server for minutes, with no way to cancel.
            address = huggingface_hub.hf_hub_url(entry.repo, file, revision=entry.revision)
            huggingface_hub.get_hf_file_metadata(address, timeout=catalogue.TIMEOUT_SECONDS)
        path = Path(huggingface_hub.hf_hub_download(entry.repo, file, revision=entry.revision, tqdm_class=Reporter))
    except (OSError, HTTPError, RuntimeError) as error:
        raise LexcoreError(
            f"Could not download {file} from {entry.repo} on Hugging Face. Check the connection and the free disk "
            "space, or download the file elsewhere and load it."
        ) from error
    if not _is_damaged(path):
        return path
    if not has_fetched:
        # The cache is shared with other programs, so only what this call wrote may be deleted.
        raise LexcoreError(
            f"The copy of {file} in Hugging Face's cache is damaged. Delete {path.resolve()}, and try again."
        )
    path.resolve().unlink()
    raise LexcoreError(f"The download of {file} was damaged, so it was not kept. Try again.")


def _is_damaged(path: Path) -> bool:
    """The hub's cache links a large file to its SHA-256, but checks only its size.

    Only the first link counts. Under Xet a second follows, to a name that is another kind of hash.
    """
    expected = path.readlink().name if path.is_symlink() else ""
    if not _SHA_256.fullmatch(expected):
        return False
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest() != expected


def _whole_words(weights: Path, vocabulary: Path, options: ReadOptions) -> Vectors:
    """The rows of a transformer's input embeddings whose tokens can stand alone."""
    from safetensors import SafetensorError, safe_open

    tokens = vocabulary.read_text("utf-8", "replace").removesuffix("\n").split("\n")
    whole = [row for row, token in enumerate(tokens) if not NOT_A_WHOLE_WORD.fullmatch(token)]
    # A WordPiece list begins with its alphabet, and only then goes by frequency.
    rows = sorted(whole, key=lambda row: bool(_LONE_SIGN.fullmatch(tokens[row])))[: options.first]
    try:
        with safe_open(weights, framework="numpy") as tensors:
            (key,) = filter(re.compile(r"(.*\.)?word_embeddings\.weight").fullmatch, tensors.keys())
            table = tensors.get_slice(key)
            options.check_matrix(weights.name, len(rows), table.get_shape()[1])
            matrix = table[: max(rows) + 1][rows]
    except (SafetensorError, ValueError, IndexError) as error:
        raise LexcoreError(f"{weights} has no input embeddings that fit its words. Delete it and try again.") from error
    options.progress(1)
    note = f"Kept whole words, and left out {counted(len(tokens) - len(whole), 'word piece')} and special tokens."
    options.note_cut(len(whole))
    return Vectors([tokens[row] for row in rows], frozen(matrix), notes=[note, *options.reading.notes])
