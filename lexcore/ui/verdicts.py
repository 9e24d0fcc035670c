"""Accepting and rejecting the words of a list."""

from collections.abc import Sequence
from dataclasses import replace

from lexcore.data import WordList
from lexcore.io.addresses import read_word_list, word_list_text
from lexcore.ui.controls import put_in_address
from lexcore.ui.session import change_workspace, session, workspace


def current_list(seeds: Sequence[str]) -> WordList:
    """A link's verdicts are taken over, unless the visitor has a list of their own for its seeds."""
    if linked := read_word_list(session().link or {}):
        linked = replace(linked, seeds=linked.seeds or tuple(seeds))
        if not any(map(linked.shares_a_seed, workspace().word_lists)):
            _store(linked)
    current = workspace().word_list(seeds)
    put_in_address("verdicts", word_list_text(current), "")
    return current


def judge(word_list: WordList, accepted: bool, word: str) -> None:
    _store(workspace().word_list(word_list.seeds).judged(word, accepted))


def undo_verdict(word_list: WordList) -> None:
    _store(replace(word_list, verdicts=word_list.verdicts[:-1]))


def _store(word_list: WordList) -> None:
    change_workspace("changing the list", lambda data: data.with_word_list(word_list))
