"""Before, after and held-out scores on every test set, with the damage."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from lexcore.arguments import check_count, checked
from lexcore.compute import Floats, Progress, portion, silent, stage
from lexcore.data import Lexicon, Links, Record, Records, Tabular, TestSet, Vectors
from lexcore.data.settings import PRESETS, Settings
from lexcore.evaluation.damage import Damage, Neighbourhoods
from lexcore.evaluation.held_out import lexicon_pairs, lexicon_questions, lexicon_without
from lexcore.evaluation.public_sets import public_test_sets
from lexcore.evaluation.trials import QuestionTrial, Score, Trial, bind
from lexcore.language.matching import link
from lexcore.space.distances import Distance
from lexcore.tuning.tuner import Tuner

OWN_QUESTIONS, OWN_WORDS, OWN_PAIRS = "Lexicon: opposites", "Lexicon: whole words", "Lexicon: pairs"
DAMAGE_WORDS = 500


@dataclass(frozen=True)
class Result:
    """One test set. `nearest` is the paper's rule for untuned vectors, and only questions have it."""

    test: str
    measure: str
    items: int
    coverage: float
    chance: float
    before: Score
    nearest: Score | None
    after: Score
    held_out: Score

    @property
    def scores(self) -> dict[str, Score | None]:
        return {"before": self.before, "nearest": self.nearest, "after": self.after, "held out": self.held_out}


@dataclass(frozen=True)
class Evaluation(Tabular):
    settings: Settings
    results: tuple[Result, ...]
    mistakes: Records
    damage: Damage
    notes: tuple[str, ...]

    def table(self) -> Records:
        return [_record(result) for result in self.results]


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
    links = link(vectors.vocabulary, lexicon)
    trials, notes = _trials(vectors, links, [*test_sets, *(public_test_sets(vectors) if public else ())])
    neighbourhoods = Neighbourhoods(vectors.matrix, links.antonyms, damage_words, portion(progress, 0, 0.1))
    held_out_runs = _held_out_lexicons(lexicon, links, trials)
    runs = len(named_settings) * (2 + len(held_out_runs))
    steps = (stage(portion(progress, 0.1, 1), step, runs) for step in range(runs))

    after: dict[tuple[str, Trial], Floats] = {}
    held_out: dict[tuple[str, Trial], Floats] = {}
    damage, warnings = {}, {}
    tuner = Tuner(vectors, lexicon)
    for name, settings in named_settings.items():
        tuning = tuner.run(settings, next(steps))
        matrix, warnings[name] = tuning.vectors.matrix, tuning.warnings
        after |= {(name, trial): trial.distances(matrix.__getitem__, distance) for trial in trials}
        damage[name] = neighbourhoods.damage(matrix, next(steps))
        del tuning, matrix  # A large table has room for one tuning at a time.
    for reduced, tested in held_out_runs:
        tuner = Tuner(vectors, reduced)
        for name, settings in named_settings.items():
            tuning = tuner.run(settings, next(steps))
            held_out |= {(name, trial): trial.distances(tuning.rows, distance) for trial in tested}

    untuned = {trial: _untuned_scores(trial, vectors, distance) for trial in trials}

    def evaluation(name: str) -> Evaluation:
        results, mistakes = [], []
        for trial in trials:
            facts = trial.name, trial.measure, trial.size, trial.covered / trial.size, trial.chance
            tuned = trial.score(after[name, trial]), trial.score(held_out[name, trial])
            results.append(Result(*facts, *untuned[trial], *tuned))
            if isinstance(trial, QuestionTrial):
                mistakes += trial.mistakes(after[name, trial])
        return Evaluation(named_settings[name], tuple(results), mistakes, damage[name], (*warnings[name], *notes))

    return {name: evaluation(name) for name in named_settings}


@checked
def comparison_table(evaluations: Mapping[str, Evaluation]) -> Records:
    """A record for each test set, with the after and held-out score of each setting, and one for the damage."""
    first = next(iter(evaluations.values()))
    table: Records = [{"test": result.test, "untuned": result.before.value} for result in first.results]
    table.append({"test": "Neighbours kept", "untuned": 1.0})
    for name, evaluation in evaluations.items():
        scores = [(result.after.value, result.held_out.value) for result in evaluation.results]
        for record, (after, held_out) in zip(table, [*scores, (1 - evaluation.damage.lost, None)], strict=True):
            record |= {name: after, f"{name}, held out": held_out}
    return table


def _trials(vectors: Vectors, links: Links, test_sets: Sequence[TestSet]) -> tuple[list[Trial], list[str]]:
    vocabulary = vectors.vocabulary
    trials: list[Trial] = []
    notes = []
    for name, seed in ((OWN_QUESTIONS, 0), (OWN_WORDS, 1)):
        if (questions := lexicon_questions(name, vocabulary, links, 500, seed)).questions:
            trials.append(bind(questions, vocabulary))
    if (pairs := lexicon_pairs(OWN_PAIRS, vocabulary, links, 500)).pairs:
        trials.append(bind(pairs, vocabulary))
    if not len(links.antonyms):
        notes.append("No antonym pair of the lexicon has vectors, so no tests could be made from it.")
    for test_set in test_sets:
        if (trial := bind(test_set, vocabulary)).covered >= trial.fewest_items:
            trials.append(trial)
        else:
            notes.append(f"Skipped {test_set.name}: the vectors cover {trial.covered} of its {trial.size:,} items.")
    return trials, notes


def _held_out_lexicons(lexicon: Lexicon, links: Links, trials: list[Trial]) -> list[tuple[Lexicon, list[Trial]]]:
    """One lexicon without any tested pair, and one without any pair of the words that are tested whole."""
    runs = []
    if by_pair := [trial for trial in trials if trial.name != OWN_WORDS]:
        runs.append((lexicon_without(lexicon, links, pairs=[trial.pairs for trial in by_pair]), by_pair))
    for trial in trials:
        if trial.name == OWN_WORDS:
            runs.append((lexicon_without(lexicon, links, rows=trial.pairs[:, 0].tolist()), [trial]))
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
