"""Writing a dictionary for other programs. A file holds only the accepted entries that they would read as meant."""

import re
from collections.abc import Callable, Iterable
from os import PathLike
from pathlib import Path
from typing import NamedTuple

import yaml

from lexcore.arguments import checked
from lexcore.data.dictionary import Dictionary, entry_for
from lexcore.errors import LexcoreError
from lexcore.io.sources import atomic_write
from lexcore.io.tables.spreadsheet import csv_bytes
from lexcore.language.forms import Patterns
from lexcore.language.tokens import is_pattern
from lexcore.wording import counted, examples, quoted

FORMATS = {".dic": "LIWC", ".yml": "quanteda", ".csv": "CSV"}
MOST_MATCHES = 5_000

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufeff]")
_MISREAD_IN_DIC = {
    "with a number after a space, which quanteda takes for a category": re.compile(r" \d"),
    "with brackets, which stand for a condition": re.compile(r"\(.*\)|<of>"),
    "with a $ inside, which breaks liwc-python": re.compile(r".\$"),
}
_NOT_IN_NAME = re.compile(r"(?<=\d) |" + _UNPRINTABLE.pattern)


class DictionaryFile(NamedTuple):
    content: bytes
    notes: tuple[str, ...]  # what was changed or left out

    @property
    def nbytes(self) -> int:
        return len(self.content)


@checked
def save_dictionary(dictionary: Dictionary, path: str | PathLike[str], *, words: Iterable[str] = ()) -> tuple[str, ...]:
    """Write .dic, .yml or .csv, as the name ends, and return notes on what was changed or left out.

    A pattern that a .dic cannot hold, such as `*ness`, is written as its matches among `words`.
    """
    content, notes = dictionary_file(dictionary, Path(path).suffix.lower(), words)
    with atomic_write(path) as stream:
        stream.write(content)
    return notes


def dictionary_file(dictionary: Dictionary, suffix: str, words: Iterable[str] = ()) -> DictionaryFile:
    notes: list[str] = []
    if suffix == ".csv":
        rows = ([name, entry] for name, entries in dictionary.categories.items() for entry in entries or [""])
        return DictionaryFile(csv_bytes(["category", "word"], rows), ())
    if suffix == ".dic":
        text = _liwc_text(dictionary, words, notes)
    elif suffix in (".yml", ".yaml"):
        text = _yaml_text(dictionary, notes)
    else:
        raise LexcoreError("A dictionary's file name must end in .dic for LIWC, .yml for quanteda, or .csv.")
    return DictionaryFile(text.encode(errors="replace"), tuple(notes))


def _yaml_text(dictionary: Dictionary, notes: list[str]) -> str:
    kept = _without_misread(dictionary, notes)
    categories = {name: list(entries) for name, entries in kept.categories.items()}
    # R takes more bare words for true or false than Python does, so all are quoted.
    return yaml.safe_dump(categories, allow_unicode=True, sort_keys=False, default_style='"', width=1000)


def _liwc_text(dictionary: Dictionary, words: Iterable[str], notes: list[str]) -> str:
    dictionary = _expanded(dictionary, words, notes)
    dictionary = _without_misread(dictionary, notes)
    for why, pattern in _MISREAD_IN_DIC.items():
        dictionary = _without(dictionary, pattern.search, why, notes)
    _note_overlaps(dictionary, notes)

    numbers = {name: str(number) for number, name in enumerate(dictionary.categories, start=1)}
    legend = map("\t".join, zip(numbers.values(), _legend_names(list(numbers), notes), strict=True))
    entries = ("\t".join([entry, *map(numbers.__getitem__, names)]) for entry, names in dictionary.homes.items())
    return "\n".join(["%", *legend, "%", *entries, ""])


def _legend_names(names: list[str], notes: list[str]) -> list[str]:
    """quanteda would read “top 10 words” as “words”."""
    written: list[str] = []
    for name in names:
        spelling = _NOT_IN_NAME.sub("_", name)
        while spelling != name and spelling in (*names, *written):
            spelling += "_"
        written.append(spelling)
    for name, spelling in zip(names, written, strict=True):
        if spelling != name:
            notes.append(f"Wrote the name {quoted(name)} as {quoted(spelling)}, so that quanteda reads all of it.")
    return written


def _expanded(dictionary: Dictionary, words: Iterable[str], notes: list[str]) -> Dictionary:
    """In a .dic the only wildcard is a * at the end, so other patterns give way to the words that they match."""
    unwritable = [entry for entry in dictionary.homes if is_pattern(entry.removesuffix("*"))]
    if not unwritable:
        return dictionary
    known = Patterns(entry_for(word) for word in words if "*" not in word and "?" not in word)
    matches = {pattern: known.matches(pattern) for pattern in unwritable}
    expanded = [pattern for pattern in unwritable if 0 < len(matches[pattern]) <= MOST_MATCHES]
    if expanded:
        total = counted(len({word for pattern in expanded for word in matches[pattern]}), "known word")
        notes.append(f"Wrote {examples(expanded, 8)} as {total}, since only a final * is a wildcard here.")
    categories = {}
    for name, entries in dictionary.categories.items():
        rejected = set(dictionary.rejected[name])
        added = [word for pattern in expanded if name in dictionary.homes[pattern] for word in matches[pattern]]
        categories[name] = [entry for entry in (*entries, *added) if entry not in rejected and entry not in expanded]
    why = f"with a wildcard other than a final *, and no known match or more than {MOST_MATCHES:,}"
    return _without(Dictionary(categories), matches.__contains__, why, notes)


def _without_misread(dictionary: Dictionary, notes: list[str]) -> Dictionary:
    """What neither format can say."""
    dictionary = _without(dictionary, _UNPRINTABLE.search, "with a control character", notes)
    return _without(dictionary, _has_literal_wildcard, "with a * or ? that would become a wildcard", notes)


def _has_literal_wildcard(entry: str) -> bool:
    return any(("*" in chunk or "?" in chunk) and not is_pattern(chunk) for chunk in entry.split())


def _without(dictionary: Dictionary, is_misread: Callable[[str], object], why: str, notes: list[str]) -> Dictionary:
    misread = dict.fromkeys(filter(is_misread, dictionary.homes))
    if not misread:
        return dictionary
    notes.append(f"Left out {counted(len(misread), 'entry', 'entries')} {why}: {examples(misread, 8)}.")
    categories = dictionary.categories.items()
    return Dictionary({name: [entry for entry in entries if entry not in misread] for name, entries in categories})


def _note_overlaps(dictionary: Dictionary, notes: list[str]) -> None:
    """liwc-python gives a word the categories of the shortest pattern that fits it, and of no other entry."""
    homes = dictionary.homes
    starts = {entry[:-1]: set(names) for entry, names in homes.items() if entry.endswith("*")}
    hidden = []
    for entry, names in homes.items() if starts else ():
        shortest = next((entry[:end] for end in range(len(entry) + 1) if entry[:end] in starts), None)
        if shortest is not None and " " not in entry and not starts[shortest].issuperset(names):
            hidden.append(entry)
    if hidden:
        notes.append(
            f"liwc-python will miss {counted(len(hidden), 'entry', 'entries')} that a pattern of another category "
            f"also matches: {examples(hidden, 8)}."
        )
