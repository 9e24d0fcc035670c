"""The tabs of Expand: the lists to judge, why their words were found, and the list to take away."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations

import streamlit as st

from lexcore.data import Lexicon, Records, Vectors, WordList, Workspace
from lexcore.expansion.components import themes
from lexcore.expansion.profiles import word_priors
from lexcore.expansion.result import Expansion, found_once
from lexcore.expansion.seed_map import seed_map
from lexcore.io.lexicons import solr_line
from lexcore.io.tables.limits import GROUP_WORDS
from lexcore.language.matching import row_of
from lexcore.plots.expansion import METHOD_MARKS, METHOD_TITLES, prior_bars, score_parts, seed_panel, variances
from lexcore.server.work.verdicts import ListSubject, Row
from lexcore.ui.dictionary.categories import add_category, name_for
from lexcore.ui.expand.lists import verdicts_panel
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.frame import PAGES
from lexcore.ui.shell.session import change_workspace, workspace
from lexcore.ui.shell.text import literal
from lexcore.ui.widgets.expansions import legend, priors
from lexcore.ui.widgets.judging import Item, judging_list
from lexcore.ui.widgets.output import download, download_csv, show_figure
from lexcore.ui.widgets.words import joined, word_input
from lexcore.wording import counted, quoted


def lists_panel(found: list[Expansion], current: WordList, searched: Vectors, options: object) -> None:
    """`options` has whatever the lists depend on, other than the verdicts."""
    lists, maps = st.columns([2, 1], gap="medium")
    with lists:
        alone = found_once(found)
        forms = _forms_in_any(found)
        columns = {METHOD_TITLES[one.method]: _items(one, alone, forms) for one in found}
        subject = ListSubject(current.seeds, is_stored=current in workspace().word_lists)
        judging_list(subject, columns, "Update the lists", scope=(current.seeds, searched.fingerprint, options))
        st.caption(f"{legend(found)} ✓ makes a word a seed, and ✕ a negative sample.")
        for label, words in (("Accepted", current.accepted), ("Rejected", current.rejected)):
            if words:
                st.text(f"{label}: {joined(words)}")
    with maps:
        show_figure(seed_panel(seed_map(searched, found), "In the full space", height=270), "full-space")
        subspace = found[0].subspace
        if subspace:
            shown = seed_map(searched, found, dimensions=subspace.dimensions)
            show_figure(seed_panel(shown, "In the sub-space", height=270), "sub-space")


def reasons_panel(subspace_list: Expansion, focused: Expansion) -> None:
    vectors = workspace().vectors
    dimensions, parts = st.columns([1.2, 1], gap="medium")
    with parts:
        if not focused.words:
            st.info("No other word is left to score.")
        show_figure(score_parts(focused, height=max(300, 130 + 24 * len(focused.words))), "parts", focused.table())
    with dimensions:
        if subspace_list.subspace and len(focused.seeds) > 1:
            show_figure(variances(subspace_list.subspace, height=320), "variances")
        tip = "Independent components, each named by its words most like the seeds."
        st.header("Themes that the seeds share", anchor=False, help=tip)
        shared = results.cached("Finding themes", themes, vectors, focused.seeds)
        for theme in shared:
            st.text(f"{theme.strength:.1f} σ   {joined(theme.words)}")
        if not shared:
            st.caption("No theme stands out for these seeds.")
    opened = controls.expander("A word's priors: its parts of speech, names and roles", "priors")
    if opened:
        with opened:
            _show_priors(next(iter(focused.seeds), vectors.words[0]))


def your_list_panel(current: WordList, found: list[Expansion]) -> None:
    labels = {"none": "Nothing"} | {one.method: METHOD_TITLES[one.method] for one in found}
    chosen = controls.choice("To the seeds and accepted words, add the current list of", "take", labels)
    taken = [word for one in found if one.method == chosen for word in one.with_forms()]
    words = list(dict.fromkeys([*current.entries, *taken]))
    table: Records = [{"word": word, "from": "you" if word in current.entries else chosen} for word in words]
    st.code(joined(words), None, wrap_lines=True)
    with st.container(horizontal=True):
        download("Text", "lexcore-list.txt", lambda: "\n".join([*words, ""]))
        download_csv("CSV", "list", lambda: table)
        download("Solr synonyms", "synonyms.txt", lambda: solr_line(words) + "\n")
        st.button("Add to the lexicon as synonyms", icon=":material/add:", on_click=_add_to_lexicon, args=(words,))
        name = name_for(current, workspace().dictionary)
        verb = "Adds this list to" if name in workspace().dictionary.categories else "Makes this list"
        tip = literal(f"{verb} the category {quoted(name)}, with its words' other forms and the rejected words.")
        if st.button("Go on in the Dictionary", "to-dictionary", icon=":material/arrow_forward:", help=tip):
            add_category(name, words, current.rejected, then=partial(st.switch_page, PAGES["Dictionary"]))
    verdicts_panel(current)


def _forms_in_any(found: list[Expansion]) -> dict[str, list[str]]:
    """A word has the same forms in every column, so that a verdict means the same in each."""
    forms: dict[str, list[str]] = {}
    for expansion in found:
        for word, own in zip(expansion.words, expansion.forms, strict=True):
            forms[word] = list(dict.fromkeys([*forms.get(word, []), *own]))
    return forms


def _items(expansion: Expansion, alone: set[str], forms: dict[str, list[str]]) -> list[Item]:
    mark = METHOD_MARKS[expansion.method]
    scored = zip(expansion.words, expansion.scores.tolist(), strict=True)
    return [Item(Row((word, *forms[word])), score, mark if word in alone else None) for word, score in scored]


def _show_priors(seed: str) -> None:
    vectors = workspace().vectors
    row = word_input("Word", "prior", row_of(vectors, "bush" if "bush" in vectors else seed), width=260)
    found = word_priors(vectors, vectors.words[row], priors=priors())
    columns = st.columns(len(found.probabilities))
    for column, (label, probabilities) in zip(columns, found.probabilities.items(), strict=True):
        with column:
            show_figure(prior_bars(label, probabilities, height=280), label.replace(" ", "-"))
    source = "Estimated from its vector."
    if found.counted:
        source = f"Counted over {counted(found.occurrences, 'occurrence')}."
    st.caption(f"{source} A role ending in \\_pre makes the word a head, and \\_post a dependent.")


def _add_to_lexicon(words: Sequence[str]) -> None:
    def add(data: Workspace) -> Workspace:
        GROUP_WORDS.check(len(words), "This list")
        return data.edited(add=Lexicon(synonyms=combinations(words, 2)))

    done = partial(st.toast, f"Added {counted(len(words), 'word')} to the lexicon as synonyms.")
    change_workspace("adding the list to the lexicon", add, then=done)
