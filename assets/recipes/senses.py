"""Which senses of a word are common, and fit for a classroom."""

import re
from collections import Counter
from pathlib import Path

import numpy as np

from assets.recipes.wordnet import PARTS, USAGE, Synset, content_lines, read_synsets
from lexcore.resources.starter import starter_priors

_PART_OF_SENSE_KEY = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
# How far each Penn tag speaks for a lemma in each part of speech. A tag for an inflected form speaks for none.
_TAGS = {
    "n": {"nn": 1, "nnp": 0.5},
    "v": {"vb": 1, "vbp": 1},
    "a": {"jj": 1, "afx": 1},
    "r": {"rb": 1, "rp": 1, "in": 0.5},
}
_TOKENS_WORDNET_IS_WORTH = 2
_LEAST_PART_SHARE = 0.1
_UNFIT_USAGES = {"disparagement", "ethnic_slur", "obscenity", "slang"}
_UNFIT_GLOSS = re.compile(
    r"(offensive|disparaging|obscene|vulgar) (term|name|word|slang)|derogatory|^\((slang|offensive)"
)


def read_senses(folder: Path, least_share: float) -> list[Synset]:
    """Every synset, less the words that seldom mean it or that insult when they do."""
    synsets = read_synsets(folder)
    shares = sense_shares(folder, synsets)
    for synset in synsets.values():
        common = [word for word in synset.words if shares.get((word, synset), 0) >= least_share]
        synset.words = [word for word in common if not _is_unfit(word, synset)]
    return list(synsets.values())


def _is_unfit(word: str, synset: Synset) -> bool:
    for symbol, usage, words in synset.pointers:
        is_about_word = words is None or words[0] == word
        if symbol == USAGE and is_about_word and usage.name in _UNFIT_USAGES:
            return True
    return bool(_UNFIT_GLOSS.search(synset.gloss))


def _uses(folder: Path, synsets: dict[tuple[str, str], Synset]) -> dict[tuple[str, Synset], float]:
    """For a lower-case word and a synset that holds it, how often WordNet's tagged corpus has it in that sense."""
    tagged: Counter[tuple[str, str, int]] = Counter()
    for line in content_lines(folder / "cntlist.rev"):
        key, number, count = line.split()
        word, _, kind = key.partition("%")
        tagged[word, _PART_OF_SENSE_KEY[kind[0]], int(number)] += int(count)

    uses = {}
    for part, name in PARTS.items():
        for line in content_lines(folder / f"index.{name}"):
            word, _, sense_count, *fields = line.split()
            for number, offset in enumerate(fields[-int(sense_count) :], start=1):
                # Most words were never tagged, but their senses are still listed from common to rare.
                uses[word, synsets[part, offset]] = tagged[word, part, number] + 1 / number
    return uses


def sense_shares(folder: Path, synsets: dict[tuple[str, str], Synset]) -> dict[tuple[str, Synset], float]:
    """Each sense's share of its word's uses.

    WordNet does not count `can` the modal or `felt` the past tense, so the starter's priors weigh the parts of speech.
    """
    uses = _uses(folder, synsets)
    by_word = Counter[str]()
    by_part = Counter[tuple[str, str]]()
    for (word, synset), count in uses.items():
        by_word[word] += count
        by_part[word, synset.part] += count

    priors = starter_priors()
    tags = {name: column for column, (label, name) in enumerate(priors.features) if label == "part of speech"}
    probabilities = priors.probabilities(np.arange(len(priors)))
    part_shares = {}
    for (word, part), count in by_part.items():
        row = priors.vocabulary.index.get(word)
        if row is None:
            continue
        tagged = sum(weight * probabilities[row, tags[tag]] for tag, weight in _TAGS[part].items())
        trust = priors.occurrences[row] / (priors.occurrences[row] + _TOKENS_WORDNET_IS_WORTH)
        part_shares[word, part] = trust * tagged + (1 - trust) * count / by_word[word]
    return {
        (word, synset): part_shares[word, synset.part] * count / by_part[word, synset.part]
        for (word, synset), count in uses.items()
        if part_shares.get((word, synset.part), 0) >= _LEAST_PART_SHARE
    }
