"""What a WordNet definition says about its words: `lacking courage` denies courage, `very brave` affirms brave."""

import re
from collections.abc import Container, Iterator

LEADING_WORDS = 3


def _word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


NEGATIONS = _word_set(
    """not no never neither nor without lack lacks lacking absence devoid deficient deprive deprived free freedom fail
    failing failure incapable unable inability cease lose loss refuse refusal"""
)
# After one of these it is unclear whether a word is affirmed or denied.
AMBIGUOUS = _word_set(
    """against avoid avoiding cannot contrary deficiency destroy impossible insufficient less little losing lost opposed
    opposite prevent reduce refrain remove removing rid stop t unwilling wanting"""
)
FILLERS = _word_set(
    """a an the of or and but to in on at by for with from as into out up down off over about through between than if
    when while is are be being been was were have has had having do does done can may it its that which who whom whose
    this these those some any all other another such so very more most something someone somebody one ones oneself s
    you your he she his her they them their e g etc especially usually often used make makes made making cause causing
    caused become becoming give giving given get take put go come show showing characterized marked capable able
    relating related pertaining act state quality property condition degree manner way person people"""
)
ENDINGS = (("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", ""))


def key_words(gloss: str, lemmas: Container[str]) -> Iterator[tuple[str, bool]]:
    """The leading content words of each clause of the definition, as lemmas, and whether each is denied."""
    definition = re.sub(r"\([^)]*\)", "", gloss.partition('"')[0]).lower()
    for clause in re.split("[;:]", definition):
        taken = 0
        denied = joined = False
        for token in re.findall("[a-z]+(?:-[a-z]+)*", clause):
            if token in AMBIGUOUS or taken == LEADING_WORDS:
                break
            if token in NEGATIONS:
                denied = joined = True
            elif token in ("or", "and"):
                joined = True
            elif token not in FILLERS and not (denied and token.endswith("ly")):
                # A negation reaches the next content word, and those joined to it: `not easily bent or broken`.
                if denied and not joined:
                    break
                lemma = _lemma(token, lemmas)
                if lemma:
                    yield lemma, denied
                taken += 1
                joined = False


def _lemma(token: str, lemmas: Container[str]) -> str | None:
    forms = (token.removesuffix(ending) + restored for ending, restored in ENDINGS if token.endswith(ending))
    return next((form for form in forms if form in lemmas), None)
