"""The visitor's lists. The typed seeds say which is on screen, and adding to them keeps it there."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import streamlit as st

from lexcore.data import Vectors, WordList, Workspace
from lexcore.io.addresses import read_word_list, word_list_text
from lexcore.language.lemmas import families
from lexcore.language.matching import match_seeds, match_words
from lexcore.ui.shell import controls
from lexcore.ui.shell.address import is_left_out, put_in_address, stamp
from lexcore.ui.shell.binding import binding
from lexcore.ui.shell.session import change_workspace, session, workspace
from lexcore.ui.shell.text import literal, shortened
from lexcore.ui.widgets.removable import removable
from lexcore.ui.widgets.words import joined
from lexcore.wording import counted, quoted

_OTHERS_IN_SIGHT = 4


def current_list(example: Sequence[str]) -> WordList:
    """`example` has the seeds of a visitor who has typed none."""
    seeds = _typed_seeds(workspace(), example)
    _take_linked_list(seeds)
    current = workspace().word_list(seeds) if seeds else WordList()
    put_in_address("verdicts", word_list_text(current), "")
    return current


def store_seeds(example: Sequence[str], text: str) -> None:
    """Further seeds join the list on screen. Any other change leaves it as it is, and begins another."""

    def change(data: Workspace) -> Workspace:
        earlier = data.word_list(_typed_seeds(data, example))
        data = data.with_view(seeds=text)
        seeds = _typed_seeds(data, example)
        is_extended = set(_usable(data.vectors, earlier.seeds)) <= set(seeds)
        if earlier in data.word_lists and seeds and is_extended and data.word_list(seeds) not in data.word_lists:
            return data.without_word_list(earlier).with_word_list(replace(earlier, seeds=seeds))
        return data

    session().link_notices.pop("seeds", None)
    change_workspace("adding seeds", change)


def examples_in(word_list: WordList, vectors: Vectors, fold: bool) -> tuple[list[str], list[str]]:
    """The seeds and the negative samples to expand from. Folded, a judged word counts once for all its forms."""
    seeds = _usable(vectors, word_list.seeds)
    accepted = [word for word in word_list.accepted if word not in seeds]
    rejected = word_list.rejected
    if fold:
        accepted = _one_form_each(vectors, accepted, without=seeds)
        rejected = _one_form_each(vectors, rejected, without=[*seeds, *accepted])
    return [*seeds, *accepted], rejected


def _one_form_each(vectors: Vectors, words: Sequence[str], without: Sequence[str]) -> list[str]:
    known, unknown = match_words(vectors, words)
    others = vectors.vocabulary.rows(match_words(vectors, without)[0])
    grouped = families(vectors, vectors.vocabulary.rows(known), without=others)
    return [*(known[family[0]] for family in grouped), *unknown]


def _usable(vectors: Vectors, words: Sequence[str]) -> list[str]:
    """Those that have a vector, or can be composed from words that do."""
    known, phrases, _ = match_seeds(vectors, words)
    return [*known, *phrases]


def list_bar(current: WordList) -> None:
    with st.container(key="list-bar", horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.text_input(
            "Name of this list",
            current.name,
            max_chars=100,
            placeholder="Name this list",
            label_visibility="collapsed",
            disabled=not current.seeds,
            width=190,
            **binding("list-name", current.name, partial(_rename, current)),
        )
        st.caption(_counts(current), width="content")
        st.button(
            "New list", icon=":material/add:", size="small", disabled=not current.seeds, on_click=_new, args=(current,)
        )
        _offer_lists("near", _others(current)[:_OTHERS_IN_SIGHT])


def verdicts_panel(current: WordList) -> None:
    if not current.verdicts:
        st.caption("This list has no verdicts yet. Give some with ✓ and ✕ under Lists.")
    accepted = [word for word in current.accepted if word not in current.seeds]
    judged = {"Accepted": accepted, "Rejected": current.rejected}
    for column, (title, words) in zip(st.columns(2), judged.items(), strict=True):
        if words:
            with column:
                st.markdown(f"**{title}**")
                removable(title, [(word, partial(_withdraw, current, word)) for word in reversed(words)], len(words))
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        if current in workspace().word_lists:
            delete = (f"deleting the list {quoted(current.title)}", partial(_without, current))
            st.button(
                "Delete this list", icon=":material/delete:", size="small", on_click=change_workspace, args=delete
            )
        _offer_lists("far", _others(current)[_OTHERS_IN_SIGHT:])


def _typed_seeds(data: Workspace, example: Sequence[str]) -> tuple[str, ...]:
    """All of them, even those that these vectors lack."""
    text = str(data.view.get("seeds", joined(example)))
    if text == joined(example):
        return tuple(example)
    known, phrases, unknown = match_seeds(data.vectors, text)
    return (*known, *phrases, *unknown)


def _text_for(seeds: Sequence[str]) -> str:
    # Without a comma, spaces would separate the words of a lone phrase.
    return f"{seeds[0]}," if len(seeds) == 1 and " " in seeds[0] else joined(seeds)


def _take_linked_list(seeds: tuple[str, ...]) -> None:
    """A link's verdicts are taken over, unless the visitor has their own for its seeds."""
    tab = session()
    if is_left_out("verdicts", word_list_text(workspace().word_list(seeds))):
        tab.link_notices["verdicts"] = "The verdicts were too many for the link, so this view does not have them."
    linked = read_word_list(tab.link or {})
    if linked is None:
        return
    if not linked.seeds or not set(linked.seeds).isdisjoint(seeds):
        linked = replace(linked, seeds=seeds)
    own = workspace().word_list(linked.seeds)
    if not own.verdicts:
        taken = replace(linked, name=own.name)
        change_workspace("taking a link's verdicts", lambda data: data.with_word_list(taken))
    elif not set(linked.verdicts) <= set(own.verdicts):
        tab.link_notices["verdicts"] = "This view differs from the link's: it has your own verdicts for these seeds."


