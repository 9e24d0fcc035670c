"""Build assets/starter/lexicon.npz: python -m assets.recipes.lexicon WORDNET_FOLDER

WordNet states few antonyms, so most are inferred. Inference uses only a word's common senses, and keeps a pair only if
the starter vectors agree that its two words have something in common.
"""

import sys
from collections.abc import Iterable, Iterator
from itertools import chain, combinations, product
from pathlib import Path

import numpy as np

from assets.recipes import wordnet as wn
from assets.recipes.glosses import key_words
from assets.recipes.senses import read_common_senses
from lexcore.data import Lexicon, Pair, Vectors
from lexcore.resources.starter import STARTER_FOLDER, starter_vectors

LEAST_COSINE = 0.15
# On nouns and verbs the Latin prefixes often negate nothing: income, display.
NEGATING_PREFIXES = {"un": "nvar", "non": "nar", "non-": "nar", **dict.fromkeys(("dis", "in", "im", "il", "ir"), "ar")}


def stated_synonyms(synset: wn.Synset) -> Iterator[Pair]:
    yield from combinations(synset.words, 2)
    for symbol, target, words in synset.pointers:
        if symbol in wn.SIMILAR + wn.VERB_GROUP + wn.ALSO_SEE:
            yield from [words] if words else product(synset.words, target.words)


def stated_antonyms(synset: wn.Synset) -> Iterator[Pair]:
    """An antonym link joins two words, and holds for the rest of their synsets too."""
    return product(synset.words, words_of(synset.linked(wn.ANTONYM)))


def inferred_antonyms(synset: wn.Synset) -> Iterator[Pair]:
    for opposite in synset.linked(wn.ANTONYM):
        yield from product(words_of(cluster(synset)), words_of(cluster(opposite)))
        yield from product(synset.words, words_of(opposite.linked(wn.DERIVED)))
        if synset.part == "v":
            yield from product(synset.words, words_of(opposite.linked(wn.HYPONYM)))
        # From brave – cowardly to bravery – cowardice.
        derived = [target for member in cluster(opposite) for target in member.linked(wn.DERIVED)]
        for first, second in product(synset.linked(wn.DERIVED), derived):
            if first.part == second.part != "a":
                yield from product(first.words, second.words)


def affixed_antonyms(lemmas: set[tuple[str, str]]) -> Iterator[Pair]:
    for word, part in lemmas:
        for prefix, parts in NEGATING_PREFIXES.items():
            if part in parts and (prefix + word, part) in lemmas:
                yield word, prefix + word
        if word.endswith("less") and part == "a":
            yield word, word.removesuffix("less") + "ful"


def inferred_related(synset: wn.Synset) -> Iterator[Pair]:
    return product(synset.words, words_of(synset.linked(wn.HYPERNYM + wn.DERIVED + wn.PERTAINS)))


def defining_pairs(synsets: list[wn.Synset], lemmas: set[str]) -> tuple[list[Pair], list[Pair]]:
    """Words with what their definitions deny, and with what they affirm."""
    denied: list[Pair] = []
    affirmed: list[Pair] = []
    for synset in synsets:
        for key_word, is_denied in key_words(synset.gloss, lemmas):
            if is_denied:
                denied += product(synset.words, [key_word])
            elif synset.part != "n":  # a noun's definition names its topic, which the vectors know already
                affirmed += product(synset.words, [key_word])
    return denied, affirmed


def cluster(synset: wn.Synset) -> list[wn.Synset]:
    return [synset, *synset.linked(wn.SIMILAR)]


def words_of(synsets: Iterable[wn.Synset]) -> list[str]:
    return [word for synset in synsets for word in synset.words]


def make_lexicon(wordnet: Path, vectors: Vectors) -> Lexicon:
    synsets, common = wn.read_synsets(wordnet).values(), read_common_senses(wordnet)
    lemmas = {(word, synset.part) for synset in synsets for word in synset.words}
    denied, affirmed = defining_pairs(common, {word for word, _ in lemmas})
    rows = dict(zip(vectors.words, vectors.unit(slice(None)).astype(np.float64), strict=True))

    def known(*sources: Iterable[Pair]) -> set[Pair]:
        return {(min(pair), max(pair)) for pair in chain(*sources) if pair[0] in rows and pair[1] in rows}

    def plausible(*sources: Iterable[Pair]) -> set[Pair]:
        return {(first, second) for first, second in known(*sources) if rows[first] @ rows[second] >= LEAST_COSINE}

    synonyms = known(*map(stated_synonyms, synsets))
    inferred = plausible(*map(inferred_antonyms, common), affixed_antonyms(lemmas), denied)
    antonyms = known(*map(stated_antonyms, synsets)) | (inferred - synonyms)
    return Lexicon(synonyms, antonyms, plausible(*map(inferred_related, common), affirmed))


def build(wordnet: Path) -> None:
    lexicon = make_lexicon(wordnet, starter_vectors())
    np.savez_compressed(
        STARTER_FOLDER / "lexicon.npz",
        words=np.frombuffer("\n".join(lexicon.words).encode(), dtype=np.uint8),
        **{relation: np.ascontiguousarray(pairs.ids.T) for relation, pairs in lexicon.relations.items()},
    )


if __name__ == "__main__":
    build(Path(sys.argv[1]))
