"""Trains word2vec on a plain text, with gensim."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, count
from typing import Any, Literal

import numpy as np

from lexcore.arguments import check_count, checked
from lexcore.compute import Ints, Progress, frozen, portion, silent
from lexcore.data import Vectors
from lexcore.data.documents import Documents
from lexcore.errors import LexcoreError, needing
from lexcore.io.reading import Choices, Reading
from lexcore.io.sources import SourceOrFile, Upload, read_source
from lexcore.io.vectors.limits import MOST_BYTES, ReadOptions
from lexcore.language.tokens import ByChunk, vocabulary_words
from lexcore.wording import counted, examples, quoted

MOST_TEXT_BYTES = 250 * 10**6
LARGEST_SETTINGS = {"dimensions": 1000, "window": 50, "min_count": 1_000_000, "epochs": 1000}

_LINE_END = 0
_STRETCH = re.compile(r".{1,500000}\S{0,1000}", re.DOTALL)
# gensim takes at most 10,000 words at a time. Larger settings get fewer, so that Cancel is heard as promptly.
_LARGEST_BATCH, _WORK_PER_BATCH = 10_000, 5_000_000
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
            yield [words for line in lines if (words := line.split())]


@checked
def train_vectors(
    source: SourceOrFile,
    algorithm: Literal["cbow", "skip-gram"],
    dimensions: int = 100,
    window: int = 5,
    min_count: int = 2,
    epochs: int = 5,
    seed: int = 0,
    progress: Progress = silent,
    most_bytes: int = MOST_BYTES,
    phrases: bool = False,
    encoding: str | None = None,
) -> Vectors:
    """Vectors for the lower-cased words of a text, the commonest first. The same seed gives the same vectors.

    With `phrases`, two words that mostly come together become one, as in `new_york`.
    """
    with needing("gensim", "Training"):
        from gensim.models import Word2Vec

    for setting, value in {
        "dimensions": dimensions,
        "window": window,
        "min_count": min_count,
        "epochs": epochs,
    }.items():
        check_count(f"The setting {setting}", value, 1, LARGEST_SETTINGS[setting])
    check_count("The seed", seed, 0, 2**32 - 1)
    options = ReadOptions(None, most_bytes, portion(progress, 0, 0.05))
    reading, corpus = _read_corpus(source, Choices.of(encoding, None, None), options)
    name, notes = reading.name, reading.notes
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
    """A small corpus is read more often. A line break inside a document does not part its words."""
    content = "\n".join(" ".join(text.split()) for text in documents).encode("utf-8-sig", errors="replace")
    epochs = int(np.clip(_CHARACTERS_TO_SEE // len(content), *_DOCUMENT_EPOCHS))
    return train_vectors(
        Upload(documents.name, content),
        "skip-gram",
        min_count=5 if len(content) > _ENOUGH_TO_DROP_RARE_WORDS else 2,
        epochs=epochs,
        progress=progress,
        most_bytes=most_bytes,
    )


def _read_corpus(source: SourceOrFile, choices: Choices, options: ReadOptions) -> tuple[Reading, _Corpus]:
    name, content = read_source(source, min(MOST_TEXT_BYTES, options.most_bytes))
    reading = Reading(name, choices)
    text = reading.decode(content)
    del content

    words_in = ByChunk(vocabulary_words)

    def stretches() -> Iterator[list[str]]:
        for stretch in _STRETCH.finditer(text):
            words: list[str] = []
            for line in stretch.group().split("\n"):
                words += chain.from_iterable(words_in.over(line))
                words.append("\n")
            yield words[:-1]
            options.progress(stretch.end() / len(text))

    return reading, _Corpus.of(stretches(), lambda size: options.check_words(name, size))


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
    steps = epochs * -(-len(corpus.ids) // size)
    work, hidden = np.zeros((2, model.vector_size), np.float32)
    for step, batch in enumerate(batch for _ in range(epochs) for batch in corpus.batches(size)):
        rate = model.alpha + (model.min_alpha - model.alpha) * step / steps
        if model.sg:
            train_batch_sg(model, batch, rate, work, False)
        else:
            train_batch_cbow(model, batch, rate, work, hidden, False)
        progress((step + 1) / steps)
