"""Priors from raw text, tagged by a spaCy pipeline."""

import re
from collections.abc import Iterable
from typing import Any

from lexcore.arguments import checked
from lexcore.compute import Progress, silent
from lexcore.data import Priors
from lexcore.errors import LexcoreError, needing
from lexcore.io.documents import load_documents
from lexcore.io.priors.tally import NO_ENTITY, Tally, Token
from lexcore.io.reading import Columns, OnReading
from lexcore.io.sources import SourceOrFile
from lexcore.wording import quoted

TEXT_LIMIT = 100_000_000
DEFAULT_PIPELINE = "en_core_web_sm"
# The parser's memory grows with a passage's length, so long ones are cut, at a space if there is one.
_PASSAGE = re.compile(r"\S.{0,4999}(?= |$)|\S{5000}")
_BATCH = 16


@checked
def priors_from_text(
    *sources: SourceOrFile,
    pipeline: Any = DEFAULT_PIPELINE,
    encoding: str | None = None,
    columns: Columns | None = None,
    header: bool | None = None,
    on_reading: OnReading = None,
    progress: Progress = silent,
) -> Priors:
    """Count documents, as `load_documents` reads them. `pipeline` is a spaCy pipeline, or its name or folder."""
    documents = load_documents(
        *sources, encoding=encoding, columns=columns, header=header, on_reading=on_reading, most_bytes=TEXT_LIMIT
    )
    paragraphs = [paragraph for text in documents for paragraph in re.split(r"\n\s*\n", text)]
    return tally_paragraphs(paragraphs, pipeline, progress).priors(notes=documents.notes[1:])


def tally_paragraphs(paragraphs: Iterable[str], pipeline: Any, progress: Progress = silent) -> Tally:
    tagger = pipeline if hasattr(pipeline, "pipe") else _load_pipeline(pipeline)
    passages = [part for text in paragraphs for part in _PASSAGE.findall(" ".join(text.split()))]
    tally = Tally()
    for done, document in enumerate(tagger.pipe(passages, batch_size=_BATCH), start=1):
        tally.add(map(_token, document))
        progress(done / len(passages))
    return tally


def _token(token: Any) -> Token:
    entity = token.ent_type_ or (NO_ENTITY if token.ent_iob_ else "")
    head = "" if token.head.i == token.i else token.head.text
    return Token(token.text, token.tag_ or token.pos_, entity, token.dep_, head)


def _load_pipeline(name: Any) -> Any:
    with needing("spacy", "Counting raw text, unlike a CoNLL-U file,"):
        import spacy
    try:
        return spacy.load(name, exclude=["lemmatizer"])
    except OSError:
        raise LexcoreError(
            f"spaCy has no pipeline {quoted(str(name))}. Run `python -m spacy download {DEFAULT_PIPELINE}`, "
            "or name one that is installed."
        ) from None
