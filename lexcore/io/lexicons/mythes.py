"""LibreOffice thesauri: a line that names the encoding, then `word|senses` and a line of terms for each sense."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from lexcore.data import Relation
from lexcore.errors import LexcoreError
from lexcore.io.lexicons.pair_reader import PairReader
from lexcore.io.lexicons.relation_rows import Line, RelationRows
from lexcore.io.tables.labels import relation_named
from lexcore.io.text import each_line

_OPENING = re.compile(
    r"\s*(?:microsoft-)?(utf-?8|iso-?8859-?\d+|koi8-[ru]|(?:cp|windows)-?\d+|tis-?620)\S*\s+(\d+\s+)?.*\|\d+\s", re.I
)
_OPENING_SIZE = 300
_PART_OF_SPEECH = re.compile(r"-|\([^()]*\)")
_marked = lru_cache(maxsize=4096)(relation_named)
_REMARK = re.compile(r"\(([^()]*)\)")


def declared_encoding(content: bytes) -> str | None:
    opening = _OPENING.match(content[:_OPENING_SIZE].decode("latin-1"))
    return opening[1] if opening else None


def is_mythes(text: str) -> bool:
    return _OPENING.match(text[:_OPENING_SIZE]) is not None


def read_mythes(text: str, reader: PairReader) -> str:
    if (opening := _OPENING.match(text[:_OPENING_SIZE])) and opening[2]:
        raise LexcoreError(f"{reader.place} is only the index of a thesaurus. Give the .dat file beside it.")
    reader.add(RelationRows.from_lines(_lines(text, reader), reader.place))
    reader.ways.clear()
    return "a LibreOffice thesaurus, without its remarks in brackets"


def _lines(text: str, reader: PairReader) -> Iterator[Line]:
    parse = lru_cache(maxsize=1 << 18)(_term)
    entry = ""
    for line in reader.watch(each_line(text.lstrip().partition("\n")[2]), text.count("\n")):
        first, *terms = line.strip().split("|")
        # A sense opens with its part of speech, and may list a single number.
        if len(terms) == 1 and terms[0].isdigit() and not _PART_OF_SPEECH.fullmatch(first):
            entry = parse(first)[0]
        elif entry:
            yield from _sense(entry, list(map(parse, terms)))


def _sense(entry: str, terms: list[tuple[str, str, Relation]]) -> Iterator[Line]:
    """Entries are in lower case, so the sense's own spelling of the entry is used where it gives one."""
    head, key = entry, entry.lower()
    lists: dict[Relation, list[str]] = defaultdict(list)
    for word, lower, relation in terms:
        if lower == key:
            head = word
        elif word:
            lists[relation].append(word)
    return (Line([head, *words], relation) for relation, words in lists.items())


def _term(term: str) -> tuple[str, str, Relation]:
    """The word, the word in lower case, and its relation to the entry."""
    relation: Relation = "synonym"
    if "(" in term:
        relation = next(filter(None, map(_marked, _REMARK.findall(term))), relation)
        term = _REMARK.sub("", term)
    word = " ".join(term.split())
    return word, word.lower(), relation
