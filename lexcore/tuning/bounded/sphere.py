"""The inner loops of the bounded model. Its points are 16-bit integers, since reading them is most of the work."""

import numpy as np
from numpy import float32 as real

from lexcore.compute import Floats, Ints, kernel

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
    aims: Floats,
    agreements: Floats,
) -> None:
    """Write α·hold·original + β·synonyms − γ·antonyms to `aims`, for the words from `first` on.

    `agreements` gets each word's dot product with the sum as it stands after each of the three terms.
    """
    for place in range(len(aims)):
        word = first + place
        own, aim, original = points[word], aims[place], originals[word]
        anchoring = weights[0] * holds[word] / ONE
        for axis in range(len(aim)):
            aim[axis] = anchoring * real(original[axis])
        for term in range(3):
            if term:
                stop, scale = starts[2 * word + term], weights[term] / ONE
                # Four partners at a time, so that their rows arrive from memory together. Spare places weigh nothing.
                for a in range(starts[2 * word + term - 1], stop, 4):
                    b, c, d = min(a + 1, stop - 1), min(a + 2, stop - 1), min(a + 3, stop - 1)
                    pa, pb, pc, pd = points[ends[a]], points[ends[b]], points[ends[c]], points[ends[d]]
                    wa, wb = scale * shares[a], scale * shares[b] * real(b - a)
                    wc, wd = scale * shares[c] * real(c - b), scale * shares[d] * real(d - c)
                    for axis in range(len(aim)):
                        aim[axis] += (
                            wa * real(pa[axis]) + wb * real(pb[axis]) + wc * real(pc[axis]) + wd * real(pd[axis])
                        )
            total = real(0)
            for axis in range(len(aim)):
                total += aim[axis] * real(own[axis])
            agreements[place, term] = total / ONE


@kernel
def drift(aims: Floats, originals: Ints) -> tuple[Floats, Floats]:
    """How each aim differs from its word's original direction at the aim's own length, and those lengths."""
    drifts, lengths = np.empty_like(aims), np.empty(len(aims), dtype=real)
    for word in range(len(aims)):
        aim, original, apart, squared = aims[word], originals[word], drifts[word], real(0)
        for axis in range(len(aim)):
            squared += aim[axis] * aim[axis]
        lengths[word] = np.sqrt(squared)
        scale = lengths[word] / ONE
        for axis in range(len(aim)):
            apart[axis] = aim[axis] - scale * real(original[axis])
    return drifts, lengths


@kernel
def advance(aims: Floats, corrections: Floats, inertias: Floats, points: Ints, moved: Ints) -> None:
    """Turn each word toward its corrected aim. `moved` holds where it was a sweep ago, and gets where it goes."""
    for word in range(len(aims)):
        aim, correction, own, new = aims[word], corrections[word], points[word], moved[word]
        squared = real(0)
        for axis in range(len(aim)):
            aim[axis] -= correction[axis]
            squared += aim[axis] * aim[axis]
        length = np.sqrt(squared) / ONE
        inertia = inertias[word] * length
        momentum = MOMENTUM * length
        squared = real(0)
        for axis in range(len(aim)):
            aim[axis] += inertia * real(own[axis]) + momentum * (real(own[axis]) - real(new[axis]))
            squared += aim[axis] * aim[axis]
        if squared > _TINY:
            scale = ONE / np.sqrt(squared)
            for axis in range(len(aim)):
                new[axis] = np.int32(np.rint(aim[axis] * scale))
        else:  # no force, or forces that cancel
            for axis in range(len(aim)):
                new[axis] = own[axis]


@kernel
def mix_shifts(points: Ints, originals: Ints, places: Ints, weights: Floats, mixed: Floats) -> None:
    """Add to each row of `mixed` the weighted shifts of some words."""
    for word in range(len(mixed)):
        total = mixed[word]
        for at in range(places.shape[1]):
            end, start, weight = points[places[word, at]], originals[places[word, at]], weights[word, at] / ONE
            for axis in range(len(total)):
                total[axis] += weight * (real(end[axis]) - real(start[axis]))
