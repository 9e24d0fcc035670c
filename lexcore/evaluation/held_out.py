"""Tests made from the user's own lexicon, and lexicons that lack the answers."""

from collections.abc import Iterable, Sequence

import numpy as np

from lexcore.compute import Ints
from lexcore.compute.pairs import among, distinct_keys, pair_keys
from lexcore.data import LabelledPairs, Lexicon, Links, Question, Questions, Vocabulary

_HELD_OUT_SHARE = 0.1
_CANDIDATES = 5


def lexicon_without(lexicon: Lexicon, links: Links, pairs: Iterable[Ints] = (), rows: Sequence[int] = ()) -> Lexicon:
    """The lexicon less these pairs of rows and all pairs of these rows, however it spells their words."""
    unwanted = distinct_keys(np.concatenate([np.empty((0, 2), dtype=np.int32), *pairs]))
    hidden = np.isin(links.word_rows, rows)
    return lexicon.where(lambda ids: ~(among(pair_keys(links.word_rows[ids]), unwanted) | hidden[ids].any(axis=1)))


def lexicon_questions(name: str, vocabulary: Vocabulary, links: Links, most: int, seed: int = 0) -> Questions:
    """Closest-to-opposite questions, each on another word: one antonym among a synonym and unrelated words."""
    random = np.random.default_rng(seed)
    antonym_of, synonym_of = _one_partner_each(links.antonyms, random), _one_partner_each(links.synonyms, random)
    targets = random.permutation(list(antonym_of))[: _held_out_count(len(antonym_of), most)].tolist()
    listed = distinct_keys(np.concatenate(list(links.relations.values())))
    pool = _distractor_pool(vocabulary, links)
    asked: set[frozenset[int]] = set()
    questions = []
    for target in targets:
        drawn = random.choice(pool, min(len(pool), 4 * _CANDIDATES), replace=False)
        unrelated = drawn[(drawn != target) & ~among(pair_keys(np.c_[drawn, np.full_like(drawn, target)]), listed)]
        answer, synonyms = antonym_of[target], [synonym_of[target]] if target in synonym_of else []
        rows = [answer, *synonyms, *unrelated.tolist()][:_CANDIDATES]
        if len(rows) > 1 and frozenset((target, answer)) not in asked:
            asked.add(frozenset((target, answer)))
            candidates = tuple(vocabulary.words[row] for row in random.permutation(rows))
            questions.append(Question(vocabulary.words[target], candidates, vocabulary.words[answer]))
    return Questions(name, tuple(questions))


def lexicon_pairs(name: str, vocabulary: Vocabulary, links: Links, most: int) -> LabelledPairs:
    """Equal numbers of the lexicon's antonym and synonym pairs."""
    random = np.random.default_rng(0)
    count = _held_out_count(min(len(links.antonyms), len(links.synonyms)), most)
    drawn = [pairs[random.choice(len(pairs), count, replace=False)] for pairs in (links.antonyms, links.synonyms)]
    words = vocabulary.words
    pairs = tuple((words[first], words[second]) for first, second in np.concatenate(drawn))
    return LabelledPairs(name, pairs, (True,) * count + (False,) * count)


def _held_out_count(available: int, most: int) -> int:
    """A tenth, but up to half of a small lexicon, where a tenth would say nothing."""
    return min(most, max(int(available * _HELD_OUT_SHARE), min((available + 1) // 2, 40)))


def _one_partner_each(pairs: Ints, random: np.random.Generator) -> dict[int, int]:
    """Drawing by word, not by pair, keeps a few large clusters from supplying every question."""
    directed = np.concatenate([pairs, pairs[:, ::-1]])[random.permutation(2 * len(pairs))]
    partner = np.full(pairs.max(initial=0) + 1, -1)
    partner[directed[:, 0]] = directed[:, 1]
    rows = np.flatnonzero(partner >= 0)
    return dict(zip(rows.tolist(), partner[rows].tolist(), strict=True))


def _distractor_pool(vocabulary: Vocabulary, links: Links) -> Ints:
    """Words that have antonyms themselves, so that having one does not give the answer away."""
    opposed = np.flatnonzero(np.bincount(links.antonyms.ravel()))
    return opposed if len(opposed) >= 2 * _CANDIDATES else np.arange(len(vocabulary))
