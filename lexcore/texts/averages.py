"""Documents as averages over their words."""

from array import array
from itertools import chain
from math import isnan

import numpy as np
from scipy.sparse import csr_array

from lexcore.arguments import checked
from lexcore.compute import Floats, Progress, silent
from lexcore.data import Records, Vectors
from lexcore.data.documents import Documents, distinct_names
from lexcore.errors import LexcoreError
from lexcore.language.forms import families_of
from lexcore.language.tokens import ByChunk
from lexcore.texts.counting import Texts, each_text
from lexcore.texts.matcher import known_words


def word_shares(vectors: Vectors, texts: Texts, progress: Progress = silent) -> csr_array:
    """(texts, words): each word's share of a text's words that have vectors."""
    row_of = families_of(vectors).row
    rows_in = ByChunk(lambda chunk: list(known_words(chunk, row_of)))
    rows = array("i")
    shares = array("f")
    ends = array("q", [0])
    for text in each_text(texts, progress):
        own, counts = np.unique(np.fromiter(chain.from_iterable(rows_in.over(text)), np.intc), return_counts=True)
        rows.frombytes(own.tobytes())
        shares.frombytes((counts / counts.sum()).astype(np.float32).tobytes())
        ends.append(len(rows))
    return csr_array((np.asarray(shares), np.asarray(rows), np.asarray(ends)), shape=(len(ends) - 1, len(vectors)))


@checked
def score_documents(vectors: Vectors, scores: np.ndarray, texts: Texts, *, progress: Progress = silent) -> Floats:
    """Each text's mean over its words, from a number for each word of the table. NaN where no word has a vector."""
    if scores.shape != (len(vectors),):
        raise LexcoreError("`scores` must have one number for each word of the vectors, as a scale's `.scores` has.")
    shares = word_shares(vectors, texts, progress)
    return np.where(np.diff(shares.indptr), shares @ scores, np.nan)


def scores_table(documents: Documents, scores: Floats, most: int | None = None) -> Records:
    """The documents' other columns and their scores, for all of them or the first `most`."""
    header = distinct_names([*documents.others, "score"])
    cells = [None if isnan(score) else score for score in scores[:most].tolist()]
    return [dict(zip(header, row, strict=True)) for row in zip(*documents.others.values(), cells, strict=False)]
