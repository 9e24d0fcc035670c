"""What goes into a method of expansion, and what comes out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from lexcore.compute import Floats, Ints
from lexcore.data import Cell, Records, Tabular
from lexcore.language.phrases import Phrase, Terms


@dataclass(frozen=True, eq=False)
class Query:
    """The rows of the seeds and of the rejected words."""

    seeds: Ints
    rejected: Ints = field(default_factory=lambda: np.empty(0, dtype=np.intp))
    phrases: Mapping[int, Phrase] = field(default_factory=dict)  # the seeds that are composed, by position

    @property
    def terms(self) -> Terms:
        return Terms(self.seeds, self.phrases)

    @property
    def barred(self) -> Ints:
        """The rows that are never a result."""
        return np.concatenate([self.seeds, self.rejected, *(phrase.rows for phrase in self.phrases.values())])


@dataclass(frozen=True, eq=False)
class Subspace:
    """The paper's D and D_neg for every dimension, and the K dimensions with the smallest D − D_neg, in that order."""

    variance: Floats
    negative_variance: Floats
    dimensions: Ints


@dataclass(frozen=True, eq=False)
class Ranking:
    """Rows found for one query, and the named shares of their scores."""

    rows: Ints
    parts: dict[str, Floats]
    subspace: Subspace | None = None

    @property
    def scores(self) -> Floats:
        return _total(self.parts)

    def take(self, positions: Ints) -> "Ranking":
        parts = {name: part[positions] for name, part in self.parts.items()}
        return Ranking(self.rows[positions], parts, self.subspace)

    def order(self) -> Ints:
        return np.argsort(-self.scores, kind="stable")

    def best(self, top: int) -> "Ranking":
        return self.take(self.order()[:top])


@dataclass(frozen=True, eq=False)
class Expansion(Tabular):
    """A list grown from seeds. `rows`, `scores`, `forms` and each of `parts` have one entry for each of `words`."""

    method: str
    words: list[str]
    rows: Ints = field(repr=False)
    parts: dict[str, Floats] = field(repr=False)  # named shares that add up to the scores
    forms: list[list[str]] = field(repr=False)  # the inflections folded into each word
    seeds: list[str]  # as the vectors spell them
    unknown: list[str]
    subspace: Subspace | None = field(repr=False)
    notes: tuple[str, ...]
    phrases: list[str] = field(default_factory=list)  # the further seeds that were composed from their words

    @property
    def scores(self) -> Floats:
        return _total(self.parts)

    def with_forms(self) -> list[str]:
        """Each word, followed by the inflections that were folded into it."""
        return [form for word, forms in zip(self.words, self.forms, strict=True) for form in (word, *forms)]

    def table(self) -> Records:
        """Each word with its score and the shares that make it up."""
        columns: dict[str, Sequence[Cell]] = {"word": self.words, "score": self.scores.tolist()}
        if len(self.parts) > 1:
            columns |= {name: values.tolist() for name, values in self.parts.items()}
        if any(self.forms):
            columns["forms"] = [", ".join(forms) for forms in self.forms]
        return [dict(zip(columns, cells, strict=True)) for cells in zip(*columns.values(), strict=True)]


def found_once(expansions: Sequence[Expansion]) -> set[str]:
    """The words that just one of the lists has."""
    counts = Counter(word for expansion in expansions for word in expansion.words)
    return {word for word, count in counts.items() if count == 1}


def _total(parts: dict[str, Floats]) -> Floats:
    first, *others = parts.values()
    return sum(others, first)
