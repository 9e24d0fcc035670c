"""The synonym files of Solr and Elasticsearch: `small, little, tiny` and `bike => bicycle`."""

import re
from collections.abc import Iterable, Iterator

from lexcore.data import Relation
from lexcore.errors import LexcoreError
from lexcore.io.lexicons.header import is_heading
from lexcore.io.lexicons.pair_reader import Line, PairReader
from lexcore.io.tables import limits
from lexcore.io.tables.labels import relation_named
from lexcore.io.text import each_line
from lexcore.wording import quoted

DECLARATION = "# Solr synonyms\n"
_SYNTAX = re.compile(r"(?<!<)=>|\\,|^\\#", re.MULTILINE)
_SPECIAL = re.compile(r"[\\,]|=(?=>)|^#")
_TOKEN = re.compile(r"=>|(?:\\.|[^\\,=]|=(?!>))+")


def solr_line(words: Iterable[str]) -> str:
    """One group of words that match each other. A line cannot hold a line break, so that becomes a space."""
    return ", ".join(_SPECIAL.sub(r"\\\g<0>", " ".join(word.strip().splitlines())) for word in words)


def uses_syntax(text: str) -> bool:
    """Whether the text has what only Solr's format has. Plain groups are read like any other commas."""
    return ("=>" in text or "\\" in text) and _SYNTAX.search(text) is not None


def read_solr(text: str, reader: PairReader) -> str:
    if reader.relation is None:
        reader.relation = "synonym"
        reader.relation_reason = "going by its format"
    reader.add(_lines(text, reader), None if reader.layout == "solr" else reader.layout)
    return "Solr synonyms"


def _lines(text: str, reader: PairReader) -> Iterator[Line]:
    relation: Relation | None = "synonym" if text.startswith(DECLARATION) else None
    for rule in map(str.strip, reader.watch(each_line(text), text.count("\n"))):
        if rule.endswith(":") and "," not in rule and is_heading(rule):
            relation = relation_named(rule)
        else:
            yield from rule_lines(rule, relation, reader.place)


def rule_lines(rule: str, relation: Relation | None, place: str) -> Iterator[Line]:
    """A group as it is, and a mapping as one list for each word on its left."""
    sides: list[list[str]] = [[]]
    for token in () if rule.lstrip().startswith("#") else _TOKEN.findall(rule):
        if token == "=>":
            sides.append([])
        elif token.strip():
            word = token.strip()
            sides[-1].append(re.sub(r"\\(.)", r"\1", word) if "\\" in word else word)
    if len(sides) == 1:
        yield Line(sides[0], relation, grouped=True)
        return
    if len(sides) > 2:
        raise LexcoreError(f"{place} has more than one => in {quoted(rule)}. Give each mapping a line of its own.")
    limits.GROUP_WORDS.check(sum(map(len, sides)), place)
    yield from (Line([word, *sides[1]], relation) for word in sides[0])
