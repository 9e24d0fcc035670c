"""Public test sets and lexicons: where they are on this machine, and how to fetch them."""

import hashlib
import os
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from platformdirs import user_cache_path

from lexcore.compute import Progress, silent
from lexcore.data import Analogies, Groups, Lexicon, RatedPairs, TestSet
from lexcore.errors import LexcoreError
from lexcore.io.lexicons import load_lexicon
from lexcore.io.sources import atomic_write
from lexcore.io.testsets import load_groups, load_test_set
from lexcore.io.testsets.analogies import read_analogies
from lexcore.resources.data_folder import data_folder
from lexcore.resources.places import gensim_file

TIMEOUT_SECONDS = 15
_CHUNK_BYTES = 1 << 14
_IN_GENSIM = {"SimLex-999": "simlex999.txt", "WS-353": "wordsim353.tsv"}


@dataclass(frozen=True)
class Entry:
    key: str
    name: str
    title: str
    form: Literal["questions", "labelled", "rated", "groups", "lexicon"]
    role: Literal["test", "development"]  # settings may be chosen on development data, which includes the lexicons
    credit: str
    terms: str
    path: str
    bytes: int
    sha256: str
    address: str
    rates: Literal["similarity", "relatedness"] = "similarity"  # for rated pairs


def _entries(file_name: str) -> tuple[Entry, ...]:
    listed = tomllib.loads(Path(__file__).with_name(file_name).read_text("utf-8"))["entry"]
    return tuple(Entry(**fields) for fields in listed)


WORDNETS = _entries("wordnets.toml")
ENTRIES = (*_entries("catalogue.toml"), *WORDNETS)


def cache_folder() -> Path:
    """Where downloads are kept."""
    return Path(os.environ.get("LEXCORE_CACHE") or user_cache_path("lexcore", appauthor=False)).expanduser()


def locate(entry: Entry) -> Path | None:
    """An unaltered copy in the data folder, or else in the cache."""
    folder = data_folder()
    names = (entry.path, Path(entry.path).name, entry.address.rpartition("/")[2])
    places = [folder / name for name in names] if folder else []
    return next((path for path in (*places, cache_folder() / entry.path) if _is_copy(path, entry)), None)


def download(entry: Entry, progress: Progress = silent) -> Path:
    """The entry's file, fetched into the cache unless it is already here. A failure leaves nothing behind."""
    found = locate(entry)
    if found:
        return found
    path = cache_folder() / entry.path
    content = _fetch(entry, progress)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise LexcoreError(
            f"Cannot make {path.parent}: {error.strerror}. Set LEXCORE_CACHE to another folder."
        ) from error
    with atomic_write(path) as stream:
        stream.write(content)
    return path


def load_entry(entry: Entry) -> TestSet | Groups | Lexicon:
    """The content of an entry that is on this machine. It never downloads."""
    path = locate(entry)
    if path is None:
        raise LexcoreError(f"{entry.name} is not on this machine. Download it, or put it in the data folder.")
    if entry.form == "lexicon":
        return load_lexicon(path)
    return load_groups(path, name=entry.name) if entry.form == "groups" else load_test_set(path, name=entry.name)


def _is_copy(path: Path, entry: Entry) -> bool:
    try:
        return path.stat().st_size == entry.bytes and hashlib.sha256(path.read_bytes()).hexdigest() == entry.sha256
    except OSError:
        return False


def _fetch(entry: Entry, progress: Progress) -> bytearray:
    import requests

    content = bytearray()
    progress(0.0)
    try:
        with requests.get(entry.address, stream=True, timeout=TIMEOUT_SECONDS) as response:
            response.raise_for_status()
            for chunk in response.iter_content(_CHUNK_BYTES):
                content += chunk
                if len(content) > entry.bytes:
                    break
                progress(len(content) / entry.bytes)
    except requests.RequestException as error:
        if error.response is not None:
            cause = f"the server answered {error.response.status_code}"
        elif isinstance(error, requests.Timeout):
            cause = "the server did not answer in time"
        else:
            cause = "the connection failed or broke off"
        raise LexcoreError(
            f"Could not download {entry.name}: {cause}. Try again, or put {entry.address} in the data folder."
        ) from error
    if hashlib.sha256(content).hexdigest() != entry.sha256:
        raise LexcoreError(
            f"The download of {entry.name} does not match the catalogue's checksum, so it was not kept. "
            "A proxy or a sign-in page may have altered it; try another network."
        )
    return content


@cache
def bundled_test_sets() -> tuple[RatedPairs, ...]:
    """The two sets that come with gensim."""
    loaded = (load_test_set(gensim_file(file_name), name=name) for name, file_name in _IN_GENSIM.items())
    return tuple(test for test in loaded if isinstance(test, RatedPairs))


@cache
def bundled_analogies() -> Analogies:
    """The questions of Mikolov et al., which come with gensim."""
    path = gensim_file("questions-words.txt")
    return read_analogies("Analogies", map(str.split, path.read_text("utf-8").splitlines()))
