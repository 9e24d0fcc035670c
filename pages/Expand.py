"""Expand: which other words share what the seeds share, and how plain cosine compares."""

from functools import partial
from itertools import combinations

import streamlit as st

from lexcore.data import Lexicon, Vectors, WordList, Workspace
from lexcore.expansion.components import themes
from lexcore.expansion.profiles import priors_for, word_priors
from lexcore.expansion.ranker import NEGATIVES, default_dimensions
from lexcore.expansion.result import Expansion
from lexcore.expansion.seed_map import seed_map
from lexcore.expansion.shortlist import misfit
from lexcore.io.lexicons import solr_line
from lexcore.io.tables.limits import GROUP_WORDS
from lexcore.language.matching import row_of
from lexcore.plots.expansion import METHOD_TITLES, prior_bars, score_parts, seed_panel, variances
from lexcore.ui.dictionary.categories import add_category
from lexcore.ui.expand.verdicts import current_list, judge, offer_other_lists, verdicts_list
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.frame import PAGES, is_phone, open_page, section
from lexcore.ui.shell.session import change_workspace, workspace
from lexcore.ui.shell.text import literal, show_notes
from lexcore.ui.widgets.examples import example_seed_sets, example_seeds
from lexcore.ui.widgets.expansions import expansions, priors, show_lists, tables
from lexcore.ui.widgets.notices import show_tuning_notice
from lexcore.ui.widgets.output import download, download_csv, show_figure
from lexcore.ui.widgets.reproduce import show_snippet, snippets
from lexcore.ui.widgets.settings import settings_popover
from lexcore.ui.widgets.words import joined, seeds_input, word_input
from lexcore.wording import counted, quoted

SOURCES = {"both": "Both", "original": "Original", "tuned": "Tuned"}
SOURCES_TIP = (
    "Both: the focused list also consults the tuned vectors, which keeps antonyms out. The others use the original."
)
K_TIP = "The sub-space keeps the K dimensions in which the seeds agree most, compared with random words."
DICTIONARY_TIP = (
    "Makes this list a category, named after its first word, with its forms and the words that you rejected."
)
NEGATIVES_TIP = "How many random words show the sub-space what ordinary variance looks like."


def add_to_lexicon(words: list[str]) -> None:
    def add(data: Workspace) -> Workspace:
        GROUP_WORDS.check(len(words), "This list")
        return data.edited(add=Lexicon(synonyms=combinations(words, 2)))

    change_workspace(
        "adding the list to the lexicon",
        add,
        then=partial(st.toast, f"Added {counted(len(words), 'word')} to the lexicon as synonyms."),
    )


def show_results(found: list[Expansion], judged: WordList, searched: Vectors) -> None:
    lists, maps = st.columns([1.65, 1], gap="medium")
    with lists:
        show_lists(
            found, {"accept": ("✓", partial(judge, judged, True)), "reject": ("✕", partial(judge, judged, False))}
        )
        for label, words in (("Accepted", judged.accepted), ("Rejected", judged.rejected)):
            if words:
                st.text(f"{label}: {joined(words)}")
        offer_other_lists(judged)
    with maps:
        show_figure(seed_panel(seed_map(searched, found), "In the full space", height=280), "full-space")
        if subspace := found[0].subspace:
            shown = seed_map(searched, found, dimensions=subspace.dimensions)
            show_figure(seed_panel(shown, "In the sub-space", height=280), "sub-space")


def show_reasons(subspace_list: Expansion, focused: Expansion) -> None:
    vectors, seeds = workspace().vectors, focused.seeds
    dimensions, parts = st.columns([1.2, 1], gap="medium")
    with parts:
        if not focused.words:
            st.info("No other word is left to score.")
        show_figure(score_parts(focused, height=max(300, 130 + 24 * len(focused.words))), "parts", focused.table())
    with dimensions:
        if subspace_list.subspace and len(seeds) > 1:
            show_figure(variances(subspace_list.subspace, height=320), "variances")
        st.header(
            "Themes that the seeds share",
            anchor=False,
            help="Independent components, each named by its words most like the seeds.",
        )
        shared = results.cached("Finding themes", themes, vectors, seeds)
        for theme in shared:
            st.text(f"{theme.strength:.1f} σ   {joined(theme.words)}")
        if not shared:
            st.caption("No theme stands out for these seeds.")


