"""Scores on every test set, in steps, so that the quick ones need not wait for the slow."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from lexcore.compute import Progress, fingerprint_of, silent, stage
from lexcore.data import Lexicon, Links, Record, Records, TestSet, Vectors
from lexcore.data.settings import Settings
from lexcore.evaluation.analogies import AnalogyTrial, any_trial
from lexcore.evaluation.held_out import lexicon_pairs, lexicon_questions, lexicon_without
from lexcore.evaluation.trials import LabelledTrial, QuestionTrial, RatedTrial, RowSource, Score, Trial, bind
from lexcore.space.distances import Distance
from lexcore.tuning.result import Tuning
from lexcore.tuning.tuner import Tuner

OWN_QUESTIONS, OWN_WORDS, OWN_PAIRS = "Lexicon: opposites", "Lexicon: whole words", "Lexicon: pairs"
# These rate how related two words are, which a lexicon does not teach. They cover too many words to take them all out.
_RELATEDNESS = ("RG-65", "WS-353", "MEN", "SCWS", "RW", "MTurk-287")

Additions = Mapping[int, Mapping[str, Any]]  # for the result at each position, the scores that it gains


@dataclass(frozen=True)
class Result:
    """One test set. `nearest` is the paper's rule for untuned vectors, and only questions have it.

    `unlisted` comes from a run whose lexicon had none of the test's words, and only tests of similarity have it.
    """

    test: str
    measure: str
    items: int
    coverage: float
    chance: float
    before: Score
    nearest: Score | None
    after: Score
    held_out: Score | None
    unlisted: Score | None = None

    @property
    def scores(self) -> dict[str, Score | None]:
        return {"before": self.before, "nearest": self.nearest, "after": self.after} | {
            "held out": self.held_out,
            "unlisted": self.unlisted,
        }

    def record(self) -> Record:
        record: Record = {name: getattr(self, name) for name in ("test", "measure", "items", "coverage", "chance")}
        for name, score in self.scores.items():
            record[name] = score.value if score else None
            record |= {f"{name} {end}": getattr(score, end, None) for end in ("low", "high")}
        return record


@dataclass(frozen=True)
class Scores:
    """What is known so far of one setting."""

    results: tuple[Result, ...]
    mistakes: Records
    notes: tuple[str, ...]

    def with_held_out(self, additions: Additions) -> "Scores":
        results = (replace(result, **additions.get(at, {})) for at, result in enumerate(self.results))
        return replace(self, results=tuple(results))

    def with_results(self, more: Sequence[Result]) -> "Scores":
        return replace(self, results=(*self.results, *more))


class HeldOutRun(NamedTuple):
    column: str  # the field of `Result` that it fills
    trials: list[Trial]
    hidden: dict[str, Any]  # the pairs or rows that its lexicon lacks


class Scorer:
    """The tests for one table and lexicon, with the work that all settings share."""

    def __init__(self, tuner: Tuner, lexicon: Lexicon, test_sets: Sequence[TestSet], distance: Distance) -> None:
        self.tuner, self._lexicon, self._test_sets, self._distance = tuner, lexicon, test_sets, distance
        self._trials, self._analogies, self.notes = _trials(tuner.vectors, tuner.links, test_sets)
        self._untuned = [self._untuned_scores(trial) for trial in self._trials]
        self.held_out_runs = _held_out_runs(self._trials)

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint_of(self.tuner.fingerprint, self._lexicon.fingerprint, repr(self._test_sets), self._distance)

    @property
    def nbytes(self) -> int:
        return sum(trial.nbytes for trial in self._trials)

    @property
    def questions(self) -> int:
        """How many of the questions about opposites can be answered."""
        return sum(trial.covered for trial in self._trials if isinstance(trial, QuestionTrial))

    @property
    def tests(self) -> int:
        return len(self._trials) + len(self._analogies)

    def first_scores(self, tuning: Tuning) -> Scores:
        """Before and after, on the tests that read only their own words' rows."""
        results, mistakes = [], []
        for trial, untuned in zip(self._trials, self._untuned, strict=True):
            distances = trial.distances(tuning.rows, self._distance)
            results.append(Result(*_facts(trial), *untuned, trial.score(distances), None))
            if isinstance(trial, QuestionTrial):
                mistakes += trial.mistakes(distances)
        return Scores(tuple(results), mistakes, (*tuning.warnings, *self.notes))

    def held_out(self, run: int, settings: Sequence[Settings], progress: Progress = silent) -> list[Additions]:
        """One of `held_out_runs`, for each of the settings."""
        column, trials, hidden = self.held_out_runs[run]
        tuner = Tuner(self.tuner.vectors, lexicon_without(self._lexicon, self.tuner.links, **hidden))

        def scored(source: RowSource) -> Additions:
            return {
                self._trials.index(trial): {column: trial.score(trial.distances(source, self._distance))}
                for trial in trials
            }

        return [scored(tuner.run(one, stage(progress, at, len(settings))).rows) for at, one in enumerate(settings)]

    def analogy_results(self, source: RowSource) -> list[Result]:
        return [
            Result(*_facts(trial), before, None, trial.score(source), None)
            for trial, before in zip(self._analogies, self._untuned_analogies, strict=True)
        ]

    @cached_property
    def _untuned_analogies(self) -> list[Score]:
        return [trial.score(self.tuner.vectors.matrix.__getitem__) for trial in self._analogies]

    def _untuned_scores(self, trial: Trial) -> tuple[Score, Score | None]:
        distances = trial.distances(self.tuner.vectors.matrix.__getitem__, self._distance)
        return trial.score(distances), trial.score(-distances) if isinstance(trial, QuestionTrial) else None


