"""Words as the documents use them: how often, and in which lines."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from lexcore.compute import Ints, Progress, frozen, once, portion, silent
from lexcore.data import Vectors
from lexcore.data.dictionary import Dictionary
from lexcore.data.documents import Documents
from lexcore.language.forms import families_of
from lexcore.language.tokens import ByChunk, folded, split
from lexcore.texts.counting import each_text
from lexcore.texts.matcher import Matcher

LINES = 3
_CHARACTERS_AROUND = 70


class Line(NamedTuple):
    before: str
    match: str
    after: str


class Usage(NamedTuple):
    counts: dict[str, int]
    lines: dict[str, list[Line]]


class Stretch(NamedTuple):
    text: str
    categories: list[str]


@once
def word_counts(documents: Documents, progress: Progress) -> Counter[str]:
    tokens = ByChunk(split)
    return Counter(chain.from_iterable(chain.from_iterable(map(tokens.over, each_text(documents, progress)))))


@once
def occurrences(vectors: Vectors, documents: Documents, progress: Progress) -> Ints:
    """How often the documents use each word of the table. A later spelling of the same word gets 0."""
    families = families_of(vectors)
    used = word_counts(documents, progress=portion(progress, 0, 0.5))
    parts = {entry: split(entry) for entry in families.entries}
    counts = {entry: used[own[0]] for entry, own in parts.items() if len(own) == 1}
    phrases = {entry: [entry] for entry, own in parts.items() if len(own) > 1 and _may_occur(own, used)}
    if phrases:
        matcher = Matcher(phrases)
        texts = each_text(documents, portion(progress, 0.5, 1))
        counts |= Counter(match.entry for text in texts for match in matcher.matches(text))
    return frozen(np.array([counts.pop(entry, 0) for entry in families.entries]))


def _may_occur(phrase: list[str], used: Counter[str]) -> bool:
    return all(map(used.__contains__, phrase)) or "_".join(phrase) in used


def usage(vectors: Vectors, documents: Documents, words: Sequence[str], progress: Progress = silent) -> Usage:
    """How often each form of these words occurs, and a few lines for each word."""
    families = families_of(vectors)
    counts = occurrences(vectors, documents, progress=progress)
    forms = {word: [word, *families.forms(word)] for word in words}
    used = {form: int(counts[families.row(form)]) for own in forms.values() for form in own}
    return Usage(used, _lines_with(documents, {word: own for word, own in forms.items() if any(map(used.get, own))}))


def _lines_with(documents: Documents, wanted: Mapping[str, Sequence[str]]) -> dict[str, list[Line]]:
    """For each name, the first few uses of its entries, from different documents if enough have them."""
    matcher = Matcher(wanted)
    found: dict[str, list[list[Line]]] = {name: [] for name in wanted}
    starts = {name: {split(entry)[0] for entry in entries} for name, entries in wanted.items()}
    lacking = set(wanted)
    for text in documents:
        if not lacking:
            break
        # A rare word takes a pass through all of the texts, and most can be ruled out without being split.
        plain = folded(text)
        if not any(start in plain for name in lacking for start in starts[name]):
            continue
        if lacking.isdisjoint(match.category for match in matcher.matches(text)):
            continue
        spans = matcher.spans(text)
        for name in lacking.intersection(span.category for span in spans):
            own = [span for span in spans if span.category == name][:LINES]
            found[name].append([_line(text, span.start, span.end) for span in own])
        lacking = {name for name in lacking if len(found[name]) < LINES}
    return {
        name: [lines[turn] for turn in range(LINES) for lines in each if turn < len(lines)][:LINES]
        for name, each in found.items()
    }


def marked(dictionary: Dictionary, text: str) -> list[Stretch]:
    """The whole text, cut wherever a match begins or ends."""
    spans = Matcher(dictionary.categories).spans(text)
    cuts = sorted({0, len(text), *(place for span in spans for place in (span.start, span.end))})
    number = {cut: at for at, cut in enumerate(cuts)}
    stretches = [Stretch(text[start:end], []) for start, end in pairwise(cuts)]
    for span in spans:
        for stretch in stretches[number[span.start] : number[span.end]]:
            stretch.categories.append(span.category)
    return stretches


def _line(text: str, start: int, end: int) -> Line:
    before = text[max(start - _CHARACTERS_AROUND, 0) : start]
    after = text[end : end + _CHARACTERS_AROUND]
    # Where the text goes on, the word at the edge may be cut.
    if start > _CHARACTERS_AROUND:
        before = "…" + before.split(" ", 1)[-1]
    if end + _CHARACTERS_AROUND < len(text):
        after = after.rsplit(" ", 1)[0] + "…"
    return Line(before, text[start:end], after)
