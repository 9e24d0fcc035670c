"""Writing a dictionary for other programs. Only accepted entries go in."""

from os import PathLike
from pathlib import Path

import yaml

from lexcore.arguments import checked
from lexcore.data.dictionary import Dictionary
from lexcore.errors import LexcoreError
from lexcore.io.sources import atomic_write
from lexcore.io.tables.spreadsheet import csv_bytes

FORMATS = {".dic": "LIWC", ".yml": "quanteda", ".csv": "CSV"}


def dictionary_bytes(dictionary: Dictionary, suffix: str) -> bytes:
    if suffix == ".csv":
        return csv_bytes(["category", "word"], (list(record.values()) for record in dictionary.table()))
    if suffix not in (".dic", ".yml", ".yaml"):
        raise LexcoreError("A dictionary's file name must end in .dic for LIWC, .yml for quanteda, or .csv.")
    return (liwc_text if suffix == ".dic" else yaml_text)(dictionary).encode(errors="replace")


@checked
def save_dictionary(dictionary: Dictionary, path: str | PathLike[str]) -> None:
    """The end of the name chooses the format: .dic, .yml or .csv."""
    content = dictionary_bytes(dictionary, Path(path).suffix.lower())
    with atomic_write(path) as stream:
        stream.write(content)


def liwc_text(dictionary: Dictionary) -> str:
    numbers = {name: str(number) for number, name in enumerate(dictionary.categories, start=1)}
    legend = (f"{number}\t{name}" for name, number in numbers.items())
    entries = ("\t".join([entry, *map(numbers.__getitem__, names)]) for entry, names in dictionary.homes.items())
    return "\n".join(["%", *legend, "%", *entries, ""])


def yaml_text(dictionary: Dictionary) -> str:
    # R takes more bare words for true or false than Python does, so all are quoted.
    categories = {name: list(entries) for name, entries in dictionary.categories.items()}
    return yaml.safe_dump(categories, allow_unicode=True, sort_keys=False, default_style='"', width=1000)
