"""What δ does to irrelevant words, in each model."""

from dataclasses import dataclass, replace

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Floats, Progress, silent, stage
from lexcore.data import Records, Tabular
from lexcore.data.settings import PRESETS
from lexcore.inspection.contrast import irrelevant_pairs
from lexcore.space.distances import pair_distances
from lexcore.tuning.tuner import Tuner

_PAIRS = 300


@dataclass(frozen=True, eq=False)
class Drift(Tabular):
    """Euclidean distances within irrelevant pairs: between unit vectors before, and after each model's tuning."""

    before: Floats
    after: dict[str, Floats]

    def table(self) -> Records:
        return [
            {"model": model, "before": before, "after": after}
            for model, apart in self.after.items()
            for before, after in zip(self.before.tolist(), apart.tolist(), strict=True)
        ]


@checked
def irrelevant_drift(tuner: Tuner, delta: float, *, progress: Progress = silent) -> Drift:
    rows, pairs = np.unique(irrelevant_pairs(len(tuner.vectors), tuner.links, _PAIRS), return_inverse=True)
    after = {}
    for at, preset in enumerate(("paper", "balanced")):
        tuning = tuner.run(replace(PRESETS[preset], delta=delta), progress=stage(progress, at, 2))
        after[tuning.settings.model] = pair_distances(tuning.rows(rows), pairs.reshape(-1, 2), "euclidean")
    return Drift(pair_distances(tuner.vectors.unit(rows), pairs.reshape(-1, 2), "euclidean"), after)
