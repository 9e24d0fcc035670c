"""A category's verdicts as examples to learn from: one for each family of forms, pattern or phrase."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from lexcore.compute import Flags
from lexcore.data import Vectors
from lexcore.data.dictionary import Dictionary
from lexcore.language.forms import Families
from lexcore.language.phrases import Phrase, Terms, composed

_MOST_EXAMPLES = 250  # of each kind
_MATCHES_OF_A_PATTERN = 2


@dataclass(frozen=True, eq=False)
class Verdicts:
    accepted: Terms
    rejected: Terms
    rivals: Terms  # the entries of the other categories
    rival_names: list[str]  # of each rival's category
    barred: Flags  # for each row, whether it is the head of a family that has a verdict


def verdicts_for(vectors: Vectors, families: Families, dictionary: Dictionary, name: str) -> Verdicts:
    barred = np.zeros(len(families.heads), dtype=bool)

    def examples(entries: Iterable[str], most: int) -> Terms:
        """Families that were met before are left out, so a form that was struck does not count against its word."""
        found: list[int | Phrase] = []
        for entry in entries:
            heads = families.heads_of(entry)
            found += [head for head in heads[:_MATCHES_OF_A_PATTERN] if not barred[head]]
            barred[heads] = True
            phrase = None if heads else composed(vectors.vocabulary, entry.replace("*", ""))
            if phrase and phrase.rows.max() < len(barred):
                found.append(phrase)
        return Terms.of(found[:: len(found) // most + 1])

    category, others = dictionary.category(name), dictionary.without(name).categories
    accepted, rejected = examples(category.entries, _MOST_EXAMPLES), examples(category.rejected, _MOST_EXAMPLES)
    rivals, names = Terms.of([]), list[str]()
    for other, entries in others.items():
        own = examples(entries, _MOST_EXAMPLES // len(others) + 1)
        rivals, names = rivals + own, names + [other] * len(own)
    # A composed phrase is nearest to its own words, which says nothing for them.
    for phrase in accepted.phrases.values():
        barred[families.heads[phrase.rows]] = True
    return Verdicts(accepted, rejected, rivals, names, barred)
