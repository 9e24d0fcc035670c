"""Wordnets in WN-LMF, the XML format of the Global WordNet Association, as the `wn` library reads it."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from lexcore.data import Relation
from lexcore.errors import LexcoreError, needing
from lexcore.io.lexicons.pair_reader import PairReader
from lexcore.io.lexicons.synsets import LINKED, Synsets

_OPENING_SIZE = 1000
_RELATION_OF: dict[str, Relation] = {
    "antonym": "antonym",
    "similar": "synonym",
    "also": "synonym",
    "hypernym": "related",
    "derivation": "related",
    "pertainym": "related",
}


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
