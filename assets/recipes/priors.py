"""Build assets/starter/priors.npz: python -m assets.recipes.priors SPACY_MODEL_FOLDER NLTK_CORPORA_FOLDER"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from lexcore.io.priors import save_priors
from lexcore.io.priors.text import tally_paragraphs
from lexcore.resources.starter import STARTER_FOLDER, starter_vectors

# Prose only: the pipeline was not trained on verse or Early Modern English.
BOOKS = ("austen-emma", "bryant-*", "burgess-*", "carroll-*", "chesterton-*", "edgeworth-*", "melville-*")


def paragraphs(corpora: Path) -> Iterator[str]:
    """MASC without its tags, the presidents' addresses, and books from Project Gutenberg."""
    for path in sorted((corpora / "masc_tagged").glob("*/*.txt")):
        for paragraph in re.split(r"\n\s*\n", path.read_text(encoding="utf-8")):
            text = " ".join(token.rpartition("_")[0] for token in paragraph.split())
            yield re.sub(r" (?=[.,;:?!]|n't|'(?:s|m|d|re|ve|ll)\b)", "", text)
    for folder in ("state_union", "inaugural"):
        for path in sorted((corpora / folder).glob("*.txt")):
            yield from path.read_text(encoding="latin-1").splitlines()
    for book in BOOKS:
        for path in sorted((corpora / "gutenberg").glob(f"{book}.txt")):
            yield from re.split(r"\n\s*\n", path.read_text(encoding="latin-1").replace("_", ""))


def build(model: Path, corpora: Path) -> None:
    priors = tally_paragraphs(paragraphs(corpora), model).priors(starter_vectors().words)
    save_priors(priors, STARTER_FOLDER / "priors.npz")


if __name__ == "__main__":
    build(*map(Path, sys.argv[1:]))