def show_priors(seed: str) -> None:
    vectors = workspace().vectors
    row = word_input("Word", "prior", row_of(vectors, "bush" if "bush" in vectors else seed), width=260)
    found = word_priors(vectors, vectors.words[row], priors=priors())
    for column, (label, probabilities) in zip(
        st.columns(len(found.probabilities)), found.probabilities.items(), strict=True
    ):
        with column:
            show_figure(prior_bars(label, probabilities, height=280), label.replace(" ", "-"))
    source = (
        f"Counted over {counted(found.occurrences, 'occurrence')}." if found.counted else "Estimated from its vector."
    )
    st.caption(f"{source} A role ending in \\_pre makes the word a head, and \\_post a dependent.")


def offer_list(kept: list[str], rejected: list[str], found: list[Expansion]) -> None:
    labels = {"none": "Nothing"} | {one.method: METHOD_TITLES[one.method] for one in found}
    chosen = controls.choice("To the seeds and accepted words, add the current list of", "take", labels)
    words = [*kept, *(word for one in found if one.method == chosen for word in one.with_forms())]
    st.code(joined(words), None, wrap_lines=True)
    with st.container(horizontal=True):
        download("Text", "lexcore-list.txt", lambda: "\n".join([*words, ""]))
        download_csv(
            "CSV", "list", lambda: [{"word": word, "from": "you" if word in kept else chosen} for word in words]
        )
        download("Solr synonyms", "synonyms.txt", lambda: solr_line(words) + "\n")
        st.button("Add to the lexicon as synonyms", icon=":material/add:", on_click=add_to_lexicon, args=(words,))
        if st.button("Go on in the Dictionary", icon=":material/arrow_forward:", help=DICTIONARY_TIP):
            add_category(words[0], words, rejected)
            st.switch_page(PAGES["Dictionary"])


with open_page("Expand", "Grow a few words into a list"):
    vectors = workspace().vectors
    side, main = st.columns([1, 3.7], gap="medium")
    with side, st.container(key="controls"):
        default = example_seeds(vectors, results.tuner().links)
        typed = seeds_input("Seed words", "seeds", default, height=90)
        if examples := example_seed_sets(vectors):
            with st.container(horizontal=True, gap="xxsmall", vertical_alignment="center", key="examples"):
                st.caption("Examples:", width="content")
                for example in examples:
                    st.button(
                        joined(example), on_click=controls.assign, kwargs={"seeds": joined(example)}, size="small"
                    )
    # A phone stacks these above the lists, so there they are folded away.
    with side, st.expander("Options") if is_phone() else st.container(key="options"):
        on = controls.choice("Vectors", "on", SOURCES, help=SOURCES_TIP, size="small")
        span = (1, max(vectors.dimensions, 2))
        kept = controls.slider("K, dimensions kept", "k", default_dimensions(vectors), span, 1, help=K_TIP)
        negatives = controls.slider("Negative samples", "negatives", NEGATIVES, (10, 5000), 10, help=NEGATIVES_TIP)
        top = controls.slider("Words in each list", "top", 15, (5, 100), 5)
        fold = controls.toggle("Fold inflections into one row", "fold", False)
        settings_popover()

    with main:
        judged = current_list(typed)
        seeds = list(dict.fromkeys([*typed, *(word for word in judged.accepted if word in vectors)]))
        rejected = judged.rejected
        options = {"top": top, "dimensions": min(kept, vectors.dimensions), "negatives": negatives, "fold": fold}
        with st.container():
            settings = results.settings_to_show()
            if on != "original":
                show_tuning_notice(results.tuning(settings), only_if_spoilt=True)
            found = expansions(settings, on, seeds, ("paper", "focused", "cosine"), rejected=tuple(rejected), **options)
            if odd := misfit(vectors, seeds):
                st.info(literal(f"{quoted(odd)} does not fit the other seeds. The lists may be better without it."))
            show_notes(dict.fromkeys(note for one in found for note in one.notes))

        view, tab = controls.open_tab(["Lists", "Why", "Priors", "Verdicts", "Your list"], "show")
        with tab, section():
            if view == "Lists":
                show_results(found, judged, searched=tables(settings, on)[0] if on == "tuned" else vectors)
            elif view == "Why":
                show_reasons(found[0], found[1])
            elif view == "Priors":
                show_priors(next(iter(found[0].seeds), vectors.words[0]))
            elif view == "Verdicts":
                verdicts_list(judged)
                offer_other_lists(judged)
            else:
                offer_list(seeds, rejected, found)

        st.caption(priors_for(vectors, priors())[1])
        show_snippet(snippets(settings).expansion(seeds, "focused", on, rejected, **options))
