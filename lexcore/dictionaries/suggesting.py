"""The next words to judge for a category."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib.resources import files

import numpy as np

from lexcore.arguments import check_count, checked
from lexcore.compute import Flags, Floats, Ints, Progress, one_blas_thread, portion, silent
from lexcore.data import Records, ScoredWords, Vectors
from lexcore.data.dictionary import Dictionary
from lexcore.data.documents import Documents
from lexcore.data.word_lists import ROUND
from lexcore.dictionaries.evidence import CANDIDATES, Evidence
from lexcore.dictionaries.examples import verdicts_for
from lexcore.dictionaries.traits import traits_of
from lexcore.errors import LexcoreError
from lexcore.expansion.profiles import PriorsChoice, Profiles, priors_for
from lexcore.language.forms import families_of
from lexcore.language.matching import not_found
from lexcore.texts.context import occurrences
from lexcore.wording import quoted

WEIGHTS: dict[str, float] = json.loads((files("lexcore.dictionaries") / "weights.json").read_text("utf-8"))


@dataclass(frozen=True, eq=False)
class Suggestions(ScoredWords):
    forms: list[list[str]] = field(repr=False)  # of each word
    rivals: list[str] = field(repr=False)  # another category that each word suits as well, or ""

    def with_forms(self) -> list[str]:
        return [form for word, forms in zip(self.words, self.forms, strict=True) for form in (word, *forms)]

    def table(self) -> Records:
        rows = zip(super().table(), self.forms, self.rivals, strict=True)
        return [record | {"forms": ", ".join(forms), "also suits": rival} for record, forms, rival in rows]


@checked
@one_blas_thread()
def suggest(
    vectors: Vectors,
    dictionary: Dictionary,
    category: str,
    top: int = ROUND,
    *,
    tuned: Vectors | None = None,
    priors: PriorsChoice = "auto",
    within: Documents | None = None,
    progress: Progress = silent,
) -> Suggestions:
    """The likeliest members, one for each family of forms. `within` keeps to the words that those documents use.

    No form of a word is suggested that this category has rejected, or that any category holds.
    """
    check_count("The number of suggestions", top, 1)
    evidence = evidence_for(vectors, dictionary, category, max(CANDIDATES, top), tuned, priors, within, progress)
    if evidence is None:
        return Suggestions([], np.empty(0, np.intp), np.empty(0, np.float32), [], [])
    scores, families = weighed(evidence.clues(), WEIGHTS), families_of(vectors)
    best = np.argsort(-scores, kind="stable")[:top]
    words = [families.entries[row] for row in evidence.rows[best]]
    forms, rivals = list(map(families.forms, words)), list(map(evidence.rival_of, best.tolist()))
    return Suggestions(words, evidence.rows[best], scores[best], forms, rivals)


def evidence_for(
    vectors: Vectors,
    dictionary: Dictionary,
    category: str,
    size: int = CANDIDATES,
    tuned: Vectors | None = None,
    priors: PriorsChoice = "auto",
    within: Documents | None = None,
    progress: Progress = silent,
) -> Evidence | None:
    """None if no word is left to suggest."""
    if tuned and tuned.words is not vectors.words and tuned.words != vectors.words:
        raise LexcoreError("The tuned vectors have other words than the original. Tune these same vectors.")
    families = families_of(vectors)
    verdicts = verdicts_for(vectors, families, dictionary, category)
    if not verdicts.accepted:
        entries = list(dictionary.categories[category])
        reason = not_found(vectors, entries) if entries else "It has no entries."
        raise LexcoreError(f"{quoted(category)} needs a seed with a vector. {reason}")
    allowed = traits_of(vectors).offered & ~verdicts.barred
    if within is not None:
        allowed &= _used(families.heads, occurrences(vectors, within, progress=portion(progress, 0, 0.5)))
    if not allowed.any():
        return None
    chosen, _ = priors_for(vectors, priors, portion(progress, 0.5, 1))
    profiles = Profiles(vectors, chosen) if chosen else None
    return Evidence([vectors, tuned] if tuned else [vectors], profiles, verdicts, allowed, size)


def weighed(clues: Mapping[str, Floats], weights: Mapping[str, float]) -> Floats:
    return np.sum([weights[name] * clues[name] for name in clues if name in weights], axis=0)


def _used(heads: Ints, counts: Ints) -> Flags:
    return np.bincount(heads, counts, len(heads)) > 0
