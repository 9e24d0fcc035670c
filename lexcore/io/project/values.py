"""Checks on JSON that came from a file."""

import zipfile
import zlib
from typing import Any

from lexcore.data import Pair

# What reading raises when a file is not what it should be.
MALFORMED = (
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    OverflowError,
    RecursionError,
    EOFError,
    NotImplementedError,
    zlib.error,
    zipfile.BadZipFile,
)
# Parsed JSON takes many times its own size.
JSON_GROWTH = 8


def strings(stored: list[Any]) -> tuple[str, ...]:
    if not all(isinstance(item, str) for item in stored):
        raise TypeError("Words must be strings.")
    return tuple(stored)


def pairs(stored: list[Any]) -> tuple[Pair, ...]:
    return tuple((first, second) for first, second in map(strings, stored))
