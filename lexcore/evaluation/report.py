"""Before, after and held-out scores on every test set, with the damage."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from lexcore.arguments import checked
from lexcore.compute import Progress, portion, silent, stage
from lexcore.data import Lexicon, Record, Records, ResultDict, ResultList, Tabular, TestSet, Vectors
from lexcore.data.settings import PRESETS, Settings
from lexcore.evaluation.damage import DAMAGE_WORDS, Damage, measure_damage
from lexcore.evaluation.public_sets import NO_PUBLIC_TESTS, public_tests
from lexcore.evaluation.scorer import Result, Scorer, Scores
from lexcore.evaluation.summary import summary
from lexcore.space.distances import Distance
from lexcore.tuning.tuner import Tuner


@dataclass(frozen=True)
class Evaluation(Tabular):
    settings: Settings
    results: tuple[Result, ...]
    mistakes: Records
    damage: Damage
    notes: tuple[str, ...]
    skipped: tuple[str, ...]  # the names of the tests that could not be scored

    @classmethod
    def of(cls, settings: Settings, scores: Scores, damage: Damage) -> "Evaluation":
        return cls(settings, scores.results, scores.mistakes, damage, scores.notes, scores.skipped)

    @property
    def strangers(self) -> float:
        return self.damage.strangers

    def table(self) -> Records:
        return [result.record() for result in self.results]

    def summary(self) -> list[str]:
        return summary(self.settings, self.results, self.damage, self.skipped)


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
) -> ResultDict[Evaluation]:
    """`evaluate` for several settings, sharing the work that does not depend on them."""
    at_hand = public_tests(vectors) if public else NO_PUBLIC_TESTS
    scorer = Scorer(Tuner(vectors, lexicon), lexicon, list(test_sets), distance, at_hand)
    return ResultDict(evaluations(scorer, named_settings, damage_words, progress), key="settings")


def evaluations(
    scorer: Scorer, named_settings: Mapping[str, Settings], damage_words: int, progress: Progress = silent
) -> dict[str, Evaluation]:
    settings = list(named_settings.values())
    runs = len(scorer.held_out_runs)
    scores = []
    damages = []
    # One at a time, since a large table has room for only one tuning.
    for at, one in enumerate(settings):
        step = stage(portion(progress, 0, 0.5), at, len(settings))
        tuning = scorer.tuner.run(one, progress=portion(step, 0, 0.3))
        damages.append(measure_damage(tuning, damage_words, portion(step, 0.3, 1)))
        analogies = scorer.analogy_results(tuning.rows)
        scores.append(scorer.first_scores(tuning).with_results(analogies))
        del tuning
    for run in range(runs):
        additions = scorer.held_out(run, settings, stage(portion(progress, 0.5, 1), run, runs))
        scores = list(map(Scores.with_held_out, scores, additions))
    return dict(zip(named_settings, map(Evaluation.of, settings, scores, damages), strict=True))


@checked
def comparison_table(evaluations: Mapping[str, Evaluation]) -> ResultList[Record]:
    """A record for each test set, with the after and held-out score of each setting, and one for the damage."""
    first = next(iter(evaluations.values()))
    table: Records = [{"test": result.test, "untuned": result.before.value} for result in first.results]
    kept: Record = {"test": "Neighbours kept", "untuned": 1.0}
    for name, evaluation in evaluations.items():
        for record, result in zip(table, evaluation.results, strict=True):
            record[name] = result.after.value
            record[f"{name}, held out"] = result.held_out.value if result.held_out else None
        kept[name] = 1 - evaluation.damage.lost
        kept[f"{name}, held out"] = None
    return ResultList([*table, kept])
