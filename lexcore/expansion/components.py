"""Readable themes that seeds share: independent components of the table, each named by some of its words."""

from dataclasses import dataclass
from itertools import count
from warnings import catch_warnings

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Floats, Ints, Progress, once, silent, unit_rows
from lexcore.data import ResultList, Vectors
from lexcore.language.matching import Seeds, match_words
from lexcore.language.spelling import is_alphabetical
from lexcore.space.search import best_rows

_SAMPLE = 20_000
_MOST_COMPONENTS = 200
_WORDS_FOR_A_COMPONENT = 8
_ROUNDS = 15
_MOST_MEMBERS = 100
_LABEL_WORDS = 5
_MOST_THEMES = 4
_LEAST_STRENGTH = 2


@dataclass(frozen=True)
class Theme:
    words: tuple[str, ...]
    strength: float  # how far the seeds stand out on it, in standard deviations of all words


@dataclass(frozen=True, eq=False)
class _Components:
    centre: Floats
    unmixing: Floats
    members: Ints  # for each component, the rows of its strongest words


@checked
def themes(vectors: Vectors, seeds: Seeds, *, progress: Progress = silent) -> ResultList[Theme]:
    """The few themes on which most of the seeds stand out, the strongest first."""
    known, _ = match_words(vectors, seeds)
    if not known or len(vectors) < _WORDS_FOR_A_COMPONENT:
        return ResultList()
    found = _components(vectors, progress=progress)
    rows = vectors.vocabulary.rows(known)
    centred = vectors.unit(rows) - found.centre
    values = centred @ found.unmixing
    strengths = values.mean(axis=0)
    shared = (strengths > _LEAST_STRENGTH) & (np.quantile(values, 0.25, axis=0) > _LEAST_STRENGTH / 2)
    strongest = [axis for axis in np.argsort(-strengths) if shared[axis]][:_MOST_THEMES]

    def label(members: Ints) -> tuple[str, ...]:
        """The members most like the seeds. The strongest are the most extreme, and can be crude for harmless seeds."""
        others = members if np.isin(members, rows).all() else np.setdiff1d(members, rows)
        likeness = (vectors.unit(others) - found.centre) @ centred.sum(axis=0)
        return tuple(vectors.words[row] for row in others[np.argsort(-likeness)[:_LABEL_WORDS]])

    return ResultList(Theme(label(found.members[axis]), float(strengths[axis])) for axis in strongest)


@once
def _components(vectors: Vectors, progress: Progress) -> _Components:
    from sklearn.decomposition import PCA, fastica

    def skewness(values: Floats) -> tuple[Floats, Floats]:
        """What ICA seeks here, since a theme is one-sided: a few words have much of it, and none has its opposite."""
        progress(next(rounds) / _ROUNDS)
        return values**2, np.zeros(len(values), dtype=np.float32)

    rounds = count()
    rows = _sample(vectors)
    sample = vectors.unit(rows)
    centre = sample.mean(axis=0)
    component_count = min(_MOST_COMPONENTS, len(rows) // _WORDS_FOR_A_COMPONENT, vectors.dimensions)
    with np.errstate(invalid="ignore"):
        principal = PCA(component_count).fit(sample)
    kept = principal.explained_variance_ > 1e-6
    whitening = principal.components_[kept].T / np.sqrt(principal.explained_variance_[kept])
    white = (sample - centre) @ whitening
    rotation = np.eye(white.shape[1])
    if white.shape[1] > 1:
        start = unit_rows(white[np.linspace(0, len(rows) - 1, white.shape[1], dtype=int)])
        with catch_warnings(action="ignore"):  # It would warn that the weakest components have not settled.
            _, found, _ = fastica(white.astype(np.float64), whiten=False, fun=skewness, max_iter=_ROUNDS, w_init=start)
        rotation = found.T.astype(np.float32)
    values = rotation.T @ white.T
    size = min(_MOST_MEMBERS, len(rows) // max(len(values), 2))
    members = np.array([rows[best_rows(own, size)] for own in values])
    return _Components(centre, whitening @ rotation, members)


def _sample(vectors: Vectors) -> Ints:
    """The first rows, which are usually the commonest words, or rows from all over a table in alphabetical order."""
    if is_alphabetical(vectors.words):
        return np.arange(0, len(vectors), len(vectors) // _SAMPLE + 1)
    return np.arange(min(len(vectors), _SAMPLE))
