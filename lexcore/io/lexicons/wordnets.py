"""Wordnets that list each word under its synset: the Open Multilingual Wordnet's .tab files, and Prolog senses."""

import re

from lexcore.io.lexicons.pair_reader import PairReader
from lexcore.io.lexicons.synsets import Synsets

_TAB_OPENING = re.compile(r"(?:#.*\n|\s)*+\d{8}-[nvars]\t(?:(\w+):)?(?:lemma|def|exe)")
_TAB_LEMMA = re.compile(r"^(\d{8}-[nvars])\t(?:\w+:)?lemma\t([^\t\n]+)", re.MULTILINE)
_SENSE = r"s\((\d+), ?\d+, ?'((?:[^'\\\n]|''|\\.)*+)',"
_PROLOG_OPENING = re.compile(r"(?:%.*\n|\s)*+" + _SENSE)
_PROLOG_SENSE = re.compile("^ *" + _SENSE, re.MULTILINE)


def is_tab_file(text: str) -> bool:
    return _TAB_OPENING.match(text) is not None


def read_tab_file(text: str, reader: PairReader) -> str:
    opening = _TAB_OPENING.match(text)
    language = opening[1] if opening else ""
    senses = reader.watch(_TAB_LEMMA.finditer(text), text.count("\n"))
    synsets = Synsets(((sense[1], sense[2]) for sense in senses), language)
    synsets.add_synonyms(reader)
    synsets.add_english_links(reader)
    return "an Open Multilingual Wordnet file"


def is_prolog(text: str) -> bool:
    return _PROLOG_OPENING.match(text) is not None


def read_prolog(text: str, reader: PairReader) -> str:
    senses = reader.watch(_PROLOG_SENSE.finditer(text), text.count("\n"))
    Synsets((sense[1], re.sub(r"['\\](.)", r"\1", sense[2])) for sense in senses).add_synonyms(reader)
    return "WordNet's Prolog senses"
