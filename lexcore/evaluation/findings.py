"""What the points of a parameter study add up to."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import mean, median

from lexcore.arguments import checked
from lexcore.data import Record, Records, ResultList
from lexcore.data.settings import WEIGHTS, Settings
from lexcore.evaluation.study import Point


def along(points: Iterable[Point], base: Settings, parameter: str) -> list[Point]:
    """The points that differ from `base` in this parameter at most, in its order."""
    fixed = {parameter: getattr(base, parameter)}
    on_line = (point for point in points if replace(point.settings, **fixed) == base)
    return sorted(on_line, key=lambda point: getattr(point.settings, parameter))


@checked
def influence(points: Sequence[Point], base: Settings) -> ResultList[Record]:
    """How far each weight that was varied moves the score and the damage, the most influential first."""
    lines = {weight: along(points, base, weight) for weight in WEIGHTS}

    def spread(weight: str, outcome: str) -> float:
        values = [getattr(point, outcome) for point in lines[weight] if not point.diverged]
        return max(values, default=0) - min(values, default=0)

    varied = [weight for weight in WEIGHTS if len(lines[weight]) > 1]
    varied.sort(key=lambda weight: -spread(weight, "test"))
    return ResultList(
        {"parameter": weight, "score": spread(weight, "test"), "damage": spread(weight, "damage")} for weight in varied
    )


def paper_claim_holds(ranking: Records) -> bool:
    """The paper says that γ and δ matter and α and β hardly do. Here, “hardly” is less than half as much."""
    spread = {record["parameter"]: float(record["score"] or 0) for record in ranking}
    return 2 * max(spread["alpha"], spread["beta"]) < min(spread["gamma"], spread["delta"])


def best_trade_offs(points: Iterable[Point]) -> list[Point]:
    """The points that no other beats on both development score and damage, the least damage first."""
    front: list[Point] = []
    scored = [point for point in points if not point.diverged]
    scored.sort(key=lambda point: (point.damage or 0, -(point.development or 0)))
    for point in scored:
        if not front or (point.development or 0) > (front[-1].development or 0):
            front.append(point)
    return front


def choose(points: Iterable[Point], most_damage: float) -> Point | None:
    """The best development score within a limit on damage. Test scores play no part."""
    allowed = [point for point in best_trade_offs(points) if (point.damage or 0) <= most_damage]
    return allowed[-1] if allowed else None


def by_algorithm(points: Sequence[Point]) -> Records:
    """Mean score, its spread over seeds, and time, for each of the paper's algorithms."""
    table: Records = []
    for algorithm in dict.fromkeys(point.settings.algorithm for point in points):
        runs = [point for point in points if point.settings.algorithm == algorithm]
        scores = [point.test for point in runs if point.test is not None]
        table.append(
            {
                "algorithm": algorithm,
                "seeds": len(runs),
                "diverged": len(runs) - len(scores),
                "mean score": mean(scores) if scores else None,
                "spread": max(scores) - min(scores) if scores else None,
                "seconds": median(point.seconds for point in runs),
            }
        )
    return table
