"""A map of the vocabulary, on which words that are neighbours lie close together."""

import json
from collections.abc import Iterator
from dataclasses import astuple, dataclass, field, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from lexcore.arguments import check_count, checked
from lexcore.compute import Floats, Progress, fingerprint_of, frozen, one_blas_thread, silent
from lexcore.data import Records, Tabular, Vectors
from lexcore.errors import LexcoreError
from lexcore.maps.layout import layouts, layouts_from
from lexcore.maps.regions import Region, regions_of

MOST_WORDS = 500_000
_STEPS = 2**13  # across a stored map


@dataclass(frozen=True, eq=False)
class Atlas(Tabular):
    words: tuple[str, ...] = field(repr=False)
    points: Floats = field(repr=False)
    regions: tuple[Region, ...] = field(default=(), repr=False)
    is_finished: bool = True

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint_of(self.points)

    def table(self) -> Records:
        places = self.points.astype(float).round(3).tolist()
        return [{"word": word, "x": x, "y": y} for word, (x, y) in zip(self.words, places, strict=True)]


@checked
def atlas(vectors: Vectors, *, top: int | None = None, like: Atlas | None = None, progress: Progress = silent) -> Atlas:
    """Map the first `top` words, or all. With `like`, map that map's words so that the two can be compared."""
    with one_blas_thread():
        *_, finished = drafts(vectors, top, like, progress)
    return finished


def drafts(vectors: Vectors, top: int | None, like: Atlas | None, progress: Progress = silent) -> Iterator[Atlas]:
    """A rough map at once, then sharper ones, and last the finished map with its regions."""
    if top is not None:
        check_count("The number of words to map", top, 1)
    count = min(top or len(vectors), len(vectors))
    if like is None and count > MOST_WORDS:
        raise LexcoreError(f"A map takes at most {MOST_WORDS:,} words, not {count:,}. Give a smaller `top`.")
    if like and (like.words != vectors.words[: len(like.words)] or (top and count != len(like.words))):
        raise LexcoreError("`like` must be a map of the same words, in the same order.")
    for points in layouts_from(vectors, like.points, progress) if like else layouts(vectors, count, progress):
        draft = Atlas(vectors.words[: len(points)], frozen(points.astype(np.float32)), is_finished=False)
        yield draft
    yield replace(draft, regions=regions_of(vectors, draft.points), is_finished=True)


def store_atlases(path: Path, atlases: dict[str, Atlas]) -> None:
    """Each goes under the stamp of the data that it was made from, and only that stamp brings it back."""
    arrays = {}
    for stamp, one in atlases.items():
        step = np.abs(one.points).max() / _STEPS
        arrays[stamp] = np.round(one.points.T / step).astype(np.int16)
        arrays[f"{stamp}-about"] = np.array(json.dumps([float(step), list(map(astuple, one.regions))]).encode())
    np.savez_compressed(path, allow_pickle=False, **arrays)


def stored_atlas(path: Path, stamp: str, words: tuple[str, ...]) -> Atlas | None:
    with np.load(path) as stored:
        if stamp not in stored:
            return None
        step, regions = json.loads(stored[f"{stamp}-about"].item())
        points = np.ascontiguousarray(stored[stamp].T * np.float32(step))
    return Atlas(words, frozen(points), tuple(Region(*one) for one in regions))
