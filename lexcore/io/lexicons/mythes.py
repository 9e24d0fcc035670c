"""LibreOffice thesauri: a line that names the encoding, then `word|senses` and a line of terms for each sense."""

import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, partial
from itertools import filterfalse
from pathlib import Path
from typing import Any, NamedTuple

from lexcore.data import Relation
from lexcore.errors import LexcoreError
from lexcore.io.lexicons.markup import Spelling
from lexcore.io.lexicons.pair_reader import Line, PairReader
from lexcore.io.tables.labels import relation_named
from lexcore.io.text import each_line
from lexcore.wording import counted, examples

_OPENING = re.compile(
    r"\s*(?:microsoft-)?(utf-?8|iso-?8859-?\d+|koi8-[ru]|(?:cp|windows)-?\d+|tis-?620)\S*\s+(\d+\r?\n)?.*\|\d+\s", re.I
)
_OPENING_SIZE = 300
_SENSE_LABEL = re.compile(r"-|[(\[]([^()\[\]]*)[)\]]")
_REMARK = re.compile(r"\(([^()]*)\)")
_LAST_REMARKS = re.compile(r"(?: \([^()]*\))+$")
_FIRST_WORD = re.compile(r"[^\s./-]+")


class _Term(NamedTuple):
    word: str
    lower: str
    relation: Relation | None  # None unless a mark gives one
    unknown_mark: str | None


def declared_encoding(content: bytes) -> str | None:
    opening = _OPENING.match(content[:_OPENING_SIZE].decode("latin-1"))
    return opening[1] if opening else None


def is_mythes(text: str) -> bool:
    return _OPENING.match(text[:_OPENING_SIZE]) is not None


def read_mythes(text: str, reader: PairReader) -> str:
    opening = _OPENING.match(text[:_OPENING_SIZE])
    if opening and opening[2]:
        raise LexcoreError(f"{reader.place} is only the index of a thesaurus. Give the .dat file beside it.")
    unknown: Counter[str] = Counter()
    spelling = Spelling()
    reader.add(_lines(text, unknown, spelling, reader))
    spelling.report(reader)
    if unknown:
        marks = examples((mark for mark, _ in unknown.most_common(6)), 5)
        reader.note(
            f"left out {counted(unknown.total(), 'term')} with an unknown mark, which may be no synonyms: {marks}"
        )
    reader.ways.clear()
    return "a LibreOffice thesaurus, without its remarks in brackets"


def _lines(text: str, unknown: Counter[str], spelling: Spelling, reader: PairReader) -> Iterator[Line]:
    parse = lru_cache(maxsize=1 << 18)(partial(_term, spelling))
    entry = ""
    for line in reader.watch(each_line(text.lstrip().partition("\n")[2]), text.count("\n")):
        first, *terms = line.strip().split("|")
        label = _SENSE_LABEL.match(first)
        # A sense opens with its label, and may list a single number.
        if len(terms) == 1 and terms[0].isdigit() and not (label and label[0] == first):
            entry = parse(first).word
        elif entry and label and label[1] and not _is_known(label[1].partition(",")[0]):
            unknown[label[1]] += len(terms)
        elif entry:
            relation = _relation_marked(label[1]) if label and label[1] else None
            yield from _sense(entry, map(parse, terms), relation or "synonym", unknown)


def _sense(entry: str, terms: Iterable[_Term], usual: Relation, unknown: Counter[str]) -> Iterator[Line]:
    """Entries are in lower case, so the sense's own spelling of the entry is used where it gives one."""
    head = entry
    key = entry.lower()
    lists: dict[Relation, list[str]] = defaultdict(list)
    for word, lower, relation, unknown_mark in terms:
        if lower == key:
            head = word
        elif unknown_mark:
            unknown[unknown_mark] += 1
        elif word:
            lists[relation or usual].append(word)
    return (Line([head, *words], relation) for relation, words in lists.items())


def _term(spelling: Spelling, term: str) -> _Term:
    """Marks follow a word. Brackets before or inside it, as in `(to) give`, only show how it is used."""
    relation = unknown_mark = None
    if "(" in term:
        relation = next(filter(None, map(_relation_marked, _REMARK.findall(term))), None)
        marks = _LAST_REMARKS.search(term.rstrip())
        if marks and not relation:
            unknown_mark = next(filterfalse(_is_known, _REMARK.findall(marks[0])), None)
        term = _REMARK.sub("", term)
    word = " ".join(term.split())
    if not word.isascii():
        word = spelling[word]
    return _Term(word, word.lower(), relation, unknown_mark)


@lru_cache(maxsize=8192)
def _relation_marked(mark: str) -> Relation | None:
    listed = (relation for relation, marks in _listed()["relations"].items() if mark.strip().lower() in marks)
    return relation_named(mark, surely=True) or next(listed, None)


@lru_cache(maxsize=8192)
def _is_known(mark: str) -> bool:
    """Whether it gives a relation, or each of its parts only tells of grammar, style, region or field."""
    firsts = (_FIRST_WORD.search(part) for part in mark.lower().split(","))
    return bool(_relation_marked(mark)) or all(first[0] in _harmless() for first in firsts if first)


@cache
def _listed() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("marks.toml").read_text("utf-8"))


@cache
def _harmless() -> frozenset[str]:
    return frozenset(" ".join(_listed()["harmless"].values()).split())
