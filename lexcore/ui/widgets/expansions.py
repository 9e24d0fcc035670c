"""Expansions of the visitor's vectors, and their lists side by side."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from lexcore.data import Groups, Vectors
from lexcore.data.settings import Settings
from lexcore.evaluation.public_sets import public_groups
from lexcore.expansion.expander import expand_by_each, tables_for
from lexcore.expansion.profiles import PriorsChoice
from lexcore.expansion.result import Expansion, found_once
from lexcore.plots.expansion import METHOD_MARKS, METHOD_TITLES
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.session import workspace
from lexcore.ui.widgets.word_list import Item, word_list


def priors() -> PriorsChoice:
    return workspace().priors or "auto"


def chosen_groups() -> Groups:
    """A menu of the groups that expansion can be scored on, the visitor's own first."""
    grown = [workspace().dictionary.as_groups()] if workspace().dictionary else []
    offered = {groups.name: groups for groups in [*public_groups(), *workspace().groups, *grown]}
    default = next((groups.name for groups in workspace().groups), "")
    return offered[controls.choice("Groups", "groups", {name: name for name in offered}, default, menu=True, width=320)]


def tables(settings: Settings, on: str) -> tuple[Vectors, Vectors | None]:
    return tables_for(workspace().vectors, on, lambda: results.tuned_vectors(results.tuning(settings)))


def expansions(
    settings: Settings, on: str, seeds: Sequence[str], methods: Sequence[str], **options: Any
) -> list[Expansion]:
    vectors, tuned = tables(settings, on)
    options |= {"tuned": tuned, "priors": priors()}
    return results.cached("Preparing these vectors", expand_by_each, vectors, seeds, methods, **options)


def show_lists(found: Sequence[Expansion]) -> None:
    alone = found_once(found)
    for column, expansion in zip(st.columns(len(found)), found, strict=True):
        mark = METHOD_MARKS[expansion.method]
        items = [
            Item(word, float(score), mark if word in alone else None, "only in this list", ", ".join(forms))
            for word, score, forms in zip(expansion.words, expansion.scores, expansion.forms, strict=True)
        ]
        with column:
            word_list(f"list-{expansion.method}", METHOD_TITLES[expansion.method], items)
    st.caption(legend(found))


def legend(found: Sequence[Expansion]) -> str:
    return ", ".join(f"{METHOD_MARKS[one.method].glyph} only in {METHOD_TITLES[one.method]}" for one in found) + "."
