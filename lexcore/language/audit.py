"""How well a lexicon and a vector table fit each other."""

from dataclasses import dataclass

import numpy as np

from lexcore.compute.pairs import among, distinct_keys
from lexcore.data import Lexicon, Links, Records, Vectors
from lexcore.wording import counted, examples

_MOST_MISSING = 100


@dataclass(frozen=True)
class Audit:
    coverage: float  # the share of the lexicon's pairs that tuning can use
    reach: float  # the share of the vectors' words that have a usable pair
    relations: Records
    missing: Records  # the words without vectors that cost the most pairs
    notes: tuple[str, ...]


def audit(vectors: Vectors, lexicon: Lexicon, links: Links) -> Audit:
    rows = links.word_rows
    usable = {name: int((rows[pairs.ids] >= 0).all(axis=1).sum()) for name, pairs in lexicon.relations.items()}
    relations: Records = [
        {"relation": name, "pairs": len(pairs), "with vectors": usable[name]}
        for name, pairs in lexicon.relations.items()
    ]
    pair_counts = np.bincount(np.concatenate([pairs.ids.ravel() for pairs in lexicon.relations.values()]))
    absent = np.flatnonzero(rows < 0)
    commonest = absent[np.argsort(-pair_counts[absent], kind="stable")[:_MOST_MISSING]]
    reached = np.count_nonzero(np.bincount(np.concatenate([pairs.ravel() for pairs in links.relations.values()])))
    return Audit(
        coverage=sum(usable.values()) / max(len(lexicon), 1),
        reach=float(reached / len(vectors)),
        relations=relations,
        missing=[{"word": lexicon.words[word], "pairs": int(pair_counts[word])} for word in commonest],
        notes=_matching_notes(vectors, lexicon, links),
    )


def _matching_notes(vectors: Vectors, lexicon: Lexicon, links: Links) -> tuple[str, ...]:
    notes = []
    matches = ((word, vectors.words[row]) for word, row in zip(lexicon.words, links.word_rows, strict=True) if row >= 0)
    loose = [f"{word} = {match}" for word, match in matches if word != match]
    if loose:
        notes.append(
            f"Matched {counted(len(loose), 'word')} across letter case, Unicode form, spaces against underscores, "
            f"a language prefix or a part of speech: {examples(loose)}."
        )
    unmatched = (word for word, row in zip(lexicon.words, links.word_rows, strict=True) if row < 0)
    ambiguous = [word for word in unmatched if vectors.vocabulary.find(word) is not None]
    if ambiguous:
        notes.append(f"Left {counted(len(ambiguous), 'word')} unmatched that fit several rows: {examples(ambiguous)}.")
    close = distinct_keys(links.word_rows[lexicon.synonyms.ids])
    conflicts = int(among(close, distinct_keys(links.antonyms)).sum())
    if conflicts:
        notes.append(f"Once spellings were matched, {counted(conflicts, 'pair')} had both relations. Antonym won.")
    return tuple(notes)
