"""A table of word vectors."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from lexcore.compute import Floats, Ints, fingerprint_of, frozen, map_blocks, row_lengths
from lexcore.data.vocabulary import Vocabulary
from lexcore.errors import LexcoreError
from lexcore.wording import counted, examples, quoted


class Vectors:
    """Words in order, and a read-only float32 row for each.

    Repeated words and rows without a direction (all zero, or not finite) are left out, and `notes` says so.
    A writable matrix is copied, so later changes to it do not show; a read-only one is used as it is.
    """

    vocabulary: Vocabulary
    matrix: Floats
    notes: tuple[str, ...]

    def __init__(self, words: Iterable[str], matrix: ArrayLike, *, notes: Iterable[str] = ()) -> None:
        words = tuple(words) if isinstance(words, Iterable) else (words,)
        if not set(map(type, words)) <= {str}:
            if not all(isinstance(word, str) for word in words):
                raise LexcoreError("Every word must be a string.")
            words = tuple(map(str, words))
        self.vocabulary = Vocabulary(words)
        self.matrix = _as_matrix(matrix, len(words))
        self.notes = tuple(notes)
        has_repeats = len(self.vocabulary.index) < len(words)
        if has_repeats or not np.isfinite(self.lengths).all() or not self.lengths.all():
            self._drop_unusable_rows()

    def __len__(self) -> int:
        return len(self.vocabulary)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.vocabulary.find(word) is not None

    def __getitem__(self, word: str) -> Floats:
        if word not in self:
            raise LexcoreError(f"{quoted(str(word))} is not in the vectors.")
        return self.matrix[self.vocabulary.find(word)]

    def __repr__(self) -> str:
        return f"<Vectors: {counted(len(self), 'word')}, {counted(self.dimensions, 'dimension')}>"

    @property
    def words(self) -> tuple[str, ...]:
        return self.vocabulary.words

    @property
    def dimensions(self) -> int:
        return self.matrix.shape[1]

    @property
    def nbytes(self) -> int:
        return self.matrix.nbytes

    @cached_property
    def lengths(self) -> Floats:
        """The length of each row. Dividing by it gives cosines without a second copy of the table."""
        with np.errstate(over="ignore", invalid="ignore"):
            blocks = map_blocks(lambda block: row_lengths(self.matrix[block]), len(self.matrix))
        return frozen(np.concatenate(blocks))

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint_of(self.vocabulary.fingerprint, self.matrix)

    @cached_property
    def usual_cosine(self) -> float:
        """The mean cosine between two words, from a sample. It is far above zero in some tables."""
        centre = self.unit(slice(None, None, len(self) // 1000 + 1)).mean(axis=0)
        return float(centre @ centre)

    def unit(self, rows: Ints | Sequence[int] | slice) -> Floats:
        """A copy of these rows at length one."""
        chosen = rows if isinstance(rows, slice) else np.asarray(rows, dtype=np.intp)
        return self.matrix[chosen] / self.lengths[chosen][..., None]

    def with_matrix(self, matrix: Floats) -> "Vectors":
        """The same words with other rows. The caller gives up `matrix`, and vouches that every row has a direction."""
        other = object.__new__(Vectors)
        other.vocabulary = self.vocabulary
        other.matrix = _as_matrix(frozen(matrix), len(self))
        other.notes = ()
        return other

    def _drop_unusable_rows(self) -> None:
        words = self.words
        lengths = self.lengths
        usable = np.flatnonzero(np.isfinite(lengths) & (lengths > 0))
        if not len(usable):
            raise LexcoreError("No word has a usable vector: every row is all zeros or not finite.")
        first_row = {words[row]: row for row in usable[::-1].tolist()}
        kept = np.sort(np.fromiter(first_row.values(), dtype=np.intp, count=len(first_row)))
        faults = {
            "with numbers that are not finite (NaN or infinity)": np.flatnonzero(~np.isfinite(lengths)),
            "with only zeros, and so no direction": np.flatnonzero(lengths == 0),
            "that repeated an earlier word": np.setdiff1d(usable, kept, assume_unique=True),
        }
        self.notes += tuple(
            f"Left out {counted(len(rows), 'row')} {fault}: {examples(words[row] for row in rows)}."
            for fault, rows in faults.items()
            if len(rows)
        )
        self.vocabulary = Vocabulary([words[row] for row in kept.tolist()])
        self.matrix = frozen(self.matrix[kept])
        self.lengths = frozen(lengths[kept])


def _as_matrix(values: ArrayLike, word_count: int) -> Floats:
    shareable = isinstance(values, np.ndarray) and not values.flags.writeable
    try:
        with np.errstate(over="ignore"):
            matrix = np.array(values, dtype=np.float32, order="C", copy=None if shareable else True)
    except (TypeError, ValueError) as error:
        raise LexcoreError("The matrix must hold numbers, in rows of one length.") from error
    if not word_count:
        raise LexcoreError("There are no words.")
    if matrix.ndim != 2 or not matrix.shape[1]:
        raise LexcoreError(f"The matrix must have one row of numbers for each word, but its shape is {matrix.shape}.")
    if len(matrix) != word_count:
        raise LexcoreError(f"There are {counted(word_count, 'word')} but {counted(len(matrix), 'row')} of numbers.")
    return frozen(matrix)
