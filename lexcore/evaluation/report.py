"""Before, after and held-out scores on every test set, with the damage."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from lexcore.arguments import check_count, checked
from lexcore.compute import Progress, portion, silent, stage
from lexcore.data import Lexicon, Links, Record, Records, Tabular, TestSet, Vectors
from lexcore.data.settings import PRESETS, Settings
from lexcore.evaluation.analogies import AnalogyTrial, any_trial
from lexcore.evaluation.damage import Damage, Neighbourhoods
from lexcore.evaluation.held_out import lexicon_pairs, lexicon_questions, lexicon_without
from lexcore.evaluation.public_sets import public_test_sets
from lexcore.evaluation.strangers import Strangers
from lexcore.evaluation.summary import summary
from lexcore.evaluation.trials import QuestionTrial, RatedTrial, Score, Trial, bind
from lexcore.space.distances import Distance
from lexcore.tuning.tuner import Tuner

OWN_QUESTIONS, OWN_WORDS, OWN_PAIRS = "Lexicon: opposites", "Lexicon: whole words", "Lexicon: pairs"
DAMAGE_WORDS = 500
# These rate how related two words are, which a lexicon does not teach. They cover too many words to take them all out.
_RELATEDNESS = ("RG-65", "WS-353", "MEN", "SCWS", "RW", "MTurk-287")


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


@dataclass(frozen=True)
class Evaluation(Tabular):
    settings: Settings
    results: tuple[Result, ...]
    mistakes: Records
    damage: Damage
    strangers: float
    notes: tuple[str, ...]

    def table(self) -> Records:
        return [_record(result) for result in self.results]

    def summary(self) -> list[str]:
        return summary(self)


@checked
def evaluate(
    vectors: Vectors,
    lexicon: Lexicon,
    settings: Settings = PRESETS["balanced"],
    test_sets: Iterable[TestSet] = (),
    *,
    public: bool = True,
    distance: Distance = "cosine",
    damage_words: int = DAMAGE_WORDS,
    progress: Progress = silent,
) -> Evaluation:
    """Score one setting on tests made from the lexicon, on `test_sets`, and on the public sets that are at hand."""
    options: dict[str, Any] = {"public": public, "distance": distance, "damage_words": damage_words}
    return compare(vectors, lexicon, {"": settings}, test_sets, progress=progress, **options)[""]


@checked
def compare(
    vectors: Vectors,
    lexicon: Lexicon,
    named_settings: Mapping[str, Settings],
    test_sets: Iterable[TestSet] = (),
    *,
    public: bool = True,
    distance: Distance = "cosine",
    damage_words: int = DAMAGE_WORDS,
    progress: Progress = silent,
) -> dict[str, Evaluation]:
    """`evaluate` for several settings, sharing the work that does not depend on them."""
    check_count("The number of words checked for damage", damage_words, 1)
    tuner, tests = Tuner(vectors, lexicon), [*test_sets, *(public_test_sets(vectors) if public else ())]
    trials, analogies, notes = _trials(vectors, tuner.links, tests)
    neighbourhoods = Neighbourhoods(vectors.matrix, tuner.links.opposites, damage_words, portion(progress, 0, 0.05))
    strangers = Strangers(vectors.matrix, damage_words, portion(progress, 0.05, 0.1))
    reduced_runs = _reduced_lexicons(lexicon, tuner.links, trials)
    runs = len(named_settings) * (2 + len(reduced_runs))
    steps = (stage(portion(progress, 0.1, 1), step, runs) for step in range(runs))
    untuned = {trial: _untuned_scores(trial, vectors, distance) for trial in trials}
    untuned_analogies = {trial: trial.score(vectors.matrix.__getitem__) for trial in analogies}

    def with_whole_lexicon(settings: Settings) -> Evaluation:
        tuning = tuner.run(settings, next(steps))
        matrix, results, mistakes = tuning.vectors.matrix, [], []
        for trial in trials:
            distances = trial.distances(matrix.__getitem__, distance)
            results.append(Result(*_facts(trial), trial.chance, *untuned[trial], trial.score(distances), None))
            if isinstance(trial, QuestionTrial):
                mistakes += trial.mistakes(distances)
        for asked, before in untuned_analogies.items():
            results.append(Result(*_facts(asked), 0, before, None, asked.score(matrix.__getitem__), None))
        damage = neighbourhoods.damage(matrix, next(steps))
        return Evaluation(
            settings, tuple(results), mistakes, damage, strangers.share(matrix), (*tuning.warnings, *notes)
        )

    # One at a time, since a large table has room for only one tuning.
    evaluations = {name: with_whole_lexicon(settings) for name, settings in named_settings.items()}
    for column, reduced, tested in reduced_runs:
        tuner = Tuner(vectors, reduced)
        for name, evaluation in evaluations.items():
            rows, results = tuner.run(evaluation.settings, next(steps)).rows, list(evaluation.results)
            for trial in tested:
                score: dict[str, Any] = {column: trial.score(trial.distances(rows, distance))}
                results[trials.index(trial)] = replace(results[trials.index(trial)], **score)
            evaluations[name] = replace(evaluation, results=tuple(results))
    return evaluations


@checked
def comparison_table(evaluations: Mapping[str, Evaluation]) -> Records:
    """A record for each test set, with the after and held-out score of each setting, and one for the damage."""
    first = next(iter(evaluations.values()))
    table: Records = [{"test": result.test, "untuned": result.before.value} for result in first.results]
    table.append({"test": "Neighbours kept", "untuned": 1.0})
    for name, evaluation in evaluations.items():
        scores = [(one.after.value, one.held_out.value if one.held_out else None) for one in evaluation.results]
        for record, (after, held_out) in zip(table, [*scores, (1 - evaluation.damage.lost, None)], strict=True):
            record |= {name: after, f"{name}, held out": held_out}
    return table


def _facts(trial: Trial | AnalogyTrial) -> tuple[str, str, int, float]:
    return trial.name, trial.measure, trial.size, trial.covered / trial.size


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
        elif isinstance(trial, AnalogyTrial):
            analogies.append(trial)
        else:
            trials.append(trial)
    return trials, analogies, notes


def _reduced_lexicons(lexicon: Lexicon, links: Links, trials: list[Trial]) -> list[tuple[str, Lexicon, list[Trial]]]:
    """Lexicons without the tested pairs or words, each with the field of `Result` and the tests that it is for."""
    runs = []
    if by_pair := [trial for trial in trials if trial.name != OWN_WORDS]:
        runs.append(("held_out", lexicon_without(lexicon, links, pairs=[trial.pairs for trial in by_pair]), by_pair))
    for trial in trials:
        if trial.name == OWN_WORDS:
            runs.append(("held_out", lexicon_without(lexicon, links, rows=trial.pairs[:, 0].tolist()), [trial]))
    if rated := [trial for trial in trials if isinstance(trial, RatedTrial) and trial.name not in _RELATEDNESS]:
        words = np.concatenate([trial.pairs.ravel() for trial in rated]).tolist()
        runs.append(("unlisted", lexicon_without(lexicon, links, rows=words), list[Trial](rated)))
    return runs


def _untuned_scores(trial: Trial, vectors: Vectors, distance: Distance) -> tuple[Score, Score | None]:
    distances = trial.distances(vectors.matrix.__getitem__, distance)
    return trial.score(distances), trial.score(-distances) if isinstance(trial, QuestionTrial) else None


def _record(result: Result) -> Record:
    record: Record = {name: getattr(result, name) for name in ("test", "measure", "items", "coverage", "chance")}
    for name, score in result.scores.items():
        record[name] = score.value if score else None
        record |= {f"{name} {end}": getattr(score, end, None) for end in ("low", "high")}
    return record
