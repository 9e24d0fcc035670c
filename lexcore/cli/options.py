"""Options that several commands share, and the data and settings that they stand for."""

from collections.abc import Callable
from dataclasses import fields, replace
from functools import wraps
from inspect import signature
from typing import Any

import click

import lexcore
from lexcore.cli.overwriting import protect_inputs
from lexcore.cli.printing import progress_bar, say
from lexcore.cli.reading import read, reading_options, say_reading
from lexcore.data.settings import NAMED, SETTINGS, Settings
from lexcore.errors import LexcoreError

_SETTINGS = [field.name for field in fields(Settings)]
_DATA_OPTIONS = [
    click.option(
        "--vectors",
        "vector_files",
        metavar="FILE",
        multiple=True,
        help="Vectors in any format, or a spaCy or model2vec folder. Repeat it for a matrix and its word list.",
    ),
    click.option("--first", type=click.IntRange(min=1), metavar="N", help="Read only the first N words."),
    click.option("--member", metavar="NAME", help="Which file to read, where an archive holds several."),
    reading_options("vectors", "--vectors", "the word, then its numbers, as in 2,4-", sheets=False),
    click.option(
        "--lexicon",
        "lexicon_files",
        metavar="FILE",
        multiple=True,
        help="A lexicon file, or `starter`. Repeat it to merge several.",
    ),
    click.option(
        "--relation",
        type=click.Choice(["synonym", "antonym", "related", "contrasting"]),
        help="What the lexicon holds, if neither it nor its name says.",
    ),
    click.option(
        "--layout",
        metavar="NAME",
        help="How to read a lexicon's lines that have no header: list, group, pairs, columns or solr.",
    ),
    reading_options("lexicon", "--lexicon", "the words, then perhaps the relation"),
    click.option("--priors", "priors_file", metavar="FILE", help="Saved priors, or a CoNLL-U file to count."),
    click.option("--project", metavar="FILE", help="Start from a project file's data and settings."),
    click.option(
        "--preset",
        type=click.Choice(list(NAMED)),
        help="Named settings, which the options below adjust.  [default: balanced]",
    ),
]
_SETTING_OPTIONS = [
    click.option(
        f"--{name}",
        help=SETTINGS[name].help,
        type=click.Choice(SETTINGS[name].choices) if SETTINGS[name].choices else type(getattr(Settings(), name)),
    )
    for name in _SETTINGS
]

output_format = click.option(
    "--format", "style", type=click.Choice(["table", "csv", "json"]), default="table", help="How to print the result."
)


def with_data_and_settings(command: Callable[..., None]) -> Callable[..., None]:
    """Add the shared options to a command, which then gets a `Workspace` and `Settings` as its first arguments."""

    @wraps(command)
    def wrapped(**options: Any) -> None:
        inputs = [*options["vector_files"], *options["lexicon_files"], options["priors_file"], options["project"]]
        protect_inputs(options.get("output"), inputs)
        data = _workspace(**{name: options.pop(name) for name in signature(_workspace).parameters})
        values = {name: options.pop(name) for name in _SETTINGS}
        given = {name: value for name, value in values.items() if value is not None}
        command(data, _settings(data, options.pop("preset"), given), **options)
        if any(inputs):
            _say_fit(data)

    for option in reversed([*_DATA_OPTIONS, *_SETTING_OPTIONS]):
        option(wrapped)
    return wrapped


def find_groups(data: "lexcore.Workspace", name_or_file: str | None, **choices: Any) -> "lexcore.Groups":
    known = [*data.groups, *lexcore.public_groups()]
    if name_or_file is None:
        return known[0]
    matching = (groups for groups in known if groups.name.lower().startswith(name_or_file.lower()))
    return next(matching, None) or read("test", lexcore.load_groups, name_or_file, on_reading=say_reading, **choices)


def _workspace(
    vector_files: tuple[str, ...],
    first: int | None,
    member: str | None,
    lexicon_files: tuple[str, ...],
    relation: str | None,
    layout: str | None,
    priors_file: str | None,
    project: str | None,
) -> "lexcore.Workspace":
    if (first or member) and not vector_files:
        raise LexcoreError("--first and --member say how to read --vectors, which is missing.")
    saved = lexcore.load_project(project) if project else None
    if vector_files:
        with progress_bar("Reading vectors") as progress:
            vectors = read(
                "vectors", lexcore.load_vectors, *vector_files, first=first, member=member, progress=progress
            )
        say(*vectors.notes)
    else:
        vectors = saved.vectors if saved else lexcore.starter_vectors()
    lexicons = (
        {"starter": lexcore.starter_lexicon()} if "starter" in lexicon_files or not (lexicon_files or saved) else {}
    )
    files = [name for name in lexicon_files if name != "starter"]
    if files:
        with progress_bar("Reading the lexicon") as progress:
            lexicons["files"] = read(
                "lexicon", lexcore.load_lexicon, *files, relation=relation, layout=layout, progress=progress
            )
        say(*lexicons["files"].notes)
    data = (
        replace(saved, vectors=vectors, lexicons=lexicons or saved.lexicons)
        if saved
        else lexcore.Workspace("", vectors, lexicons)
    )
    return replace(data, priors=lexcore.load_priors(priors_file)) if priors_file else data


def _say_fit(data: "lexcore.Workspace") -> None:
    """The conflicts between merged lexicons, and how many pairs tuning can use."""
    from lexcore.language.audit import audit
    from lexcore.language.matching import link

    lexicon = data.lexicon
    said = {note for one in data.lexicons.values() for note in one.notes}
    found = audit(data.vectors, lexicon, link(data.vectors.vocabulary, lexicon))
    say(*(note for note in lexicon.notes if note not in said), *found.notes)
    say(f"Pairs with vectors for both words: {round(found.coverage * len(lexicon)):,} of {len(lexicon):,}.")


def _settings(data: "lexcore.Workspace", preset: str | None, given: dict[str, Any]) -> Settings:
    if preset:
        return replace(NAMED[preset], **given)
    return Settings(**given) if "model" in given else replace(data.settings, **given)
