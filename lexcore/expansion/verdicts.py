"""What a dictionary's verdicts add to the evidence for one of its categories."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from lexcore.compute import Flags, Floats, Ints
from lexcore.data import Vectors
from lexcore.data.dictionary import Dictionary
from lexcore.expansion.evidence import Evidence
from lexcore.expansion.profiles import Profiles
from lexcore.expansion.result import Query
from lexcore.expansion.traits import traits_of
from lexcore.language.forms import families_of
from lexcore.language.phrases import Phrase, Terms, composed

_MOST_EXAMPLES = 250  # of each kind
_MATCHES_OF_A_PATTERN = 2
_RIDGE_PENALTY = 1.2
_SHARPNESS = 2.0
_RARITY_WIDTH = 16
_NEAREST = 3
_RIVAL_SHARE = 0.85


@dataclass(frozen=True, eq=False)
class Verdicts:
    """Examples to learn from: one for each family of forms, pattern or phrase."""

    accepted: Terms
    rejected: Terms
    rivals: Terms  # the entries of the other categories
    rival_names: list[str]  # of each rival's category
    barred: Flags  # for each row, whether it is the head of a family that has a verdict


def verdicts_for(vectors: Vectors, dictionary: Dictionary, name: str) -> Verdicts:
    families = families_of(vectors)
    barred = np.zeros(len(families.heads), dtype=bool)

    def examples(entries: Iterable[str], most: int) -> Terms:
        """Families that were met before are left out, so a form that was struck does not count against its word."""
        found: list[int | Phrase] = []
        for entry in entries:
            heads = families.heads_of(entry)
            found += [head for head in heads[:_MATCHES_OF_A_PATTERN] if not barred[head]]
            barred[heads] = True
            phrase = None if heads else composed(vectors.vocabulary, entry.replace("*", ""))
            if phrase and phrase.rows.max() < len(barred):
                found.append(phrase)
        return Terms.of(found[:: len(found) // most + 1])

    category = dictionary.category(name)
    accepted = examples(category.entries, _MOST_EXAMPLES)
    rejected = examples(category.rejected, _MOST_EXAMPLES)
    others = dictionary.without(name).categories
    rivals = Terms.of([])
    rival_names: list[str] = []
    for other, entries in others.items():
        own = examples(entries, _MOST_EXAMPLES // len(others) + 1)
        rivals += own
        rival_names += [other] * len(own)
    # A composed phrase is nearest to its own words, which says nothing for them.
    for phrase in accepted.phrases.values():
        barred[families.heads[phrase.rows]] = True
    return Verdicts(accepted, rejected, rivals, rival_names, barred)


class CategoryEvidence(Evidence):
    """The accepted words are the seeds. They are also examples, against the rejected words and the rivals."""

    def __init__(
        self, tables: Sequence[Vectors], profiles: Profiles | None, verdicts: Verdicts, size: int, allowed: Flags
    ) -> None:
        query = Query(verdicts.accepted.rows, phrases=verdicts.accepted.phrases)
        super().__init__(tables, profiles, query, size, allowed)
        self._traits = traits_of(tables[0])
        self._rival_names = np.array(verdicts.rival_names)

        examples = verdicts.accepted + verdicts.rejected + verdicts.rivals
        self._accepted = slice(len(verdicts.accepted))
        self._rivals = slice(len(examples) - len(verdicts.rivals), len(examples))
        units = [seeds.units(examples) for seeds in self.seeds]
        by_table = [words.cosines(own) for words, own in zip(self.words, units, strict=True)]
        self._cosines = np.mean(by_table, axis=0)  # (examples, words)

        self._add_regressions(examples.rows, np.mean([own @ own.T for own in units], axis=0))
        self.add("vectors", "nearest_seeds", _nearest(by_table[0][self._accepted]))
        if len(tables) > 1:
            self.add("tuned vectors", "tuned_nearest_seeds", _nearest(by_table[1][self._accepted]))
        self._add_spelling(query.seeds, by_table[0][self._accepted])

    def rival_of(self, position: int) -> str:
        """The other category whose entries are about as near to this word as its own, if there is one."""
        cosines = self._cosines[:, position]
        best = ""
        least = _RIVAL_SHARE * _nearest(cosines[self._accepted])
        for name in dict.fromkeys(self._rival_names.tolist()):
            nearness = _nearest(cosines[self._rivals][self._rival_names == name])
            if nearness > least:
                best = name
                least = nearness
        return best

    def _add_regressions(self, examples: Ints, among_examples: Floats) -> None:
        """Kernel ridge regressions, since a category has several clusters, which one centre cannot hold."""
        rarity = self._traits.rarity
        targets = np.zeros(len(examples), dtype=np.float32)
        targets[self._accepted] = 1
        penalty = _RIDGE_PENALTY * np.eye(len(examples), dtype=np.float32)

        def predicted(among: Floats, to_words: Floats) -> Floats:
            return np.linalg.solve(among + penalty, targets - targets.mean()) @ to_words

        def by_meaning(cosines: Floats, rows: Ints) -> Floats:
            rarity_gaps = rarity[examples, None] - rarity[rows]
            return np.exp(_SHARPNESS * (cosines - 1) - np.square(rarity_gaps) / _RARITY_WIDTH)

        meaning = predicted(by_meaning(among_examples, examples), by_meaning(self._cosines, self.rows))
        shape = predicted(self._traits.likeness(examples, examples), self._traits.likeness(examples, self.rows))
        self.add("verdicts", "verdicts", meaning)
        self.add("verdicts", "shape", shape)

    def _add_spelling(self, accepted: Ints, cosines: Floats) -> None:
        traits = self._traits
        # A word that is near an example and begins as it does is probably derived from it.
        same_stem = traits.stems[accepted, None] == traits.stems[self.rows]
        self.add("word form", "stem", (same_stem * cosines).max(axis=0))
        self.add("word form", "form_count", traits.forms[self.rows])
        self.add("word form", "plain", traits.is_plain[self.rows].astype(np.float32))
        self.add("frequency", "rarity_gap", np.abs(traits.rarity[self.rows] - traits.rarity[accepted].mean()))


def _nearest(cosines: Floats) -> Floats:
    """The mean of the highest few."""
    return np.sort(cosines, axis=0)[-_NEAREST:].mean(axis=0)
