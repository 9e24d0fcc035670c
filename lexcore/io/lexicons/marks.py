"""What the marks in a thesaurus mean. They are listed in marks.toml."""

import re
import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from lexcore.data import Relation
from lexcore.io.tables.labels import relation_named

_FIRST_WORD = re.compile(r"[^\s./-]+")


@lru_cache(maxsize=8192)
def relation_marked(mark: str) -> Relation | None:
    listed = (relation for relation, marks in _listed()["relations"].items() if mark.strip().lower() in marks)
    return relation_named(mark, surely=True) or next(listed, None)


@lru_cache(maxsize=8192)
def is_known(mark: str) -> bool:
    """Whether it gives a relation, or each of its parts only tells of grammar, style, region or field."""
    firsts = (_FIRST_WORD.search(part) for part in mark.lower().split(","))
    return bool(relation_marked(mark)) or all(first[0] in _harmless() for first in firsts if first)


@cache
def _listed() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


@cache
def _harmless() -> frozenset[str]:
    return frozenset(" ".join(_listed()["harmless"].values()).split())
