"""JSON and JSON Lines: words mapped to lists, lists of pairs or groups, and records."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from typing import Any

from lexcore.data import Relation
from lexcore.errors import LexcoreError
from lexcore.io.lexicons.chosen_columns import read_chosen_columns
from lexcore.io.lexicons.header import is_header, read_header
from lexcore.io.lexicons.named_columns import read_named_columns
from lexcore.io.lexicons.pair_reader import PairReader
from lexcore.io.lexicons.relation_rows import Line, RelationRows
from lexcore.io.lexicons.sections import read_table
from lexcore.io.lexicons.solr import rule_lines
from lexcore.io.tables import labels, limits
from lexcore.io.tables.lists import is_joined, joined, words_in
from lexcore.wording import examples

# An object is held as a tuple of its items, so that a word that is a key twice keeps both of its entries.
Items = tuple[tuple[str, Any], ...]

_OPENING = re.compile(r"""\s*(?:\{\s*["'}]|\[\s*[\[{"\]])""")
_SURROGATE_PAIR = re.compile(r"\\u[dD][89abAB]..\\u[dD][c-fC-F]")
_NOT_SPACE = re.compile(r"\S")
_MOST_FIELDS = 30
_CONTAINERS = ("data", "entries", "groups", "items", "lexicon", "pairs", "records", "results", "thesaurus", "words")
_relation_named = lru_cache(maxsize=1024)(labels.relation_named)
_role_named = lru_cache(maxsize=1024)(labels.role_named)


def is_json(text: str) -> bool:
    return _OPENING.match(text) is not None


def read_json(text: str, reader: PairReader) -> str:
    if "\\u0000" in text or re.search(r"\\u[dD][89a-fA-F]", _SURROGATE_PAIR.sub("", text)):
        raise LexcoreError(f"{reader.place} holds an escape that stands for no character. Export it again.")
    limits.JSON_VALUES.check(sum(map(text.count, ",:[{")), reader.place)
    walk = _Walk(reader)
    try:
        documents = list(reader.watch(_documents(text), text.count("\n")))
        entries = RelationRows.from_lines(
            walk.lines(documents[0] if len(documents) == 1 else documents, None), reader.place
        )
    except json.JSONDecodeError as error:
        place = f"line {error.lineno:,}, column {error.colno:,}"
        raise LexcoreError(f"{reader.place} is not valid JSON: {error.msg} ({place}). Mend it there.") from None
    except RecursionError:
        raise LexcoreError(f"{reader.place} is nested too deeply to be a lexicon. Use lists of words.") from None
    reader.add(entries, reader.layout)
    rows = RelationRows.from_lines(reader.watch(walk.rows, len(walk.rows)), reader.place)
    if walk.rows:
        read_table(replace(rows, whole_words=True), reader)
    for relation, records in walk.records.items():
        _read_records(records, relation, reader)
    if walk.ignored:
        reader.note(f"ignored the fields {examples(walk.ignored)}")
    return "JSON"


def _documents(text: str) -> Iterator[Any]:
    # Whole numbers may be words, but fractions are scores.
    decoder = json.JSONDecoder(object_pairs_hook=tuple, parse_int=str, parse_float=lambda _: None)
    position = 0
    while start := _NOT_SPACE.search(text, position):
        document, position = decoder.raw_decode(text, start.start())
        yield document


class _Walk:
    """Yields the entries of a document, and sets its rows and records aside to be read as tables."""

    def __init__(self, reader: PairReader) -> None:
        self.rows: list[Line] = []
        self.records: dict[Relation | None, list[Items]] = defaultdict(list)
        self.ignored: dict[str, None] = {}
        self._reader = reader

    def lines(self, value: Any, relation: Relation | None) -> Iterator[Line]:
        if isinstance(value, tuple):
            yield from self._object(value, relation)
        elif not isinstance(value, list) or not value:
            return
        elif _is_record(value[0]):
            self.records[relation] += [item for item in value if isinstance(item, tuple)]
        elif isinstance(value[0], list | tuple):
            for item in self._reader.watch(value, len(value)):
                yield from self.lines(item, relation)
        elif all(isinstance(rule, str) and ("," in rule or "=>" in rule) for rule in value):
            yield from chain.from_iterable(rule_lines(rule, relation, self._reader.place) for rule in value)
        else:
            words = [word for item in value for word in (_words(item) if isinstance(item, list) else [_cell(item)])]
            self.rows.append(Line(words, relation, grouped=not isinstance(value[-1], list)))

    def _object(self, items: Items, relation: Relation | None) -> Iterator[Line]:
        few = len(items) <= _MOST_FIELDS
        head = next((v for key, v in items if isinstance(v, str) and _role_named(key) == "word"), None) if few else None
        if head is not None and _is_record(items) and is_header([key for key, _ in items], [], first=True):
            self.records[relation].append(items)
        elif head is not None and any(_holds_relations(value) for _, value in items):
            yield from self._entry(head, tuple(item for item in items if item[1] is not head), relation)
        elif few and _is_wrapper(items):
            for key, value in items:
                if isinstance(value, list | tuple) and (_relation_named(key) or _is_nested(value)):
                    yield from self.lines(value, _relation_named(key) or relation)
                else:
                    self.ignored[key] = None
        else:
            for word, value in self._reader.watch(items, len(items)):
                yield from self._entry(word, value, relation)

    def _entry(self, word: str, value: Any, relation: Relation | None) -> Iterator[Line]:
        """What stands under a word: its list, its lists by relation, or senses that hold those."""
        if isinstance(value, tuple):
            by_relation = _holds_relations(value)
            for key, inner in value:
                if named := _relation_named(key):
                    yield from self._entry(word, inner, named)
                elif _holds_relations(inner) or (
                    not by_relation and (isinstance(inner, list) or _role_named(key) == "word")
                ):
                    yield from self._entry(word, inner, relation)
                elif isinstance(inner, str) and not by_relation and _relation_named(inner):
                    yield Line([word, key], _relation_named(inner))
                elif _is_score(inner) and not by_relation and not _role_named(key):
                    yield Line([word, key], relation)
                else:
                    self.ignored[key] = None
        elif _is_nested(value):
            for inner in value:
                yield from self._entry(word, inner, relation)
        elif words := words_in(_cell(value)) if isinstance(value, str) else _words(value):
            yield Line([_cell(word), *words], relation)


def _read_records(records: list[Items], relation: Relation | None, reader: PairReader) -> None:
    names = list(dict.fromkeys(key for record in records for key, _ in record))
    limits.JSON_FIELDS.check(len(names), reader.place)
    fields = map(dict, reader.watch(records, len(records)))
    lines = (Line([_cell(row.get(name)) for name in names], relation) for row in fields)
    if reader.reading.choices.columns:
        read_chosen_columns(RelationRows.from_lines(chain([Line(names)], lines), reader.place), 0, reader)
        return
    table = RelationRows.from_lines(lines, reader.place)
    reader.reading.show_cells([names, *table.cells.sample().values()])
    header = read_header(names, [*table.cells.sample().values()])
    if header.lists and any(map(is_joined, table.cells.in_columns(header.words).distinct)):
        raise LexcoreError(f"{reader.place} has a record with a list for its word. Give each word its own record.")
    read_named_columns(table, header, reader)
    reader.ways = {f"records of {examples(names, 5)}": None}


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return joined(_words(value))
    return value if isinstance(value, str) else str(value).lower() if isinstance(value, bool) else ""


def _words(value: Any) -> list[str]:
    return [_cell(item) for item in value if isinstance(item, str | bool)] if isinstance(value, list) else []


def _is_score(value: Any) -> bool:
    return value is None or (isinstance(value, str) and value.isdigit())


def _is_nested(value: Any) -> bool:
    return isinstance(value, tuple) or (isinstance(value, list) and any(isinstance(v, list | tuple) for v in value[:1]))


def _holds_relations(value: Any) -> bool:
    """Whether it is like `{"synonyms": [...]}`, or holds such an object."""
    if isinstance(value, tuple):
        return any(
            (_relation_named(key) and not isinstance(v, tuple)) or _holds_relations(v)
            for key, v in value[:_MOST_FIELDS]
        )
    return _is_nested(value) and _holds_relations(value[0])


def _is_record(value: Any) -> bool:
    if not isinstance(value, tuple) or not 2 <= len(value) <= _MOST_FIELDS:
        return False
    return any(isinstance(v, str) for _, v in value) and not any(
        _is_nested(v) and _holds_relations(v) for _, v in value
    )


def _is_wrapper(items: Items) -> bool:
    """Whether the keys name parts of the file, as in `{"version": 1, "antonyms": [...]}`, rather than words."""
    if len(items) > 1 and all(isinstance(value, tuple) and _holds_relations(value) for _, value in items):
        return False
    lists = [key for key, value in items if isinstance(value, list) and not _is_nested(value)]
    sections = [
        value
        for key, value in items
        if (_relation_named(key, True) and key.lower().endswith("s"))
        or (key.lower() in _CONTAINERS and _is_nested(value))
    ]
    return bool(sections) and (any(map(_is_nested, sections)) or all(map(_relation_named, lists)))
