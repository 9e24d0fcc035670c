"""A lexicon in the row numbers of one vector table."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lexcore.compute import Ints, fingerprint_of
from lexcore.compute.pairs import among, distinct_keys, key_pairs, pair_keys, partners_in
from lexcore.data.lexicon import RELATIONS, Relation


@dataclass(frozen=True, eq=False)
class Links:
    """The pairs whose two words both have vectors, as sorted (m, 2) rows, the smaller first."""

    synonyms: Ints
    antonyms: Ints
    related: Ints
    contrasting: Ints
    firm: Ints
    word_rows: Ints  # for each of the lexicon's words, its row or -1

    @property
    def relations(self) -> dict[Relation, Ints]:
        return dict(zip(RELATIONS, (self.synonyms, self.antonyms, self.related, self.contrasting), strict=True))

    @cached_property
    def opposites(self) -> Ints:
        """The antonyms, strict and loose."""
        return key_pairs(distinct_keys(np.concatenate([self.antonyms, self.contrasting])))

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint_of(*self.relations.values(), self.firm, self.word_rows)

    def firm_only(self) -> "Links":
        firm_keys = pair_keys(self.firm)
        kept = [pairs[among(pair_keys(pairs), firm_keys)] for pairs in self.relations.values()]
        synonyms, antonyms, related, contrasting = kept
        return Links(synonyms, antonyms, related, contrasting, self.firm, self.word_rows)

    def partners(self, row: int, relation: Relation) -> Ints:
        """The rows that stand in this relation to `row`."""
        return partners_in(self.relations[relation], row)
