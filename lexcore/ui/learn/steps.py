"""The lesson's steps. Each has a few sentences, one control and one picture."""

from collections.abc import Callable

import streamlit as st
from plotly.graph_objects import Figure

from lexcore.data.settings import Settings
from lexcore.directions.analogy import parallelograms
from lexcore.expansion.ranker import default_dimensions
from lexcore.inspection.examples import example_row
from lexcore.inspection.word_map import choose_words
from lexcore.lesson import toy
from lexcore.lesson.drift import irrelevant_drift
from lexcore.lesson.leakage import leakage
from lexcore.plots import lesson as plots
from lexcore.plots.directions import group_strips, parallelogram_panel
from lexcore.plots.expansion import variances
from lexcore.plots.style import MARGIN
from lexcore.ui.map.examples import example_poles, first_poles
from lexcore.ui.map.scales import associations, groups_input, show_effects
from lexcore.ui.map.shared import scale_of
from lexcore.ui.map.word_sums import question_input
from lexcore.ui.shell import controls, results
from lexcore.ui.shell.frame import is_phone, plot_width
from lexcore.ui.shell.session import workspace
from lexcore.ui.shell.text import literal
from lexcore.ui.widgets.examples import example_seeds
from lexcore.ui.widgets.expansions import expansions
from lexcore.ui.widgets.words import joined, word_input
from lexcore.wording import counted, quoted

_HEIGHT = 540
_ENOUGH_ANTONYMS = 30


def _height() -> int:
    """A phone has to show the picture under its control."""
    return 420 if is_phone() else _HEIGHT


def why_together() -> Figure:
    vectors = workspace().vectors
    links = results.tuner().links
    st.header("Why antonyms sit together", anchor=False)
    st.markdown(
        "A word's vector is learned from the words around it. *Prices will **increase** next year* and *prices will "
        "**decrease** next year* have the same surroundings, so the two verbs get almost the same vector.\n\n"
        "The bars show the cosine between vectors: 1 is the same direction, and 0 is unrelated. Irrelevant words are "
        "easy to spot. Synonyms and antonyms are shuffled together.\n\n"
        "Text alone will not sort them. A lexicon, a list of synonyms and antonyms, can."
    )
    chosen = choose_words(vectors, links, [word_input("Try another word", "word", example_row(vectors, links))])
    return plots.cosine_bars(chosen, height=_height())


def four_forces() -> Figure:
    st.header("Four forces", anchor=False)
    st.markdown(
        "LWET treats each word as a point with four forces on it:\n"
        "- **α** pulls it back to where it began.\n- **β** pulls it toward its synonyms.\n"
        "- **γ** pushes it away from its antonyms.\n- **δ** pulls it toward all other, irrelevant, words.\n\n"
        "In one *sweep*, every word takes a small step along the sum of its forces. Here the real solver moves twelve "
        "words in two dimensions. The arrows are the forces on three of them.\n\n"
        "On a full table, Lexcore's default also learns a map for all words from the pairs, and passes each listed "
        "word's shift on to its forms and to similar words. Explore's **Why it moved** shows each share."
    )
    sweeps = controls.slider("Sweeps", "sweep", 3, (0, toy.SETTINGS.sweeps), 1)
    return plots.toy_forces(
        toy.all_states()[sweeps], height=_height(), width=plot_width(740) + MARGIN["l"] + MARGIN["r"]
    )


def what_delta_does() -> Figure:
    st.header("What δ is for", anchor=False)
    st.markdown(
        "Untuned, irrelevant words are already about as far away as words get. To make antonyms the farthest of all, "
        "the **paper** uses δ to pull irrelevant words *in*. Raise δ, and its points sink: the whole space shrinks. "
        "With too little δ, nothing holds them, and many run away.\n\n"
        "The **bounded** model keeps every vector at length 1, so an antonym can simply go to the far side. Its δ "
        "works against changes to the distances of irrelevant words: raise δ, and its points scatter less. On average "
        "they keep their distance, although the model's other steps even out the nearest and the farthest."
    )
    delta = controls.slider("δ", "d", 4.0, (0.0, 10.0), 1.0, format="%g")
    drift = results.cached("Tuning both models", irrelevant_drift, results.tuner(), delta)
    return plots.drift_scatter(drift, height=_height())


