"""Priors from CoNLL-U files, with entity tags from the MISC column or from companion .iob2 files."""

import io
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any

import conllu
from conllu.exceptions import ParseException

from lexcore.compute import Progress, portion
from lexcore.data import Priors
from lexcore.errors import LexcoreError
from lexcore.io.priors.tally import NO_ENTITY, Tally, Token
from lexcore.wording import counted, quoted

_COLUMNS = len(conllu.parser.DEFAULT_FIELDS)
_IOB_FIELDS = ("id", "form", "tag")
_IOB_START = re.compile(r"(?:\s*#.*\n)*\s*1\t[^\t\n]+\t(?:O|B-\w+)(?:\t[^\t\n]*){0,4}$", re.MULTILINE)
_MISC_ENTITY = re.compile(r"(?:^|[\t|])(?:ner?|name)=(?:[BIESLU]-)?(\w+)", re.IGNORECASE)
_MOST_FINE_TAGS = 100
_SENTENCES_SAMPLED = 2000

Sentence = Sequence[dict[str, Any]]
# A sentence is known by its words, and by its `sent_id` too where that is given.
EntityTags = dict[tuple[str | None, ...], list[str]]


def count_treebanks(files: Sequence[tuple[str, str]], notes: list[str], progress: Progress) -> Priors:
    """Count the (name, text) files together."""
    companions = [file for file in files if _IOB_START.match(file[1])]
    treebanks = [file for file in files if file not in companions]
    if not treebanks:
        raise LexcoreError(f"{quoted(files[0][0])} holds only entity tags. Load it together with its CoNLL-U file.")
    tags = _entity_tags(companions, portion(progress, 0, 0.2))
    tags_in_misc = any(_MISC_ENTITY.search(text) for _, text in treebanks)
    sentences = _sentences(treebanks, None, portion(progress, 0.2, 1))
    sample = list(islice(sentences, _SENTENCES_SAMPLED))
    # Penn tags tell "cat" from "cats", but some languages have a thousand fine tags, too many for a word's few tokens.
    fine = len({token.get("xpos") for _, sentence in sample for token in sentence}) <= _MOST_FINE_TAGS

    tally = Tally()
    total = untagged = 0
    for identifier, sentence in chain(sample, sentences):
        words = tuple(token["form"] for token in sentence)
        entities = tags.get((identifier, *words)) or tags.get((None, *words))
        total += 1
        untagged += entities is None
        entities = entities or [_misc_entity(token) if tags_in_misc else "" for token in sentence]
        tally.add(_tokens(sentence, entities, fine))
    if companions and untagged == total:
        raise LexcoreError(f"{quoted(companions[0][0])} shares no sentence with the treebank. Use the matching file.")
    if companions and untagged:
        notes.append(f"The entity file lacks {counted(untagged, 'sentence')} of {total:,}.")
    return tally.priors(notes=notes)


def _tokens(sentence: Sentence, entities: list[str], fine: bool) -> Iterator[Token]:
    forms = {token["id"]: token["form"] for token in sentence}
    for token, entity in zip(sentence, entities, strict=True):
        part_of_speech = (fine and _value(token, "xpos")) or _value(token, "upos")
        yield Token(token["form"], part_of_speech, entity, _value(token, "deprel"), forms.get(token.get("head"), ""))


def _value(token: dict[str, Any], column: str) -> str:
    value = (token.get(column) or "").strip()
    return "" if value == "_" else value


def _misc_entity(token: dict[str, Any]) -> str:
    match = _MISC_ENTITY.search(_value(token, "misc"))
    return match[1] if match and match[1] not in ("O", "_") else NO_ENTITY


def _entity_tags(companions: Sequence[tuple[str, str]], progress: Progress) -> EntityTags:
    tags: EntityTags = {}
    for identifier, sentence in _sentences(companions, _IOB_FIELDS, progress):
        words = [token["form"] for token in sentence]
        entities = [_value(token, "tag").partition("-")[2] or NO_ENTITY for token in sentence]
        tags[identifier, *words] = tags[None, *words] = entities
    return tags


def _sentences(
    files: Sequence[tuple[str, str]], fields: Sequence[str] | None, progress: Progress
) -> Iterator[tuple[str | None, Sentence]]:
    """Each sentence's identifier and words. Range lines and empty nodes are not words."""
    as_text = dict.fromkeys(("form", "feats", "deps", "misc"), lambda cells, column: cells[column].strip())
    for done, (name, text) in enumerate(files):
        stream = io.StringIO(text)
        number = 1
        try:
            for sentence in conllu.parse_incr(stream, fields, as_text):
                progress((done + stream.tell() / len(text)) / len(files))
                if any(len(token) < len(list(sentence.default_fields or ())) for token in sentence):
                    raise ParseException("A line has too few columns.")
                words = [token for token in sentence if isinstance(token["id"], int)]
                if words:
                    yield sentence.metadata.get("sent_id"), words
                    number += 1
        except (ParseException, KeyError) as error:
            raise LexcoreError(
                f"{quoted(name)} is not CoNLL-U in sentence {number:,}: each word needs a line of {_COLUMNS} columns "
                "between tabs, with numbers for its position and its head. Mend it, or count the file as raw text."
            ) from error
