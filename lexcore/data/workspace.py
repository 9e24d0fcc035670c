"""All that one person has loaded and edited."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from operator import or_
from typing import Any

from lexcore.data.dictionary import Dictionary
from lexcore.data.documents import Documents
from lexcore.data.lexicon import Lexicon, Pair
from lexcore.data.priors import Priors
from lexcore.data.ratings import Ratings
from lexcore.data.records import Cell
from lexcore.data.settings import Settings
from lexcore.data.testsets import Groups, TestSet
from lexcore.data.vectors import Vectors
from lexcore.data.word_lists import WordList


@dataclass(frozen=True, eq=False)
class Workspace:
    """Edits are kept apart from the lexicons that they change, so they survive a change of files and can be undone."""

    vectors_name: str
    vectors: Vectors
    lexicons: Mapping[str, Lexicon]
    added: Lexicon = field(default_factory=Lexicon)
    removed: frozenset[Pair] = frozenset()
    priors: Priors | None = None
    test_sets: Mapping[str, TestSet | Groups] = field(default_factory=dict)
    view: Mapping[str, Cell] = field(default_factory=dict)  # the controls' values that came with a project
    settings: Settings = field(default_factory=Settings)
    word_lists: tuple[WordList, ...] = ()  # the latest first
    dictionary: Dictionary = field(default_factory=Dictionary)
    documents: Documents | None = None
    ratings: Ratings | None = None  # to score scales against

    @cached_property
    def lexicon(self) -> Lexicon:
        """The lexicons merged, with the edits applied. An added pair overrules the files."""
        merged = reduce(or_, self.lexicons.values()) if self.lexicons else Lexicon()
        return merged.without([*self.removed, *_pairs(self.added)]) | self.added if self.edits else merged

    @property
    def tuning_tests(self) -> tuple[TestSet, ...]:
        return tuple(one for one in self.test_sets.values() if not isinstance(one, Groups))

    @property
    def groups(self) -> tuple[Groups, ...]:
        return tuple(one for one in self.test_sets.values() if isinstance(one, Groups))

    @property
    def edits(self) -> int:
        return len(self.added) + len(self.removed)

    def changed(self, **fields: Any) -> "Workspace":
        """With other values in these fields. The lexicons are merged again only if they are among them."""
        other = replace(self, **fields)
        if "lexicon" in vars(self) and fields.keys().isdisjoint(("lexicons", "added", "removed")):
            vars(other)["lexicon"] = self.lexicon
        return other

    def word_list(self, seeds: Iterable[str]) -> WordList:
        """These seeds, with the verdicts that were last given for any of them."""
        fresh = WordList(tuple(seeds))
        return WordList(fresh.seeds, (self._list_for(fresh) or fresh).verdicts)

    def with_word_list(self, word_list: WordList) -> "Workspace":
        """It takes the place of the list that it grew from."""
        earlier = self._list_for(word_list)
        lists = (word_list, *(one for one in self.word_lists if one is not earlier))
        return self.changed(word_lists=tuple(one for one in lists if one.verdicts))

    def edited(self, add: Lexicon | None = None, remove: Iterable[Pair] = ()) -> "Workspace":
        """With pairs removed, and then others added."""
        add = add or Lexicon()
        gone, new = {(min(pair), max(pair)) for pair in remove}, _pairs(add)
        in_files = {pair for pair in gone if any(_holds(lexicon, pair) for lexicon in self.lexicons.values())}
        return replace(self, added=self.added.without(gone | new) | add, removed=(self.removed | in_files) - new)

    def without_edit(self, pair: Pair) -> "Workspace":
        """With this pair as the lexicons have it."""
        return replace(self, added=self.added.without([pair]), removed=self.removed - {(min(pair), max(pair))})

    def unedited(self) -> "Workspace":
        return replace(self, added=Lexicon(), removed=frozenset())

    def _list_for(self, wanted: WordList) -> WordList | None:
        """The list with these very seeds, or else the latest that has one of them."""
        sharing = list(filter(wanted.continues, self.word_lists))
        return max(sharing, key=lambda one: set(one.seeds) == set(wanted.seeds), default=None)


def _pairs(lexicon: Lexicon) -> set[Pair]:
    return {pair for pairs in lexicon.relations.values() for pair in pairs}


def _holds(lexicon: Lexicon, pair: Pair) -> bool:
    return any(pair in pairs for pairs in lexicon.relations.values())
