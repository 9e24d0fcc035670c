"""How often each document uses each category, and which entries make up the counts."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass
from typing import Any

import numpy as np
from pandas import DataFrame, Series, isna

from lexcore.arguments import checked
from lexcore.compute import Floats, Ints, Progress, silent
from lexcore.data import Cell, Records, Tabular
from lexcore.data.dictionary import Dictionary
from lexcore.data.documents import Documents, distinct_names
from lexcore.errors import LexcoreError
from lexcore.texts.matcher import Matcher

Texts = str | Iterable[Any]  # a missing value counts as an empty text

PER = 1000
_TEXTS_BETWEEN_REPORTS = 200


@dataclass(frozen=True, eq=False)
class Tally(Tabular):
    names: list[str]
    counts: Ints  # (documents, categories)
    words: Ints  # in each document
    uses: Mapping[str, Counter[str]]  # of each category's entries
    columns: Mapping[str, Sequence[str]]  # what else is known of the documents

    @property
    def nbytes(self) -> int:
        return self.counts.nbytes + self.words.nbytes

    @property
    def rates(self) -> Floats:
        """Matches per 1,000 words."""
        return PER * self.counts / np.maximum(self.words, 1)[:, None]

    def table(self, most: int | None = None) -> Records:
        """A row for each document, or for the first `most`."""
        columns: list[tuple[str, Sequence[Cell]]] = [*self.columns.items(), ("words", self.words[:most].tolist())]
        columns += zip(self.names, self.counts[:most].T.tolist(), strict=True)
        columns += zip((f"{name} per {PER:,}" for name in self.names), self.rates[:most].T.tolist(), strict=True)
        names, cells = zip(*columns, strict=True)
        header = distinct_names(names)
        return [dict(zip(header, row, strict=True)) for row in zip(*cells, strict=False)]

    def entries(self) -> Records:
        """Each entry that occurs, with its share of its category's count, the largest first."""
        records: Records = []
        for name, uses in self.uses.items():
            total = uses.total()
            for entry, count in uses.most_common():
                records.append({"category": name, "entry": entry, "count": count, "share": count / total})
        return records

    def by(self, labels: Sequence[str]) -> Records:
        """The counts and rates of the documents that share each label, taken together."""
        members = defaultdict(list)
        for number, label in enumerate(labels):
            members[label].append(number)
        records: Records = []
        for label, rows in members.items():
            words = max(int(self.words[rows].sum()), 1)
            for name, count in zip(self.names, self.counts[rows].sum(axis=0).tolist(), strict=True):
                rate = PER * count / words
                records.append({"group": label, "documents": len(rows), "category": name, "count": count, "rate": rate})
        return records


@checked
def tally(dictionary: Dictionary, texts: Texts, *, progress: Progress = silent) -> Tally:
    """Counts, rates and the entries behind them. Texts are read one at a time, so a generator will do."""
    matcher = Matcher(dictionary.categories)
    uses: dict[str, Counter[str]] = {name: Counter() for name in dictionary.categories}
    counts = array("q")
    words = array("q")
    for text in each_text(texts, progress):
        own = dict.fromkeys(uses, 0)
        tokens = matcher.tokens(text)
        for _, _, name, entry in matcher.matches_among(tokens):
            own[name] += 1
            uses[name][entry] += 1
        counts.extend(own.values())
        words.append(matcher.words_among(tokens))
    columns = texts.others if isinstance(texts, Documents) else {}
    return Tally(list(uses), np.asarray(counts).reshape(len(words), len(uses)), np.asarray(words), uses, columns)


@checked
def count(dictionary: Dictionary, texts: Texts, *, progress: Progress = silent) -> DataFrame:
    """A row for each text and a column for each category. A pandas Series lends its index."""
    found = tally(dictionary, texts, progress=progress)
    return DataFrame(found.counts, texts.index if isinstance(texts, Series) else None, found.names)


def each_text(texts: Texts, progress: Progress = silent) -> Iterator[str]:
    if isinstance(texts, DataFrame | Mapping):
        raise LexcoreError("Give the texts themselves, such as one column of the table.")
    for number, text in enumerate([texts] if isinstance(texts, str) else texts):
        if isinstance(texts, Sized) and not number % _TEXTS_BETWEEN_REPORTS:
            progress(number / max(len(texts), 1))
        if not isinstance(text, str) and isna(text) is not True:
            raise LexcoreError(f"Text {number + 1:,} must be a string, not {text!r:.40}.")
        yield text if isinstance(text, str) else ""
