"""Settings and verdicts as they are written in a page's address, and in a project's `view`."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from lexcore.data import Verdict, WordList
from lexcore.data.settings import Settings
from lexcore.errors import LexcoreError

_SEED, _ACCEPTED, _REJECTED = "s.", "y.", "n."


def read_settings(values: Mapping[str, Any]) -> Settings:
    """A value that is missing, or of the wrong type or range, is that of the balanced preset."""
    settings = Settings()
    for name, default in asdict(settings).items():
        with suppress(LexcoreError, LookupError, ValueError, OverflowError):
            settings = replace(settings, **{name: type(default)(values[name])})
    return settings


def read_word_list(values: Mapping[str, Any]) -> WordList | None:
    marked = [(line[:2], line[2:]) for line in str(values.get("verdicts", "")).split("\n")]
    verdicts = tuple(Verdict(word, mark == _ACCEPTED) for mark, word in marked if mark in (_ACCEPTED, _REJECTED))
    return WordList(tuple(word for mark, word in marked if mark == _SEED), verdicts) if verdicts else None


def word_list_text(word_list: WordList) -> str:
    verdicts = [(_ACCEPTED if accepted else _REJECTED) + word for word, accepted in word_list.verdicts]
    return "\n".join([*(_SEED + seed for seed in word_list.seeds), *verdicts]) if verdicts else ""
