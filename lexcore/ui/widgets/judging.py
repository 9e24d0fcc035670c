"""The one way to judge a list: Expand's results, a category's suggestions, and proposed pairs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
import streamlit as st

from lexcore.compute import fingerprint_of
from lexcore.plots.style import Mark
from lexcore.server.work.verdicts import CategorySubject, PairsSubject, Row, Subject
from lexcore.ui.shell.internals import web_file
from lexcore.ui.shell.session import session, workspace

_STYLE = web_file(__package__, "judging.css")
_SCRIPT = web_file(__package__, "judging.js")
_ON_WORDS = [{"name": "accept", "sign": "✓", "key": "Y"}, {"name": "reject", "sign": "✕", "key": "N"}]
_ON_PAIRS = [{"name": name, "sign": name.title(), "key": name[0].upper()} for name in ("synonym", "antonym", "neither")]


@dataclass(frozen=True)
class Uses:
    """A word in the documents."""

    source: str
    counts: Sequence[int]  # of each form
    lines: Sequence[Sequence[str]]  # the text before a match, the match, and the text after it


@dataclass(frozen=True)
class Item:
    row: Row
    score: float | None = None
    mark: Mark | None = None  # It is in this column alone.
    uses: Uses | None = None


def judging_list(subject: Subject, columns: Mapping[str, Sequence[Item]], go_on: str, scope: object = "") -> None:
    """`columns` are by their titles. The rows hold still during a run of verdicts, unless `scope` changes.

    `go_on` labels the button that brings the next rows.
    """
    tab = session()
    data = workspace()
    are_pairs = isinstance(subject, PairsSubject)

    def name(row: Row) -> str:
        return " – ".join(row.words) if are_pairs else row.words[0]

    def described(item: Item) -> dict[str, Any]:
        return {"name": name(item.row), **vars(item)}

    # In rounds, the rows on screen are always those that were sent last.
    in_rounds = isinstance(subject, CategorySubject)
    rows = [item.row for items in columns.values() for item in items]
    rows = rows if in_rounds else [*tab.judged_rows, *rows]
    content = {
        "subject": subject,
        "scope": fingerprint_of(repr(scope)),
        "columns": [{"title": title, "items": list(map(described, items))} for title, items in columns.items()],
        "verdicts": {name(row): subject.verdict_on(data, row) for row in rows},
        "confirmed": tab.confirmed,
        "choices": _ON_PAIRS if are_pairs else _ON_WORDS,
        "arePairs": are_pairs,
        "inRounds": in_rounds,
        "goOn": go_on,
    }
    component = st.components.v2.component("judging", html="<section tabindex=0></section>", css=_STYLE, js=_SCRIPT)
    component(key="judging", data=msgspec.to_builtins(content))
