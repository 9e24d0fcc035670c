"""What is known of each word besides its vector: how common it is, and how it is spelt."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from lexcore.compute import Flags, Floats, Ints, Progress, once
from lexcore.data import Vectors
from lexcore.language.forms import families_of
from lexcore.language.spelling import is_alphabetical

_STEM_LETTERS = 6
_RANK_OFFSET = 100
_WORDS_FOR_AN_ORDINARY_ONE = 10


@dataclass(frozen=True, eq=False)
class Traits:
    """Each array has an item for each row, and only those of families' heads are used."""

    offered: Flags  # whether the row can be suggested
    rarity: Floats  # the log rank of the family's commonest form
    forms: Floats  # the log of their number
    is_plain: Flags  # of letters only
    stems: Ints  # equal for words with the same first letters
    affixes: list[Ints]

    def ordinary(self, count: int, without: Flags) -> Ints:
        """Words from all over the table, more of them common than rare. Few, or they would include the members."""
        heads = np.flatnonzero(self.offered & ~without)
        places = np.linspace(0, 1, min(count, len(heads) // _WORDS_FOR_AN_ORDINARY_ONE), endpoint=False) ** 2
        return heads[np.unique((places * len(heads)).astype(int))]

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
    ranks = np.arange(len(entries)) * (not is_alphabetical(vectors.words))
    rarity = np.log(ranks + _RANK_OFFSET, dtype=np.float32)
    np.minimum.at(rarity, families.heads, rarity.copy())
    has_letters = np.array([any(map(str.isalpha, entry)) and "*" not in entry for entry in entries])
    return Traits(
        (families.sizes > 0) & has_letters,
        rarity,
        np.log(np.maximum(families.sizes, 1), dtype=np.float32),
        np.array([entry.isalpha() for entry in entries]),
        _numbered(entry[:_STEM_LETTERS] for entry in entries),
        [_numbered(entry[part] for entry in entries) for part in (slice(3), slice(-2, None), slice(-3, None))],
    )


def _numbered(texts: Iterable[str]) -> Ints:
    seen: dict[str, int] = {}
    return np.fromiter((seen.setdefault(text, len(seen)) for text in texts), np.int32)
