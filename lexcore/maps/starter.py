"""The starter's two maps, which ship ready-made."""

from functools import cache, lru_cache

import numpy as np

from lexcore.compute import fingerprint_of
from lexcore.data import Lexicon, Vectors
from lexcore.data.settings import Settings
from lexcore.maps.atlas import Atlas, stored_atlas
from lexcore.resources.starter import STARTER_FOLDER, starter_vectors

ATLAS_FILE = STARTER_FOLDER / "atlas.npz"
_VECTOR_FILES = ("vectors.npz", "adult_direction.npy")


def starter_atlas(vectors: Vectors, tuned_by: tuple[Lexicon, Settings] | None = None) -> Atlas | None:
    """The stored map of these vectors, before or after that tuning, if it was made from just these data."""
    if vectors.fingerprint != starter_vectors().fingerprint:
        return None
    return _stored(stamp(tuned_by))


def stamp(tuned_by: tuple[Lexicon, Settings] | None = None) -> str:
    tuning = (tuned_by[0].fingerprint, repr(tuned_by[1])) if tuned_by else ()
    return fingerprint_of(_files_stamp(), *tuning)


@cache
def _files_stamp() -> str:
    """The vectors' own fingerprint would not do, since their last bits differ from one processor to another."""
    return fingerprint_of(*(np.fromfile(STARTER_FOLDER / name, np.uint8) for name in _VECTOR_FILES))


@lru_cache(maxsize=8)
def _stored(wanted: str) -> Atlas | None:
    return stored_atlas(ATLAS_FILE, wanted, starter_vectors().words)
