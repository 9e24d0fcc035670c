"""quanteda's YAML: names with lists of entries, perhaps nested. Every value is text, even `yes` and `null`."""

from collections.abc import Iterator
from typing import Any

import yaml

from lexcore.errors import LexcoreError

_DEEPEST = 20


def read_yaml(place: str, text: str, notes: list[str]) -> dict[str, list[str]]:
    """Nested names are joined with a full stop, as quanteda joins them."""
    try:
        _refuse_growth(place, text)
        tree = yaml.compose(text, yaml.BaseLoader)
    except yaml.YAMLError as error:
        line = f" at line {mark.line + 1:,}" if (mark := getattr(error, "problem_mark", None)) else ""
        raise LexcoreError(f"{place} is not valid YAML{line}. Put quotes around an entry with * or a colon.") from None
    categories: dict[str, list[str]] = {}
    for names, entry in _leaves(tree, ()):
        if not names:
            raise LexcoreError(f"{place} has entries under no name. Begin each category with its name and a colon.")
        categories.setdefault(".".join(names), []).append(entry)
    return categories


def _leaves(node: Any, names: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            yield from _leaves(value, (*names, str(key.value)))
    elif isinstance(node, yaml.SequenceNode) and node.value:
        for item in node.value:
            yield from _leaves(item, names)
    elif node:
        yield names, node.value or ""


def _refuse_growth(place: str, text: str) -> None:
    """With aliases, a few lines can stand for millions."""
    depth = 0
    for event in yaml.parse(text, yaml.BaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent):
            raise LexcoreError(f"{place} has a YAML alias. Put quotes around any entry that begins with *.")
        if depth > _DEEPEST:
            raise LexcoreError(f"{place} is nested past the limit of {_DEEPEST} levels. Use fewer.")
