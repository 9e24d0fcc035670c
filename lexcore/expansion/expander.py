"""The one way in to every method of expansion."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np

from lexcore.arguments import check_count, checked
from lexcore.compute import Progress, silent
from lexcore.data import Vectors
from lexcore.errors import LexcoreError
from lexcore.expansion.profiles import PriorsChoice
from lexcore.expansion.ranker import NEGATIVES, Ranker
from lexcore.expansion.result import Expansion, Query, Ranking
from lexcore.language.lemmas import families
from lexcore.language.matching import Seeds, match_seeds, match_words, not_found
from lexcore.language.phrases import Terms
from lexcore.wording import counted, examples

_FEWEST_TO_FOLD = 100


@checked
def expand(
    vectors: Vectors,
    seeds: Seeds,
    method: str = "focused",
    *,
    top: int = 10,
    tuned: Vectors | None = None,
    priors: PriorsChoice = "auto",
    rejected: Seeds = (),
    dimensions: int | None = None,
    negatives: int = NEGATIVES,
    seed: int = 0,
    fold: bool = False,
    progress: Progress = silent,
) -> Expansion:
    """The `top` words that best share what the seeds share. Seeds are a list of words, or one pasted string.

    `tuned` helps "focused". `dimensions`, `negatives` and the random `seed` belong to "paper". Both methods treat
    `rejected` words as negative samples. `fold` puts the forms of a word in one row, and drops those of the seeds.
    """
    check_count("The length of the list", top, 1)
    ranker = Ranker(vectors, tuned, priors, dimensions, negatives, seed)
    known, phrases, unknown = match_seeds(vectors, seeds)
    if not (known or phrases):
        raise LexcoreError(not_found(vectors, unknown) if unknown else "Give at least one seed word.")
    known_rejected, _ = match_words(vectors, rejected)
    unwanted = [word for word in known_rejected if word not in known]
    terms = Terms.of([*vectors.vocabulary.rows(known).tolist(), *phrases.values()])
    query = Query(terms.rows, vectors.vocabulary.rows(unwanted), terms.phrases)
    if fold:
        ranking, forms = _folded(ranker, method, query, top, progress)
    else:
        ranking = next(ranker.rank(method, [query], top, progress))
        forms = [[] for _ in ranking.rows]
    progress(1)
    words = [vectors.words[row] for row in ranking.rows.tolist()]
    notes = tuple(_notes(vectors, method, query, unknown, list(phrases), len(words), top))
    return Expansion(
        method, words, ranking.rows, ranking.parts, forms, known, unknown, ranking.subspace, notes, list(phrases)
    )


def expand_by_each(
    vectors: Vectors, seeds: Seeds, methods: Iterable[str], progress: Progress = silent, **options: Any
) -> list[Expansion]:
    return [expand(vectors, seeds, method, progress=progress, **options) for method in methods]


def tables_for(vectors: Vectors, on: str, tuned: Callable[[], Vectors]) -> tuple[Vectors, Vectors | None]:
    """The table to search and the one that helps the focused method, for `on` = "original", "tuned" or "both"."""
    if on == "original":
        return vectors, None
    if on == "tuned":
        return tuned(), None
    return vectors, tuned()


def _folded(ranker: Ranker, method: str, query: Query, top: int, progress: Progress) -> tuple[Ranking, list[list[str]]]:
    """Each family's best word, and its other forms. The list is lengthened until it holds enough families."""
    depth = max(2 * top, _FEWEST_TO_FOLD)
    while True:
        ranking = next(ranker.rank(method, [query], depth, progress))
        grouped = families(ranker.vectors, ranking.rows, without=query.barred)[:top]
        if len(grouped) == top or len(ranking.rows) < depth:
            forms = [[ranker.vectors.words[row] for row in ranking.rows[family[1:]]] for family in grouped]
            best_of_each = np.array([family[0] for family in grouped], dtype=np.intp)
            return ranking.take(best_of_each), forms
        depth *= 2


def _notes(
    vectors: Vectors, method: str, query: Query, unknown: list[str], phrases: list[str], found: int, top: int
) -> Iterator[str]:
    if unknown:
        yield not_found(vectors, unknown)
    if phrases:
        yield f"{examples(phrases)}: no vector of its own, so one was composed from its words."
    if len(query.seeds) == 1 and method in ("focused", "paper"):
        yield "One seed has no variance, so the sub-space cannot tell which of its features you mean. It needs two."
    if method == "paper" and found < min(top, len(vectors) - len(query.barred)):
        yield f"The paper's filter found only {counted(found, 'word')} with the seeds' grammatical features."
