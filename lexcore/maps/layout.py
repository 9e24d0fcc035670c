"""t-SNE by openTSNE, made quick: the commonest words first, the rest placed among them, and then all refined."""

from collections.abc import Iterator

import numpy as np

from lexcore.compute import Floats, Ints, Progress, portion, row_lengths, unit_rows
from lexcore.data import Vectors
from lexcore.errors import needing
from lexcore.space.projection import moment_axes
from lexcore.space.search import nearest_rows

LANDMARKS = 2000
_FEWEST_FOR_TSNE = 20
_NEIGHBOURS = 15
_PERPLEXITY = 8
_PLACED_BY = 5
_STEPS_PER_ROUND = 25
_WORDS_PER_STEP = 800  # a large map takes longer to settle
# Each round's exaggeration. Above 1, neighbours pull harder, so that words can cross the map to join them.
_FIRST_ROUNDS = (12, 12, 4, 2, 1, 1)
_ROUNDS = (4, 2, 1.5, 1, 1)
_START_SPREAD = 5.0
_GRID_STEP = 2.0  # twice openTSNE's, for a quarter of the Fourier transforms' work


def layouts(vectors: Vectors, count: int, progress: Progress) -> Iterator[Floats]:
    """Ever better places for the first `count` words. The earliest hold only the landmarks."""
    rows = _centred(vectors, slice(count), count)
    landmarks = rows[:LANDMARKS]
    points: Floats = landmarks @ moment_axes(landmarks, 2)[1]
    points = np.pad(points, [(0, 0), (0, 2 - points.shape[1])])
    yield points
    if count < _FEWEST_FOR_TSNE:
        return
    *_, points = _refined(landmarks, points, _FIRST_ROUNDS, portion(progress, 0, 0.05))
    points = np.vstack([points, _among(rows[LANDMARKS:], landmarks, points)])
    yield points
    yield from _refined(rows, points, _ROUNDS, portion(progress, 0.05, 1))


def layouts_from(vectors: Vectors, start: Floats, progress: Progress) -> Iterator[Floats]:
    """Ever better places for the words of an earlier map, each turned and scaled to lie over that map."""
    count = len(start)
    if count < _FEWEST_FOR_TSNE:
        found = layouts(vectors, count, progress)
    else:
        found = _refined(_centred(vectors, slice(count), count), start, _ROUNDS, progress)
    return (aligned(points, start) for points in found)


def place(vectors: Vectors, points: Floats, rows: Ints) -> Floats:
    """Where these words are on a map of the first words. One that is not on it goes among its neighbours."""
    places = points[np.minimum(rows, len(points) - 1)]
    is_new = rows >= len(points)
    if is_new.any():
        mapped = _centred(vectors, slice(len(points)), len(points))
        places[is_new] = _among(_centred(vectors, rows[is_new], len(points)), mapped, points)
    return places


def aligned(points: Floats, target: Floats) -> Floats:
    """The points turned to fit the target best, with its centre and spread."""
    moving = points - points.mean(axis=0)
    centre = target.mean(axis=0)
    left, _, right = np.linalg.svd(moving.T @ (target - centre))
    return moving @ left @ right * (_spread(target) / _spread(points)) + centre


def _spread(points: Floats) -> float:
    return float(np.sqrt(points.var(axis=0).mean())) or 1.0


def _centred(vectors: Vectors, rows: Ints | slice, count: int) -> Floats:
    """Without what all words share, or a few hubs would be everyone's neighbours."""
    return unit_rows(vectors.unit(rows) - vectors.unit(slice(0, count, count // LANDMARKS + 1)).mean(axis=0))


def _among(rows: Floats, mapped: Floats, points: Floats) -> Floats:
    """Beside the neighbour that is most central among a few. Their mean could fall in the gap between two senses."""
    if not len(rows):
        return points[:0]
    nearest, _ = nearest_rows(rows, mapped, _PLACED_BY)
    around = points[nearest]
    central = row_lengths(around[:, :, None] - around[:, None]).sum(axis=2).argmin(axis=1)
    jitter = np.random.default_rng(0).normal(0, _spread(points) / 200, (len(rows), 2))
    return around[np.arange(len(rows)), central] + jitter


def _refined(rows: Floats, start: Floats, rounds: tuple[float, ...], progress: Progress) -> Iterator[Floats]:
    with needing("openTSNE", "Making a new map"):
        from openTSNE import TSNEEmbedding
        from openTSNE.affinity import PerplexityBasedNN
        from openTSNE.nearest_neighbors import PrecomputedNeighbors

    near, cosines = nearest_rows(rows, rows, _NEIGHBOURS + 1, progress=portion(progress, 0, 0.6))
    index = PrecomputedNeighbors(near[:, 1:], np.sqrt(np.maximum(1 - cosines[:, 1:], 0), dtype=np.float64))
    affinities = PerplexityBasedNN(perplexity=_PERPLEXITY, k_neighbors=_NEIGHBOURS, knn_index=index)
    # openTSNE crashes the process if all points coincide.
    jitter = np.random.default_rng(0).normal(0, _START_SPREAD / 1000, start.shape)
    points = TSNEEmbedding(
        jitter + (start - start.mean(axis=0)) * (_START_SPREAD / _spread(start)),
        affinities,
        negative_gradient_method="fft",
        ints_in_interval=_GRID_STEP,
        min_num_intervals=10,
    )
    steps = max(_STEPS_PER_ROUND, len(rows) // _WORDS_PER_STEP)
    for done, exaggeration in enumerate(rounds, start=1):
        points.optimize(steps, exaggeration=exaggeration, momentum=0.8, inplace=True)
        progress(0.6 + 0.4 * done / len(rounds))
        yield np.array(points, dtype=np.float32)
