"""The analogy questions of Mikolov et al., which come with gensim."""

from functools import cache

from lexcore.data import Analogies
from lexcore.io.testsets.analogies import read_analogies
from lexcore.resources.places import gensim_file


@cache
def bundled_analogies() -> Analogies:
    path = gensim_file("questions-words.txt")
    return read_analogies("Analogies", map(str.split, path.read_text("utf-8").splitlines()))
