"""Build assets/starter/lexicon.npz: python -m assets.recipes.lexicon WORDNET_FOLDER

Synonyms and antonyms are shown and exported as such, so they need common senses and the agreement of the vectors.
What is only inferred, or less sure, becomes a related or contrasting pair.
"""

import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, combinations, product
from pathlib import Path

import numpy as np

from assets.recipes import wordnet as wn
from assets.recipes.glosses import key_words
from assets.recipes.judge import Judge
from assets.recipes.people import with_people_protected
from assets.recipes.senses import read_senses
from lexcore.data import Lexicon, Pair, Relation, Vectors
from lexcore.resources.starter import STARTER_FOLDER, starter_vectors

# On nouns and verbs the Latin prefixes often negate nothing: income, display.
NEGATING_PREFIXES = {"un": "nvar", "non": "nar", "non-": "nar", **dict.fromkeys(("dis", "in", "im", "il", "ir"), "ar")}
# Their clusters list every number and colour, and eighty-four is no opposite of fourteenth.
LISTING_HEADS = {"cardinal", "ordinal", "chromatic", "achromatic"}
COUNTERPART = "|"  # a kind of link of our own
SIMILARITY = wn.SIMILAR + wn.VERB_GROUP + wn.ALSO_SEE
# The least share of a word's uses that a sense of each grade has. The rarer the sense, the closer the vectors must be.
SENSE_SHARES = {"any": 0, "known": 0.015, "common": 0.04, "main": 0.15}


def same_synset(synset: wn.Synset) -> Iterator[Pair]:
    return combinations(synset.words, 2)


def linked_words(symbols: str, synset: wn.Synset) -> Iterator[Pair]:
    for symbol, target, words in synset.pointers:
        if symbol in symbols and not (is_listing(synset) or is_listing(target)):
            yield from (pair for pair in product(synset.words, target.words) if words in (None, pair))


def similar_words(synset: wn.Synset) -> Iterator[Pair]:
    return linked_words(SIMILARITY, synset)


def stated_antonyms(synset: wn.Synset) -> Iterator[Pair]:
    return linked_words(wn.ANTONYM, synset)


def opposite_synsets(synset: wn.Synset) -> Iterator[Pair]:
    """An antonym link joins two words, and mostly holds for the rest of their synsets too."""
    return product(synset.words, words_of(synset.linked(wn.ANTONYM)))


def opposite_cluster(synset: wn.Synset) -> Iterator[Pair]:
    return product(synset.words, words_of(chain(*map(cluster, synset.linked(wn.ANTONYM)))))


def opposite_verbs(synset: wn.Synset) -> Iterator[Pair]:
    """From increase – decrease to increase – reduce."""
    if synset.part == "v":
        for opposite in synset.linked(wn.ANTONYM):
            yield from product(synset.words, words_of(opposite.linked(wn.HYPONYM)))


def wider_verbs(synset: wn.Synset) -> Iterable[Pair]:
    return linked_words(wn.HYPERNYM, synset) if synset.part == "v" else ()


def inferred_opposites(synset: wn.Synset) -> Iterator[Pair]:
    for opposite in synset.linked(wn.ANTONYM):
        yield from product(words_of(cluster(synset)), words_of(cluster(opposite)))
        yield from product(synset.words, words_of(opposite.linked(wn.DERIVED)))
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
        opposite = word.removesuffix("less") + "ful"
        if word.endswith("less") and part == "a" and (opposite, "a") in lemmas:
            yield word, opposite


def nearby_words(synset: wn.Synset) -> Iterator[Pair]:
    return chain(same_synset(synset), linked_words(SIMILARITY + wn.HYPERNYM + COUNTERPART, synset))


def derived_words(synset: wn.Synset) -> Iterator[Pair]:
    """A link between two words reaches their synsets, provided that both words often have those senses."""
    for symbol, target, words in synset.pointers:
        if symbol in wn.DERIVED + wn.PERTAINS and words and words[0] in synset.words and words[1] in target.words:
            yield from product(synset.words, target.words)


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
    return [synset] if is_listing(synset) else [synset, *synset.linked(wn.SIMILAR)]


def is_listing(synset: wn.Synset) -> bool:
    return synset.part == "a" and synset.name in LISTING_HEADS