def running_away() -> Figure:
    st.header("Why the published cost runs away", anchor=False)
    st.markdown(
        "With squared distances, the push between two antonyms grows as they part. They are twice as far from each "
        "other as from the centre, so the push wins once **2γ > α + δ**. Then every sweep multiplies the distance, "
        "and the cost has no minimum. With α of 1, γ of 3 and δ of 4, the paper itself is on the wrong side.\n\n"
        "Words with several synonyms or antonyms feel other forces too, so the exact tipping point varies.\n\n"
        "The bounded model scales each vector back to length 1 after every sweep. There is nowhere to run."
    )
    gamma = controls.slider("γ", "g", 3.0, (0.0, 10.0), 0.5, format="%g")
    return plots.length_curves(toy.longest_vectors(gamma), height=_height())


def seen_tests() -> Figure:
    st.header("A test that the lexicon has seen proves little", anchor=False)
    st.markdown(
        "A question gives a word and five candidates, and the farthest candidate is taken for its opposite. If the "
        "lexicon lists the answer, tuning has simply been told it.\n\n"
        "Hide some of the tested words from the lexicon. The method stays the same, but the score that you would "
        "report falls. What remains is what tuning has really learned about opposites.\n\n"
        "That is why the Evaluate page shows a **held-out** score beside every score."
    )
    share = controls.slider("Tested words hidden from the lexicon", "hidden", 50, (0, 100), 25, format="%d%%") / 100
    scores = results.cached("Tuning", leakage, workspace().vectors, workspace().lexicon, share)
    pairs = len(results.tuner().links.antonyms)
    if pairs < _ENOUGH_ANTONYMS:
        st.info(f"Your lexicon has only {counted(pairs, 'antonym pair')} with vectors, so luck decides these scores.")
    return plots.leakage_bars(scores, height=_height())


def sub_spaces() -> Figure:
    vectors = workspace().vectors
    seeds = example_seeds(vectors, results.tuner().links)
    st.header("What a sub-space is", anchor=False)
    st.markdown(
        f"What do {literal(joined(list(map(quoted, seeds))))} share? In some dimensions their numbers nearly agree, "
        "and their variance **D** is small. That means most where random words disagree, with a large **D_neg**.\n\n"
        "A *sub-space* keeps the K dimensions with the smallest D − D_neg, and looks for neighbours in those alone.\n\n"
        "With a small K the list turns to noise: three seeds agree in many dimensions by luck. So Lexcore's *focused* "
        "method keeps all dimensions, and weighs them softly."
    )
    kept = controls.slider("K", "kept", default_dimensions(vectors), (1, max(vectors.dimensions, 2)), 1)
    dimensions = min(kept, vectors.dimensions)
    (found,) = expansions(Settings(), "original", seeds, ["paper"], dimensions=dimensions, fold=True)
    st.text(f"Found: {joined(found.words)}")
    assert found.subspace
    return variances(found.subspace, height=_height())


def analogies() -> Figure:
    vectors = workspace().vectors
    st.header("Directions have meanings", anchor=False)
    st.markdown(
        "The step from *man* to *king* is much like the step from *woman* to *queen*. So take the first step, start "
        "it at *woman*, and see which word is nearest to where it ends.\n\n"
        "There is a catch. The step is short, and it often ends nearest to one of the question's own words. The "
        "famous answers appear because those are left out."
    )
    shapes = parallelograms(question_input(vectors), vectors)
    st.text(f"Answers: {joined(shapes[0].analogy.words[:5])}")
    st.caption(literal(shapes[0].analogy.note))
    return parallelogram_panel(shapes, 0, "The same step, twice", height=_height(), width=plot_width(600))


def bias() -> Figure:
    vectors = workspace().vectors
    st.header("Directions carry stereotypes", anchor=False)
    st.markdown(
        "The line between two sets of words is a *scale*, and every word has a place on it. Vectors learn those "
        "places from what people wrote, prejudice included.\n\n"
        "The **effect size** is the gap between two groups, in standard deviations, and **p** says how often "
        "shuffling the words gives a gap as wide. Both depend on the words that you choose, so try others."
    )
    groups = groups_input()
    poles = example_poles(vectors).get("she – he") or first_poles(vectors, results.tuner().links)
    scale = scale_of(Settings(), *poles)
    stages = associations(groups, scale, Settings())
    show_effects(stages)
    return group_strips(stages, scale, height=_HEIGHT, width=plot_width(760))


STEPS: dict[str, Callable[[], Figure]] = {
    "1 Antonyms": why_together,
    "2 Forces": four_forces,
    "3 Delta": what_delta_does,
    "4 Runaway": running_away,
    "5 Tests": seen_tests,
    "6 Sub-spaces": sub_spaces,
    "7 Analogies": analogies,
    "8 Bias": bias,
}
