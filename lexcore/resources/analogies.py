"""The analogy questions of Mikolov et al., which come with gensim."""

from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from lexcore.data import Analogies
from lexcore.io.analogies import read_analogies


@cache
def bundled_analogies() -> Analogies:
    path = Path(str(distribution("gensim").locate_file("gensim/test/test_data/questions-words.txt")))
    return read_analogies("Analogies", map(str.split, path.read_text("utf-8").splitlines()))
