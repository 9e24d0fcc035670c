"""An evaluation in a few plain sentences."""

from collections.abc import Sequence

from lexcore.data.settings import Settings
from lexcore.evaluation.damage import Damage
from lexcore.evaluation.scorer import Result
from lexcore.evaluation.trials import Score
from lexcore.wording import examples, percent

_LEAST_CHANGE = 0.02
_MOST_STRANGERS = 0.05
_MOST_NAMED = 2


def summary(settings: Settings, results: Sequence[Result], damage: Damage, skipped: Sequence[str]) -> list[str]:
    """What got better, what got worse, and what to try. Tests are judged by their held-out scores."""
    changed = sorted(filter(_has_changed, results), key=lambda result: -abs(_change(result)))
    better = [result for result in changed if _change(result) > 0]
    worse = [result for result in changed if _change(result) < 0]

    gains = "No test got clearly better on pairs that the lexicon had not seen."
    if better:
        gains = f"Better on {len(better)} of {len(results)} tests, most of all {_named(better)}."
    losses = f"Worse on {_named(worse)}" if worse else "No test got clearly worse"
    if len(worse) > _MOST_NAMED:
        losses = f"Worse on {len(worse)}, most of all {_named(worse)}"
    if skipped:
        losses += f", but {examples(skipped, len(skipped))} could not be scored"
    costs = (
        f"words lost {percent(damage.lost)} of their neighbours, "
        f"and {percent(damage.strangers, 1)} of common words' neighbours are strangers"
    )
    return [gains, f"{losses}; {costs}.", _advice(settings, damage, len(better), len(worse))]


def _advice(settings: Settings, damage: Damage, better: int, worse: int) -> str:
    if settings.model != "bounded":
        return "Try the balanced preset beside this one, under Compare."
    if not better and damage.lost < _LEAST_CHANGE:
        return "Little has moved: raise the strength, or load a larger lexicon."
    if damage.strangers > _MOST_STRANGERS or worse > better:
        return "Lower the strength or raise α, to keep more of the original space."
    if worse:
        return "Lower the strength if that loss matters to you, or raise γ for sharper opposites."
    if better:
        return "Raise γ for sharper opposites, or add a test of your own."
    return "Try a lexicon that covers more words."


def _fair_score(result: Result) -> float:
    return (result.held_out or result.after).value


def _untuned(result: Result) -> Score:
    """What a score is held against. On questions, a gain must also beat the choice of the nearest candidate."""
    if result.nearest and result.before.value < min(result.nearest.value, _fair_score(result)):
        return result.nearest
    return result.before


def _change(result: Result) -> float:
    """Zero for a score between the two untuned ones."""
    change = _fair_score(result) - _untuned(result).value
    return change if _untuned(result) is result.before else max(change, 0)


def _has_changed(result: Result) -> bool:
    """By more than a little, and to beyond the untuned score's interval."""
    untuned = _untuned(result)
    return abs(_change(result)) >= _LEAST_CHANGE and not untuned.low <= _fair_score(result) <= untuned.high


def _named(results: Sequence[Result]) -> str:
    return " and ".join(
        f"“{one.test}” ({_untuned(one).value:.2f} → {_fair_score(one):.2f})" for one in results[:_MOST_NAMED]
    )
