"""Whether a run has drawn all words together, which spoils it without any number running away."""

import numpy as np

from lexcore.compute import Floats, unit_rows
from lexcore.tuning.tuner import Tuning

_SAMPLE = 40
_FEWEST_WORDS = 10  # Fewer may well all be synonyms.
_LEAST_KEPT = 0.25  # of the usual distance between words. On the starter, the paper's own settings keep 0.4.


def collapse_warnings(tuning: Tuning) -> list[str]:
    """One warning if the space has collapsed, with what to choose instead."""
    count = len(tuning.original)
    if tuning.diverged or count < _FEWEST_WORDS:
        return []
    rows = np.linspace(0, count - 1, min(count, _SAMPLE)).astype(int)
    before = _usual_distance(tuning.original.matrix[rows])
    after = _usual_distance(tuning.rows(rows))
    if after >= _LEAST_KEPT * before:
        return []
    remedy = "Choose the balanced preset"
    if tuning.settings.model == "paper":
        remedy = "Lower δ, or choose the balanced preset"
        if (tuning.settings.distance, tuning.settings.algorithm) == ("plain", "hierarchical"):
            remedy = "Choose the sampling algorithm, or the balanced preset"
    return [
        f"The space has collapsed: the usual distance between any two words fell from {before:.2f} to {after:.2f}, "
        f"so all words look alike. {remedy}."
    ]


def _usual_distance(rows: Floats) -> float:
    unit = unit_rows(rows)
    return float(np.median(1 - (unit @ unit.T)[np.triu_indices(len(unit), 1)]))
