"""The three measures. Each takes a (draws, items) array of counts, so a bootstrap is one call."""

import numpy as np

from lexcore.compute import Flags, Floats, Ints

# A set of over 25,000 items has a narrow interval, so it gets fewer draws, which keeps its memory in bounds.
_MOST_DRAWS = 400
_FEWEST_DRAWS = 40
_ITEMS_DRAWN = 10_000_000


def bootstrap_counts(labels: Flags) -> Floats:
    """How often each item appears in each resample, drawn within its label. Always the same, so reproducible."""
    random = np.random.default_rng(0)
    draws = min(max(_ITEMS_DRAWN // len(labels), _FEWEST_DRAWS), _MOST_DRAWS)
    strata = (np.flatnonzero(labels), np.flatnonzero(~labels))
    drawn = np.hstack([random.choice(items, (draws, len(items))) for items in strata if len(items)])
    drawn += len(labels) * np.arange(draws)[:, None]
    return np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape).astype(np.float32)


def f_score(right: Flags, answered: Flags, counts: Floats) -> Floats:
    """2·right / (answered + all): the harmonic mean of precision and recall."""
    return 2 * (counts @ right) / (counts @ answered + counts.sum(axis=1))


def split_accuracy(distances: Floats, opposite: Flags, counts: Floats) -> Floats:
    """Call as many of the farthest pairs antonyms as there are antonyms. Pairs tied across the cut share the credit."""
    up_to, tied, ties = _ties(distances, counts)
    synonyms = (counts @ ~opposite)[:, None]
    called_opposite = np.clip((up_to - synonyms) / np.maximum(tied, 1), 0, 1)[:, ties]
    credit = np.where(opposite, called_opposite, 1 - called_opposite)
    return (counts * credit).sum(axis=1) / counts.sum(axis=1)


def split_chance(opposite: Flags) -> float:
    """What `split_accuracy` gives on average for pairs in a random order."""
    share = float(opposite.sum() / max(len(opposite), 1))
    return share**2 + (1 - share) ** 2


def spearman(first: Floats, second: Floats, counts: Floats) -> Floats:
    """Spearman's ρ, and 0 where one side is constant."""
    x, y = _centred_ranks(first, counts), _centred_ranks(second, counts)
    xy, xx, yy = (np.einsum("ij,ij,ij->i", counts, a, b).astype(np.float64) for a, b in ((x, y), (x, x), (y, y)))
    return xy / np.maximum(np.sqrt(xx * yy), 1e-30)


def _centred_ranks(values: Floats, counts: Floats) -> Floats:
    """Each item's rank in each resample, less the mean rank. Ties share the middle of their ranks."""
    up_to, tied, ties = _ties(values, counts)
    return (up_to - (tied + up_to[:, -1:]) / 2)[:, ties]


def _ties(values: Floats, counts: Floats) -> tuple[Floats, Floats, Ints]:
    """For each distinct value, how many items of each resample are at most that and exactly that; each item's value."""
    order = np.argsort(values, kind="stable")
    opens_tie = np.diff(values[order], prepend=-np.inf) != 0
    up_to = np.cumsum(counts[:, order], axis=1)[:, np.roll(opens_tie, -1)]
    return up_to, np.diff(up_to, axis=1, prepend=np.float32(0)), (np.cumsum(opens_tie) - 1)[np.argsort(order)]
