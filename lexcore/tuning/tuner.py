"""The one way in to every method of tuning."""

from collections.abc import Iterator

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Cache, Floats, Ints, Progress, fingerprint_of, one_blas_thread, portion, silent
from lexcore.data import RELATIONS, Lexicon, Relation, Vectors
from lexcore.data.settings import FIELDS_USED, PRESETS, Settings
from lexcore.language.matching import Words, link, rows_of
from lexcore.resources.english import english_share, share_in_starter
from lexcore.tuning.bounded.model import Bounded
from lexcore.tuning.counter_fitting import CounterFitting
from lexcore.tuning.model import Diverged, Model, held_bytes
from lexcore.tuning.paper.model import Paper
from lexcore.tuning.result import Tuning
from lexcore.tuning.retrofitting import Retrofitting

_MODELS: dict[str, type[Model]] = {
    "bounded": Bounded,
    "paper": Paper,
    "retrofitting": Retrofitting,
    "counter-fitting": CounterFitting,
}
FOREIGN = (
    "The lexicon is English and these vectors are not, so it was not applied: a shared spelling would get the English "
    "word's meaning. Load a lexicon in their language."
)
_LEAST_ENGLISH_TABLE, _LEAST_ENGLISH_LEXICON = 0.5, 0.8
_PREPARING = 0.2  # the share of a progress bar that goes to preparing a model


@checked
def tune(
    vectors: Vectors, lexicon: Lexicon, settings: Settings = PRESETS["balanced"], progress: Progress = silent
) -> Tuning:
    """Move synonyms together and antonyms apart. The tuned table is the result's `vectors`."""
    return Tuner(vectors, lexicon).run(settings, progress)


class Tuner:
    """One table and one lexicon, with the work that runs on them share. Many threads may use it at once."""

    @checked
    def __init__(self, vectors: Vectors, lexicon: Lexicon) -> None:
        self.vectors = vectors
        self.is_foreign = _is_foreign(vectors, lexicon)
        self.links = link(vectors.vocabulary, lexicon)
        if self.is_foreign:
            self.links = self.links.firm_only()
        self._models = Cache({})

    @property
    def fingerprint(self) -> str:
        return fingerprint_of(self.vectors.fingerprint, self.links.fingerprint)

    @property
    def nbytes(self) -> int:
        """The memory held beside the table. It grows with the first run of each model."""
        return sum(map(held_bytes, [self.links, *self._models.results.values()]))

    @checked
    @one_blas_thread()
    def run(self, settings: Settings = PRESETS["balanced"], progress: Progress = silent, watch: Words = ()) -> Tuning:
        """Tune, and record the path of the words in `watch`."""
        model = self.model(settings.model, portion(progress, 0, _PREPARING))
        watched = model.select(rows_of(self.vectors, watch))
        warnings, diverged = list(self._warnings(settings, model)), False
        costs, trail = [], []
        try:
            for state, cost in model.sweeps(settings, portion(progress, _PREPARING, 1)):
                costs.append(cost)
                trail.append(state.shifts(watched))
        except Diverged as reason:
            warnings.append(str(reason))
            diverged = True
        progress(1)
        return Tuning(settings, self, tuple(costs), tuple(warnings), diverged, state, watched, np.array(trail))

    def forces(self, tuning: Tuning, row: int) -> Floats:
        """The α, β, γ and δ forces on a word where the run ended, before strength blends it: (4, dimensions)."""
        return self.model(tuning.settings.model).forces(tuning.state, tuning.settings, row)

    def pair_weights(self, settings: Settings, row: int) -> dict[Relation, tuple[Ints, Floats]]:
        """A word's partners in each relation, and the share of β or γ that each gets, the heaviest first."""
        model, weighted = self.model(settings.model), {}
        for relation in RELATIONS:
            partners = self.links.partners(row, relation)
            weights = model.pair_weights(self.links, row, relation)
            order = np.argsort(-weights, kind="stable")
            weighted[relation] = partners[order], weights[order]
        return weighted

    def model(self, name: str, progress: Progress = silent) -> Model:
        return self._models.call(_MODELS[name], self.vectors, self.links, progress=progress)

    def _warnings(self, settings: Settings, model: Model) -> Iterator[str]:
        if self.is_foreign:
            yield FOREIGN
        elif not any(len(self.links.relations[relation]) for relation in model.relations):
            kinds = " or ".join(model.relations[:2])
            yield f"No {kinds} pair has both of its words in the vectors, so the lexicon has no effect."
        elif "gamma" in FIELDS_USED[settings.model] and not len(self.links.opposites):
            yield "No antonym pair has both of its words in the vectors, so γ has no effect."
        if settings.instability:
            yield settings.instability


def _is_foreign(vectors: Vectors, lexicon: Lexicon) -> bool:
    """A short list is applied whatever its language."""
    if len(lexicon.firm) == len(lexicon) or english_share(vectors.vocabulary) >= _LEAST_ENGLISH_TABLE:
        return False
    return share_in_starter(lexicon.words[:: len(lexicon.words) // 1000 + 1]) >= _LEAST_ENGLISH_LEXICON
