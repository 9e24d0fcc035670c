"""How well each method of expansion finds the rest of a group from some of its words."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from typing import NamedTuple

import numpy as np

from lexcore.arguments import checked
from lexcore.compute import Floats, Ints, Progress, portion, silent, stage
from lexcore.data import Groups, Lexicon, Records, ResultList, Tabular, Vectors
from lexcore.data.settings import PRESETS, Settings
from lexcore.errors import LexcoreError
from lexcore.evaluation.held_out import lexicon_without
from lexcore.expansion.profiles import PriorsChoice
from lexcore.expansion.ranker import METHODS, Ranker
from lexcore.expansion.result import Query
from lexcore.language.matching import link
from lexcore.tuning.tuner import tune
from lexcore.wording import counted, quoted

TUNED = "focused + tuned"
MEASURES = {"synonyms": ("hit@5", "hit@10"), "categories": ("MAP@50",)}

SWEPT_GROUPS = 40

_DEPTHS = {"hit@5": 5, "hit@10": 10, "MAP@50": 50}
_DRAWS = 5
_SEEDS_DRAWN = 3
_MOST_LEFT_OUT = 10  # turns for one group, however large
_LARGEST_GROUP = 2000


@dataclass(frozen=True)
class ExpansionScore:
    method: str
    measure: str
    value: float
    ratio_to_cosine: float | None  # None where cosine found nothing
    queries: int
    coverage: float  # the share of the groups' words that have vectors


@dataclass(frozen=True)
class ExpansionPoint(Tabular):
    """One point of a curve. The score is hit@10 for synonym groups and MAP@50 for categories."""

    parameter: str
    value: int
    method: str
    score: float

    def table(self) -> Records:
        return [asdict(self)]


class ExpansionScores(ResultList[ExpansionScore]):
    note: str  # how many of the groups were scored


class SeedTrial(NamedTuple):
    query: Query
    wanted: Ints


@checked
def evaluate_expansion(
    vectors: Vectors,
    groups: Groups,
    *,
    methods: Sequence[str] = METHODS,
    lexicon: Lexicon | None = None,
    settings: Settings = PRESETS["balanced"],
    priors: PriorsChoice = "auto",
    most_groups: int | None = None,
    progress: Progress = silent,
) -> ExpansionScores:
    """Score each method. A lexicon adds "focused + tuned", for which it loses every pair within a group."""
    members, coverage = group_rows(vectors, groups, most_groups)
    trials = make_trials(members, groups.kind)
    measures = MEASURES[groups.kind]
    ranker = Ranker(vectors, priors=priors)
    runs = {method: (ranker, method) for method in ("cosine", *methods)}
    start = 0.0 if lexicon is None else 0.3
    if lexicon is not None:
        tuned = tune_without_groups(vectors, lexicon, members, settings, portion(progress, 0, start))
        runs[TUNED] = replace(ranker, tuned=tuned), "focused"
    values = {}
    for done, (name, (its_ranker, method)) in enumerate(runs.items()):
        share = stage(portion(progress, start, 1), done, len(runs))
        values[name] = score_trials(its_ranker, method, trials, measures, share).mean(axis=0).tolist()

    scores = ExpansionScores()
    for name in dict.fromkeys(methods if lexicon is None else [*methods, TUNED]):
        for measure, value, baseline in zip(measures, values[name], values["cosine"], strict=True):
            ratio = value / baseline if baseline else None
            scores.append(ExpansionScore(name, measure, value, ratio, len(trials), coverage))
    scores.note = f"Scored on {len(members):,} of {counted(len(groups.groups), 'group')}."
    if len(members) == most_groups and len(members) < len(groups.groups):
        scores.note += " They are an even sample of those that have enough words with vectors."
    elif len(members) < len(groups.groups):
        scores.note += " The rest have too few words with vectors."
    return scores


@checked
def sweep_expansion(
    vectors: Vectors,
    groups: Groups,
    parameter: str,
    *,
    values: Sequence[int] | None = None,
    methods: Sequence[str] = ("focused", "paper", "cosine"),
    priors: PriorsChoice = "auto",
    most_groups: int | None = SWEPT_GROUPS,
    progress: Progress = silent,
) -> Iterator[ExpansionPoint]:
    """Score the methods at each value, on the same groups. Only `paper` has dimensions and negative samples."""
    usual = _sweep_values(vectors, groups, parameter)
    values = usual if values is None else values
    if not values or min(values) < 1:
        raise LexcoreError(f"Give at least one number of {parameter}, each 1 or more.")
    seeds = max(values) if parameter == "seeds" else None
    members, _ = group_rows(vectors, groups, most_groups, seeds)
    trials = make_trials(members, groups.kind, seeds)
    ranker = Ranker(vectors, priors=priors)
    scores: dict[str, float] = {}
    for done, value in enumerate(values):
        step = stage(progress, done, len(values))
        varied = ranker if seeds else replace(ranker, **{parameter: value})  # type: ignore[arg-type]
        asked = [SeedTrial(Query(query.seeds[: value if seeds else None]), wanted) for query, wanted in trials]
        for turn, method in enumerate(methods):
            if seeds or method == "paper" or method not in scores:
                share = stage(step, turn, len(methods))
                scores[method] = float(score_trials(varied, method, asked, MEASURES[groups.kind][-1:], share).mean())
            yield ExpansionPoint(parameter, value, method, scores[method])


def group_rows(
    vectors: Vectors, groups: Groups, most_groups: int | None = None, seeds: int | None = None
) -> tuple[list[Ints], float]:
    """The rows of each group that is large enough to test, evenly thinned to `most_groups`, and the coverage."""
    if max(map(len, groups.groups), default=0) > _LARGEST_GROUP:
        raise LexcoreError(f"{quoted(groups.name)} has a group of over {_LARGEST_GROUP:,} words. Split it up.")
    found = [vectors.vocabulary.rows(group) for group in groups.groups]
    fewest = 1 + (seeds or (_SEEDS_DRAWN if groups.kind == "categories" else 1))
    known = [np.unique(rows[rows >= 0]) for rows in found]
    members = [rows for rows in known if len(rows) >= fewest]
    if not members:
        raise LexcoreError(
            f"No group in {quoted(groups.name)} has {fewest} words with vectors. Use groups in the vectors' language."
        )
    if most_groups is not None and most_groups < len(members):
        count = max(most_groups, 1)
        members = [members[turn * len(members) // count] for turn in range(count)]
    return members, float(np.mean(np.concatenate(found) >= 0))


def make_trials(members: list[Ints], kind: str, seeds: int | None = None) -> list[SeedTrial]:
    """Leave each synonym out in turn, or draw seeds from each category several times. Always the same draws."""
    random = np.random.default_rng(0)
    trials = []
    for rows in members:
        if kind == "synonyms":
            shuffled = random.permutation(rows)
            turns = [np.roll(shuffled, turn) for turn in range(min(len(rows), _MOST_LEFT_OUT))]
            trials += [SeedTrial(Query(order[1:]), order[:1]) for order in turns]
        else:
            draws = (np.split(random.permutation(rows), [seeds or _SEEDS_DRAWN]) for _ in range(_DRAWS))
            trials += [SeedTrial(Query(drawn), rest) for drawn, rest in draws]
    return trials


def tune_without_groups(
    vectors: Vectors, lexicon: Lexicon, members: list[Ints], settings: Settings, progress: Progress = silent
) -> Vectors:
    """Tune with no pair that would give an answer away, however the lexicon spells its words."""
    within_groups = (np.column_stack([rows[ends] for ends in np.triu_indices(len(rows), 1)]) for rows in members)
    held_out = lexicon_without(lexicon, link(vectors.vocabulary, lexicon), pairs=within_groups)
    return tune(vectors, held_out, settings, progress=progress).converged().vectors


def score_trials(
    ranker: Ranker, method: str, trials: Sequence[SeedTrial], measures: Sequence[str], progress: Progress = silent
) -> Floats:
    """One row for each trial, one column for each measure."""
    depth = max(_DEPTHS[name] for name in measures)
    rankings = ranker.rank(method, [trial.query for trial in trials], depth, portion(progress, 0, 0))
    scores = np.empty((len(trials), len(measures)))
    for done, (trial, ranking) in enumerate(zip(trials, rankings, strict=True)):
        hits = np.isin(ranking.rows, trial.wanted)
        scores[done] = [_measure(name, hits[: _DEPTHS[name]], len(trial.wanted)) for name in measures]
        progress((done + 1) / len(trials))
    return scores


def _measure(name: str, hits: np.ndarray, wanted: int) -> float:
    if name.startswith("hit"):
        return float(hits.any())
    precisions = np.cumsum(hits)[hits] / (np.flatnonzero(hits) + 1)
    return float(precisions.sum() / min(wanted, _DEPTHS[name]))


def _sweep_values(vectors: Vectors, groups: Groups, parameter: str) -> list[int]:
    if parameter == "dimensions":
        return sorted({max(vectors.dimensions * sixths // 6, 1) for sixths in range(1, 7)})
    if parameter == "negatives":
        return [2, 5, 20, 100, 1000]
    if parameter == "seeds":
        return [1, 2, 3] if groups.kind == "synonyms" else [1, 2, 3, 5, 8]
    raise LexcoreError(f"{quoted(str(parameter))} cannot be swept. Choose dimensions, negatives or seeds.")
