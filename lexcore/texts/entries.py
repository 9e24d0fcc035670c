"""What each entry of a category stands for."""

from collections.abc import Iterable

from lexcore.data import Records, Vectors
from lexcore.data.documents import Documents
from lexcore.language.forms import Patterns, families_of
from lexcore.language.phrases import composed
from lexcore.language.tokens import is_pattern
from lexcore.texts.context import word_counts

_MATCHES_SHOWN = 30


def described(vectors: Vectors, documents: Documents, entries: Iterable[str]) -> Records:
    """A pattern lists the words that it matches, those of the documents first."""
    families = families_of(vectors)
    used = Patterns(word for word, _ in word_counts(documents).most_common())

    def about(entry: str) -> str:
        if is_pattern(entry) and " " not in entry:
            words = list(dict.fromkeys([*used.matches(entry), *families.patterns.matches(entry)]))
            more = f" and {len(words) - _MATCHES_SHOWN:,} more" if len(words) > _MATCHES_SHOWN else ""
            return f"matches {', '.join(words[:_MATCHES_SHOWN]) or 'no known word'}{more}"
        if families.row(entry) is not None:
            return ""
        if composed(vectors.vocabulary, entry.replace("*", "")):
            return "vector composed from its words"
        return "no vector: counted, but not learnt from"

    return [{"entry": entry, "note": about(entry)} for entry in entries]
