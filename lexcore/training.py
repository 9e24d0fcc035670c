"""Trains word2vec on documents, with gensim."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import count
from operator import iadd, itemgetter
from typing import Any, Literal

import numpy as np

from lexcore.arguments import check_count, checked
from lexcore.compute import Ints, Progress, frozen, portion, silent
from lexcore.data import Vectors
from lexcore.data.documents import Documents
from lexcore.errors import LexcoreError, needing
from lexcore.io.documents.loading import read_documents
from lexcore.io.reading import Choices, Columns, OnReading, recorded
from lexcore.io.sources import SourceOrFile, as_source, source_name
from lexcore.io.vectors.limits import MOST_BYTES, ReadOptions
from lexcore.language.tokens import ByChunk, vocabulary_words
from lexcore.wording import counted, examples, quoted

MOST_TEXT_BYTES = 250 * 10**6
LARGEST_SETTINGS = {"dimensions": 1000, "window": 50, "min_count": 1_000_000, "epochs": 1000}

_LINE_END = 0
_STRETCH = re.compile(r".{1,500000}\S{0,1000}", re.DOTALL)
# gensim takes at most 10,000 words at a time. Larger settings get fewer, so that Cancel is heard as promptly.
_LARGEST_BATCH = 10_000
_WORK_PER_BATCH = 5_000_000
_WORDS_AT_A_TIME = 100_000
_MOST_PHRASES_COUNTED = 5_000_000
_SMALL_CORPUS = 1_000_000
_CHARACTERS_TO_SEE = 100_000_000
_DOCUMENT_EPOCHS = (3, 30)
_ENOUGH_TO_DROP_RARE_WORDS = 1_000_000  # characters


@dataclass(frozen=True)
class _Corpus:
    """A text as the ids of its words and line ends."""

    words: np.ndarray
    ids: Ints
    counts: Ints

    @classmethod
    def of(cls, stretches: Iterable[list[str]], check_size: Callable[[int], None] = lambda _: None) -> "_Corpus":
        id_of = defaultdict(count(_LINE_END + 1).__next__, {"\n": _LINE_END})
        blocks = [np.empty(0, np.int32)]
        for stretch in stretches:
            blocks.append(np.fromiter(map(id_of.__getitem__, stretch), np.int32))
            check_size(len(id_of))
        ids = np.concatenate(blocks)
        counts = np.zeros(len(id_of), np.int64)
        np.add.at(counts, ids, 1)
        counts[_LINE_END] = 0
        return cls(np.array(list(id_of), dtype=object), ids, counts)

    def batches(self, size: int) -> Iterator[list[list[str]]]:
        for start in range(0, len(self.ids), size):
            lines = " ".join(self.words[self.ids[start : start + size]].tolist()).split("\n")
            yield list(filter(None, map(str.split, lines)))


@checked
def train_vectors(
    source: SourceOrFile | Documents,
    algorithm: Literal["cbow", "skip-gram"],
    *,
    dimensions: int = 100,
    window: int = 5,
    min_count: int = 2,
    epochs: int = 5,
    seed: int = 0,
    progress: Progress = silent,
    most_bytes: int = MOST_BYTES,
    phrases: bool = False,
    text_column: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    columns: Columns | None = None,
    header: bool | None = None,
    sheet: str | None = None,
    on_reading: OnReading = None,
) -> Vectors:
    """Vectors for the lower-cased words of documents, the commonest first. The same seed gives the same vectors.

    `source`, and the options from `text_column` on, are as in `load_documents`.
    With `phrases`, two words that mostly come together become one, as in `new_york`.
    """
    with needing("gensim", "Training"):
        from gensim.models import Word2Vec

    settings = {"dimensions": dimensions, "window": window, "min_count": min_count, "epochs": epochs}
    for setting, value in settings.items():
        check_count(f"The setting {setting}", value, 1, LARGEST_SETTINGS[setting])
    check_count("The seed", seed, 0, 2**32 - 1)
    choices = Choices.of(encoding, separator, [text_column] if text_column else columns, header, sheet)
    documents = source if isinstance(source, Documents) else _read(source, choices, on_reading, most_bytes, progress)
    name = documents.name
    notes = [] if documents is source else list(documents.notes)
    options = ReadOptions(None, most_bytes, portion(progress, 0.02, 0.05))
    corpus = _Corpus.of(_stretches(documents, options.progress), lambda size: options.check_words(name, size))
    del documents
    if phrases:
        corpus = _with_phrases(corpus, notes, portion(progress, 0.05, 0.1))
    frequent = np.flatnonzero(corpus.counts >= min_count)
    if len(frequent) < 2:
        raise LexcoreError(
            f"{quoted(name)} has fewer than two words that occur at least {counted(min_count, 'time')}. "
            "Use a longer text, with spaces between its words."
        )
    options.check_matrix(name, len(frequent), dimensions)
    model = Word2Vec(vector_size=dimensions, window=window, min_count=min_count, sg=algorithm == "skip-gram", seed=seed)
    model.build_vocab_from_freq(dict(zip(corpus.words[frequent], corpus.counts[frequent].tolist(), strict=True)))
    _train(model, corpus, epochs, portion(progress, 0.1, 1))

    length = int(corpus.counts.sum())
    notes.insert(0, f"Trained {algorithm} on {counted(length, 'word')} of {quoted(name)}, in lower case.")
    if length < _SMALL_CORPUS:
        notes.append("Expect rough neighbours: word2vec needs millions of words.")
    return Vectors(model.wv.index_to_key, frozen(model.wv.vectors), notes=notes)


def train_on_documents(documents: Documents, progress: Progress, most_bytes: int) -> Vectors:
    """A small corpus is read more often. A line break inside a document does not separate its words."""
    lines = tuple(" ".join(text.split()) for text in documents)
    size = max(sum(map(len, lines)), 1)
    return train_vectors(
        Documents(documents.name, {"text": lines}),
        "skip-gram",
        min_count=5 if size > _ENOUGH_TO_DROP_RARE_WORDS else 2,
        epochs=int(np.clip(_CHARACTERS_TO_SEE // size, *_DOCUMENT_EPOCHS)),
        progress=progress,
        most_bytes=most_bytes,
    )


def _read(
    given: SourceOrFile, choices: Choices, on_reading: OnReading, most_bytes: int, progress: Progress
) -> Documents:
    source = as_source(given)
    with recorded(source_name(source), choices, on_reading) as reading:
        return read_documents([source], reading, min(MOST_TEXT_BYTES, most_bytes), portion(progress, 0, 0.02))


def _stretches(documents: Documents, progress: Progress) -> Iterator[list[str]]:
    """The words and the ends of lines, a part at a time. A line end closes a word's context."""
    words_in = ByChunk(vocabulary_words)
    total = sum(map(len, documents))
    done = 0
    words: list[str] = []
    for text in documents:
        for stretch in map(itemgetter(0), _STRETCH.finditer(text)):
            for line in stretch.split("\n"):
                words = reduce(iadd, words_in.over(line), words)  # much quicker than chain
                words.append("\n")
            words.pop()
            done += len(stretch)
            if len(words) > _WORDS_AT_A_TIME:
                progress(done / total)
                yield words
                words = []
        words.append("\n")
    yield words


