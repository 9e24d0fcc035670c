"""Analogy questions, as word2vec wrote them: four words to a row, under headings such as `: capitals`."""

from collections.abc import Iterable, Sequence

from lexcore.data import Analogies
from lexcore.errors import LexcoreError
from lexcore.wording import quoted


def read_analogies(name: str, rows: Iterable[Sequence[str]]) -> Analogies:
    sections: list[list[tuple[str, ...]]] = [[]]
    for row in rows:
        if not (words := tuple(filter(None, row))):
            continue
        if words[0].startswith(":"):
            sections.append([])
        elif len(words) == 4:
            sections[-1].append(words)
        else:
            raise LexcoreError(f"{quoted(name)} has the row {quoted(' '.join(words))}, but an analogy is four words.")
    if not any(sections):
        raise LexcoreError(f"{quoted(name)} has no analogies. Give four words to a row, as in “man woman king queen”.")
    return Analogies(name, tuple(tuple(section) for section in sections if section))
