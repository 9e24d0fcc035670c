"""The public test sets that are on this machine and suit a table."""

from contextlib import suppress
from functools import cache

from lexcore.compute import Progress, once
from lexcore.data import Groups, LabelledPairs, Questions, RatedPairs, TestSet, Vectors, Vocabulary
from lexcore.errors import MissingLibrary
from lexcore.evaluation.analogies import any_trial
from lexcore.resources.analogies import bundled_analogies
from lexcore.resources.catalogue import ENTRIES, Entry, bundled_test_sets, load_entry, locate
from lexcore.resources.starter import starter_groups

# Below this, a table is in another language or too small, and a score would mislead.
_LEAST_COVERAGE = 1 / 3

_load = cache(load_entry)


def public_test_sets(vectors: Vectors) -> list[TestSet]:
    """The catalogue's test sets that need no download, and those that come with gensim."""
    found: list[TestSet] = [one for one in _at_hand() if isinstance(one, Questions | LabelledPairs | RatedPairs)]
    with suppress(MissingLibrary):
        found += [one for one in bundled_test_sets() if one.name not in {other.name for other in found}]
        found.append(bundled_analogies())
    return [one for one in found if _coverage(vectors.vocabulary, one) >= _LEAST_COVERAGE]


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
def _coverage(vocabulary: Vocabulary, test_set: TestSet, _: Progress) -> float:
    trial = any_trial(test_set, vocabulary)
    return trial.covered / trial.size


def _at_hand() -> list[object]:
    return [_load(entry) for entry in ENTRIES if entry.role == "test" and locate(entry)]
