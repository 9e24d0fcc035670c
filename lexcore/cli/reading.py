"""Options that say how to read a file, in place of a guess."""

from collections.abc import Callable
from typing import Any

import click

import lexcore
from lexcore.cli.printing import say

_HELP = {
    "encoding": "The encoding of {files}, such as cp1251.",
    "separator": "What parts the cells of {files}: any text, `tab` or `space`.",
    "columns": "The columns of {files} to read, by name or number: {order}.",
}


def reading_options(kind: str, files: str, order: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Adds --KIND-encoding, --KIND-separator and --KIND-columns."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        for name, text in reversed(_HELP.items()):
            click.option(f"--{kind}-{name}", help=text.format(files=files, order=order))(command)
        return command

    return decorate


def take_choices(kind: str, options: dict[str, Any]) -> dict[str, Any]:
    """Removes those options, and gives them as a loader's arguments."""
    return {name: options.pop(f"{kind}_{name}") for name in _HELP}


def say_reading(reading: "lexcore.Reading") -> None:
    """For test sets and groups, which carry no notes of their own."""
    if reading.rows:
        say(f"Read {reading.name}. {reading}", *reading.notes)
