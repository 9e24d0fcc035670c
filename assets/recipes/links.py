"""Build lexcore/io/lexicons/wordnet_links.npz: python -m assets.recipes.links WORDNET_FOLDER

The links between WordNet 3.0's synsets, without its words. The folder must hold Princeton's own files, as NLTK's copy
does: Debian's build gives some synsets other numbers.
"""

import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import numpy as np

from assets.recipes import wordnet as wn
from lexcore.io.lexicons.synsets import ENGLISH_LINKS, synset_number

Link = tuple[wn.Synset, wn.Synset]


def synonym_links(synset: wn.Synset) -> Iterator[Link]:
    return product([synset], synset.linked(wn.SIMILAR + wn.VERB_GROUP + wn.ALSO_SEE))


def antonym_links(synset: wn.Synset) -> Iterator[Link]:
    """An adjective's opposite is also the opposite of the adjectives that are similar to it."""
    return product([synset, *synset.linked(wn.SIMILAR)], synset.linked(wn.ANTONYM))


def related_links(synset: wn.Synset) -> Iterator[Link]:
    return product([synset], synset.linked(wn.HYPERNYM + wn.DERIVED + wn.PERTAINS))


def build(wordnet: Path) -> None:
    numbers = {synset: synset_number(f"{offset}-{part}") for (part, offset), synset in wn.read_synsets(wordnet).items()}
    position = {synset: at for at, synset in enumerate(sorted(numbers, key=numbers.__getitem__))}
    arrays = {"number_steps": np.diff(sorted(numbers.values()), prepend=0).astype(np.int32)}
    for relation, links_of in {"synonym": synonym_links, "antonym": antonym_links, "related": related_links}.items():
        links = {tuple(sorted(map(position.__getitem__, link))) for synset in numbers for link in links_of(synset)}
        arrays[relation] = np.array(sorted(links), dtype=np.int32).T.copy()
    np.savez_compressed(ENGLISH_LINKS, **arrays)


if __name__ == "__main__":
    build(Path(sys.argv[1]))
