"""Dictionary files, in and out."""

from lexcore.io.dictionaries.loading import load_dictionary
from lexcore.io.dictionaries.saving import FORMATS, dictionary_file, save_dictionary

__all__ = ["FORMATS", "dictionary_file", "load_dictionary", "save_dictionary"]
