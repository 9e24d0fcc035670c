"""Options that say how to read a file, in place of a guess."""

import shlex
from collections.abc import Callable
from typing import Any, TypeVar

import click

import lexcore
from lexcore.cli.printing import say

_Loaded = TypeVar("_Loaded")
_Command = Callable[..., None]
_MOST_ANSWERS = 12


def reading_options(
    kind: str, files: str, order: str = "", layouts: str = "", sheets: bool = True
) -> Callable[[_Command], _Command]:
    """Adds --KIND-encoding and its like. Their values go to `read`, and not to the command."""

    def keep(context: click.Context, option: click.Parameter, value: object) -> None:
        if value is not None:
            context.meta.setdefault(f"reading.{kind}", {})[str(option.name).removeprefix(f"{kind}_")] = value

    tips = {
        "encoding": f"The encoding of {files}, such as cp1251.",
        "separator": f"What separates the cells of {files}: any text, `tab` or `space`.",
        "columns": f"The columns of {files} to read, by name or number: {order}." if order else "",
        "header": f"Whether the first row of {files} is a header.",
        "sheet": f"Which sheet of {files} to read." if sheets else "",
        "layout": f"The layout of {files}: {layouts}." if layouts else "",
    }

    def decorate(command: _Command) -> _Command:
        for name, tip in reversed(tips.items()):
            flag = f"--{kind}-header/--no-{kind}-header" if name == "header" else f"--{kind}-{name}"
            if tip:
                click.option(flag, help=tip, default=None, expose_value=False, callback=keep)(command)
        return command

    return decorate


def chosen(kind: str) -> dict[str, Any]:
    return click.get_current_context().meta.get(f"reading.{kind}", {})


def read(kind: str, load: Callable[..., _Loaded], *sources: str, **options: Any) -> _Loaded:
    """Load with the options of this kind. A question is refused with the options that would answer it."""
    try:
        return load(*sources, **options, **chosen(kind))
    except lexcore.ChoiceNeeded as error:
        flags = [flag for option in click.get_current_context().command.params for flag in option.opts]
        name = error.option
        spellings = (f"--{kind}-{name}", f"--{kind}-{name.removesuffix('s')}", f"--groups-{name}", f"--{name}")
        flag = next((flag for flag in spellings if flag in flags), None)
        if flag is None:
            raise
        answers = [_typed(flag, value) for value in error.choices.values()]
        shown = "; ".join(answers[:_MOST_ANSWERS]) + "; …" * (len(answers) > _MOST_ANSWERS)
        raise lexcore.LexcoreError(f"{error.question} Add one of: {shown}") from None


def say_reading(reading: "lexcore.Reading") -> None:
    """For test sets, groups and ratings, which carry no notes of their own."""
    if reading.summary:
        say(f"Read {reading.name}: {reading.summary}. {reading}", *reading.notes)


def _typed(flag: str, value: object) -> str:
    if isinstance(value, bool):
        return flag if value else flag.replace("--", "--no-", 1)
    return f"{flag} {shlex.quote(','.join(value) if isinstance(value, list) else str(value))}"
