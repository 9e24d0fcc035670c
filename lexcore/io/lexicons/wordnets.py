"""Wordnets: the Open Multilingual Wordnet's .tab files, Prolog senses, and WN-LMF as the `wn` library reads it."""

import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from lexcore.data import Relation
from lexcore.errors import LexcoreError, needing
from lexcore.io.lexicons.pair_reader import PairReader
from lexcore.io.lexicons.synsets import LINKED, Synsets

_TAB_OPENING = re.compile(r"(?:#.*\n|\s)*+\d{8}-[nvars]\t(?:(\w+):)?(?:lemma|def|exe)")
_TAB_LEMMA = re.compile(r"^(\d{8}-[nvars])\t(?:\w+:)?lemma\t([^\t\n]+)", re.MULTILINE)
_SENSE = r"s\((\d+), ?\d+, ?'((?:[^'\\\n]|''|\\.)*+)',"
_PROLOG_OPENING = re.compile(r"(?:%.*\n|\s)*+" + _SENSE)
_PROLOG_SENSE = re.compile("^ *" + _SENSE, re.MULTILINE)
_OPENING_SIZE = 1000
_RELATION_OF: dict[str, Relation] = {
    "antonym": "antonym",
    "similar": "synonym",
    "also": "synonym",
    "hypernym": "related",
    "derivation": "related",
    "pertainym": "related",
}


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


def is_lmf(text: str) -> bool:
    return text.startswith("<") and "<LexicalResource" in text[:_OPENING_SIZE]


def read_lmf(text: str, reader: PairReader) -> str:
    for lexicon in _lexicons(text, reader.place):
        entries = [entry for entry in lexicon.get("entries", ()) if entry.get("lemma")]
        senses = [(entry["lemma"]["writtenForm"], sense) for entry in entries for sense in entry.get("senses", ())]
        synsets = Synsets(((_synset(sense), word) for word, sense in senses), lexicon.get("language", ""))
        synsets.add_synonyms(reader)
        links = list(_links([sense for _, sense in senses], lexicon.get("synsets", ())))
        for relation in LINKED:
            synsets.add_links((link for kind, link in links if kind == relation), relation, reader)
        if not links:
            synsets.add_english_links(reader)
    return "a WN-LMF wordnet"


def _lexicons(text: str, place: str) -> Any:
    with needing("wn", f"{place} is WN-LMF, which"):
        import wn.lmf
    with TemporaryDirectory() as folder:
        path = Path(folder) / "wordnet.xml"
        path.write_text(text, encoding="utf-8")
        try:
            return wn.lmf.load(path, progress_handler=None)["lexicons"]
        except (wn.Error, AssertionError, KeyError, ValueError) as error:
            raise LexcoreError(f"{place} is not valid WN-LMF. Download or export it again.") from error


def _synset(sense: Any) -> str:
    return sense.get("synset", sense["id"])


def _links(senses: list[Any], synsets: list[Any]) -> Iterator[tuple[Relation, tuple[str, str]]]:
    """A link between two senses holds for their synsets too."""
    synset_of = {sense["id"]: _synset(sense) for sense in senses}
    for source in (*senses, *synsets):
        start = synset_of.get(source["id"], source["id"])
        for link in source.get("relations", ()):
            if link["relType"] in _RELATION_OF:
                end = synset_of.get(link["target"], link["target"])
                yield _RELATION_OF[link["relType"]], (start, end)
