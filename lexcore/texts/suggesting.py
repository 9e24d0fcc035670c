"""Suggestions for a category, which may keep to the words of some documents."""

from lexcore.arguments import check_count, checked
from lexcore.compute import Progress, portion, silent
from lexcore.data import Vectors
from lexcore.data.dictionary import Dictionary
from lexcore.data.documents import Documents
from lexcore.data.word_lists import ROUND
from lexcore.expansion.categories import Suggestions, next_words
from lexcore.expansion.profiles import PriorsChoice
from lexcore.expansion.ranker import Ranker
from lexcore.texts.context import occurrences


@checked
def suggest(
    vectors: Vectors,
    dictionary: Dictionary,
    category: str,
    *,
    top: int = ROUND,
    tuned: Vectors | None = None,
    priors: PriorsChoice = "auto",
    within: Documents | None = None,
    progress: Progress = silent,
) -> Suggestions:
    """The likeliest members, one for each family of forms. `within` keeps to the words that those documents use.

    No form of a word is suggested that this category has rejected, or that any category holds.
    """
    check_count("The number of suggestions", top, 1)
    ranker = Ranker(vectors, tuned, priors)
    uses = None if within is None else occurrences(vectors, within, progress=portion(progress, 0, 0.5))
    return next_words(ranker, dictionary, category, top, uses, portion(progress, 0.5, 1))
