"""Rules that keep tuning from moving words for people toward praise or abuse."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain, pairwise
from pathlib import Path

import numpy as np

from assets.recipes import wordnet as wn
from assets.recipes.senses import sense_shares
from lexcore.data import Pair, Relation, Vectors
from lexcore.language.lemmas import lemmas

FAITHS_AND_ORIGINS = {"religious_person", "religionist", "nonreligious_person", "inhabitant", "national", "citizen"}
FAITHS_AND_ORIGINS |= {"native", "foreigner", "migrant"}
USUAL_SHARE = 0.4  # of a word's uses, from which some senses count as its usual meaning


def word_lines(file_name: str) -> list[list[str]]:
    """The words of each line of a list in this folder."""
    lines = Path(__file__).with_name(file_name).read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if not line.startswith("#")]


COUNTERPARTS = word_lines("people.txt")
GROUP_WORDS = set(chain(*COUNTERPARTS))


def with_people_protected(
    relations: Mapping[Relation, Iterable[Pair]], wordnet: Path, vectors: Vectors
) -> dict[Relation, list[Pair]]:
    lemma_rows = lemmas(vectors, np.arange(len(vectors)))
    lemma_of = {word: vectors.words[row] for word, row in zip(vectors.words, lemma_rows, strict=True)}
    faiths_and_origins = _faiths_and_origins(wordnet)
    listed = set(chain(*word_lines("demeaning.txt")))
    demeaning = {word for word, lemma in lemma_of.items() if word in listed or lemma in listed}
    # A form follows its lemma in tuning, so the pairs of `disable` would move `disabled`.
    group_forms = [(word, lemma_of[word]) for word in GROUP_WORDS if lemma_of.get(word, word) not in GROUP_WORDS]
    group_lemmas = {lemma for _, lemma in group_forms}

    def is_harmless(pair: Pair, relation: Relation) -> bool:
        # Opposites are left out too, since two words that are pushed from the same third end up together.
        if (pair[0] in demeaning) != (pair[1] in demeaning):
            return False
        if relation != "antonym" and group_lemmas.intersection(pair):
            return False
        return relation in ("synonym", "related") or faiths_and_origins.isdisjoint(pair)

    kept = {relation: [pair for pair in pairs if is_harmless(pair, relation)] for relation, pairs in relations.items()}
    kept["related"] += chain(group_forms, *map(pairwise, COUNTERPARTS))
    return kept


def _faiths_and_origins(folder: Path) -> set[str]:
    """The words that usually name people by their faith, or by where they come from."""
    synsets = wn.read_synsets(folder)
    roots = [one for one in synsets.values() if one.topic == wn.PEOPLE_TOPIC and one.name in FAITHS_AND_ORIGINS]
    kinds = {kind for root in roots for kind in root.with_all_kinds()}
    totals = defaultdict[str, float](float)
    for (word, synset), share in sense_shares(folder, synsets).items():
        if synset in kinds:
            totals[word] += share
    return {word for word, total in totals.items() if total > USUAL_SHARE}
