"""JSON and JSON Lines, and the tables in them."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from lexcore.errors import LexcoreError
from lexcore.io.reading import Reading
from lexcore.io.tables import limits
from lexcore.io.tables.grid import Row
from lexcore.io.tables.labels import is_number
from lexcore.wording import counted, quoted

# Sound escapes are passed over. What remains is NUL or half of a pair, as where a tweet was cut inside an emoji.
_ESCAPE = re.compile(r"\\(?:\\|u[dD][89abAB]..\\u[dD][c-fC-F]..|(u0000|u[dD][89a-fA-F]\w\w))")
_NOT_SPACE = re.compile(r"\S")
_DEEPEST = 5


def parse_json(text: str, reading: Reading, **options: Any) -> Any:
    """The one value, or a list of the values on its lines. `options` are those of `json.JSONDecoder`."""
    place = quoted(reading.name)
    broken = sum(bool(escape[1]) for escape in _ESCAPE.finditer(text))
    if broken:
        text = _ESCAPE.sub(lambda escape: r"\ufffd" if escape[1] else escape[0], text)
        reading.notes.append(f"{place} has {counted(broken, 'escape')} that no character matches, now \ufffd.")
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


def json_lists(text: str, reading: Reading) -> dict[str, list[Any]]:
    """Each list that could be the table, by its name. Mostly there is one."""
    value = parse_json(text, reading, parse_int=str, parse_float=str)
    if not isinstance(value, dict):
        return {"": value}
    lists = {name: items for name, items in value.items() if isinstance(items, list) and items}
    records = {name: items for name, items in lists.items() if isinstance(items[0], dict)}
    rows = _rows_of_object(value)
    return records or ({"": rows} if rows else lists | {"(all as one record)": [value]})


def json_rows(value: list[Any], place: str) -> tuple[Row, Iterable[Row]]:
    """The header, if fields are named, and the rows."""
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


def _rows_of_object(fields: dict[str, Any]) -> list[Any]:
    """Columns as pandas writes them, a record or a number for each key, or else no rows."""
    values = list(fields.values())
    if all(isinstance(value, list) and len(value) == len(values[0]) for value in values):
        return [dict(zip(fields, row, strict=True)) for row in zip(*values, strict=True)]
    if all(isinstance(value, dict) for value in values):
        if all(map(str.isdecimal, values[0])):
            return [{name: column.get(row) for name, column in fields.items()} for row in values[0]]
        return [{"key": key, **record} for key, record in fields.items()]
    has_scores = all(isinstance(value, str) and is_number(value) for value in values)
    return list(map(list, fields.items())) if has_scores else []


def _flattened(record: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in record.items():
        if isinstance(value, dict) and prefix.count(".") < _DEEPEST:
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value
