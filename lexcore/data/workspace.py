"""All that one person has loaded and edited."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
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

_LEXICON_FIELDS = frozenset({"lexicons", "added", "removed"})
# What tuning, expansion and their scores depend on, besides the settings.
DATA_FIELDS = _LEXICON_FIELDS | {"vectors", "priors", "test_sets"}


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
    view: Mapping[str, Cell] = field(default_factory=dict)  # the controls' values
    settings: Settings = field(default_factory=Settings)
    word_lists: tuple[WordList, ...] = ()  # the latest first
    dictionary: Dictionary = field(default_factory=Dictionary)
    documents: Documents | None = None
    ratings: Ratings | None = None  # to score scales against
    unrelated: frozenset[Pair] = frozenset()  # proposed pairs that were judged neither synonyms nor antonyms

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

    def differences(self, other: "Workspace") -> set[str]:
        """The names of the fields in which the two differ."""
        return {one.name for one in fields(self) if getattr(self, one.name) != getattr(other, one.name)}

    def changed(self, **values: Any) -> "Workspace":
        """With other values in these fields. The lexicons are merged again only if they are among them."""
        other = replace(self, **values)
        if "lexicon" in vars(self) and values.keys().isdisjoint(_LEXICON_FIELDS):
            vars(other)["lexicon"] = self.lexicon
        return other

    def with_view(self, **values: Cell) -> "Workspace":
        """With these controls set. None gives a control its default."""
        view = {**self.view, **values}
        return self.changed(view={key: value for key, value in view.items() if value is not None})

    def word_list(self, seeds: Iterable[str]) -> WordList:
        """The list with just these seeds, which is new if there is none."""
        wanted = WordList(tuple(seeds))
        stored = self._list_like(wanted) or wanted
        return stored if stored.seeds else replace(stored, seeds=wanted.seeds)

    def with_word_list(self, word_list: WordList) -> "Workspace":
        """It becomes the latest, in place of any list with the same seeds."""
        earlier = self._list_like(word_list)
        return self.changed(word_lists=(word_list, *(one for one in self.word_lists if one is not earlier)))

    def without_word_list(self, word_list: WordList) -> "Workspace":
        earlier = self._list_like(word_list)
        return self.changed(word_lists=tuple(one for one in self.word_lists if one is not earlier))

    def edited(self, add: Lexicon | None = None, remove: Iterable[Pair] = ()) -> "Workspace":
        """With pairs removed, and then others added."""
        add = add or Lexicon()
        gone = {(min(pair), max(pair)) for pair in remove}
        new = _pairs(add)
        in_files = {pair for pair in gone if any(_holds(lexicon, pair) for lexicon in self.lexicons.values())}
        return replace(self, added=self.added.without(gone | new) | add, removed=(self.removed | in_files) - new)

    def without_edit(self, pair: Pair) -> "Workspace":
        """With this pair as the lexicons have it."""
        return replace(self, added=self.added.without([pair]), removed=self.removed - {(min(pair), max(pair))})

    def unedited(self) -> "Workspace":
        return replace(self, added=Lexicon(), removed=frozenset())

    def _list_like(self, wanted: WordList) -> WordList | None:
        """Verdicts that name no seeds, as a project of version 1 may have, hold for any."""
        same = [one for one in self.word_lists if one.has_seeds_of(wanted)]
        seedless = [one for one in self.word_lists if not one.seeds]
        return next(iter(same + seedless), None)


def _pairs(lexicon: Lexicon) -> set[Pair]:
    return {pair for pairs in lexicon.relations.values() for pair in pairs}


def _holds(lexicon: Lexicon, pair: Pair) -> bool:
    return any(pair in pairs for pairs in lexicon.relations.values())
