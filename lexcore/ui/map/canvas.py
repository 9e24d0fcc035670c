"""The map that pans and zooms. Plotly cannot choose labels as the view changes, so this draws on a canvas."""

import json
from base64 import b64encode
from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import Any

import numpy as np
import streamlit as st

from lexcore.compute import Floats
from lexcore.data import Vectors
from lexcore.maps.atlas import Atlas
from lexcore.maps.layout import place
from lexcore.plots.colouring import Colouring
from lexcore.plots.style import MARKS
from lexcore.ui.shell.frame import is_phone
from lexcore.ui.shell.internals import web_file

_KEY = "atlas"
_HEIGHT = 540
_PHONE_HEIGHT = 440
_ROOM_FOR_PROGRESS = 60
_STEPS = 2**13  # from the centre to the edge; 16 bits then leave room for outliers
_PARTS: dict[str, Any] = {
    "html": web_file(__package__, "atlas.html"),
    "css": web_file(__package__, "atlas.css"),
    "js": "\n".join(web_file(__package__, f"{name}.js") for name in ("atlas_scene", "atlas_paint", "atlas")),
}


def atlas_canvas(
    name: str,
    vectors: Vectors,
    shown: Atlas,
    colouring: Colouring,
    roles: Mapping[int, str],
    is_chosen: bool,
    on_event: Callable[[dict[str, Any]], None],
) -> bool:
    """`roles` names the rows to point out, the main word first. The map opens on that word if it `is_chosen`.

    An event holds `row` for a click, `lassoed` for the rows in a loop, or `at` for the place in view.
    The result says whether this run came from one.
    """
    low, high = np.quantile(shown.points, [0.001, 0.999], axis=0)

    def fitted(points: Floats) -> Floats:
        """From −1 to 1 on both axes."""
        return (2 * points - low - high) / np.maximum(high - low, 1e-6)

    places = fitted(place(vectors, shown.points, np.array(list(roles)))).tolist()
    marks = [
        {"row": row, "word": vectors.words[row], "point": point, "isLinked": role in ("synonym", "antonym")}
        | MARKS[role]._asdict()
        for (row, role), point in zip(roles.items(), places, strict=True)
    ]
    data = {
        "name": name,  # for a saved picture
        "vocabulary": vectors.vocabulary.fingerprint,
        "words": json.dumps(shown.words, separators=(",", ":")),
        "points": _packed(np.rint(fitted(shown.points).clip(-3, 3) * _STEPS), "<i2"),
        "steps": _STEPS,
        "regions": [
            asdict(one) | dict(zip("xy", fitted(np.array([one.x, one.y])).tolist(), strict=True))
            for one in shown.regions
        ],
        "codes": _packed(colouring.codes, "u1"),
        "palette": colouring.palette,
        "legend": colouring.legend,
        "marks": marks,
        "isChosen": is_chosen,
        "height": (_PHONE_HEIGHT if is_phone() else _HEIGHT) - (0 if shown.is_finished else _ROOM_FOR_PROGRESS),
    }
    component = st.components.v2.component("word_atlas", **_PARTS)
    result = component(key=_KEY, data=data, on_event_change=lambda: on_event(st.session_state[_KEY].get("event") or {}))
    return bool(result.get("event"))


def _packed(numbers: np.ndarray, kind: str) -> str:
    return b64encode(numbers.astype(kind).tobytes()).decode()
