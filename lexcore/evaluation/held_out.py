"""Tests made from the user's own lexicon, and lexicons that lack the answers.

Each word and pair has a fixed hash, and the lowest are drawn. So an edit to the lexicon changes only the items that
it touches, and scores from before and after it can be compared.
"""

from collections.abc import Iterable
from zlib import crc32

import numpy as np
from numpy.typing import ArrayLike

from lexcore.compute import Ints
from lexcore.compute.pairs import among, distinct_keys, pair_keys
from lexcore.data import LabelledPairs, Lexicon, Links, Question, Questions, Vocabulary

_HELD_OUT_SHARE = 0.1
_CANDIDATES = 5
_SPARE_DISTRACTORS = 4 * _CANDIDATES  # Some turn out to be listed with the target.


def lexicon_without(lexicon: Lexicon, links: Links, pairs: Iterable[Ints] = (), rows: ArrayLike = ()) -> Lexicon:
    """The lexicon less these pairs of rows and all pairs of these rows, however it spells their words."""
    unwanted = distinct_keys(np.concatenate([np.empty((0, 2), dtype=np.int32), *pairs]))
    hidden = np.isin(links.word_rows, rows)
    return lexicon.where(lambda ids: ~(among(pair_keys(links.word_rows[ids]), unwanted) | hidden[ids].any(axis=1)))


def lexicon_questions(name: str, vocabulary: Vocabulary, links: Links, most: int, seed: int = 0) -> Questions:
    """Closest-to-opposite questions, each on another word: one antonym among a synonym and unrelated words.

    They come in turn from two fixed halves of the words, so every other question is a stable set too.
    """
    antonyms = _testable(links.antonyms, links)
    antonym_of, synonym_of = (_one_partner_each(pairs, seed) for pairs in (antonyms, _testable(links.synonyms, links)))
    targets = _targets(antonym_of, seed)
    targets = targets[: _held_out_count(len(antonym_of), min(most, (len(targets) + 1) // 2))]
    drawn = _distractors(targets, _distractor_pool(vocabulary, antonyms), seed)
    keys = pair_keys(np.c_[np.repeat(targets, drawn.shape[1]), drawn.ravel()]).reshape(drawn.shape)
    unrelated = drawn != targets[:, None]
    for pairs in links.relations.values():
        unrelated &= ~among(keys.ravel(), pair_keys(pairs)).reshape(drawn.shape)
    words = vocabulary.words
    questions = []
    for target, distractors, usable in zip(targets.tolist(), drawn, unrelated, strict=True):
        answer = antonym_of[target]
        synonyms = [synonym_of[target]] if target in synonym_of else []
        rows = np.array([answer, *synonyms, *distractors[usable]][:_CANDIDATES])
        if len(rows) > 1:
            candidates = tuple(words[row] for row in _by_hash(rows, f"order {target}"))
            questions.append(Question(words[target], candidates, words[answer]))
    return Questions(name, tuple(questions))


def lexicon_pairs(name: str, vocabulary: Vocabulary, links: Links, most: int) -> LabelledPairs:
    """Equal numbers of the lexicon's antonym and synonym pairs."""
    kinds = [_testable(pairs, links) for pairs in (links.antonyms, links.synonyms)]
    count = _held_out_count(min(map(len, kinds)), most)
    drawn = [pairs[np.argsort(_hashes(pair_keys(pairs), "pairs"))[:count]] for pairs in kinds]
    words = vocabulary.words
    pairs = tuple((words[first], words[second]) for first, second in np.concatenate(drawn))
    return LabelledPairs(name, pairs, (True,) * count + (False,) * count)


def _testable(pairs: Ints, links: Links) -> Ints:
    """A few firm pairs beside a thesaurus are someone's edits, and take no part in the tests that judge them."""
    is_firm = among(pair_keys(pairs), pair_keys(links.firm))
    return pairs[~is_firm] if 2 * is_firm.sum() < len(pairs) else pairs


def _held_out_count(available: int, most: int) -> int:
    """A tenth, but up to half of a small lexicon, where a tenth would say nothing."""
    return min(most, max(int(available * _HELD_OUT_SHARE), min((available + 1) // 2, 40)))


def _one_partner_each(pairs: Ints, seed: int) -> dict[int, int]:
    """Drawing by word, not by pair, keeps a few large clusters from supplying every question."""
    directed = np.concatenate([pairs, pairs[:, ::-1]]).astype(np.int64)
    directed = directed[np.argsort(_hashes(directed[:, 0] << 32 | directed[:, 1], f"partners {seed}"))]
    rows, firsts = np.unique(directed[:, 0], return_index=True)
    return dict(zip(rows.tolist(), directed[firsts, 1].tolist(), strict=True))


def _targets(antonym_of: dict[int, int], seed: int) -> Ints:
    """The words to ask about, in order. Of two that are each other's answer, only the first is asked."""
    asked: dict[frozenset[int], int] = {}
    for target in _by_hash(np.array(list(antonym_of), dtype=int), f"targets {seed}").tolist():
        asked.setdefault(frozenset((target, antonym_of[target])), target)
    targets = np.array(list(asked.values()), dtype=int)
    half = _hashes(targets, "halves") % 2 == 1
    turns = np.where(half, 2 * np.cumsum(half) + 1, 2 * np.cumsum(~half))
    return targets[np.argsort(turns)]


def _distractor_pool(vocabulary: Vocabulary, antonyms: Ints) -> Ints:
    """Words that have antonyms themselves, so that having one does not give the answer away."""
    opposed = np.flatnonzero(np.bincount(antonyms.ravel()))
    return opposed if len(opposed) >= 2 * _CANDIDATES else np.arange(len(vocabulary))


def _distractors(targets: Ints, pool: Ints, seed: int) -> Ints:
    """For each target, the words of the pool whose hashes follow its own."""
    ring = _by_hash(pool, "distractors")
    starts = np.searchsorted(_hashes(ring, "distractors"), _hashes(targets, f"starts {seed}"))
    return ring.take(starts[:, None] + np.arange(min(len(ring), _SPARE_DISTRACTORS)), mode="wrap")


def _by_hash(numbers: Ints, draw: str) -> Ints:
    return numbers[np.argsort(_hashes(numbers, draw))]


def _hashes(numbers: Ints, draw: str) -> Ints:
    """A random-looking number for each, which depends only on it and the name of the draw (SplitMix64)."""
    mixed = (numbers.astype(np.uint64) + np.uint64(crc32(draw.encode()))) * np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        mixed = (mixed ^ mixed >> np.uint64(shift)) * np.uint64(factor)
    return mixed ^ mixed >> np.uint64(31)
