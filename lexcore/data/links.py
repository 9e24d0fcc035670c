"""A lexicon in the row numbers of one vector table."""

from dataclasses import dataclass
from functools import cached_property

from lexcore.compute import Ints, fingerprint_of
from lexcore.compute.pairs import partners_in
from lexcore.data.lexicon import Relation


@dataclass(frozen=True, eq=False)
class Links:
    """The pairs whose two words both have vectors, as sorted (m, 2) rows, the smaller first."""

    synonyms: Ints
    antonyms: Ints
    related: Ints
    word_rows: Ints  # for each of the lexicon's words, its row or -1

    @property
    def relations(self) -> dict[Relation, Ints]:
        return {"synonym": self.synonyms, "antonym": self.antonyms, "related": self.related}

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint_of(*self.relations.values(), self.word_rows)

    def partners(self, row: int, relation: Relation) -> Ints:
        """The rows that stand in this relation to `row`."""
        return partners_in(self.relations[relation], row)
