"""Scores on every test set, in steps, so that the quick ones need not wait for the slow."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from lexcore.compute import Progress, fingerprint_of, silent, stage
from lexcore.data import Lexicon, Links, Record, Records, TestSet, Vocabulary
from lexcore.data.settings import Settings
from lexcore.evaluation.held_out import lexicon_pairs, lexicon_questions, lexicon_without
from lexcore.evaluation.public_sets import NO_PUBLIC_TESTS, PublicTests, Skipped, rates_relatedness
from lexcore.evaluation.trials import (
    AnalogyTrial,
    LabelledTrial,
    QuestionTrial,
    RatedTrial,
    RowSource,
    Score,
    Trial,
    any_trial,
)
from lexcore.space.distances import Distance
from lexcore.tuning.collapse import collapse_warnings
from lexcore.tuning.tuner import Tuner, Tuning

OWN_QUESTIONS = "Lexicon: opposites"
OWN_WORDS = "Lexicon: whole words"
OWN_PAIRS = "Lexicon: pairs"
_MOST_OWN_ITEMS = 500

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
        return {
            "before": self.before,
            "nearest": self.nearest,
            "after": self.after,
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
    skipped: tuple[str, ...]  # the names of the tests that could not be scored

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

    def __init__(
        self,
        tuner: Tuner,
        lexicon: Lexicon,
        test_sets: Sequence[TestSet],
        distance: Distance,
        public: PublicTests = NO_PUBLIC_TESTS,
    ) -> None:
        self.tuner = tuner
        self._lexicon = lexicon
        self._given = (test_sets, public)
        self._distance = distance
        self._trials: list[Trial] = []
        self._analogies: list[AnalogyTrial] = []
        self._of_similarity: list[Trial] = []
        self.skipped = list(public.skipped)
        for test_set in [*_lexicon_tests(tuner.vectors.vocabulary, tuner.links), *test_sets]:
            self._add(test_set)
        for test_set in public.usable:
            self._add(test_set, is_of_similarity=not rates_relatedness(test_set))
        self._untuned = [self._untuned_scores(trial) for trial in self._trials]
        self.held_out_runs = _held_out_runs(self._trials, self._of_similarity)

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint_of(self.tuner.fingerprint, self._lexicon.fingerprint, repr(self._given), self._distance)

    @property
    def notes(self) -> list[str]:
        notes = [test.note for test in self.skipped]
        if not len(self.tuner.links.antonyms):
            notes.insert(0, "No antonym pair of the lexicon has vectors, so no tests could be made from it.")
        return notes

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
        source = tuning.converged().rows
        results = []
        mistakes = []
        for trial, untuned in zip(self._trials, self._untuned, strict=True):
            distances = trial.distances(source, self._distance)
            results.append(Result(*_facts(trial), *untuned, trial.score(distances), None))
            if isinstance(trial, QuestionTrial):
                mistakes += trial.mistakes(distances)
        notes = (*tuning.warnings, *collapse_warnings(tuning), *self.notes)
        return Scores(tuple(results), mistakes, notes, tuple(test.test for test in self.skipped))

    def held_out(self, run: int, settings: Sequence[Settings], progress: Progress = silent) -> list[Additions]:
        """One of `held_out_runs`, for each of the settings."""
        column, trials, hidden = self.held_out_runs[run]
        tuner = Tuner(self.tuner.vectors, lexicon_without(self._lexicon, self.tuner.links, **hidden))

        def scored(one: Settings, share: Progress) -> Additions:
            source = tuner.run(one, progress=share).converged().rows
            return {
                self._trials.index(trial): {column: trial.score(trial.distances(source, self._distance))}
                for trial in trials
            }

        return [scored(one, stage(progress, at, len(settings))) for at, one in enumerate(settings)]

    def analogy_results(self, source: RowSource) -> list[Result]:
        return [
            Result(*_facts(trial), before, None, trial.score(source), None)
            for trial, before in zip(self._analogies, self._untuned_analogies, strict=True)
        ]

    def _add(self, test_set: TestSet, is_of_similarity: bool = True) -> None:
        trial = any_trial(test_set, self.tuner.vectors.vocabulary)
        if trial.covered < trial.fewest_items:
            self.skipped.append(Skipped.uncovered(trial.name, trial.covered, trial.size))
        elif isinstance(trial, LabelledTrial) and trial.chance == 1:
            self.skipped.append(
                Skipped(trial.name, "it needs both antonym and synonym pairs whose words have vectors.")
            )
        elif isinstance(trial, AnalogyTrial):
            self._analogies.append(trial)
        else:
            self._trials.append(trial)
            if isinstance(trial, RatedTrial) and is_of_similarity:
                self._of_similarity.append(trial)

    @cached_property
    def _untuned_analogies(self) -> list[Score]:
        return [trial.score(self.tuner.vectors.matrix.__getitem__) for trial in self._analogies]

    def _untuned_scores(self, trial: Trial) -> tuple[Score, Score | None]:
        distances = trial.distances(self.tuner.vectors.matrix.__getitem__, self._distance)
        return trial.score(distances), trial.score(-distances) if isinstance(trial, QuestionTrial) else None


def _facts(trial: Trial | AnalogyTrial) -> tuple[str, str, int, float, float]:
    return trial.name, trial.measure, trial.size, trial.covered / trial.size, trial.chance


def _lexicon_tests(vocabulary: Vocabulary, links: Links) -> list[TestSet]:
    by_pair = lexicon_questions(OWN_QUESTIONS, vocabulary, links, _MOST_OWN_ITEMS, seed=0)
    by_word = lexicon_questions(OWN_WORDS, vocabulary, links, _MOST_OWN_ITEMS, seed=1)
    labelled = lexicon_pairs(OWN_PAIRS, vocabulary, links, _MOST_OWN_ITEMS)
    tests: list[TestSet] = [test for test in (by_pair, by_word) if test.questions]
    return [*tests, labelled] if labelled.pairs else tests


def _held_out_runs(trials: list[Trial], of_similarity: list[Trial]) -> list[HeldOutRun]:
    runs = []
    by_pair = [trial for trial in trials if trial.name != OWN_WORDS]
    if by_pair:
        runs.append(HeldOutRun("held_out", by_pair, {"pairs": [trial.pairs for trial in by_pair]}))
    for trial in trials:
        if trial.name == OWN_WORDS:
            runs.append(HeldOutRun("held_out", [trial], {"rows": trial.pairs[:, 0]}))
    # A lexicon does not teach relatedness, and tests of it cover too many words to take them all out.
    if of_similarity:
        words = np.concatenate([trial.pairs.ravel() for trial in of_similarity])
        runs.append(HeldOutRun("unlisted", of_similarity, {"rows": words}))
    return runs