def _facts(trial: Trial | AnalogyTrial) -> tuple[str, str, int, float, float]:
    return trial.name, trial.measure, trial.size, trial.covered / trial.size, trial.chance


def _trials(
    vectors: Vectors, links: Links, test_sets: Sequence[TestSet]
) -> tuple[list[Trial], list[AnalogyTrial], list[str]]:
    vocabulary = vectors.vocabulary
    trials: list[Trial] = []
    analogies, notes = [], []
    for name, seed in ((OWN_QUESTIONS, 0), (OWN_WORDS, 1)):
        if (questions := lexicon_questions(name, vocabulary, links, 500, seed)).questions:
            trials.append(bind(questions, vocabulary))
    if (pairs := lexicon_pairs(OWN_PAIRS, vocabulary, links, 500)).pairs:
        trials.append(bind(pairs, vocabulary))
    if not len(links.antonyms):
        notes.append("No antonym pair of the lexicon has vectors, so no tests could be made from it.")
    for test_set in test_sets:
        if (trial := any_trial(test_set, vocabulary)).covered < trial.fewest_items:
            notes.append(f"Skipped {test_set.name}: the vectors cover {trial.covered} of its {trial.size:,} items.")
        elif isinstance(trial, LabelledTrial) and trial.chance == 1:
            notes.append(f"Skipped {test_set.name}: it needs both antonym and synonym pairs whose words have vectors.")
        elif isinstance(trial, AnalogyTrial):
            analogies.append(trial)
        else:
            trials.append(trial)
    return trials, analogies, notes


def _held_out_runs(trials: list[Trial]) -> list[HeldOutRun]:
    runs = []
    if by_pair := [trial for trial in trials if trial.name != OWN_WORDS]:
        runs.append(HeldOutRun("held_out", by_pair, {"pairs": [trial.pairs for trial in by_pair]}))
    for trial in trials:
        if trial.name == OWN_WORDS:
            runs.append(HeldOutRun("held_out", [trial], {"rows": trial.pairs[:, 0]}))
    if rated := [trial for trial in trials if isinstance(trial, RatedTrial) and trial.name not in _RELATEDNESS]:
        words = np.concatenate([trial.pairs.ravel() for trial in rated])
        runs.append(HeldOutRun("unlisted", list[Trial](rated), {"rows": words}))
    return runs
