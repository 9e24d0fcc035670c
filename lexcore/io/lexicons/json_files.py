"""JSON and JSON Lines: words mapped to lists, lists of pairs or groups, and records."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from lexcore.data import Relation
from lexcore.errors import LexcoreError
from lexcore.io.lexicons.header import is_header
from lexcore.io.lexicons.pair_reader import Line, PairReader
from lexcore.io.lexicons.rows import Section
from lexcore.io.lexicons.solr import rule_lines
from lexcore.io.lexicons.tables import read_lines, read_section
from lexcore.io.tables import labels
from lexcore.io.tables.lists import words_in
from lexcore.io.tables.loading import table_of
from lexcore.io.tables.records import cell_of, parse_json, record_rows
from lexcore.wording import examples

# An object is held as a tuple of its items, so that a word that is a key twice keeps both of its entries.
Items = tuple[tuple[str, Any], ...]

_MOST_FIELDS = 30
_CONTAINERS = ("data", "entries", "groups", "items", "lexicon", "pairs", "records", "results", "thesaurus", "words")
_relation_named = lru_cache(maxsize=1024)(labels.relation_named)
_role_named = lru_cache(maxsize=1024)(labels.role_named)


def read_json(text: str, reader: PairReader) -> str:
    reader.reading.format = "JSON"
    # Whole numbers may be words, but fractions are scores.
    document = parse_json(text, reader.reading, object_pairs_hook=tuple, parse_int=str, parse_float=lambda _: None)
    walk = _Walk(reader)
    try:
        reader.add(walk.lines(document, None), reader.layout)
    except RecursionError:
        raise LexcoreError(f"{reader.place} is nested too deeply to be a lexicon. Use lists of words.") from None
    read_lines(walk.rows, reader, whole_words=True)
    for relation, records in walk.records.items():
        fields = [{name: _words(value) or _word(value) for name, value in record} for record in records]
        header, rows = record_rows(fields, reader.place)
        read_section(Section(table_of(reader.watch(rows, len(records)), reader.reading, header), reader, relation))
    if walk.ignored:
        reader.note(f"ignored the fields {examples(walk.ignored)}")
    return "JSON"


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
            for rule in value:
                yield from rule_lines(rule, relation, self._reader.place)
        else:
            words = [word for item in value for word in (_words(item) if isinstance(item, list) else [_word(item)])]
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
                if _relation_named(key):
                    yield from self._entry(word, inner, _relation_named(key))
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
        else:
            words = words_in(value) if isinstance(value, str) else _words(value)
            if words:
                yield Line([word.strip(), *words], relation)


def _word(value: Any) -> str:
    return cell_of(value).strip() if isinstance(value, str | bool) else ""


def _words(value: Any) -> list[str]:
    return list(filter(None, map(_word, value))) if isinstance(value, list) else []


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
