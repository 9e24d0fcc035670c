"""Writing a dictionary for other programs. Only accepted entries go in."""

from os import PathLike
from pathlib import Path

from lexcore.arguments import checked
from lexcore.data.dictionary import Dictionary
from lexcore.errors import LexcoreError
from lexcore.io.dictionaries.liwc import liwc_text
from lexcore.io.dictionaries.quanteda import yaml_text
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
