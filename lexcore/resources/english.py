"""Whether words are English, going by the starter's."""

from collections.abc import Sequence

from lexcore.compute import Progress, once
from lexcore.data import Vocabulary
from lexcore.language.spelling import is_alphabetical
from lexcore.resources.starter import starter_priors

WORDS_SAMPLED = 5000


@once
def english_share(vocabulary: Vocabulary, progress: Progress) -> float:
    """Of a table's first words, which are usually its commonest. In alphabetical order they say nothing."""
    share = share_in_starter(vocabulary.plain_words[:WORDS_SAMPLED])
    if is_alphabetical(vocabulary.words):
        return max(share, float((vocabulary.rows(starter_priors().words[:WORDS_SAMPLED]) >= 0).mean()))
    return share


def share_in_starter(words: Sequence[str]) -> float:
    """Punctuation and numbers belong to no language, so they are left out."""
    sample = [word for word in words if any(map(str.isalpha, word))]
    english = starter_priors().vocabulary.index
    return sum(word.lower() in english for word in sample) / max(len(sample), 1)