def words_of(synsets: Iterable[wn.Synset]) -> list[str]:
    return [word for synset in synsets for word in synset.words]


def relate_counterparts(synsets: list[wn.Synset], judge: Judge) -> list[wn.Synset]:
    """WordNet calls king and queen antonyms, and all that is inferred from such a link would be wrong."""
    for synset in synsets:
        opposites = [pointer for pointer in synset.pointers if pointer.symbol == wn.ANTONYM]
        counterparts = {pointer.target for pointer in opposites if judge.is_about_people(pointer.words)}
        synset.pointers = [
            pointer._replace(symbol=COUNTERPART) if pointer.target in counterparts else pointer
            for pointer in synset.pointers
        ]
    return synsets


def wordnet_pairs(wordnet: Path, vectors: Vectors) -> dict[Relation, set[Pair]]:
    """Each line takes one kind of pair, from senses of one grade, where the vectors are close enough."""
    judge = Judge(vectors)
    senses = {grade: relate_counterparts(read_senses(wordnet, share), judge) for grade, share in SENSE_SHARES.items()}
    senses["common nouns"] = [synset for synset in senses["common"] if synset.part == "n"]
    senses["known, but for nouns"] = [synset for synset in senses["known"] if synset.part != "n"]
    lemmas = {(word, synset.part) for synset in senses["common"] for word in synset.words}
    denied, affirmed = defining_pairs(senses["common"], {word for word, _ in lemmas})

    def pairs(pairs_of: Callable[[wn.Synset], Iterable[Pair]], grade: str, least_cosine: float) -> set[Pair]:
        return judge.near(chain.from_iterable(map(pairs_of, senses[grade])), least_cosine)

    synonyms = set.union(
        pairs(same_synset, "common", least_cosine=0.35),
        pairs(same_synset, "known", least_cosine=0.65),
        pairs(similar_words, "main", least_cosine=0.5),
        pairs(similar_words, "common", least_cosine=0.55),
        pairs(similar_words, "known", least_cosine=0.65),
        pairs(wider_verbs, "common", least_cosine=0.6),
    )
    stated = set.union(
        pairs(stated_antonyms, "common", least_cosine=0.1),
        pairs(stated_antonyms, "known", least_cosine=0.4),
        pairs(stated_antonyms, "any", least_cosine=0.6),
    )
    inferred = set.union(
        judge.near(affixed_antonyms(lemmas), least_cosine=0.2),
        pairs(opposite_synsets, "main", least_cosine=0.4),
        pairs(opposite_cluster, "main", least_cosine=0.5),
        pairs(opposite_verbs, "main", least_cosine=0.55),
    )
    related = set.union(
        judge.near(affirmed, least_cosine=0.15),
        pairs(nearby_words, "known, but for nouns", least_cosine=0.15),
        judge.familiar(pairs(nearby_words, "known", least_cosine=0.3)),
        judge.familiar(pairs(nearby_words, "common nouns", least_cosine=0.15)),
        judge.familiar(pairs(derived_words, "common", least_cosine=0.15)),
    )
    contrasting = set.union(
        judge.near(denied, least_cosine=0.15),
        pairs(inferred_opposites, "known", least_cosine=0.15),
        pairs(opposite_verbs, "known", least_cosine=0.15),
    )
    antonyms = stated | (inferred - synonyms)
    return {"synonym": synonyms, "antonym": antonyms, "related": related, "contrasting": contrasting}


def make_lexicon(wordnet: Path, vectors: Vectors) -> Lexicon:
    # Settled first, or a pair that a rule takes from one relation could return in a looser one.
    proposed = Lexicon.of(wordnet_pairs(wordnet, vectors))
    return Lexicon.of(with_people_protected(proposed.relations, wordnet, vectors))


def build(wordnet: Path) -> None:
    lexicon = make_lexicon(wordnet, starter_vectors())
    np.savez_compressed(
        STARTER_FOLDER / "lexicon.npz",
        words=np.frombuffer("\n".join(lexicon.words).encode(), dtype=np.uint8),
        **{relation: np.ascontiguousarray(pairs.ids.T) for relation, pairs in lexicon.relations.items()},
    )


if __name__ == "__main__":
    build(Path(sys.argv[1]))
