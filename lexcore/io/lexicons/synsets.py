"""From synsets, and the links between them, to pairs of words."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import count
from pathlib import Path

import numpy as np

from lexcore.compute import Ints
from lexcore.compute.pairs import distinct_keys, key_pairs
from lexcore.data import Relation
from lexcore.io.lexicons.markup import Spelling
from lexcore.io.lexicons.pair_reader import PairReader
from lexcore.io.tables import limits
from lexcore.io.tables.grid import ranges

ENGLISH_LINKS = Path(__file__).with_name("wordnet_links.npz")
LINKED: tuple[Relation, ...] = ("synonym", "antonym", "related")
_NUMBERED = re.compile(r"(?:^|-)(\d{8})-([nvars])$")
_PARTS = {"n": 1, "v": 2, "a": 3, "s": 3, "r": 4}


def synset_number(name: str) -> int:
    """The number that Prolog gives a synset such as `00001740-a`, or -1 for a name of another kind."""
    found = _NUMBERED.search(name)
    return _PARTS[found[2]] * 10**8 + int(found[1]) if found else -1


class Synsets:
    """The words of each synset, from (synset, word) senses."""

    def __init__(self, senses: Iterable[tuple[str, str]], language: str = "") -> None:
        names: dict[str, int] = defaultdict(count().__next__)
        words: dict[str, int] = defaultdict(count().__next__)
        self._spelling = Spelling(language)
        written = ((name, self._spelling[word]) for name, word in senses)
        ids = [(names[name], words[word]) for name, word in written if word]
        synsets, self._members = np.unique(np.array(ids, dtype=np.int32).reshape(-1, 2), axis=0).T
        self._positions = dict(names)
        self._words = list(words)
        self._sizes = np.bincount(synsets, minlength=len(names))
        self._starts = np.cumsum(self._sizes) - self._sizes

    def add_synonyms(self, reader: PairReader) -> None:
        limits.GROUP_WORDS.check(self._sizes.max(initial=0), reader.place)
        self._spelling.report(reader)
        own = np.arange(len(self._sizes))
        self._add(np.c_[own, own], "synonym", reader)

    def add_links(self, links: Iterable[tuple[str, str]], relation: Relation, reader: PairReader) -> None:
        """Pair every word of one synset with every word of another."""
        positions = [self._positions.get(name, -1) for link in links for name in link]
        self._add(np.array(positions, dtype=np.intp).reshape(-1, 2), relation, reader)

    def add_english_links(self, reader: PairReader) -> None:
        """The links of English WordNet 3.0, if the synsets have its numbers."""
        numbers = np.fromiter(map(synset_number, self._positions), np.int64)
        with np.load(ENGLISH_LINKS) as stored:
            english = np.cumsum(stored["number_steps"])
            shared, here, there = np.intersect1d(numbers, english, return_indices=True)
            if 2 * len(shared) <= len(numbers):
                reader.note("the synsets do not have WordNet 3.0's numbers, so no English links were carried over")
                return
            positions = np.full(len(english), -1)
            positions[there] = here
            for relation in LINKED:
                self._add(positions[stored[relation].T], relation, reader)
        reader.note("antonyms, similar words and broader words follow English WordNet 3.0's links between the synsets")

    def _add(self, links: Ints, relation: Relation, reader: PairReader) -> None:
        first, second = links[links.min(axis=1, initial=0) >= 0].T
        products = self._sizes[first] * self._sizes[second]
        limits.PAIRS.check(products.sum(), reader.place)
        one, other = np.divmod(ranges(0, products), np.repeat(self._sizes[second], products))
        one += np.repeat(self._starts[first], products)
        other += np.repeat(self._starts[second], products)
        keys = distinct_keys(np.c_[self._members[one], self._members[other]])
        reader.add_pairs(self._words, key_pairs(keys), relation)
