"""Lexicons as CSV and as Solr synonyms."""

import re
from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path

from lexcore.arguments import checked
from lexcore.data import Lexicon, Pair
from lexcore.errors import LexcoreError
from lexcore.io.lexicons.solr import DECLARATION, solr_line
from lexcore.io.sources import atomic_write
from lexcore.io.tables import limits
from lexcore.io.tables.spreadsheet import csv_bytes
from lexcore.wording import counted, examples, quoted

_NOT_TEXT = re.compile("[\0\ud800-\udfff]")


def lexicon_csv(lexicon: Lexicon) -> bytes:
    """Every pair, under the header `word1,word2,relation`."""
    unfit = set(_unfit_words(lexicon))
    rows = ((*pair, name) for name, pairs in lexicon.relations.items() for pair in _without(unfit, pairs))
    return csv_bytes(("word1", "word2", "relation"), rows)


def lexicon_solr(lexicon: Lexicon) -> bytes:
    """The synonyms, one pair to a line: a longer line would make synonyms of words that only share one."""
    escaped = {word: solr_line([word]) for word in lexicon.words}
    pairs = _without(set(_unfit_words(lexicon)), lexicon.synonyms)
    return (DECLARATION + "".join(f"{escaped[first]}, {escaped[second]}\n" for first, second in pairs)).encode()


@checked
def save_lexicon(lexicon: Lexicon, path: str | PathLike[str]) -> list[str]:
    """Writes CSV to a `.csv` path and Solr synonyms to a `.txt` path. Returns notes on what the file does not hold."""
    suffix = Path(path).suffix.lower()
    if suffix not in (".csv", ".txt"):
        raise LexcoreError(f"Cannot tell a format from {quoted(Path(path).name)}. End it in .csv, or in .txt for Solr.")
    content = lexicon_csv(lexicon) if suffix == ".csv" else lexicon_solr(lexicon)
    with atomic_write(path) as stream:
        stream.write(content)
    return list(_losses(lexicon, solr=suffix == ".txt"))


def _losses(lexicon: Lexicon, solr: bool) -> Iterator[str]:
    others = [
        counted(len(pairs), f"{name} pair") for name, pairs in lexicon.relations.items() if name != "synonym" and pairs
    ]
    if solr and others:
        yield f"Solr's format holds only synonyms, so it leaves out {' and '.join(others)}. CSV holds them all."
    unfit = _unfit_words(lexicon)
    if unfit:
        shown = examples(map(ascii, unfit))
        yield f"Left out the pairs of {counted(len(unfit), 'word')} that a text file cannot hold: {shown}."
    breaks = re.compile(r"[\n-\r\x1c-\x1e\x85\u2028\u2029]" if solr else "\r")
    spaced = [word for word in lexicon.words if word != word.strip() or breaks.search(word)]
    if spaced:
        yield f"Outer spaces and line breaks may not survive in {counted(len(spaced), 'word')}: {examples(spaced)}."


def _unfit_words(lexicon: Lexicon) -> list[str]:
    longest = limits.WORD_CHARACTERS.most
    return [word for word in lexicon.words if not word.strip() or len(word) > longest or _NOT_TEXT.search(word)]


def _without(words: set[str], pairs: Iterable[Pair]) -> Iterable[Pair]:
    return filter(words.isdisjoint, pairs) if words else pairs
