"""Choosing, adding, renaming and deleting categories."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

import streamlit as st

from lexcore.data import WordList, Workspace
from lexcore.data.dictionary import Dictionary, cleaned
from lexcore.errors import LexcoreError
from lexcore.language.forms import accept_with_forms
from lexcore.language.matching import parts_of
from lexcore.server.work.verdicts import with_category_renamed
from lexcore.ui.dictionary.state import dictionary, edit
from lexcore.ui.shell import controls
from lexcore.ui.shell.address import stamp
from lexcore.ui.shell.frame import is_phone
from lexcore.ui.shell.session import change_workspace, workspace
from lexcore.ui.shell.text import literal, shortened
from lexcore.wording import counted, quoted

ENTRIES_TIP = "Words, phrases or patterns such as `threat*`, separated by commas. A word brings its other forms."
_MOST_LISTED = 8


def chosen_category() -> str:
    categories = dictionary().categories
    labels = {name: f"{shortened(name, 22)} · {len(entries):,}" for name, entries in categories.items()}
    if len(labels) > _MOST_LISTED:
        return controls.choice("Category", "category", {name: name for name in labels}, menu=True, per_tab=True)
    current = controls.value("category", next(iter(labels)), labels.__contains__, "Category", per_tab=True)
    for name, label in labels.items():
        st.button(
            literal(label),
            f"category-{stamp(name)}",
            help=None if name == current else counted(len(categories[name]), "entry", "entries"),
            type="primary" if name == current else "secondary",
            width="stretch",
            on_click=controls.assign,
            kwargs={"category": name},
        )
    return current


def add_category(
    name: str, seeds: Sequence[str], rejected: Sequence[str] = (), then: Callable[[], object] | None = None
) -> None:
    """A category of that name gains the seeds, and loses nothing. The visitor's first takes the example's place."""
    name = " ".join((name.strip() or next(iter(seeds), "")).split())

    def add(data: Workspace) -> Workspace:
        if not seeds:
            raise LexcoreError("Give at least one seed.")
        held = data.dictionary.categories.get(name, ())
        grown = accept_with_forms(data.vectors, data.dictionary, name, seeds)
        unwanted = [word for word in cleaned(rejected) if word not in held]
        return data.changed(dictionary=grown.reject(name, unwanted))

    def show() -> None:
        controls.assign(category=name)
        if then:
            then()

    change_workspace(f"adding the category {quoted(name)}", add, show)


def name_for(word_list: WordList, existing: Dictionary) -> str:
    """The list's name or first seed, numbered if a category of that name was not made from this list."""
    stem = " ".join((word_list.name or word_list.seeds[0]).split())
    names = (stem if number == 1 else f"{stem} {number}" for number in count(1))
    seeds = set(cleaned(word_list.seeds))
    return next(name for name in names if seeds.issubset(existing.categories.get(name, seeds)))


def new_category_form() -> None:
    def submit() -> None:
        add_category(st.session_state["new-name"], parts_of(st.session_state["new-seeds"]))

    # A phone stacks the form above the suggestions, so there it is folded away.
    frame = st.expander("Add a category") if is_phone() else st.container(border=True)
    with frame, st.form("new-category", clear_on_submit=True, border=False):
        st.text_input("New category", key="new-name", placeholder="its name", max_chars=100)
        st.text_input(
            "Seeds, separated by commas", key="new-seeds", placeholder="calm, relax*, at ease", help=ENTRIES_TIP
        )
        st.form_submit_button("Add category", key="once-category", icon=":material/add:", on_click=submit)
        if not workspace().dictionary:
            st.caption("These categories are an example. Your first takes their place.")


def rename_or_delete(name: str) -> None:
    def rename() -> None:
        new = " ".join(st.session_state[f"rename-{name}"].split())
        change = partial(with_category_renamed, name=name, new_name=new)
        change_workspace(f"renaming {quoted(name)}", change, partial(controls.assign, category=new))

    # Each category has widgets of its own, so the second half of a double click cannot reach the next one.
    with st.popover("Rename or delete", key=f"manage-{stamp(name)}"):
        st.text_input("Name", name, key=f"rename-{name}", on_change=rename)
        delete = (f"deleting the category {quoted(name)}", lambda now: now.without(name))
        st.button("Delete this category", f"delete-{stamp(name)}", icon=":material/delete:", on_click=edit, args=delete)
