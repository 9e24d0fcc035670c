"""The synonym files of Solr and Elasticsearch: `small, little, tiny` and `bike => bicycle`."""

import re
from collections.abc import Iterable, Iterator

from lexcore.data import Relation
from lexcore.errors import LexcoreError
from lexcore.io.lexicons.pair_reader import PairReader
from lexcore.io.lexicons.relation_rows import Line, RelationRows
from lexcore.io.lexicons.sections import under_headings
from lexcore.io.tables import limits
from lexcore.io.text import each_line
from lexcore.wording import quoted

DECLARATION = "# Solr synonyms\n"
_SYNTAX = re.compile(r"(?<!<)=>|\\,|^\\#", re.MULTILINE)
_SPECIAL = re.compile(r"[\\,]|=(?=>)|^#")
_TOKEN = re.compile(r"=>|(?:\\.|[^\\,=]|=(?!>))+")


def solr_line(words: Iterable[str]) -> str:
    """One group of words that match each other. A line cannot hold a line break, so that becomes a space."""
    return ", ".join(_SPECIAL.sub(r"\\\g<0>", " ".join(word.strip().splitlines())) for word in words)


def is_declared(text: str) -> bool:
    return text.startswith(DECLARATION)


def uses_syntax(text: str) -> bool:
    """Whether the text has what only Solr's format has. Plain groups are read like any other commas."""
    return ("=>" in text or "\\" in text) and _SYNTAX.search(text) is not None


def read_solr(text: str, reader: PairReader) -> str:
    relation: Relation | None = "synonym" if is_declared(text) else None
    if reader.relation is None:
        reader.relation, reader.relation_reason = "synonym", "going by its format"
    rules = reader.watch(each_line(text), text.count("\n"))
    lines = (line for rule in rules for line in rule_lines(rule, relation, reader.place))
    layout = None if reader.layout == "solr" else reader.layout
    reader.add(under_headings(RelationRows.from_lines(lines, reader.place)), layout)
    return "Solr synonyms"


def rule_lines(rule: str, relation: Relation | None, place: str) -> Iterator[Line]:
    """A group as it is, and a mapping as one list for each word on its left."""
    sides: list[list[str]] = [[]]
    for token in () if rule.lstrip().startswith("#") else _TOKEN.findall(rule):
        if token == "=>":
            sides.append([])
        elif word := token.strip():
            sides[-1].append(re.sub(r"\\(.)", r"\1", word) if "\\" in word else word)
    if len(sides) == 1:
        yield Line(sides[0], relation, grouped=True)
        return
    if len(sides) > 2:
        raise LexcoreError(f"{place} has more than one => in {quoted(rule)}. Give each mapping a line of its own.")
    limits.GROUP_WORDS.check(sum(map(len, sides)), place)
    yield from (Line([word, *sides[1]], relation) for word in sides[0])
