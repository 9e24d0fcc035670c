"""Explore's “Why it moved”: a word's causes and pairs, and what an edit to one pair does."""

from functools import reduce

import streamlit as st

from lexcore.data import Pair, Workspace
from lexcore.inspection.movement import (
    distance_change,
    followed_lemma,
    force_sizes,
    main_shares,
    pairs_behind,
    relation_between,
)
from lexcore.inspection.partners import edited_partners, shared_partners, weightiest_partner
from lexcore.inspection.word_map import word_map
from lexcore.plots.tuning import force_bars, shift_bars
from lexcore.plots.words import distance_slopes
from lexcore.server.work.pair_edits import set_relation
from lexcore.snippets import Snippet
from lexcore.tuning.tuner import Tuning
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.binding import binding
from lexcore.ui.shell.session import change_workspace, session, workspace
from lexcore.ui.shell.text import literal
from lexcore.ui.widgets.edits import edits_list
from lexcore.ui.widgets.output import show_figure, show_table
from lexcore.ui.widgets.reproduce import snippets
from lexcore.ui.widgets.words import word_input
from lexcore.wording import counted, examples, quoted


def show_reasons(tuning: Tuning, row: int) -> Snippet:
    """A form that wholly follows its lemma is explained by that."""
    words = tuning.original.words
    lemma = followed_lemma(tuning, row)
    mover = row if lemma is None else lemma
    with st.container():
        if lemma is not None:
            form = quoted(words[row])
            leader = quoted(words[lemma])
            st.markdown(literal(f"{form} follows its lemma, {leader}, so here is what moved {leader}."))
    causes, pairs, editor = st.columns([1, 1.2, 0.9], gap="medium")
    with editor:
        other = _compare(tuning, row)
    with pairs:
        st.header(literal(f"The pairs of {quoted(words[mover])}"), anchor=False)
        table = pairs_behind(tuning, mover)
        if table:
            show_table(table, height=440 if len(table) > 11 else "content")
        else:
            st.info("No pair names this word. You can give it one under “Any two words”.")
    with causes:
        shares = main_shares(tuning, mover)
        if shares:
            show_figure(shift_bars(shares, height=230), "shares")
        sizes = force_sizes(tuning, mover) if tuning.settings.model in ("bounded", "paper") else []
        has_forces = any(sizes)
        if has_forces:
            show_figure(force_bars(sizes, height=230), "forces")
        else:
            show_figure(distance_slopes(word_map(tuning, [mover]), height=250), "distances")
    edits_list()
    return snippets(tuning.settings).reasons(words[mover], (words[row], words[other]), has_forces)


def forget_comparison_unless(row: int) -> None:
    """The word that one word was compared with means nothing for the next."""
    word = workspace().vectors.words[row]
    if workspace().view.get("compared", word) != word and "other" not in (session().link or {}):
        controls.assign(other=None)
    if workspace().view.get("compared") != word:
        controls.assign(compared=word)


def _compare(tuning: Tuning, row: int) -> int:
    words = tuning.original.words
    edited = edited_partners(workspace(), row)
    st.header("Any two words", anchor=False)
    offered = next(iter(edited)) if edited else weightiest_partner(tuning, row)
    other = word_input(literal(f"Compare {quoted(words[row])} with"), "other", offered)
    before, after = distance_change(tuning, row, other)
    st.metric(
        "Cosine distance",
        f"{before:.2f} → {after:.2f}",
        help="Before and after tuning. 0 is the same direction, 2 the opposite.",
    )
    if other != row:
        _relation_control(tuning, row, other)
        if other in edited:
            _, unedited = distance_change(_without_edits(tuning, edited[other]), row, other)
            st.metric("Tuned, without your edit → with it", f"{unedited:.2f} → {after:.2f}")
        st.caption(literal(_what_else_holds(tuning, row, other)))
    return other


def _without_edits(tuning: Tuning, pairs: list[Pair]) -> Tuning:
    """Usually still in the cache, since it was on screen before the edit."""
    return results.tuning(tuning.settings, reduce(Workspace.without_edit, pairs, workspace()))


def _relation_control(tuning: Tuning, row: int, other: int) -> None:
    pair = tuning.original.words[row], tuning.original.words[other]

    def edit(relation: str) -> None:
        controls.assign(other=pair[1])
        change_workspace(f"making {' and '.join(pair)} {relation}", lambda data: set_relation(data, pair, relation))

    current = relation_between(tuning.tuner.links, row, other)
    st.segmented_control(
        "In the lexicon they are",
        list(dict.fromkeys(["synonym", "antonym", "unlisted", current])),
        default=current,
        required=True,
        **binding("relation", current, edit),
        help="Choose another relation, and tuning follows. A pair that you add outweighs those of a large lexicon.",
    )


def _what_else_holds(tuning: Tuning, row: int, other: int) -> str:
    ways = [
        f"{how} through {counted(len(words), 'word')} ({examples(words)})"
        for how, words in sorted(shared_partners(tuning, row, other).items(), key=lambda way: -len(way[1]))
    ]
    sentences = [f"Other pairs hold them {', and '.join(ways)}." if ways else "No other word is paired with both."]
    if tuning.settings.model == "bounded":
        sentences.append("The learnt map, which sums up the whole lexicon, moves them with or without a pair.")
    return " ".join(sentences)
