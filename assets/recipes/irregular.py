"""Build lexcore/language/irregular.txt: python -m assets.recipes.irregular WORDNET_FOLDER"""

import sys
from collections import defaultdict
from pathlib import Path

from assets.recipes.wordnet import PARTS, content_lines
from lexcore.language import inflections
from lexcore.resources.starter import starter_vectors

CREDIT = "# From the exception lists of WordNet 3.0, Princeton University: see assets/starter/LICENSE-wordnet.txt.\n"
# WordNet's own rules find these, so its lists leave them out.
BY_RULE = ["men man", "women woman", "does do", "doing do", "goes go", "going go", "being be"]


def build(folder: Path) -> None:
    words = starter_vectors().vocabulary.index
    lemmas = defaultdict[str, set[str]](set)
    listed = [line for name in PARTS.values() for line in content_lines(folder / f"{name}.exc")]
    for form, *own in map(str.split, listed + BY_RULE):
        lemmas[form] |= {lemma for lemma in own if lemma in words and lemma != form}
    regular = {form: {lemma for lemma in inflections.regular_lemmas(form, words) if lemma in words} for form in lemmas}
    lines = [
        " ".join([form, *sorted(own | regular[form])]) + "\n"
        for form, own in sorted(lemmas.items())
        if form.isalpha() and own - regular[form]
    ]
    Path(inflections.__file__).with_name("irregular.txt").write_bytes("".join([CREDIT, *lines]).encode())


if __name__ == "__main__":
    build(Path(sys.argv[1]))
