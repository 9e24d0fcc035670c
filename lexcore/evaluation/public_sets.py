"""The public test sets that are on this machine and suit a table."""

from dataclasses import dataclass
from functools import cache

from lexcore.compute import Progress, once
from lexcore.data import Groups, LabelledPairs, Questions, RatedPairs, TestSet, Vectors, Vocabulary
from lexcore.errors import MissingLibrary
from lexcore.evaluation.trials import any_trial
from lexcore.resources.catalogue import ENTRIES, Entry, bundled_analogies, bundled_test_sets, load_entry, locate
from lexcore.resources.english import english_share
from lexcore.resources.starter import starter_groups

# The sets are English. In another language, the few spellings that match mean other things.
_LEAST_COVERAGE = 1 / 3
_LEAST_ENGLISH = 0.5
_ENOUGH_ITEMS = 30  # for an English table, whatever their share

_load = cache(load_entry)


@dataclass(frozen=True)
class Skipped:
    test: str
    reason: str

    @property
    def note(self) -> str:
        return f"Skipped {self.test}: {self.reason}"

    @classmethod
    def uncovered(cls, test: str, covered: int, size: int) -> "Skipped":
        return cls(test, f"the vectors cover {covered:,} of its {size:,} items.")


@dataclass(frozen=True)
class PublicTests:
    usable: tuple[TestSet, ...] = ()
    skipped: tuple[Skipped, ...] = ()


NO_PUBLIC_TESTS = PublicTests()


def public_tests(vectors: Vectors) -> PublicTests:
    """The catalogue's test sets that need no download, and those that come with gensim."""
    found: list[TestSet] = [one for one in _at_hand() if isinstance(one, Questions | LabelledPairs | RatedPairs)]
    downloaded = {test_set.name for test_set in found}
    skipped = []
    try:
        found += [one for one in bundled_test_sets() if one.name not in downloaded]
        found.append(bundled_analogies())
    except MissingLibrary as error:
        skipped.append(Skipped("gensim's tests", str(error)))

    is_english = english_share(vectors.vocabulary) >= _LEAST_ENGLISH
    usable = []
    for test_set in found:
        covered, size = _coverage(vectors.vocabulary, test_set)
        if covered >= _LEAST_COVERAGE * size or (is_english and covered >= _ENOUGH_ITEMS):
            usable.append(test_set)
        else:
            skipped.append(Skipped.uncovered(test_set.name, covered, size))
    return PublicTests(tuple(usable), tuple(skipped))


def rates_relatedness(test_set: TestSet) -> bool:
    """Whether a public set rates how related two words are, rather than how similar."""
    return any(entry.name == test_set.name and entry.rates == "relatedness" for entry in ENTRIES)


def public_groups() -> list[Groups]:
    """The starter's synonym groups, then the catalogue's categories that need no download."""
    return [starter_groups(), *(one for one in _at_hand() if isinstance(one, Groups))]


def gre_entries() -> list[Entry]:
    """The development questions, then the test questions."""
    return sorted((entry for entry in ENTRIES if entry.form == "questions"), key=lambda entry: entry.role)


def gre_questions() -> tuple[Questions, Questions]:
    development, test = (one for one in map(_load, gre_entries()) if isinstance(one, Questions))
    return development, test


@once
def _coverage(vocabulary: Vocabulary, test_set: TestSet, _: Progress) -> tuple[int, int]:
    trial = any_trial(test_set, vocabulary)
    return trial.covered, trial.size


def _at_hand() -> list[object]:
    return [_load(entry) for entry in ENTRIES if entry.role == "test" and locate(entry)]
