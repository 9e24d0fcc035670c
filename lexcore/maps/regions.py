"""Parts of a map, each named by its most typical common words."""

from dataclasses import dataclass

import numpy as np

from lexcore.compute import Floats, Ints, row_lengths, unit_rows
from lexcore.data import Vectors

_MOST_REGIONS = (24, 160)  # as seen from afar, and from nearer
_FEWEST_WORDS = 60  # in a region
_SAMPLE = 8000
_CANDIDATES = 300
_RARITY_COST = 0.06  # in cosine, for each step in the logarithm of a word's row
_NEARNESS_BONUS = 0.3
_STEM = 4  # letters


@dataclass(frozen=True)
class Region:
    name: str
    x: float
    y: float
    level: int  # 0 for the largest


def regions_of(vectors: Vectors, points: Floats) -> tuple[Region, ...]:
    from sklearn.cluster import KMeans

    sample = slice(0, len(points), len(points) // _SAMPLE + 1)
    usual = vectors.unit(sample).mean(axis=0)
    regions = []
    for level, most in enumerate(_MOST_REGIONS):
        count = min(most, len(np.unique(points[sample], axis=0)) // _FEWEST_WORDS)
        if count > most // 4:
            clusters = KMeans(count, n_init=1, max_iter=20, random_state=0).fit(points[sample])
            labels = clusters.predict(points)
            for label in np.unique(labels):
                x, y = clusters.cluster_centers_[label].tolist()
                regions.append(Region(_name(vectors, np.flatnonzero(labels == label), usual), x, y, level))
    return tuple(regions)


def largest_region_of(points: Floats, regions: tuple[Region, ...]) -> Ints:
    """For each point, the number of its region among those seen from afar."""
    centres = np.array([(one.x, one.y) for one in regions if one.level == 0] or [(0, 0)], dtype=np.float32)
    return row_lengths(points[:, None] - centres).argmin(axis=1)


def _name(vectors: Vectors, members: Ints, usual: Floats) -> str:
    theme = unit_rows(vectors.unit(members).mean(axis=0) - usual)
    common = members[:_CANDIDATES]
    rows = unit_rows(vectors.unit(common) - usual)
    fit = rows @ theme - _RARITY_COST * np.log(common + 1000)
    best = fit.argmax()
    first = vectors.words[common[best]]
    # A second word from another corner of a mixed region would make nonsense of the pair.
    fit_beside_first = fit + _NEARNESS_BONUS * rows @ rows[best]
    others = [vectors.words[row] for row in common[np.argsort(-fit_beside_first)]]
    second = next((word for word in others if not _look_alike(word, first)), None)
    return first if second is None else f"{first} · {second}"


def _look_alike(first: str, second: str) -> bool:
    return first.startswith(second[:_STEM]) or second.startswith(first[:_STEM])
