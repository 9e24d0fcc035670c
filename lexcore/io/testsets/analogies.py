"""Analogy questions, as word2vec wrote them: four words to a row, under headings such as `: capitals`."""

from collections.abc import Iterable, Sequence

from lexcore.data import Analogies
from lexcore.errors import LexcoreError
from lexcore.io.tables.labels import is_number, is_part_of_speech, relation_named, share
from lexcore.wording import quoted


def holds_analogies(sample: Sequence[Sequence[str]]) -> bool:
    """Whether the rows are four different words, and none of the columns holds labels or numbers."""
    filled = (list(filter(None, row)) for row in sample)
    rows = [row for row in filled if not row[0].startswith(":")]
    if not rows or any(len(row) != 4 for row in rows) or 2 * sum(len(set(row)) == 4 for row in rows) < len(rows):
        return False
    return not any(share(_is_no_word, cells) > 0.5 for cells in zip(*rows, strict=True))


def read_analogies(name: str, rows: Iterable[Sequence[str]]) -> Analogies:
    sections: list[list[tuple[str, ...]]] = [[]]
    for row in rows:
        words = tuple(filter(None, row))
        if not words:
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


def _is_no_word(cell: str) -> bool:
    return is_number(cell) or is_part_of_speech(cell) or relation_named(cell) is not None
