"""Where labels go, in pixels."""

import numpy as np

from lexcore.compute import Floats, kernel

NEAREST = 8  # the gap between a marker and a label that needs no leader
_MARKER = 7.0
_GAPS = np.array([NEAREST, 15, 24, 36, 50, 66, 84, 104, 130, 160, 200])
_ALONG = np.array([0.3, 0.5, 0.7, 0.9])
_ANGLES = np.deg2rad([0, 180, 90, 270, 30, 330, 150, 210, 60, 300, 120, 240, 15, 345, 165, 195])
_DIRECTIONS = np.c_[np.cos(_ANGLES), np.sin(_ANGLES)]
_AWAY = (_GAPS[:, None, None] * _DIRECTIONS).reshape(-1, 2)
_TO_EDGE = np.tile(_DIRECTIONS / np.abs(_DIRECTIONS).max(axis=1, keepdims=True), (len(_GAPS), 1))
# What each fault costs, in pixels of distance from the marker.
_OVERLAP = 1000
_CROSSING = 45
_NEARER_ANOTHER = 30
_BESIDE_ANOTHER = 3


def place_labels(anchors: Floats, halves: Floats, pixels: tuple[int, int], leaders: Floats) -> Floats:
    """The centre of each label: a spot clear of all markers and earlier labels, and then as easy to trace as can be.

    `leaders` are points on lines that labels had better not cover.
    """
    count = len(anchors)
    # A box is its centre and its half sizes. The markers' come first, and each label joins them.
    boxes = np.block([[anchors, np.full((count, 2), _MARKER)], [anchors, halves]]).astype(np.float64)
    lines = np.concatenate([leaders, np.empty((count * len(_ALONG), 2))])
    _place(boxes, lines, *map(float, pixels))
    return boxes[count:, :2]


@kernel
def _place(boxes: Floats, lines: Floats, width: float, height: float) -> None:
    count = len(boxes) // 2
    for label in range(count):
        at_x = boxes[label, 0]
        at_y = boxes[label, 1]
        wide = boxes[count + label, 2]
        tall = boxes[count + label, 3]
        drawn = len(lines) - (count - label) * len(_ALONG)
        least = 1e30
        for spot in range(len(_AWAY)):
            x = min(max(at_x + _AWAY[spot, 0] + wide * _TO_EDGE[spot, 0], wide), width - wide)
            y = min(max(at_y + _AWAY[spot, 1] + tall * _TO_EDGE[spot, 1], tall), height - tall)
            reach_x = min(max(at_x, x - wide), x + wide) - at_x
            reach_y = min(max(at_y, y - tall), y + tall) - at_y
            gap = np.hypot(reach_x, reach_y)
            if gap >= least:
                continue
            overlap = 0.0
            to_another = 1e30
            crosses = False
            covers = False
            for other in range(count + label):
                off_x = abs(x - boxes[other, 0]) - wide
                off_y = abs(y - boxes[other, 1]) - tall
                overlap += max(boxes[other, 2] - off_x, 0.0) * max(boxes[other, 3] - off_y, 0.0)
                if other < count and other != label:
                    to_another = min(to_another, np.sqrt(max(off_x, 0.0) ** 2 + max(off_y, 0.0) ** 2))
                elif other >= count:
                    for share in _ALONG:
                        across = at_x + share * reach_x - boxes[other, 0]
                        up = at_y + share * reach_y - boxes[other, 1]
                        crosses |= abs(across) < boxes[other, 2] and abs(up) < boxes[other, 3]
            for point in range(drawn):
                covers |= abs(lines[point, 0] - x) < wide and abs(lines[point, 1] - y) < tall
            cost = gap + _OVERLAP * overlap + _CROSSING * crosses + _CROSSING * covers
            cost += _NEARER_ANOTHER * (to_another < gap - 1) + _BESIDE_ANOTHER * (to_another < gap + NEAREST)
            if cost < least - 1e-9:
                least = cost
                boxes[count + label, 0] = x
                boxes[count + label, 1] = y
                for step in range(len(_ALONG)):
                    lines[drawn + step, 0] = at_x + _ALONG[step] * reach_x
                    lines[drawn + step, 1] = at_y + _ALONG[step] * reach_y
