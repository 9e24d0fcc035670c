"""Vectors from the documents themselves, for the words and senses of their field."""

from lexcore.compute import Progress
from lexcore.data import Vectors
from lexcore.data.documents import Documents
from lexcore.io.sources import Upload
from lexcore.training import train_vectors

_CHARACTERS_TO_SEE, _EPOCHS = 100_000_000, (3, 30)
_ENOUGH_TO_DROP_RARE_WORDS = 1_000_000  # characters


def train_on_documents(documents: Documents, progress: Progress, most_bytes: int) -> Vectors:
    """A small corpus is read more often. A line break inside a document does not part its words."""
    content = "\n".join(" ".join(text.split()) for text in documents).encode("utf-8-sig", errors="replace")
    return train_vectors(
        Upload(documents.name, content),
        "skip-gram",
        min_count=5 if len(content) > _ENOUGH_TO_DROP_RARE_WORDS else 2,
        epochs=min(max(_CHARACTERS_TO_SEE // len(content), _EPOCHS[0]), _EPOCHS[1]),
        progress=progress,
        most_bytes=most_bytes,
    )
