"""The inner loops of the bounded model. Its points are 16-bit integers, since reading them is most of the work."""

import numpy as np
from numpy import float32 as real

from lexcore.compute import Floats, Ints, kernel
from lexcore.compute.sums import add_rows, dot

ONE = real(32767)
MOMENTUM = real(0.3)  # with it, six sweeps get as far as eight without
_TINY = real(1e-20)


def pack(rows: Floats) -> Ints:
    return np.rint(rows * ONE).astype(np.int16)


def unpack(points: Ints) -> Floats:
    return points * (1 / ONE)


@kernel
def gather(
    points: Ints,
    first: int,
    starts: Ints,
    ends: Ints,
    shares: Floats,
    weights: Floats,
    originals: Ints,
    holds: Floats,
    drifts: Floats,
    lengths: Floats,
    agreements: Floats,
) -> None:
    """Find the aim α·hold·original + β·synonyms − γ·antonyms of each word from `first` on.

    `lengths` gets the aim's length, and `drifts` how it differs from the original at that length. `agreements` adds up
    the words' dot products with their aims as they stand after each of the three terms.
    """
    for place in range(len(drifts)):
        word = first + place
        own = points[word]
        original = originals[word]
        aim = drifts[place]
        anchoring = weights[0] * holds[word] / ONE
        for axis in range(len(aim)):
            aim[axis] = anchoring * real(original[axis])
        agreement = dot(aim, own) / ONE
        agreements[0] += agreement
        for term in range(1, 3):
            start = starts[2 * word + term - 1]
            stop = starts[2 * word + term]
            if start < stop:
                add_rows(aim, points, ends, shares, start, stop, weights[term] / ONE)
                agreement = dot(aim, own) / ONE
            agreements[term] += agreement
        lengths[place] = np.sqrt(dot(aim, aim))
        scale = lengths[place] / ONE
        for axis in range(len(aim)):
            aim[axis] -= scale * real(original[axis])


@kernel
def advance(
    drifts: Floats,
    lengths: Floats,
    corrections: Floats,
    inertias: Floats,
    originals: Ints,
    earlier: Ints,
    points: Ints,
    moved: Ints,
) -> None:
    """Turn each word toward its corrected aim, and write it to `moved`. `earlier` has where it was a sweep ago."""
    for word in range(len(drifts)):
        aim = drifts[word]
        correction = corrections[word]
        original = originals[word]
        old = earlier[word]
        own = points[word]
        new = moved[word]
        scale = lengths[word] / ONE
        for axis in range(len(aim)):
            aim[axis] += scale * real(original[axis]) - correction[axis]
        length = np.sqrt(dot(aim, aim)) / ONE
        inertia = inertias[word] * length
        momentum = MOMENTUM * length
        for axis in range(len(aim)):
            aim[axis] += inertia * real(own[axis]) + momentum * (real(own[axis]) - real(old[axis]))
        squared = dot(aim, aim)
        if squared > _TINY:
            scale = ONE / np.sqrt(squared)
            for axis in range(len(aim)):
                new[axis] = np.int32(np.rint(aim[axis] * scale))
        else:  # no force, or forces that cancel
            for axis in range(len(aim)):
                new[axis] = own[axis]
