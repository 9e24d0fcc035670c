"""Score many settings on the same data, for parameter studies."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, replace

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Floats, Ints, Progress, fingerprint_of, map_blocks, silent, stage
from lexcore.data import Lexicon, Questions, Record, Records, ResultList, Tabular, Vectors
from lexcore.data.settings import Settings
from lexcore.errors import LexcoreError
from lexcore.evaluation.damage import Neighbourhoods, sample_rows
from lexcore.evaluation.held_out import lexicon_questions, lexicon_without
from lexcore.evaluation.trials import QuestionTrial
from lexcore.language.matching import link
from lexcore.tuning.model import Selection, held_bytes
from lexcore.tuning.tuner import Tuner, Tuning

DAMAGE_POOL = 8000
_DAMAGE_WORDS = 400
_BLOCK = 256
_MOST_REMEMBERED = 20_000


@dataclass(frozen=True)
class Point(Tabular):
    """What one setting achieves. A run that diverged has no scores."""

    settings: Settings
    development: float | None
    test: float | None
    damage: float | None
    seconds: float

    @property
    def diverged(self) -> bool:
        return self.test is None

    def table(self) -> Records:
        scores = {"development": self.development, "test": self.test, "damage": self.damage, "seconds": self.seconds}
        faults = {"unstable": self.settings.instability is not None, "diverged": self.diverged}
        return [asdict(self.settings) | scores | faults]


class Study:
    """Antonym F-score on held-out questions, and the share of neighbours lost, for any setting.

    The questions are a (development, test) pair, made from the lexicon unless given. Damage is measured within a
    sample of `pool` words, so that no run has to build or search the whole table.
    """

    @checked
    def __init__(
        self,
        vectors: Vectors,
        lexicon: Lexicon,
        questions: tuple[Questions, Questions] | None = None,
        *,
        pool: int = DAMAGE_POOL,
    ) -> None:
        links = link(vectors.vocabulary, lexicon)
        self.fingerprint = fingerprint_of(vectors.fingerprint, links.fingerprint, repr((questions, pool)))
        if questions is None:
            made = lexicon_questions("", vectors.vocabulary, links, most=1600).questions
            if len(made) < 2:
                raise LexcoreError("A study needs a lexicon with a few antonym pairs whose words have vectors.")
            questions = Questions("development", made[::2]), Questions("test", made[1::2])
        self.development, self.test = (QuestionTrial(part, vectors.vocabulary) for part in questions)
        if not (self.development.covered and self.test.covered):
            raise LexcoreError("The vectors have none of the words of these questions.")
        self._tuner = Tuner(vectors, lexicon_without(lexicon, links, [self.development.pairs, self.test.pairs]))
        self.pool = sample_rows(len(vectors), pool)
        antonyms = np.searchsorted(self.pool, links.opposites[np.isin(links.opposites, self.pool).all(axis=1)])
        self._neighbourhoods = Neighbourhoods(vectors.matrix[self.pool], antonyms, _DAMAGE_WORDS)
        self._rows = np.unique(np.r_[self.pool, self.development.pairs.ravel(), self.test.pairs.ravel()])
        self._selections: dict[str, list[Selection]] = {}
        self._known: dict[Settings, Point] = {}

    @property
    def nbytes(self) -> int:
        return self._tuner.nbytes + sum(held_bytes(one) for blocks in list(self._selections.values()) for one in blocks)

    @checked
    def run(self, plan: Iterable[Settings], *, progress: Progress = silent) -> Iterator[Point]:
        """A point for each setting, as it is ready. Neighbours in the plan that differ only in strength share a run."""
        plan = list(plan)
        tuning = None
        seconds = 0.0
        for index, settings in enumerate(plan):
            point = self._known.get(settings)
            if point is None:
                if tuning is None or replace(tuning.settings, strength=settings.strength) != settings:
                    tuning = None
                    started = time.perf_counter()
                    tuning = self._tuner.run(settings, progress=stage(progress, index, len(plan)))
                    seconds = time.perf_counter() - started
                point = self._score(tuning.at_strength(settings.strength), seconds)
                if len(self._known) < _MOST_REMEMBERED:
                    self._known[settings] = point
            progress((index + 1) / len(plan))
            yield point

    def points(self, plan: Iterable[Settings], *, progress: Progress = silent) -> list[Point]:
        return list(self.run(plan, progress=progress))

    def _score(self, tuning: Tuning, seconds: float) -> Point:
        if tuning.diverged:
            return Point(tuning.settings, None, None, None, seconds)
        tuned = self._tuned_rows(tuning)

        def source(rows: Ints) -> Floats:
            return tuned[np.searchsorted(self._rows, rows)]

        development, test = (trial.value(trial.distances(source)) for trial in (self.development, self.test))
        damage = self._neighbourhoods.change(source(self.pool)).lost
        return Point(tuning.settings, development, test, damage, seconds)

    def _tuned_rows(self, tuning: Tuning) -> Floats:
        """The rows that the scores read. What they need besides a run is worked out once for each model."""
        name = tuning.settings.model
        rows = self._rows
        if name not in self._selections:
            select = self._tuner.model(name).select
            self._selections[name] = map_blocks(lambda block: select(rows[block]), len(rows), _BLOCK)
        selections = self._selections[name]
        tuned = np.empty((len(rows), tuning.original.dimensions), np.float32)

        def fill(block: slice) -> None:
            tuned[block] = tuning.state.tuned(selections[block.start // _BLOCK], tuning.settings.strength)

        map_blocks(fill, len(rows), _BLOCK)
        return tuned


@checked
def points_table(points: Iterable[Point]) -> ResultList[Record]:
    return ResultList(record for point in points for record in point.table())
