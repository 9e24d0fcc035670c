"""Named categories of words, with the verdicts that made them."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from types import MappingProxyType

from lexcore.arguments import checked
from lexcore.compute import fingerprint_of
from lexcore.data.records import Records
from lexcore.data.results import Tabular
from lexcore.data.testsets import Groups
from lexcore.data.word_lists import WordList
from lexcore.errors import LexcoreError
from lexcore.wording import counted, examples, quoted

Entries = str | Iterable[str]  # a string is one entry

GROUPS_NAME = "Your dictionary"
MOST_CATEGORIES = 1_000
MOST_ENTRIES = 200_000
LONGEST_ENTRY = 200


class Dictionary(Tabular):
    """Immutable. An entry is a word, a phrase, or a pattern with `*`, and is kept in lower case."""

    def __init__(self, categories: Mapping[str, Entries | WordList] | None = None, notes: Iterable[str] = ()) -> None:
        if not isinstance(categories, Mapping | None):
            raise LexcoreError('A dictionary is made from names and their entries, as in {"risk": ["threat*"]}.')
        self._categories = {
            _name(name): given if isinstance(given, WordList) else WordList(cleaned(given))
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
        only_theirs = {name: category for name, category in other._categories.items() if name not in self._categories}
        merged = Dictionary(self._categories | only_theirs)
        for name in self._categories.keys() & other._categories.keys():
            merged = merged.accept(name, other.categories[name]).reject(name, other.rejected[name])
        return Dictionary(merged._categories, other.notes)

    @property
    def categories(self) -> Mapping[str, tuple[str, ...]]:
        return MappingProxyType({name: category.entries for name, category in self._categories.items()})

    @property
    def rejected(self) -> Mapping[str, tuple[str, ...]]:
        return MappingProxyType({name: tuple(category.rejected) for name, category in self._categories.items()})

    @property
    def size(self) -> int:
        return sum(len(category.entries) for category in self._categories.values())

    @cached_property
    def fingerprint(self) -> str:
        """A stored dictionary is named by this, so its text must stay as it is."""
        texts = []
        for name, category in self._categories.items():
            lists = ", ".join(f"{key}={words!r}" for key, words in lists_in(category).items())
            texts.append(f"{name!r}: Category({lists})")
        return fingerprint_of("{" + ", ".join(texts) + "}")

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
            if len(names) > 1 and not settled.issuperset((name, entry) for name in names)
        }

    @checked
    def category(self, name: str) -> WordList:
        if name not in self._categories:
            others = f"Choose from {examples(self._categories, 8)}." if self else "The dictionary is empty."
            raise LexcoreError(f"There is no category {quoted(name)}. {others}")
        return self._categories[name]

    @checked
    def accept(self, name: str, entries: Entries) -> "Dictionary":
        """With these entries in the category, which is made if it is new."""
        words = cleaned(entries)
        if not words:
            return self
        category = self._categories.get(_name(name), WordList())
        return self._with(name, category.with_seeds(words))

    @checked
    def reject(self, name: str, entries: Entries) -> "Dictionary":
        """With these out of the category. They are never suggested for it, and words like them less often."""
        words = cleaned(entries)
        if not words:
            return self
        return self._with(name, self.category(name).judged(words, accepted=False))

    @checked
    def forget(self, name: str, entries: Entries) -> "Dictionary":
        """With no verdict on these."""
        return self._with(name, self.category(name).without(cleaned(entries)))

    @checked
    def settle(self, entries: Entries, names: Iterable[str]) -> "Dictionary":
        """With these entries in just the named categories, and rejected by any other that had them."""
        words = cleaned(entries)
        kept = [names] if isinstance(names, str) else list(names)
        holders = {name for word in words for name in self.homes.get(word, ())}
        settled = self
        for name in holders.difference(kept):
            settled = settled.reject(name, words)
        for name in kept:
            category = settled.accept(name, words).category(name)
            others = tuple(entry for entry in category.shared if entry not in words)
            shared = others + words if len(kept) > 1 else others
            settled = settled._with(name, replace(category, shared=shared))
        return settled

    def with_overlaps_kept(self) -> "Dictionary":
        """With every conflict settled by leaving the entry where it is."""
        overlaps = {entry for entry, names in self.homes.items() if len(names) > 1}
        return Dictionary(
            {
                name: replace(category, shared=tuple(filter(overlaps.__contains__, category.entries)))
                for name, category in self._categories.items()
            }
        )

    def with_reviewed(self, name: str, word: str) -> "Dictionary":
        """Notes that the word came as a suggestion, so that it counts toward the yield."""
        category = self.category(name)
        reviewed = tuple(dict.fromkeys(category.reviewed + cleaned(word)))
        return self._with(name, replace(category, reviewed=reviewed))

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

    def as_groups(self) -> Groups:
        """For scoring expansion. Patterns are left out."""
        groups = (tuple(entry for entry in entries if "*" not in entry) for entries in self.categories.values())
        return Groups(GROUPS_NAME, "categories", tuple(filter(None, groups)))

    def table(self) -> Records:
        return [{"category": name, "entry": entry} for name, entries in self.categories.items() for entry in entries]

    def _with(self, name: str, category: WordList) -> "Dictionary":
        return Dictionary({**self._categories, _name(name): category})


def entry_for(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.lower().split()))


def cleaned(entries: Entries) -> tuple[str, ...]:
    """Each entry once, as a dictionary keeps it."""
    given = list(entries) if isinstance(entries, Iterable) and not isinstance(entries, str) else [entries]
    if not all(isinstance(entry, str) for entry in given):
        raise LexcoreError("Every entry must be a string.")
    kept = tuple(dict.fromkeys(filter(None, map(entry_for, map(str, given)))))
    longest = max(kept, key=len, default="")
    if len(longest) > LONGEST_ENTRY:
        raise LexcoreError(f"{quoted(longest)} is over the limit of {LONGEST_ENTRY} characters in an entry.")
    return kept


def _name(name: object) -> str:
    if not isinstance(name, str) or not 0 < len(name.strip()) <= LONGEST_ENTRY:
        raise LexcoreError(f"A category needs a name, of at most {LONGEST_ENTRY} characters.")
    return " ".join(name.split())


def category_of(entries: Entries, rejected: Entries = (), reviewed: Entries = (), shared: Entries = ()) -> WordList:
    """Every entry of a category is a seed for the next suggestions, so its only verdicts are rejections."""
    category = WordList(reviewed=cleaned(reviewed), shared=cleaned(shared))
    return category.judged(cleaned(rejected), accepted=False).with_seeds(cleaned(entries))


def lists_in(category: WordList) -> dict[str, tuple[str, ...]]:
    """The arguments of `category_of` that give this category."""
    return {
        "entries": category.entries,
        "rejected": tuple(category.rejected),
        "reviewed": category.reviewed,
        "shared": category.shared,
    }
