"""Points on their principal axes."""

from dataclasses import dataclass

import numpy as np

from lexcore.compute import Floats

# Importing scikit-learn takes 0.9 s, which would hold up the first plot. Up to here NumPy is done long before that.
_FEW_POINTS = _FEW_DIMENSIONS = 1024


@dataclass(frozen=True, eq=False)
class Projection:
    """Sets of points in one PCA basis, and the share of their variance that each axis explains."""

    points: tuple[Floats, ...]
    explained: Floats
    centre: Floats
    basis: Floats

    def place(self, rows: Floats) -> Floats:
        """Further points, in the same basis."""
        return (rows - self.centre) @ self.basis.T


def project(*point_sets: Floats, axes: int = 2) -> Projection:
    """Fit one basis to all of the sets, so that their plots can be compared. Axes that the data lack are zero."""
    stacked = np.concatenate(point_sets)
    centre = stacked.mean(axis=0)
    found, shares = principal_axes(stacked, axes)
    basis = np.pad(found, [(0, axes - len(found)), (0, 0)])
    explained = np.pad(shares, (0, axes - len(found)))
    # The first point of the last set fixes the signs, so that a plot does not flip as a slider moves.
    basis[basis @ (point_sets[-1][0] - centre) > 0] *= -1
    return Projection(tuple((points - centre) @ basis.T for points in point_sets), explained, centre, basis)


def principal_axes(points: Floats, most: int) -> tuple[Floats, Floats]:
    """The leading axes, as rows, and the share of the variance along each."""
    if len(points) > _FEW_POINTS:
        from sklearn.decomposition import PCA

        fitted = PCA(min(most, *points.shape), random_state=0).fit(points)
        return fitted.components_, fitted.explained_variance_ratio_
    _, singular, axes = np.linalg.svd(points - points.mean(axis=0, dtype=np.float64), full_matrices=False)
    return axes[:most], singular[:most] ** 2 / max(np.sum(singular**2), 1e-30)


def moment_axes(rows: Floats, most: int) -> tuple[Floats, Floats]:
    """The largest mean squares of the rows along any axes, in falling order, and those axes as columns."""
    if not (most and len(rows)):
        return np.zeros(0, rows.dtype), np.zeros((rows.shape[1], 0), rows.dtype)
    if rows.shape[1] <= _FEW_DIMENSIONS:
        moments, axes = np.linalg.eigh(rows.T @ rows / len(rows))
        return np.maximum(moments[::-1][:most], 0), np.ascontiguousarray(axes[:, ::-1][:, :most])
    from sklearn.utils.extmath import randomized_svd

    _, singular, axes = randomized_svd(rows, min(most, *rows.shape), n_iter=2, random_state=0)
    return singular**2 / len(rows), axes.T
