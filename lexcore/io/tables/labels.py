"""The words by which people name relations and columns, and the values that are not words at all."""

import re
from collections.abc import Callable, Iterable
from pathlib import PurePath
from typing import Literal, cast
from unicodedata import normalize

from lexcore.data import RELATIONS, Relation

Role = Literal["word", "partner", "label", "extra"]

TALLY_NAMES = ("count", "counts", "freq", "frequency", "id", "index", "rank")
_TECHNICAL: dict[Relation, str] = {
    "synonym": r"synonym(?:s|y|e|es|ous)?|s[iy]n[oóô]nim[oiy]?s?|синонимы?|equivalence",
    "antonym": r"antonym(?:s|y|e|es|ous)?|ant[oóô]nim[oiy]?s?|антонимы?|opposites|contraires",
    "related": r"hyp(?:er|o)nyms?|oberbegriff|unterbegriff",
    "contrasting": r"near antonyms?",
}
# These are also ordinary words, which a lexicon may list.
_EVERYDAY: dict[Relation, str] = {
    "synonym": r"syns?|similar|same|equivalents?",
    "antonym": r"ants?|opp|opposite|contraire|gegenteil|gegenwort",
    "related": r"related|generic|broader|narrower",
    "contrasting": r"contrasting",
}
_TECHNICAL_LABEL = re.compile("|".join(f"(?P<{name}>{_TECHNICAL[name]})" for name in RELATIONS))
_ANY_LABEL = re.compile("|".join(f"(?P<{name}>{_TECHNICAL[name]}|{_EVERYDAY[name]})" for name in RELATIONS))
WORD_HEADING = (
    r"(?:(?:first|second|other|base|main|root|source|target|head|key) ?)?"
    r"(?:word|w|term|lemma|entry|token|phrase|mot|wort|palabra|parola)(?: [ab]| one| two)?"
)
MEAN_HEADING = r"(?:\w+ )?(?:mean|average|avg)(?: rating| score| similarity)?"
ROLES: dict[Role, str] = {
    "word": WORD_HEADING,
    "partner": r"source|target|key|canonical|replacement|variants?|alternatives?|alias(?:es)?|neighbou?rs|words|terms",
    "label": r"relation(?:ship)?(?: type| name)?|rel|label|type|kind|class",
    "extra": r"id|index|no|unnamed|score|weight|rating|similarity|confidence|frequency|count|pos|part of speech"
    r"|notes?|comments?|definitions?|meanings?|examples?|language|category",
}
_IN_NAMES: dict[str, Relation] = {"syn": "synonym", "syns": "synonym", "opposite": "antonym", "related": "related"}
_REMARK = re.compile(r"(?<=.)\([^()]*\)")
_TRAPPINGS = re.compile(r"^(?:is|has|list of|r) | (?:of|to|words?|terms?|list|pairs?|meaning)$")
_NUMBER = re.compile(r"[-+−]?(?:\d{1,20}(?:[.,]\d*)?|[.,]\d+)(?:[eE][-+]?\d\d?)?")
_PART_OF_SPEECH = re.compile(r"(?:[nvarsj]|noun|verb|adj|adjective|adv|adverb|propn|(?:nn|vb|jj|rb)[a-z]?)\.?", re.I)
_TRUTH = dict.fromkeys((1, "true", "yes", "y", "x", "✓"), True) | dict.fromkeys((0, "false", "no", "n"), False)
_MISSING = frozenset(("", "-", "--", "–", "—", ".", "?", "na", "n/a", "#n/a", "nan", "null", "none", "#div/0!"))
_LONGEST_LABEL = 40


def plain(label: str) -> str:
    """A label in lower case, without numbering, punctuation or a remark in brackets."""
    if label.isascii() and label.isalpha() and label.islower():
        return label
    return " ".join(_words(_REMARK.sub("", label))) if len(label) <= _LONGEST_LABEL else ""


def relation_named(label: str, surely: bool = False) -> Relation | None:
    """The relation that `SYN`, `Opposites` or `is_antonym` stands for. `surely` rules out ordinary words."""
    bare = _TRAPPINGS.sub("", plain(label))
    match = (_TECHNICAL_LABEL if surely else _ANY_LABEL).fullmatch(bare)
    return cast(Relation, match.lastgroup) if match else None


def relation_in_name(file_name: str) -> Relation | None:
    """The one relation that a file's name speaks of: none for `giants.txt`, and none for `syn-ant.csv`."""
    words = _words(PurePath(file_name).stem)
    named = {relation for relation, pattern in _TECHNICAL.items() for word in words if re.search(pattern, word)}
    named |= {_IN_NAMES[word] for word in words if word in _IN_NAMES}
    if {"ant", "ants"} & set(words if named else words[-1:]):
        named.add("antonym")
    return named.pop() if len(named) == 1 and not {"no", "non", "not"} & set(words) else None


def role_named(name: str) -> Role | None:
    """What a column of this name holds."""
    bare = plain(name)
    return next((role for role, pattern in ROLES.items() if re.fullmatch(pattern, bare)), None)


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(text) is not None


def number_of(text: str) -> float | None:
    """A comma is a decimal mark."""
    return float(text.replace(",", ".").replace("−", "-")) if is_number(text) else None


def is_missing(text: str) -> bool:
    """Whether a cell among numbers only says that it has none."""
    return text.lower() in _MISSING


def is_part_of_speech(text: str) -> bool:
    return _PART_OF_SPEECH.fullmatch(text) is not None


def truth_of(text: str) -> bool | None:
    return _TRUTH.get(number_of(text) if is_number(text) else text.lower())


def share(test: Callable[[str], object], texts: Iterable[str]) -> float:
    """How many of the texts that are not empty pass the test, from 0 to 1."""
    passed = [bool(test(text)) for text in texts if text]
    return sum(passed) / max(len(passed), 1)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", normalize("NFKC", text)).lower())