def _with_phrases(corpus: _Corpus, notes: list[str], progress: Progress) -> _Corpus:
    from gensim.models.phrases import ENGLISH_CONNECTOR_WORDS, Phrases

    def batches(progress: Progress) -> Iterator[list[list[str]]]:
        for number, batch in enumerate(corpus.batches(_LARGEST_BATCH)):
            progress(number * _LARGEST_BATCH / len(corpus.ids))
            yield batch

    lines = (line for batch in batches(portion(progress, 0, 0.5)) for line in batch)
    found = Phrases(lines, max_vocab_size=_MOST_PHRASES_COUNTED, connector_words=ENGLISH_CONNECTOR_WORDS).freeze()
    joined = _Corpus.of(
        [word for line in batch for word in (*found[line], "\n")] for batch in batches(portion(progress, 0.5, 1))
    )
    commonest = [word for word in joined.words[np.argsort(-joined.counts)] if word in found.phrasegrams]
    notes.append(f"Joined {counted(len(commonest), 'phrase')}: {examples(commonest) or 'none is common enough'}.")
    return joined


def _train(model: Any, corpus: _Corpus, epochs: int, progress: Progress) -> None:
    """Feed gensim's compiled step from this thread. Its `train` uses threads of its own, which cannot be stopped."""
    from gensim.models.word2vec import train_batch_cbow, train_batch_sg

    size = min(_LARGEST_BATCH, _WORK_PER_BATCH // (model.vector_size * model.window))
    steps = epochs * math.ceil(len(corpus.ids) / size)
    work, hidden = np.zeros((2, model.vector_size), np.float32)
    for step, batch in enumerate(batch for _ in range(epochs) for batch in corpus.batches(size)):
        rate = model.alpha + (model.min_alpha - model.alpha) * step / steps
        if model.sg:
            train_batch_sg(model, batch, rate, work, False)
        else:
            train_batch_cbow(model, batch, rate, work, hidden, False)
        progress((step + 1) / steps)
