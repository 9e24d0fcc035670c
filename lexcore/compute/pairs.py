"""Unordered pairs of small integers, held as one sorted array of keys."""

import numpy as np

from lexcore.compute.arrays import Flags, Ints

_LOPSIDED = 4  # From here on, looking up the fewer keys is quicker than merging.


def pair_keys(pairs: Ints) -> Ints:
    """One number for each of the (m, 2) pairs, the same in either order."""
    first, second = pairs.T
    return (np.minimum(first, second).astype(np.int64) << 32) | np.maximum(first, second)


def key_pairs(keys: Ints) -> Ints:
    return np.stack([keys >> 32, keys & 0xFFFFFFFF], axis=1).astype(np.int32)


def distinct_keys(pairs: Ints) -> Ints:
    """The sorted keys of the pairs, without repeats, self-pairs or pairs that hold a negative number."""
    first, second = pairs.T
    keys = pair_keys(pairs)[(first != second) & (first >= 0) & (second >= 0)]
    keys.sort()
    return keys[np.diff(keys, prepend=-1) != 0]


def among(keys: Ints, sorted_keys: Ints) -> Flags:
    if not len(sorted_keys):
        return np.zeros(len(keys), dtype=bool)
    return sorted_keys.take(np.searchsorted(sorted_keys, keys), mode="clip") == keys


def common(first: Ints, second: Ints) -> Ints:
    """The keys that are in both of two sorted arrays."""
    short, long = sorted((first, second), key=len)
    if _LOPSIDED * len(short) < len(long):
        return short[among(short, long)]
    return np.intersect1d(short, long, assume_unique=True)


def settle(synonyms: Ints, antonyms: Ints, related: Ints, contrasting: Ints) -> tuple[Ints, ...]:
    """From distinct keys, each pair in one relation: antonym wins over synonym, contrasting and related, in turn."""
    contrasting = _without(contrasting, antonyms, synonyms)
    related = _without(related, antonyms, synonyms, contrasting)
    synonyms = _without(synonyms, antonyms)
    return tuple(map(key_pairs, (synonyms, antonyms, related, contrasting)))


def partners_in(pairs: Ints, number: int) -> Ints:
    """The numbers that are paired with this one. They are in order if the pairs are."""
    return np.concatenate([pairs[pairs[:, 1] == number, 0], pairs[pairs[:, 0] == number, 1]])


def _without(keys: Ints, *others: Ints) -> Ints:
    shared = np.concatenate([common(keys, other) for other in others])
    return np.delete(keys, np.searchsorted(keys, shared))
