"""The ways to colour a map's dots."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import dist

import numpy as np
from plotly.colors import hex_to_rgb, label_rgb, make_colorscale, sample_colorscale, unlabel_rgb

from lexcore.compute import Floats, Ints
from lexcore.data import Links
from lexcore.maps.atlas import Atlas
from lexcore.maps.regions import largest_region_of
from lexcore.plots.style import BLUE, GREEN, GREY, ORANGE, PURPLE, YELLOW

_DISTINCT = (BLUE, ORANGE, GREEN, PURPLE, YELLOW, "#56b4e9", "#8a6fd6", "#9c7a4f")
_SHADES = 15
_STRONG_SCORE = 1.5


@dataclass(frozen=True, eq=False)
class Colouring:
    codes: Ints  # each word's place in the palette; 0 is drawn behind the rest
    palette: Sequence[str]
    legend: Sequence[tuple[str, str]] = ()


def by_region(shown: Atlas) -> Colouring:
    """Each region takes the colour whose nearest use is farthest away."""
    centres = [(one.x, one.y) for one in shown.regions if one.level == 0] or [(0, 0)]
    codes: list[int] = []
    for centre in centres:
        gaps = np.full(len(_DISTINCT), np.inf)
        np.minimum.at(gaps, codes, [dist(centre, other) for other in centres[: len(codes)]])
        codes.append(int(gaps.argmax()))
    return Colouring(np.array(codes)[largest_region_of(shown.points, shown.regions)], _DISTINCT)


def by_movement(moved: Floats) -> Colouring:
    far = max(float(np.quantile(moved, 0.98)), 0.01)
    palette = _ramp([GREY, YELLOW, ORANGE, "#c2185b"])
    legend = [("did not move", palette[0]), (f"{far / 2:.2f}", palette[_SHADES // 2])]
    return Colouring(_shade(moved / far), palette, [*legend, (f"cosine distance {far:.2f} or more", palette[-1])])


def by_score(scores: Floats, positive: str, negative: str) -> Colouring:
    palette = _ramp([PURPLE, GREY, GREEN])
    return Colouring(
        _shade(0.5 + scores / (2 * _STRONG_SCORE)), palette, [(negative, palette[0]), (positive, palette[-1])]
    )


def by_coverage(links: Links, count: int) -> Colouring:
    others = np.vstack([links.related, links.contrasting])
    kinds = {"only weaker pairs": others, "has synonyms": links.synonyms, "has antonyms": links.antonyms}
    return _by_rows({name: pairs.ravel() for name, pairs in kinds.items()}, count, (YELLOW, BLUE, ORANGE), "unlisted")


def by_category(members: Mapping[str, Ints], count: int) -> Colouring:
    """Categories beyond the palette share its last colour."""
    names = list(members)
    if len(names) > len(_DISTINCT):
        rest = np.concatenate([members[name] for name in names[len(_DISTINCT) - 1 :]])
        members = {name: members[name] for name in names[: len(_DISTINCT) - 1]} | {"other categories": rest}
    return _by_rows(members, count, _DISTINCT, "in none")


def _by_rows(members: Mapping[str, Ints], count: int, colours: Sequence[str], rest: str) -> Colouring:
    codes = np.zeros(count, dtype=np.uint8)
    for code, rows in enumerate(members.values(), start=1):
        codes[rows[rows < count]] = code
    return Colouring(codes, [GREY, *colours], [*zip(members, colours, strict=False), (rest, GREY)])


def _shade(shares: Floats) -> Ints:
    return np.rint(np.clip(shares, 0, 1) * (_SHADES - 1)).astype(np.uint8)


def _ramp(colours: list[str]) -> list[str]:
    shades = sample_colorscale(make_colorscale([label_rgb(hex_to_rgb(one)) for one in colours]), _SHADES)
    return ["#" + bytes(map(round, unlabel_rgb(shade))).hex() for shade in shades]
