"""Dictionary files, in and out."""

from lexcore.io.dictionaries.loading import load_dictionary
from lexcore.io.dictionaries.saving import FORMATS, dictionary_bytes, save_dictionary

__all__ = ["FORMATS", "dictionary_bytes", "load_dictionary", "save_dictionary"]
