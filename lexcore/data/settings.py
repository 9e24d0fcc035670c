"""What a run of tuning can be told, and the settings that have names."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from numbers import Real
from typing import Any

from lexcore.errors import LexcoreError

MODELS = ("bounded", "paper", "retrofitting", "counter-fitting")
WEIGHTS = ("alpha", "beta", "gamma", "delta")
_BY_MODEL = object()


@dataclass(frozen=True)
class Setting:
    """All that checks, controls and commands know of one setting. It has either `choices` or a `span`."""

    label: str
    help: str
    default: str | float | Mapping[str, float]  # one for all, or one for each model
    models: tuple[str, ...] = MODELS  # those that read it
    choices: tuple[str, ...] = ()
    span: tuple[float, float] = (0, 0)  # If the bounds are whole numbers, so must the value be.
    increment: float = 1
    decimals: int = 0
    symbol: str = ""  # The main settings have one. They get sliders, and describe a run.

    def checked(self, name: str, value: Any) -> Any:
        """A number becomes a plain int or float, so that equal settings print and save alike."""
        if self.choices:
            if value not in self.choices:
                raise LexcoreError(f"The {name} must be one of {', '.join(self.choices)}, but it is {value!r:.40}.")
            return value
        low, high = self.span
        kind = type(low)
        is_number = isinstance(value, Real) and not isinstance(value, bool)
        if is_number and low <= value <= high and (kind is float or value == int(value)):
            return kind(value)
        wanted = "a whole number" if kind is int else "a number"
        raise LexcoreError(
            f"The setting {name} must be {wanted} from {low:,.10g} to {high:,.10g}, but it is {value!r:.40}."
        )


def _setting(**facts: Any) -> Any:
    setting = Setting(**facts)
    default = _BY_MODEL if isinstance(setting.default, Mapping) else setting.default
    return field(default=default, metadata={"setting": setting})


@dataclass(frozen=True)
class Settings:
    """One run of tuning. What is not given has the model's default."""

    model: str = _setting(
        label="Model",
        help="Bounded separates antonyms and keeps the rest of the space in shape. Paper is LWET as published; "
        "retrofitting and counter-fitting are earlier methods, for comparison.",
        default="bounded",
        choices=MODELS,
    )
    alpha: float = _setting(
        label="α · stay in place",
        help="Holds each word to its original vector. Raise it and everything moves less. The bounded model holds "
        "words with few pairs most firmly.",
        default={"bounded": 2, "paper": 1, "retrofitting": 1, "counter-fitting": 0},
        models=("bounded", "paper", "retrofitting"),
        span=(0.0, 10.0),
        increment=0.5,
        decimals=1,
        symbol="α",
    )
    beta: float = _setting(
        label="β · pull synonyms",
        help="Pulls synonyms together. Raise it for tighter groups of synonyms.",
        default={"bounded": 8, "paper": 2, "retrofitting": 1, "counter-fitting": 1},
        span=(0.0, 10.0),
        increment=0.5,
        decimals=1,
        symbol="β",
    )
    gamma: float = _setting(
        label="γ · push antonyms",
        help="Pushes antonyms apart. Raise it for sharper contrast, at some cost to the original neighbours.",
        default={"bounded": 5, "paper": 3, "retrofitting": 0, "counter-fitting": 1},
        models=("bounded", "paper", "counter-fitting"),
        span=(0.0, 10.0),
        increment=0.5,
        decimals=1,
        symbol="γ",
    )
    delta: float = _setting(
        label="δ · hold irrelevant words",
        help="Keeps irrelevant words between synonyms and antonyms. In the bounded model it holds them at the "
        "distances that they had; in the paper's it draws all words toward the centre.",
        default={"bounded": 4, "paper": 4, "retrofitting": 0, "counter-fitting": 1},
        models=("bounded", "paper", "counter-fitting"),
        span=(0.0, 10.0),
        increment=0.5,
        decimals=1,
        symbol="δ",
    )
    strength: float = _setting(
        label="Strength",
        help="Blends the result with the original vectors: 0 changes nothing, and 1 is the full result.",
        default={"bounded": 0.85, "paper": 1, "retrofitting": 1, "counter-fitting": 1},
        span=(0.0, 1.0),
        increment=0.05,
        decimals=2,
        symbol="strength",
    )
    sweeps: int = _setting(
        label="Sweeps",
        help="How many times each word moves. More sweeps carry a change farther through the lexicon.",
        default={"bounded": 6, "paper": 10, "retrofitting": 10, "counter-fitting": 20},
        span=(1, 200),
    )
    step: float = _setting(
        label="Step size",
        help="How far a word moves down its gradient in one sweep. A larger step changes the vectors more.",
        default={"bounded": 0.05, "paper": 0.05, "retrofitting": 0.05, "counter-fitting": 0.1},
        models=("paper", "counter-fitting"),
        span=(0.001, 0.5),
        increment=0.01,
        decimals=3,
    )
    threshold: float = _setting(
        label="Stop threshold",
        help="The run stops once a sweep changes the cost by less than this share. At 0 all sweeps run.",
        default=0.0001,
        models=("paper",),
        span=(0.0, 1.0),
        increment=0.0001,
        decimals=4,
    )
    algorithm: str = _setting(
        label="Algorithm",
        help="How the pull of all irrelevant words is estimated. Hierarchical measures to the centres of groups; "
        "sampling draws a few words at random, which is noisier.",
        default="hierarchical",
        models=("paper",),
        choices=("hierarchical", "sampling"),
    )
    distance: str = _setting(
        label="Distance",
        help="Squared distance makes a force grow as two words part, so antonyms can run away. With plain distance "
        "every force keeps one size.",
        default="squared",
        models=("paper",),
        choices=("squared", "plain"),
    )
    seed: int = _setting(
        label="Random seed",
        help="Picks the random words that sampling draws. The same seed gives the same result.",
        default=0,
        models=("paper",),
        span=(0, 2**32 - 1),
    )

    def __post_init__(self) -> None:
        for name, setting in SETTINGS.items():
            value = getattr(self, name)
            if value is _BY_MODEL and isinstance(setting.default, Mapping):
                value = setting.default[self.model]
            object.__setattr__(self, name, setting.checked(name, value))

    @property
    def used(self) -> tuple[str, ...]:
        """The names of the settings that this model reads."""
        return tuple(name for name, setting in SETTINGS.items() if name != "model" and self.model in setting.models)

    @property
    def weights(self) -> tuple[float, float, float, float]:
        return self.alpha, self.beta, self.gamma, self.delta

    @property
    def instability(self) -> str | None:
        """Why the paper's cost has no minimum with these settings, if it has none."""
        # Two antonyms are twice as far from each other as from the centre, which doubles a squared force.
        is_squared = self.distance == "squared"
        needed = 2 * self.gamma if is_squared else self.gamma
        name = "2γ" if is_squared else "γ"
        if self.model != "paper" or self.alpha + self.delta >= needed:
            return None
        return (
            f"These settings are unstable: α + δ = {self.alpha + self.delta:g} is less than {name} = {needed:g}, "
            "so the cost has no minimum and antonyms fly farther apart with every sweep. Lower γ, or raise α or δ."
        )


SETTINGS: dict[str, Setting] = {one.name: one.metadata["setting"] for one in fields(Settings)}
SYMBOLS = {name: setting.symbol for name, setting in SETTINGS.items() if setting.symbol}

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
    used = settings.used
    return ", ".join(f"{symbol} {getattr(settings, name):g}" for name, symbol in SYMBOLS.items() if name in used)