def _counts(word_list: WordList) -> str:
    accepted = len(word_list.entries) - len(word_list.seeds)
    return f"**{counted(len(word_list.entries), 'word')}** · {accepted} accepted, {len(word_list.rejected)} rejected"


def _others(current: WordList) -> list[WordList]:
    return [one for one in workspace().word_lists if one.seeds and not one.has_seeds_of(current)]


def _offer_lists(place: str, lists: Sequence[WordList]) -> None:
    # Keyed by its seeds, a button leads to the same list even if their order has changed.
    for key, one in {stamp(*one.seeds): one for one in lists}.items():
        st.button(
            literal(f"{shortened(one.title, 20)} · {len(one.entries)}"),
            f"list-{place}-{key}",
            icon=":material/list:",
            type="tertiary",
            size="small",
            on_click=controls.assign,
            kwargs={"seeds": _text_for(one.seeds)},
        )


def offer_earlier_verdicts(current: WordList) -> None:
    """Only the visitor knows whether changed seeds are a new idea, or a correction of the last."""
    related = [one for one in _others(current) if one.verdicts and not set(one.seeds).isdisjoint(current.seeds)]
    if current in workspace().word_lists or not related:
        return
    earlier = related[0]

    def carry_on(data: Workspace) -> Workspace:
        moved = replace(data.word_list(earlier.seeds), seeds=current.seeds)
        return data.without_word_list(earlier).with_word_list(moved)

    with st.container(gap="xxsmall"):
        st.caption(literal(f"These seeds begin a new list. {quoted(earlier.title)} is kept."))
        action = (f"changing the seeds of {quoted(earlier.title)}", carry_on)
        st.button("Give it these seeds instead", size="small", on_click=change_workspace, args=action)


def _rename(shown: WordList, name: str) -> None:
    def change(data: Workspace) -> Workspace:
        return data.with_word_list(replace(data.word_list(shown.seeds), name=" ".join(name.split())))

    change_workspace("naming the list", change)


def _new(shown: WordList) -> None:
    def change(data: Workspace) -> Workspace:
        return data.with_word_list(data.word_list(shown.seeds)).with_view(seeds="")

    change_workspace("beginning a new list", change)


def _without(shown: WordList, data: Workspace) -> Workspace:
    return data.without_word_list(shown).with_view(seeds="")


def _withdraw(shown: WordList, word: str) -> None:
    def change(data: Workspace) -> Workspace:
        return data.with_word_list(data.word_list(shown.seeds).without(word))

    change_workspace(f"removing the verdict on {quoted(word)}", change)
