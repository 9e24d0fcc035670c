"""Making a lexicon by judging likely pairs from the vectors, with one key for each verdict."""

import streamlit as st

from lexcore.data import Pair, Workspace
from lexcore.server.work.verdicts import PairsSubject, Row
from lexcore.space.likely_pairs import likely_pairs
from lexcore.ui.shell import results
from lexcore.ui.shell.session import workspace
from lexcore.ui.widgets.judging import Item, judging_list
from lexcore.wording import counted

_SHOWN = 8


def proposals_panel() -> None:
    data = workspace()
    proposed = results.cached("Looking for pairs", likely_pairs, data.vectors)
    waiting = [pair for pair in proposed if not _is_judged(data, pair)]
    if not waiting:
        st.caption("No likely pair is left to judge.")
        return
    st.caption("These words are close in your vectors, and not paired in your lexicon. What are they?")
    items = [Item(Row(pair)) for pair in waiting[:_SHOWN]]
    judging_list(PairsSubject(), {"": items}, "Next pairs", scope=data.vectors.fingerprint)
    st.caption(f"{counted(len(data.added), 'pair')} added, {len(waiting):,} to go. Edit pairs, below, lists them.")


def _is_judged(data: Workspace, pair: Pair) -> bool:
    return (min(pair), max(pair)) in data.unrelated or any(pair in pairs for pairs in data.lexicon.relations.values())
