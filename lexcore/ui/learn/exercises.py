"""Exercises on the starter data. tests/ui/test_exercises.py checks every claim in their answers."""

from dataclasses import dataclass

import streamlit as st

from lexcore.ui.shell.frame import link_to
from lexcore.ui.shell.session import has_starter_data


@dataclass(frozen=True)
class Exercise:
    title: str
    question: str
    page: str
    link: dict[str, str]
    answer: str

    @property
    def address(self) -> dict[str, str]:
        """With a model, so that it sets the tuning that the answer holds for."""
        return {"model": "bounded"} | self.link


EXERCISES = (
    Exercise(
        "False friends",
        "Which word is nearest to *east* before tuning, and why? Where does it go?",
        "Explore",
        {"words": "east"},
        "Its antonym *west*, since the two turn up in the same sentences. After tuning, *west* is no longer among "
        "its fifteen nearest.",
    ),
    Exercise(
        "Pulling is not enough",
        "Here γ is 0, so synonyms pull but antonyms do not push. Are the antonyms of *increase* now the farthest? "
        "Raise γ to 5.",
        "Tune",
        {"word": "increase", "gamma": "0"},
        "No: they are still nearer than the irrelevant words. With γ = 5 the order is synonyms, irrelevant words, "
        "antonyms.",
    ),
    Exercise(
        "Words outside the lexicon",
        "The lexicon has no pair for *likes*. Does it come apart from *dislikes* all the same?",
        "Explore",
        {"view": "Why it moved", "words": "likes", "other": "dislikes"},
        "Yes. Their distance grows from 0.5 to over 0.8. Inflected forms follow their lemmas, and the lexicon does "
        "list *like* and *dislike* as antonyms.",
    ),
    Exercise(
        "The tipping point",
        "This is the paper's model, run for 60 sweeps with α = 1 and δ = 4. Work out the largest γ that is stable, "
        "then check with the slider.",
        "Tune",
        {"model": "paper", "alpha": "1", "beta": "2", "gamma": "2", "delta": "4", "strength": "1", "sweeps": "60"},
        "2γ may not pass α + δ = 5, so γ = 2.5. At the paper's own γ = 3 the run diverges. The paper preset hides "
        "this by stopping after ten sweeps.",
    ),
    Exercise(
        "Too good to be true",
        "On *Lexicon: whole words*, compare the score after tuning with the held-out score. Which would you report "
        "for new words?",
        "Evaluate",
        {"report": "Scores"},
        "The held-out one. After tuning the score is above 0.9, but for words that the lexicon never saw it is "
        "about 0.47, where chance is 0.2. Tuning helps new words, but far less than those that it is told about.",
    ),
    Exercise(
        "The odd one out",
        "One word in the focused list for *acquire, win, gain* means the opposite. Find it, then set **Vectors** to "
        "**Both**.",
        "Expand",
        {"seeds": "acquire, win, gain", "on": "original"},
        "It is *lose*. With the tuned vectors' help it leaves the focused list, and stays in the cosine list.",
    ),
    Exercise(
        "A forbidden answer",
        "*Man* is to *doctor* as *woman* is to what? Before tuning, which word is really nearest to the sum?",
        "Map",
        {"map": "Analogies", "question": "man : doctor :: woman : ?"},
        "The list begins with *physician*, but the nearest word is *doctor* itself. The question's own words are left "
        "out, so an analogy can never answer “the same”. That makes it a poor test of bias.",
    ),
    Exercise(
        "His and hers",
        "Here are two groups of jobs between *she* and *he*. Could the gap be chance? Does tuning close it?",
        "Map",
        {"map": "Scales", "along": "groups", "high": "she, her, woman, girl", "low": "he, him, man, boy"},
        "No, and no. The effect size is above 1.5 both before and after, with p below 0.01. A lexicon of synonyms and "
        "antonyms says nothing about who does which job. These jobs were picked as stereotypes, so try your own.",
    ),
)


def show_exercises() -> None:
    if not has_starter_data():
        st.info("The answers are for the starter data, and you have changed it. Yours may differ.")
    with st.grid(3):
        for number, exercise in enumerate(EXERCISES, start=1):
            with st.container(border=True):
                st.markdown(f"**{number}. {exercise.title}**\n\n{exercise.question}")
                link_to(
                    exercise.page, f"Open the view on {exercise.page}", ":material/arrow_forward:", exercise.address
                )
                with st.expander("Answer"):
                    st.markdown(exercise.answer)
