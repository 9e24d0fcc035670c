"""What a word that is not in the vocabulary may have meant."""

from collections.abc import Sequence
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from lexcore.data import Vocabulary

_LETTERS_PER_SLIP = 4
_MOST_SLIPS = 3


def suggestions(vocabulary: Vocabulary, word: str, most: int = 5) -> list[str]:
    """The words that are fewest slips of the finger away. On a tie the earlier row wins, which is usually commoner."""
    typed = word.strip()
    slips = min(1 + len(typed) // _LETTERS_PER_SLIP, _MOST_SLIPS, len(typed) - 1)
    if slips < 1:
        return []
    found = []
    for spelling in {typed, typed.lower(), typed.capitalize()}:
        near = process.extract(spelling, vocabulary.plain_words, scorer=OSA.distance, score_cutoff=slips, limit=most)
        found += [(distance, row) for _, distance, row in near]
    return list(dict.fromkeys(vocabulary.words[row] for _, row in sorted(found)))[:most]


def is_alphabetical(words: Sequence[str]) -> bool:
    initials = [word[:1].lower() for word in words[:: len(words) // 50 + 1]]
    return sum(later < earlier for earlier, later in pairwise(initials)) < 3
