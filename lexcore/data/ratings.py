"""People's ratings of single words, as a workspace keeps them."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Ratings:
    name: str
    by_word: Mapping[str, float]
