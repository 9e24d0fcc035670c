"""Accepting and rejecting the words of a list."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import streamlit as st

from lexcore.data import WordList
from lexcore.io.addresses import read_word_list, word_list_text
from lexcore.ui.shell.controls import assign, put_in_address
from lexcore.ui.shell.session import change_workspace, session, workspace
from lexcore.ui.shell.text import literal, shortened
from lexcore.ui.widgets.removable import removable
from lexcore.ui.widgets.words import joined
from lexcore.wording import counted, quoted


def current_list(seeds: Sequence[str]) -> WordList:
    """A link's verdicts are taken over, unless the visitor has a list of their own for its seeds."""
    if linked := read_word_list(session().link or {}):
        linked = replace(linked, seeds=linked.seeds or tuple(seeds))
        if not (own := workspace().word_list(linked.seeds).verdicts):
            change_workspace("taking a link's verdicts", lambda data: data.with_word_list(linked))
        elif not set(linked.verdicts) <= set(own):
            st.info("This view differs from the link's: it has your own verdicts for these seeds.")
    current = workspace().word_list(seeds)
    put_in_address("verdicts", word_list_text(current), "")
    return current


def judge(word_list: WordList, accepted: bool, word: str) -> None:
    action = f"{'accepting' if accepted else 'rejecting'} {quoted(word)}"
    _change(action, word_list, lambda now: now.judged(word, accepted))


def verdicts_list(word_list: WordList) -> None:
    if not word_list.verdicts:
        st.caption("These seeds have no verdicts yet. Give some with ✓ and ✕ under Lists.")
    for column, (title, accepted) in zip(st.columns(2), (("Accepted", True), ("Rejected", False)), strict=True):
        if words := [one.word for one in reversed(word_list.verdicts) if one.accepted == accepted]:
            with column:
                st.markdown(f"**{title}**")
                removable(title, [(word, partial(_withdraw, word_list, word)) for word in words], len(words))


def offer_other_lists(current: WordList) -> None:
    others = [one for one in workspace().word_lists if one.verdicts != current.verdicts]
    if others:
        with st.container(horizontal=True, vertical_alignment="center", gap="xxsmall"):
            st.caption("Your other lists", width="content")
            for number, other in enumerate(others):
                label = f"{shortened(joined(other.seeds))}: {counted(len(other.verdicts), 'verdict')}"
                st.button(literal(label), f"other-list-{number}", size="small", on_click=_return_to, args=(other,))


def _return_to(word_list: WordList) -> None:
    assign(seeds=joined(word_list.seeds))


def _withdraw(word_list: WordList, word: str) -> None:
    _change(f"removing the verdict on {quoted(word)}", word_list, lambda now: now.without(word))


def _change(action: str, shown: WordList, change: Callable[[WordList], WordList]) -> None:
    """Another tab may have added to the list since it was shown."""
    change_workspace(action, lambda data: data.with_word_list(change(data.word_list(shown.seeds))))
