"""To and from gensim's `KeyedVectors`."""

from typing import TYPE_CHECKING

from lexcore.data import Vectors
from lexcore.errors import LexcoreError, needing

if TYPE_CHECKING:
    from gensim.models import KeyedVectors


def from_keyed_vectors(keyed: "KeyedVectors") -> Vectors:
    """A copy. Keys that are numbers become strings."""
    if not hasattr(keyed, "index_to_key"):
        raise LexcoreError("This is not a gensim KeyedVectors. From a trained model, pass `model.wv`.")
    # Rows that gensim has set aside but not yet filled have None for a key.
    words = [str(key) for key in keyed.index_to_key if key is not None]
    return Vectors(words, keyed.vectors[: len(words)])


def to_keyed_vectors(vectors: Vectors) -> "KeyedVectors":
    """A copy that gensim is free to change."""
    with needing("gensim", "Making KeyedVectors"):
        from gensim.models import KeyedVectors

    if not isinstance(vectors, Vectors):
        raise LexcoreError(f"`vectors` must be Vectors, not {vectors!r:.60}.")
    keyed = KeyedVectors(vectors.dimensions)
    keyed.index_to_key, keyed.key_to_index = list(vectors.words), dict(vectors.vocabulary.index)
    keyed.vectors, keyed.next_index = vectors.matrix.copy(), len(vectors)
    return keyed
