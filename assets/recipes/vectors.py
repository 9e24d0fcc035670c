"""Build assets/starter/vectors.npz: python -m assets.recipes.vectors SPACY_MODEL_FOLDER WORDNET_FOLDER"""

import re
import sys
from itertools import islice
from pathlib import Path

import numpy as np
import wordfreq
from spacy.vocab import Vocab

from assets.recipes.people import word_lines
from assets.recipes.wordnet import read_synsets
from lexcore.resources.starter import STARTER_FOLDER

COMMON_WORDS = 50_000


def left_out() -> re.Pattern[str]:
    entries = [entry for line in word_lines("left_out.txt") for entry in line]
    return re.compile(f"({'|'.join(entries)})(s|(?<=[sho])es)?")


def wordnet_words(folder: Path) -> set[str]:
    """The single lower-case words of WordNet's synsets."""
    words = (word for synset in read_synsets(folder).values() for word in synset.words)
    return {word for word in words if re.fullmatch("[a-z]+(-[a-z]+)*", word)}


def build(model: Path, wordnet: Path) -> None:
    vocab = Vocab().from_disk(model / "vocab")
    table = np.asarray(vocab.vectors.data)
    unwanted = left_out()
    row_of = {vocab.strings[key]: row for key, row in vocab.vectors.key2row.items() if table[row].any()}

    def usable(word: str) -> bool:
        return word in row_of and not unwanted.fullmatch(word)

    by_frequency = (word for word in wordfreq.iter_wordlist("en", "large") if re.fullmatch("[a-z]+", word))
    words = list(islice(filter(usable, by_frequency), COMMON_WORDS))
    rare = filter(usable, wordnet_words(wordnet) - set(words))
    # wordfreq scores a hyphenated word by its parts, which would put these among the commonest.
    words += sorted(rare, key=lambda word: ("-" in word, -wordfreq.word_frequency(word, "en", "large"), word))

    matrix = table[[row_of[word] for word in words]]
    scales = np.abs(matrix).max(axis=1) / 127
    np.savez_compressed(
        STARTER_FOLDER / "vectors.npz",
        words=np.frombuffer("\n".join(words).encode(), dtype=np.uint8),
        steps=np.rint(matrix / scales[:, None]).astype(np.int8),
        scales=scales,
    )


if __name__ == "__main__":
    build(*map(Path, sys.argv[1:]))
