"""A dictionary's file, with the patterns that it cannot hold spelled out in the words at hand."""

from collections.abc import Iterator

from lexcore.data import Vectors
from lexcore.data.dictionary import Dictionary
from lexcore.data.documents import Documents
from lexcore.io.dictionaries.saving import DictionaryFile, dictionary_file
from lexcore.language.forms import MOST_WORDS
from lexcore.texts.context import word_counts


def exported(dictionary: Dictionary, suffix: str, vectors: Vectors, documents: Documents | None) -> DictionaryFile:
    def words() -> Iterator[str]:
        """A generator, since most dictionaries need none."""
        if documents:
            yield from word_counts(documents)
        yield from vectors.vocabulary.plain_words[:MOST_WORDS]

    return dictionary_file(dictionary, suffix, words())
