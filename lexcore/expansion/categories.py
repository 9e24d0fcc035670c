"""The next words to judge for a dictionary's category."""

from dataclasses import dataclass, field

import numpy as np

from lexcore.compute import Ints, Progress, one_blas_thread, silent
from lexcore.data import Records, ScoredWords
from lexcore.data.dictionary import Dictionary
from lexcore.errors import LexcoreError
from lexcore.expansion.ranker import Ranker
from lexcore.expansion.traits import traits_of
from lexcore.expansion.verdicts import CategoryEvidence, verdicts_for
from lexcore.expansion.weights import dictionary_weights
from lexcore.language.forms import families_of
from lexcore.language.matching import not_found
from lexcore.wording import quoted

CANDIDATES = 1000


@dataclass(frozen=True, eq=False)
class Suggestions(ScoredWords):
    forms: list[list[str]] = field(repr=False)  # of each word
    rivals: list[str] = field(repr=False)  # another category that each word suits as well, or ""

    def with_forms(self) -> list[str]:
        return [form for word, forms in zip(self.words, self.forms, strict=True) for form in (word, *forms)]

    def table(self) -> Records:
        rows = zip(super().table(), self.forms, self.rivals, strict=True)
        return [record | {"forms": ", ".join(forms), "also suits": rival} for record, forms, rival in rows]


@one_blas_thread()
def next_words(
    ranker: Ranker, dictionary: Dictionary, category: str, top: int, uses: Ints | None, progress: Progress
) -> Suggestions:
    """`uses`, if given, has a count for each row, and keeps the list to the families that are used."""
    evidence = category_evidence(ranker, dictionary, category, max(CANDIDATES, top), uses, progress)
    if evidence is None:
        return Suggestions([], np.empty(0, np.intp), np.empty(0, np.float32), [], [])
    ranking = evidence.weighed(dictionary_weights(evidence.traits))
    best = ranking.order()[:top]
    families = families_of(ranker.vectors)
    words = [families.entries[row] for row in ranking.rows[best]]
    forms = [families.forms(word) for word in words]
    rivals = [evidence.rival_of(position) for position in best.tolist()]
    return Suggestions(words, ranking.rows[best], ranking.scores[best], forms, rivals)


def category_evidence(
    ranker: Ranker,
    dictionary: Dictionary,
    category: str,
    size: int = CANDIDATES,
    uses: Ints | None = None,
    progress: Progress = silent,
) -> CategoryEvidence | None:
    """None if no word is left to suggest."""
    vectors = ranker.vectors
    verdicts = verdicts_for(vectors, dictionary, category)
    if not verdicts.accepted:
        entries = list(dictionary.categories[category])
        reason = not_found(vectors, entries) if entries else "It has no entries."
        raise LexcoreError(f"{quoted(category)} needs a seed with a vector. {reason}")
    allowed = traits_of(vectors).offered & ~verdicts.barred
    if uses is not None:
        heads = families_of(vectors).heads
        allowed &= np.bincount(heads, uses, len(heads)) > 0
    if not allowed.any():
        return None
    return CategoryEvidence(ranker.tables, ranker.profiles(progress), verdicts, size, allowed)
