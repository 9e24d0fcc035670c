"""JSON and JSON Lines, and the tables in them."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from lexcore.errors import LexcoreError
from lexcore.io.tables import limits
from lexcore.io.tables.grid import Row
from lexcore.io.tables.labels import is_number

_SURROGATE_PAIR = re.compile(r"\\u[dD][89abAB]..\\u[dD][c-fC-F]")
_NO_CHARACTER = re.compile(r"(?<!\\)\\u(?:0000|[dD][89a-fA-F])")
_NOT_SPACE = re.compile(r"\S")
_DEEPEST = 5


def parse_json(text: str, place: str, **options: Any) -> Any:
    """The one value, or a list of the values on its lines. `options` are those of `json.JSONDecoder`."""
    if "\\u" in text and _NO_CHARACTER.search(_SURROGATE_PAIR.sub("", text)):
        raise LexcoreError(f"{place} holds an escape that stands for no character. Export it again.")
    limits.JSON_VALUES.check(sum(map(text.count, ",:[{")), place)
    decoder = json.JSONDecoder(**options)
    values = []
    start = _NOT_SPACE.search(text)
    try:
        while start:
            value, end = decoder.raw_decode(text, start.start())
            values.append(value)
            start = _NOT_SPACE.search(text, end)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno:,}, column {error.colno:,}"
        raise LexcoreError(f"{place} is not valid JSON: {error.msg} ({where}). Mend it there.") from None
    except RecursionError:
        raise LexcoreError(f"{place} is JSON that is nested too deeply. Use plain records or lists.") from None
    return values[0] if len(values) == 1 else values


def json_rows(text: str, place: str) -> tuple[Row, Iterable[Row]]:
    """The header, if fields are named, and the rows."""
    value = parse_json(text, place, parse_int=str, parse_float=str)
    if isinstance(value, dict):
        value = _rows_of_object(value, place)
    if value and all(isinstance(item, dict) for item in value):
        return record_rows([dict(_flattened(item)) for item in value], place)
    return [], (list(map(cell_of, item if isinstance(item, list) else [item])) for item in value)


def record_rows(records: list[dict[str, Any]], place: str) -> tuple[Row, Iterable[Row]]:
    names = list(dict.fromkeys(name for record in records for name in record))
    limits.JSON_FIELDS.check(len(names), place)
    return names, ([cell_of(record.get(name)) for name in names] for record in records)


def cell_of(value: Any) -> str:
    """A list stays JSON, so that its items may hold any punctuation."""
    if isinstance(value, list):
        return json.dumps(value, ensure_ascii=False, default=str)
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def _rows_of_object(fields: dict[str, Any], place: str) -> list[Any]:
    """Records under one key, columns as pandas writes them, a value for each key, or else one record."""
    values = list(fields.values())
    wrapped = [value for value in values if isinstance(value, list) and value and isinstance(value[0], dict)]
    if len(wrapped) > 1:
        raise LexcoreError(f"{place} is JSON with several lists of records. Save the one that you need by itself.")
    if wrapped:
        return wrapped[0]
    if all(isinstance(value, list) and len(value) == len(values[0]) for value in values):
        return [dict(zip(fields, row, strict=True)) for row in zip(*values, strict=True)]
    if all(isinstance(value, dict) for value in values):
        if all(map(str.isdecimal, values[0])):
            return [{name: column.get(row) for name, column in fields.items()} for row in values[0]]
        return [{"key": key, **record} for key, record in fields.items()]
    if all(isinstance(value, str) and is_number(value) for value in values):
        return list(map(list, fields.items()))
    return [fields]


def _flattened(record: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in record.items():
        if isinstance(value, dict) and prefix.count(".") < _DEEPEST:
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value
