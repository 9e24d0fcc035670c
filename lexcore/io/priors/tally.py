"""Counting tagged tokens, whichever reader or tagger they come from."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from lexcore.data import LABELS, Feature, Label, Priors
from lexcore.errors import LexcoreError

MOST_FEATURES = 1000
NO_ENTITY = "none"
_ENTITY_NAMES = {"per": "person", "loc": "location", "gpe": "location", "org": "organization"}


class Token(NamedTuple):
    """A word in a sentence. What the corpus does not say is empty."""

    word: str
    part_of_speech: str
    entity: str
    relation: str
    head: str


class Tally:
    def __init__(self) -> None:
        self._counts: Counter[tuple[str, Label, str]] = Counter()

    def add(self, tokens: Iterable[Token]) -> None:
        """Count the words. Punctuation and numbers say nothing that a seed could share."""
        counts = self._counts
        for token in tokens:
            word, part_of_speech, entity, relation, head = map(str.lower, token)
            if not _is_word(word):
                continue
            if part_of_speech:
                counts[word, "part of speech", part_of_speech] += 1
            if entity:
                counts[word, "entity", _ENTITY_NAMES.get(entity, entity)] += 1
            if relation:
                counts[word, "dependency", relation + "_post"] += 1
                if _is_word(head):
                    counts[head, "dependency", relation + "_pre"] += 1

    def priors(self, words: Sequence[str] | None = None, notes: Iterable[str] = ()) -> Priors:
        """The counts of all words by falling frequency, or of just `words`, in their order."""
        if not self._counts:
            raise LexcoreError("No word has a part of speech, an entity type or a dependency role. Use a tagged text.")
        if words is None:
            totals: Counter[str] = Counter()
            for (word, label, _), count in self._counts.items():
                totals[word] += count * (label == "part of speech")
            words = sorted(totals, key=lambda word: (-totals[word], word))
        positions = {word: position for position, word in enumerate(words)}
        kept = {key: count for key, count in self._counts.items() if key[0] in positions}
        features: list[Feature] = sorted({key[1:] for key in kept}, key=lambda pair: (LABELS.index(pair[0]), pair[1]))
        if len(features) > MOST_FEATURES:
            raise LexcoreError(
                f"The text has {len(features):,} different tags, over the limit of {MOST_FEATURES:,}. Use coarser tags."
            )
        columns = {feature: column for column, feature in enumerate(features)}
        entries = sorted((positions[key[0]], columns[key[1:]], count) for key, count in kept.items())
        return Priors(words, features, np.array(entries), notes=notes)


def _is_word(text: str) -> bool:
    return text.isalpha() or any(map(str.isalpha, text))
