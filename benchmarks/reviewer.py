"""A simulated reviewer, who grows a category of a published dictionary from five of its members.

    python -m benchmarks.reviewer general-inquirer.csv loughran-mcdonald.csv

In alphabetical order, a file's first, third and later odd categories are for development. The rest are reported.
"""

import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

import lexcore
from benchmarks.markdown import table
from lexcore.data.word_lists import ROUND
from lexcore.expansion.traits import traits_of
from lexcore.language.forms import families_of

Method = Callable[[lexcore.Dictionary], list[str]]

NAME = "category"
SEEDS = 5
VERDICTS = 200
DRAWS = 5
VECTORS = lexcore.starter_vectors()
FAMILIES = families_of(VECTORS)
ROUND_SECONDS: list[float] = []


@dataclass(frozen=True)
class Trial:
    members: frozenset[str]  # the heads of their families
    seeds: list[str]

    def found(self, method: Method) -> int:
        dictionary = lexcore.Dictionary({NAME: self.seeds})
        for _ in range(VERDICTS // ROUND):
            words = method(dictionary)
            dictionary = dictionary.accept(NAME, [word for word in words if word in self.members])
            dictionary = dictionary.reject(NAME, [word for word in words if word not in self.members])
        return dictionary.size - SEEDS

    def found_by_cosine(self) -> int:
        listed = lexcore.expand(VECTORS, self.seeds, "cosine", top=10 * VERDICTS).words
        return len(self.members.intersection(new_heads(listed, self.seeds)[:VERDICTS]))


@cache
def tuned() -> lexcore.Vectors:
    return lexcore.tune(VECTORS, lexcore.starter_lexicon()).vectors


def new_heads(words: list[str], judged: list[str]) -> list[str]:
    heads = (FAMILIES.entries[head] for word in words for head in FAMILIES.heads_of(word))
    return [head for head in dict.fromkeys(heads) if head not in judged]


def trials(path: str, development: bool) -> Iterator[list[Trial]]:
    """For each category, several draws of seeds from its commonest third."""
    categories = lexcore.load_dictionary(path).categories
    rarity = traits_of(VECTORS).rarity
    first = 0 if development else 1
    for name in sorted(categories)[first::2]:
        members = sorted(new_heads(list(categories[name]), []), key=lambda word: rarity[FAMILIES.row(word)])
        common = members[: max(len(members) // 3, 2 * SEEDS)]
        draws = (np.random.default_rng(draw).choice(common, SEEDS, replace=False).tolist() for draw in range(DRAWS))
        yield [Trial(frozenset(members), seeds) for seeds in draws]


def by_suggest(dictionary: lexcore.Dictionary) -> list[str]:
    table = tuned()
    start = time.process_time()
    words = lexcore.suggest(VECTORS, dictionary, NAME, tuned=table).words
    ROUND_SECONDS.append(time.process_time() - start)
    return words


def by_expand(dictionary: lexcore.Dictionary) -> list[str]:
    seeds = list(dictionary.categories[NAME])
    rejected = list(dictionary.rejected[NAME])
    words = lexcore.expand(VECTORS, seeds, top=2 * ROUND, tuned=tuned(), rejected=rejected, fold=True).words
    return new_heads(words, seeds + rejected)[:ROUND]


def main(paths: list[str]) -> None:
    rows = []
    for path in paths:
        reported = list(trials(path, development=False))
        cosine = np.array([[trial.found_by_cosine() for trial in own] for own in reported])
        for name, method in (("suggest", by_suggest), ("expand", by_expand)):
            found = np.array([[trial.found(method) for trial in own] for own in reported])
            ratio = float(found.sum() / cosine.sum())
            ratios = found.sum(axis=1) / cosine.sum(axis=1)
            draws = found.sum(axis=0) / cosine.sum(axis=0)
            span = f"{draws.min():.2f} to {draws.max():.2f}"
            means = (float(values.mean()) for values in (found, cosine, ratios))
            rows.append([Path(path).stem, name, ratio, span, *means])
    header = ["dictionary", "method", "ratio", "over draws", "found", "by cosine", "mean of categories' ratios"]
    print(table(header, rows))
    median, slow = 1000 * np.quantile(ROUND_SECONDS, [0.5, 0.99])
    print(f"A round takes {median:.0f} ms of processor time, and {slow:.0f} ms at the 99th centile.")


if __name__ == "__main__":
    main(sys.argv[1:])
