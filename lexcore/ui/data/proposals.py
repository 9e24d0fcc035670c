"""Making a lexicon by judging likely pairs from the vectors, with one key for each verdict."""

import streamlit as st

from lexcore.data import Lexicon, Pair
from lexcore.space.likely_pairs import likely_pairs
from lexcore.ui.shell import results
from lexcore.ui.shell.session import change_workspace, workspace
from lexcore.ui.shell.text import literal
from lexcore.wording import counted

_KEYS = {"synonym": "S", "antonym": "A", "neither": "N"}


def proposals_panel() -> None:
    data, passed = workspace(), st.session_state.setdefault("passed-pairs", set())
    known = data.lexicon.relations.values()
    proposed = results.cached("Looking for pairs", likely_pairs, data.vectors)
    waiting = [pair for pair in proposed if pair not in passed and not any(pair in pairs for pairs in known)]
    if not waiting:
        st.caption("No likely pair is left to judge.")
        return
    st.caption("These two words are close in your vectors, and not in your lexicon. What are they?")
    st.subheader(literal(" – ".join(waiting[0])), anchor=False)
    with st.container(horizontal=True):
        for verdict, key in _KEYS.items():
            st.button(
                verdict.capitalize(), key=f"judge-{verdict}", shortcut=key, on_click=_judge, args=(waiting[0], verdict)
            )
    st.caption(f"{counted(len(data.added), 'pair')} added, {len(waiting):,} to go. Edit pairs, below, lists them.")


def _judge(pair: Pair, verdict: str) -> None:
    if verdict == "neither":
        st.session_state["passed-pairs"].add(pair)
        return
    judged = Lexicon(synonyms=[pair]) if verdict == "synonym" else Lexicon(antonyms=[pair])
    change_workspace(f"marking {' – '.join(pair)} as {verdict}s", lambda data: data.edited(add=judged))
