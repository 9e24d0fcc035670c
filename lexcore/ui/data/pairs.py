"""The table for editing pairs. Its rows hold still for as long as the lexicon changes only through it."""

from dataclasses import dataclass, field
from itertools import islice
from secrets import token_hex
from typing import Any

import numpy as np
import pandas as pd
import streamlit as st

from lexcore.data import RELATIONS, Lexicon, Workspace
from lexcore.io.lexicons import lexicon_csv, lexicon_solr
from lexcore.server.work.pair_edits import Edits, PairRow, apply_edits, edits_between, edits_in
from lexcore.ui.shell import controls
from lexcore.ui.shell.session import change_workspace, workspace
from lexcore.ui.widgets.edits import edits_list
from lexcore.ui.widgets.output import download
from lexcore.wording import counted

MOST_LISTED = 1000
_COLUMNS = ("first", "second", "relation")


@dataclass
class _Table:
    word: str
    rows: list[PairRow]
    total: int  # pairs that match the word
    before: Edits  # the workspace's own, when the rows were listed
    expected: str  # the lexicon's fingerprint, if nothing else has changed it
    applied: Edits = field(default_factory=dict)
    key: str = field(default_factory=lambda: f"pairs-{token_hex(4)}")


def pairs_panel() -> None:
    lexicon = workspace().lexicon
    side, main = st.columns([1, 2], gap="medium")
    with side:
        table = _table_for(controls.text("Pairs of the word", "pairs", placeholder="Any word").strip())
        st.caption("Change a cell, fill in the empty row at the end, or select rows and delete them.")
        if len(table.rows) < table.total:
            st.caption(f"Listed are {len(table.rows):,} of {counted(table.total, 'pair')}, with your own first.")
        with st.container(horizontal=True):
            download("Lexicon as CSV", "lexicon.csv", lambda: lexicon_csv(lexicon))
            tip = "This format has no antonyms."
            download("As Solr synonyms", "synonyms.txt", lambda: lexicon_solr(lexicon), help=tip)
    with main:
        st.data_editor(
            pd.DataFrame(table.rows, columns=_COLUMNS, dtype="string"),
            key=table.key,
            num_rows="dynamic",
            hide_index=True,
            column_config={"relation": st.column_config.SelectboxColumn(options=RELATIONS)},
            height=320,
            placeholder="",
            on_change=_store,
            args=(table,),
        )
    edits_list()


def listed_pairs(data: Workspace, word: str = "") -> tuple[list[PairRow], int]:
    """The pairs that the visitor added and then others, of `word` if one is given; and their number in all."""
    added, _ = _rows(data.added, word)
    others, total = _rows(data.lexicon, word)
    return list(islice(dict.fromkeys(added + others), MOST_LISTED)), total


def _rows(lexicon: Lexicon, word: str) -> tuple[list[PairRow], int]:
    words = lexicon.words
    matching = {name: pairs.ids for name, pairs in lexicon.relations.items()}
    if word:
        spellings = [at for at, own in enumerate(words) if own.casefold() == word.casefold()]
        matching = {name: ids[np.isin(ids, spellings).any(axis=1)] for name, ids in matching.items()}
    # Each relation has an equal share of the room, and what the short ones leave goes to the long ones.
    room = MOST_LISTED
    shares = {}
    for done, name in enumerate(sorted(matching, key=lambda name: len(matching[name]))):
        shares[name] = min(len(matching[name]), room // (len(matching) - done))
        room -= shares[name]
    rows: list[PairRow] = []
    for name, ids in matching.items():
        rows += [(words[first], words[second], name) for first, second in ids[: shares[name]].tolist()]
    return rows, sum(map(len, matching.values()))


def _table_for(word: str) -> _Table:
    data = workspace()
    table: _Table | None = st.session_state.get("pair-table")
    is_on_screen = table is not None and table.key in st.session_state
    if table and is_on_screen and table.word == word and table.expected == data.lexicon.fingerprint:
        return table
    rows, total = listed_pairs(data, word)
    table = _Table(word, rows, total, edits_in(data), data.lexicon.fingerprint)
    st.session_state["pair-table"] = table
    return table


def _store(table: _Table) -> None:
    edits = edits_between(table.rows, _edited_rows(table.rows, st.session_state[table.key]))
    is_current = workspace().lexicon.fingerprint == table.expected

    def stored() -> None:
        table.applied = edits
        if is_current:
            table.expected = workspace().lexicon.fingerprint

    table.expected = ""  # If the change is refused, the table is listed again.
    change_workspace("editing pairs", lambda data: apply_edits(data, edits, table.applied, table.before), stored)


def _edited_rows(rows: list[PairRow], state: dict[str, Any]) -> list[PairRow]:
    """The editor's state has all changes since its rows were listed."""
    deleted = set(state["deleted_rows"])
    records = [
        dict(zip(_COLUMNS, row, strict=True)) | state["edited_rows"].get(number, {})
        for number, row in enumerate(rows)
        if number not in deleted
    ]
    records += state["added_rows"]
    return [(one.get("first") or "", one.get("second") or "", one.get("relation") or "") for one in records]
