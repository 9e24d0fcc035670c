"""What is known of each word besides its vector: how common it is, and how it is spelt."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from lexcore.compute import Flags, Floats, Ints, Progress, once
from lexcore.data import Vectors
from lexcore.language.forms import families_of
from lexcore.language.spelling import is_alphabetical

_STEM_LETTERS = 6
_AFFIXES = (slice(3), slice(-2, None), slice(-3, None))  # the first three letters, the last two and the last three
_RANK_OFFSET = 100


@dataclass(frozen=True, eq=False)
class Traits:
    """Each array has an item for each row, and only those of families' heads are used."""

    offered: Flags  # whether the row can be suggested
    rarity: Floats  # the log rank of the family's commonest form
    forms: Floats  # the log of their number
    is_plain: Flags  # of letters only
    stems: Ints  # equal for words with the same first letters
    affixes: list[Ints]

    def likeness(self, first: Ints, second: Ints) -> Floats:
        """A kernel on all but meaning, by which a category can learn to like “-ness” or to dislike rare words."""
        kernel = 2 * np.exp(-np.square(self.rarity[first, None] - self.rarity[second]))
        kernel += np.exp(-2 * np.square(self.forms[first, None] - self.forms[second]))
        for ids in self.affixes:
            kernel += ids[first, None] == ids[second]
        return kernel / 8


@once
def traits_of(vectors: Vectors, progress: Progress) -> Traits:
    families = families_of(vectors)
    entries = families.entries
    # The order of an alphabetical table says nothing about frequency.
    ranks = np.zeros(len(entries), dtype=int) if is_alphabetical(vectors.words) else np.arange(len(entries))
    rarity = np.log(ranks + _RANK_OFFSET, dtype=np.float32)
    np.minimum.at(rarity, families.heads, rarity.copy())
    has_letters = np.array([any(map(str.isalpha, entry)) and "*" not in entry for entry in entries])
    return Traits(
        offered=(families.sizes > 0) & has_letters,
        rarity=rarity,
        forms=np.log(np.maximum(families.sizes, 1), dtype=np.float32),
        is_plain=np.array([entry.isalpha() for entry in entries]),
        stems=_numbered(entry[:_STEM_LETTERS] for entry in entries),
        affixes=[_numbered(entry[affix] for entry in entries) for affix in _AFFIXES],
    )


def _numbered(texts: Iterable[str]) -> Ints:
    seen: dict[str, int] = {}
    return np.fromiter((seen.setdefault(text, len(seen)) for text in texts), np.int32)
