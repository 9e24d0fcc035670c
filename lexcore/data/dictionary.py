"""Named categories of words, with the verdicts that made them."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from types import MappingProxyType

from lexcore.arguments import checked
from lexcore.compute import fingerprint_of
from lexcore.data.records import Records
from lexcore.data.results import Tabular
from lexcore.data.testsets import Groups
from lexcore.errors import LexcoreError
from lexcore.wording import counted, examples, quoted

Entries = str | Iterable[str]  # a string is one entry

ROUND = 20
MOST_CATEGORIES, MOST_ENTRIES, LONGEST_ENTRY = 1_000, 200_000, 200


@dataclass(frozen=True)
class Category:
    entries: tuple[str, ...] = ()
    rejected: tuple[str, ...] = ()
    reviewed: tuple[str, ...] = ()  # the suggestions that got a verdict, in order
    shared: tuple[str, ...] = ()  # the entries that are meant to be in another category too

    def without(self, gone: Iterable[str]) -> "Category":
        unwanted = set(gone)
        return Category(*(tuple(one for one in words if one not in unwanted) for words in vars(self).values()))

    def yields(self) -> list[tuple[int, int]]:
        """For each round, how many suggestions were accepted, and how many were judged."""
        entries = set(self.entries)
        rounds = (self.reviewed[start : start + ROUND] for start in range(0, len(self.reviewed), ROUND))
        return [(len(entries.intersection(words)), len(words)) for words in rounds]


class Dictionary(Tabular):
    """Immutable. An entry is a word, a phrase, or a pattern with `*`, and is kept in lower case."""

    def __init__(self, categories: Mapping[str, Entries | Category] | None = None, notes: Iterable[str] = ()) -> None:
        if not isinstance(categories, Mapping | None):
            raise LexcoreError('A dictionary is made from names and their entries, as in {"risk": ["threat*"]}.')
        self._categories = {
            _name(name): given if isinstance(given, Category) else Category(cleaned(given))
            for name, given in (categories or {}).items()
        }
        self.notes = tuple(notes)
        if len(self._categories) < len(categories or {}):
            raise LexcoreError("Two categories have names that differ only in their spaces. Rename one.")
        if len(self) > MOST_CATEGORIES or self.size > MOST_ENTRIES:
            raise LexcoreError(
                f"That is over the limit of {MOST_CATEGORIES:,} categories or {MOST_ENTRIES:,} entries. Use fewer."
            )

    def __len__(self) -> int:
        return len(self._categories)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dictionary) and self._categories == other._categories

    def __hash__(self) -> int:
        return hash(frozenset(self._categories.items()))

    def __repr__(self) -> str:
        sizes = counted(len(self), "category", "categories"), counted(self.size, "entry", "entries")
        return f"<Dictionary: {', '.join(sizes)}>"

    def __or__(self, other: "Dictionary") -> "Dictionary":
        """Both together. Where their verdicts differ, the other's hold."""
        merged = self
        for name, category in other._categories.items():
            merged = merged.accept(name, category.entries).reject(name, category.rejected)
        return Dictionary({**other._categories, **merged._categories} if self else other._categories, other.notes)

    @property
    def categories(self) -> Mapping[str, tuple[str, ...]]:
        return MappingProxyType({name: category.entries for name, category in self._categories.items()})

    @property
    def rejected(self) -> Mapping[str, tuple[str, ...]]:
        return MappingProxyType({name: category.rejected for name, category in self._categories.items()})

    @property
    def size(self) -> int:
        return sum(len(category.entries) for category in self._categories.values())

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint_of(repr(self._categories))

    @cached_property
    def homes(self) -> Mapping[str, list[str]]:
        """The categories of each entry."""
        homes = defaultdict(list)
        for name, entries in self.categories.items():
            for entry in entries:
                homes[entry].append(name)
        return MappingProxyType(dict(homes))

    @property
    def conflicts(self) -> dict[str, list[str]]:
        """The entries that are in several categories, until `settle` says where they belong."""
        settled = {(name, entry) for name, category in self._categories.items() for entry in category.shared}
        return {
            entry: list(names)
            for entry, names in self.homes.items()
            if names[1:] and not settled.issuperset((name, entry) for name in names)
        }

    @checked
    def category(self, name: str) -> Category:
        if name not in self._categories:
            others = f"Choose from {examples(self._categories, 8)}." if self else "The dictionary is empty."
            raise LexcoreError(f"There is no category {quoted(name)}. {others}")
        return self._categories[name]

    @checked
    def accept(self, name: str, entries: Entries) -> "Dictionary":
        """With these entries in the category, which is made if it is new."""
        if not (new := cleaned(entries)):
            return self
        old = self._categories.get(_name(name), Category())
        return self._with(name, replace(old, entries=_joined(old.entries, new), rejected=_less(old.rejected, new)))

    @checked
    def reject(self, name: str, entries: Entries) -> "Dictionary":
        """With these out of the category. They are never suggested for it, and words like them less often."""
        if not (new := cleaned(entries)):
            return self
        old = self.category(name)
        return self._with(name, replace(old, entries=_less(old.entries, new), rejected=_joined(old.rejected, new)))

    @checked
    def forget(self, name: str, entries: Entries) -> "Dictionary":
        """With no verdict on these."""
        return self._with(name, self.category(name).without(cleaned(entries)))

    @checked
    def settle(self, entries: Entries, names: Iterable[str]) -> "Dictionary":
        """With these entries in just the named categories, and rejected by any other that had them."""
        words, kept, settled = cleaned(entries), [names] if isinstance(names, str) else list(names), self
        for name in {name for word in words for name in self.homes.get(word, ())}.difference(kept):
            settled = settled.reject(name, words)
        for name in kept:
            category = settled.accept(name, words).category(name)
            shared = _joined(category.shared, words) if kept[1:] else _less(category.shared, words)
            settled = settled._with(name, replace(category, shared=shared))
        return settled

    def with_reviewed(self, name: str, word: str) -> "Dictionary":
        """Notes that the word came as a suggestion, so that it counts toward the yield."""
        old = self.category(name)
        return self._with(name, replace(old, reviewed=_joined(old.reviewed, cleaned(word))))

    @checked
    def renamed(self, name: str, new_name: str) -> "Dictionary":
        self.category(name)
        if _name(new_name) != name and _name(new_name) in self._categories:
            raise LexcoreError(f"There is a category {quoted(new_name)} already. Choose another name.")
        return Dictionary({new_name if key == name else key: one for key, one in self._categories.items()})

    @checked
    def without(self, name: str) -> "Dictionary":
        self.category(name)
        return Dictionary({key: one for key, one in self._categories.items() if key != name})

    def as_groups(self, name: str = "Your dictionary") -> Groups:
        """For scoring expansion. Patterns are left out."""
        groups = (tuple(entry for entry in entries if "*" not in entry) for entries in self.categories.values())
        return Groups(name, "categories", tuple(filter(None, groups)))

    def table(self) -> Records:
        return [{"category": name, "entry": entry} for name, entries in self.categories.items() for entry in entries]

    def _with(self, name: str, category: Category) -> "Dictionary":
        return Dictionary({**self._categories, _name(name): category})


def entry_for(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.lower().split()))


def cleaned(entries: Entries) -> tuple[str, ...]:
    """Each entry once, as a dictionary keeps it."""
    given = list(entries) if isinstance(entries, Iterable) and not isinstance(entries, str) else [entries]
    if not all(isinstance(entry, str) for entry in given):
        raise LexcoreError("Every entry must be a string.")
    kept = tuple(dict.fromkeys(filter(None, map(entry_for, map(str, given)))))
    if long := [entry for entry in kept if len(entry) > LONGEST_ENTRY]:
        raise LexcoreError(f"{quoted(long[0])} is over the limit of {LONGEST_ENTRY} characters in an entry.")
    return kept


def _name(name: object) -> str:
    if not isinstance(name, str) or not 0 < len(name.strip()) <= LONGEST_ENTRY:
        raise LexcoreError(f"A category needs a name, of at most {LONGEST_ENTRY} characters.")
    return " ".join(name.split())


def _joined(words: tuple[str, ...], more: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(words + more))


def _less(words: tuple[str, ...], gone: tuple[str, ...]) -> tuple[str, ...]:
    unwanted = set(gone)
    return tuple(word for word in words if word not in unwanted)
