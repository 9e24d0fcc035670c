"""The expansion sections of docs/results.md. To print them: python -m benchmarks.results_expansion"""

from functools import cache

import numpy as np

import lexcore
from benchmarks.fit_weights import halves
from benchmarks.markdown import table
from lexcore.compute.pairs import partners_in
from lexcore.data import Links
from lexcore.evaluation.expansion import TUNED, ExpansionScore, evaluate_expansion, group_rows, make_trials
from lexcore.expansion.ranker import METHODS, Ranker
from lexcore.expansion.result import Query
from lexcore.language.matching import link

# Zhang, Xu, Chen and Guo. Tables 3 and 4: seeds, then the words of their method and of word2vec.
PUBLISHED_LISTS = {
    "distressing, sad, pitiful": ("dreadful, miserable, painful, deplorable", ""),
    "animal, creature": ("monster, giant, cat, alien, ape", ""),
    "acquire, win, gain": ("obtain, make, reach, achieve, retain, get", ""),
    "beijing, shanghai, nanjing": ("Harbin, Suzhou, Taiwan", "Chinese, China, Taiwan"),
    "son, woman, lady": ("widow, lover, man", "man, cousin, father"),
    "sorry, sad, upset": ("terrible, ironically, hurt", "obviously, feeling, hurt"),
}
# Table 5: the share of left-out words in the top 5 and the top 10.
PUBLISHED_HITS = {"paper": (0.772, 0.904), "averaged": (0.7945, 0.863)}

PAGE = """## Expansion

Each method gets some words of a group as seeds, and must [find the rest](expansion.md#scoring). These groups played
no part in [choosing the settings](expansion.md#how-the-settings-were-chosen).
They give {synonyms.queries:,} queries from WordNet's synonyms, and {categories.queries} from Battig's and AP's
categories. Of the categories' words, {categories.coverage:.0%} have vectors.

In brackets is the ratio to `cosine`. The last column is the share of synonym queries whose top ten hold an opposite of
a seed, going by the starter lexicon's antonyms and contrasting words.

{scores}

Three things flatter `focused`:

- The synonym groups hold only common, uninflected words, which it favours.
- For the scores of `focused + tuned`, every pair within a tested group was removed before tuning. But the lexicon's
  other pairs come from WordNet, as the synonym groups do.
- Its last column uses the whole lexicon. It shows that known antonyms are kept out, and says nothing of others.

### Beside the paper

Table 5 of Zhang, Xu, Chen and Guo, whose "precision" is our hit rate. Their 235 groups and their vectors are not
published, so only the order of the rows can be compared. The paper does not define its recall, and so its F1, and we
report neither.

{hits}

{verdict}

Their Tables 3 and 4 give a few words from each list. Ours are the top five.

{lists}
"""


def antonym_share(ranker: Ranker, method: str, queries: list[Query], links: Links) -> float:
    opposites = cache(lambda seed: partners_in(links.opposites, seed))
    found = zip(queries, ranker.rank(method, queries, 10), strict=True)
    has_antonym = [any(np.isin(opposites(seed), one.rows).any() for seed in query.seeds) for query, one in found]
    return float(np.mean(has_antonym))


def verdict(scores: dict[str, list[ExpansionScore]]) -> str:
    def wins(name: str) -> int:
        return sum((score.ratio_to_cosine or 0) > 1 for score in scores[name])

    return (
        f"The paper does not compare with plain cosine. Of our {len(scores['paper'])} measures, its whole method beats "
        f"cosine on {wins('paper')}. Without the priors' filter it does so on {wins('paper, no priors')}, "
        f"and its baseline on {wins('averaged')}."
    )


def report() -> str:
    vectors = lexcore.starter_vectors()
    lexicon = lexcore.starter_lexicon()
    tests = halves(1)
    scores: dict[str, list[ExpansionScore]] = {}
    for groups in tests:
        for score in evaluate_expansion(vectors, groups, lexicon=lexicon):
            scores.setdefault(score.method, []).append(score)
        for score in evaluate_expansion(vectors, groups, methods=["paper", "focused"], priors=None):
            scores.setdefault(f"{score.method}, no priors", []).append(score)

    tuned = lexcore.tune(vectors, lexicon).vectors
    links = link(vectors.vocabulary, lexicon)
    queries = [trial.query for trial in make_trials(group_rows(vectors, tests[0])[0], "synonyms")]
    antonyms = {name: f"{antonym_share(Ranker(vectors), name, queries, links):.1%}" for name in METHODS}
    antonyms[TUNED] = f"{antonym_share(Ranker(vectors, tuned), 'focused', queries, links):.1%}"

    def cells(name: str) -> list[str]:
        return [f"{score.value:.3f}"[1:] + f" ({score.ratio_to_cosine:.2f}×)" for score in scores[name]]

    def lists(seeds: str) -> list[str]:
        methods = ("paper", "cosine", "focused")
        return [", ".join(lexcore.expand(vectors, seeds, method, top=5, tuned=tuned).words) for method in methods]

    order = ("averaged", "cosine", "paper, no priors", "paper", "focused, no priors", "focused", TUNED)
    return PAGE.format(
        synonyms=scores["cosine"][0],
        categories=scores["cosine"][-1],
        scores=table(
            ["method", "synonyms, hit@5", "synonyms, hit@10", "categories, MAP@50", "lists with an antonym"],
            ([f"`{name}`", *cells(name), antonyms.get(name)] for name in order),
        ),
        hits=table(
            ["method", "published: hit@5", "published: hit@10", "ours: hit@5", "ours: hit@10"],
            ([f"`{name}`", *hits, *(one.value for one in scores[name][:2])] for name, hits in PUBLISHED_HITS.items()),
        ),
        verdict=verdict(scores),
        lists=table(
            ["seeds", "published: method", "published: word2vec", "`paper`", "`cosine`", f"`{TUNED}`"],
            ([seeds, *published, *lists(seeds)] for seeds, published in PUBLISHED_LISTS.items()),
        ),
    )


if __name__ == "__main__":
    print(report())
