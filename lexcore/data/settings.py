"""What a run of tuning can be told, and the settings that have names."""

from dataclasses import dataclass
from numbers import Real
from typing import Any

from lexcore.errors import LexcoreError

WEIGHTS = ("alpha", "beta", "gamma", "delta")
SYMBOLS = {"alpha": "α", "beta": "β", "gamma": "γ", "delta": "δ", "strength": "strength"}

FIELDS_USED: dict[str, tuple[str, ...]] = {
    "bounded": (*WEIGHTS, "strength", "sweeps"),
    "paper": (*WEIGHTS, "strength", "sweeps", "step", "threshold", "algorithm", "distance", "seed"),
    "retrofitting": ("alpha", "beta", "strength", "sweeps"),
    "counter-fitting": ("beta", "gamma", "delta", "strength", "sweeps", "step"),
}

CHOICES: dict[str, tuple[str, ...]] = {
    "model": tuple(FIELDS_USED),
    "algorithm": ("hierarchical", "sampling"),
    "distance": ("squared", "plain"),
}

# A field whose bounds are whole numbers takes only whole numbers.
RANGES: dict[str, tuple[float, float]] = {
    **dict.fromkeys(WEIGHTS, (0.0, 10.0)),
    "strength": (0.0, 1.0),
    "sweeps": (1, 200),
    "step": (0.001, 0.5),
    "threshold": (0.0, 1.0),
    "seed": (0, 2**32 - 1),
}

HELP: dict[str, str] = {
    "model": "Bounded separates antonyms and keeps the rest of the space in shape. Paper is LWET as published; "
    "retrofitting and counter-fitting are earlier methods, for comparison.",
    "alpha": "Holds each word to its original vector. Raise it and everything moves less. The bounded model holds "
    "words with few pairs most firmly.",
    "beta": "Pulls synonyms together. Raise it for tighter groups of synonyms.",
    "gamma": "Pushes antonyms apart. Raise it for sharper contrast, at some cost to the original neighbours.",
    "delta": "Keeps irrelevant words between synonyms and antonyms. In the bounded model it holds them at the "
    "distances that they had; in the paper's it draws all words toward the centre.",
    "strength": "Blends the result with the original vectors: 0 changes nothing, and 1 is the full result.",
    "sweeps": "How many times each word moves. More sweeps carry a change farther through the lexicon.",
    "step": "How far a word moves down its gradient in one sweep. A larger step changes the vectors more.",
    "threshold": "The run stops once a sweep changes the cost by less than this share. At 0 all sweeps run.",
    "algorithm": "How the pull of all irrelevant words is estimated. Hierarchical measures to the centres of groups; "
    "sampling draws a few words at random, which is noisier.",
    "distance": "Squared distance makes a force grow as two words part, so antonyms can run away. "
    "With plain distance every force keeps one size.",
    "seed": "Picks the random words that sampling draws. The same seed gives the same result.",
}


_MODEL_DEFAULTS: dict[str, dict[str, float]] = {
    "bounded": {"alpha": 2, "beta": 8, "gamma": 5, "delta": 4, "strength": 0.85, "sweeps": 6, "step": 0.05},
    "paper": {"alpha": 1, "beta": 2, "gamma": 3, "delta": 4, "strength": 1, "sweeps": 10, "step": 0.05},
    "retrofitting": {"alpha": 1, "beta": 1, "gamma": 0, "delta": 0, "strength": 1, "sweeps": 10, "step": 0.05},
    "counter-fitting": {"alpha": 0, "beta": 1, "gamma": 1, "delta": 1, "strength": 1, "sweeps": 20, "step": 0.1},
}
_BY_MODEL: Any = object()


@dataclass(frozen=True)
class Settings:
    """One run of tuning. What is not given has the model's default, and `FIELDS_USED` says what each model reads."""

    model: str = "bounded"
    alpha: float = _BY_MODEL
    beta: float = _BY_MODEL
    gamma: float = _BY_MODEL
    delta: float = _BY_MODEL
    strength: float = _BY_MODEL
    sweeps: int = _BY_MODEL
    step: float = _BY_MODEL
    threshold: float = 0.0001
    algorithm: str = "hierarchical"
    distance: str = "squared"
    seed: int = 0

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            if (value := getattr(self, name)) not in choices:
                raise LexcoreError(f"The {name} must be one of {', '.join(choices)}, but it is {value!r:.40}.")
        for name in RANGES:
            value = getattr(self, name)
            value = _MODEL_DEFAULTS[self.model][name] if value is _BY_MODEL else value
            object.__setattr__(self, name, _number(name, value))

    @property
    def weights(self) -> tuple[float, float, float, float]:
        return self.alpha, self.beta, self.gamma, self.delta

    @property
    def instability(self) -> str | None:
        """Why the paper's cost has no minimum with these settings, if it has none."""
        # Two antonyms are twice as far from each other as from the centre, which doubles a squared force.
        needed, name = (2 * self.gamma, "2γ") if self.distance == "squared" else (self.gamma, "γ")
        if self.model != "paper" or self.alpha + self.delta >= needed:
            return None
        return (
            f"These settings are unstable: α + δ = {self.alpha + self.delta:g} is less than {name} = {needed:g}, "
            "so the cost has no minimum and antonyms fly farther apart with every sweep. Lower γ, or raise α or δ."
        )


def _number(name: str, value: Any) -> float:
    """The value as a plain int or float, so that equal settings print and save alike."""
    low, high = RANGES[name]
    kind = type(low)
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if is_number and low <= value <= high and (kind is float or value == int(value)):
        return kind(value)
    wanted = "a whole number" if kind is int else "a number"
    raise LexcoreError(
        f"The setting {name} must be {wanted} from {low:,.10g} to {high:,.10g}, but it is {value!r:.40}."
    )


PRESETS: dict[str, Settings] = {
    "gentle": Settings(strength=0.5),
    "balanced": Settings(),
    "contrast": Settings(alpha=0.5, beta=9, gamma=10, delta=4, strength=1, sweeps=12),
    "paper": Settings("paper"),
}
BASELINES: dict[str, Settings] = {model: Settings(model) for model in ("retrofitting", "counter-fitting")}
NAMED = PRESETS | BASELINES


def preset_name(settings: Settings) -> str | None:
    return next((name for name, preset in NAMED.items() if preset == settings), None)


def describe(settings: Settings) -> str:
    used = FIELDS_USED[settings.model]
    return ", ".join(f"{symbol} {getattr(settings, name):g}" for name, symbol in SYMBOLS.items() if name in used)
