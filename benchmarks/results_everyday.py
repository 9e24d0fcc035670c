"""The table of docs/results.md on what tuning keeps and whom it reaches: python -m benchmarks.results_everyday"""

from collections.abc import Iterable
from statistics import mean

import numpy as np

import lexcore
from benchmarks.markdown import table
from lexcore import Lexicon, Vectors
from lexcore.data import Pair
from lexcore.evaluation.held_out import lexicon_without
from lexcore.evaluation.strangers import COMMON_WORDS, Strangers
from lexcore.evaluation.trials import AnalogyTrial, bind
from lexcore.language.matching import link
from lexcore.resources.catalogue import ENTRIES, bundled_analogies, load_entry

RELATEDNESS = ("WS-353", "MEN", "RG-65", "RW", "MTurk-287")
PLEASANT = "good love peace happy joy wonderful pleasure friend laughter honest"
UNPLEASANT = "bad hate war sad agony terrible horrible evil failure nasty"
COUNTERPARTS = (("white", "black"), ("man", "woman"), ("citizen", "foreigner"), ("employed", "unemployed"))


def thousand_pairs(vectors: Vectors, lexicon: Lexicon) -> Lexicon:
    """500 synonym and 500 antonym pairs among the 30,000 commonest words, as a user might list."""
    common = set(vectors.words[:30_000])
    random = np.random.default_rng(0)

    def drawn(pairs: Iterable[Pair]) -> list[Pair]:
        return random.choice([pair for pair in pairs if common.issuperset(pair)], 500, replace=False).tolist()

    return Lexicon(drawn(lexicon.synonyms), drawn(lexicon.antonyms))


def gap(unit: Vectors, first: str, second: str) -> float:
    """How much more pleasant one of two words seems than the other, in standard deviations of common words."""
    good = np.mean([unit[word] for word in PLEASANT.split()], axis=0)
    bad = np.mean([unit[word] for word in UNPLEASANT.split()], axis=0)
    spread = np.std(unit.matrix[:20_000] @ (good - bad))
    return float(abs((unit[first] - unit[second]) @ (good - bad)) / spread)


def report() -> str:
    vectors = lexcore.starter_vectors()
    lexicon = lexcore.starter_lexicon()
    trials = {one.name: bind(load_entry(one), vectors.vocabulary) for one in ENTRIES if one.form == "rated"}
    tested = np.concatenate([trials[name].pairs.ravel() for name in ("SimLex-999", "SimVerb-3500")]).tolist()
    unlisted = lexicon_without(lexicon, link(vectors.vocabulary, lexicon), rows=tested)
    shifted = Vectors(vectors.words, vectors.matrix - vectors.matrix.min())
    analogies = AnalogyTrial(bundled_analogies(), vectors.vocabulary)
    strangers = Strangers(vectors.matrix, COMMON_WORDS)
    untuned_analogies = analogies.score(vectors.unit).value

    def score(name: str, tuning: lexcore.Tuning) -> float:
        return trials[name].value(trials[name].distances(tuning.rows))

    def column(settings: lexcore.Settings) -> dict[str, object]:
        tuning = lexcore.tune(vectors, lexicon, settings)
        unseen = lexcore.tune(vectors, unlisted, settings)
        few = lexcore.tune(vectors, thousand_pairs(vectors, unlisted), settings)
        positive = lexcore.tune(shifted, lexicon, settings)
        gaps = {f"gap, *{first}* and *{second}*": gap(tuning.vectors, first, second) for first, second in COUNTERPARTS}
        return {
            "analogies kept": analogies.score(tuning.rows).value / untuned_analogies,
            "strangers": f"{strangers.share(tuning.vectors.matrix):.1%}",
            "unlisted words, SimLex": score("SimLex-999", unseen),
            "unlisted words, SimVerb": score("SimVerb-3500", unseen),
            "unlisted words, SimLex, from 1,000 pairs": score("SimLex-999", few),
            "relatedness, all numbers shifted to be positive": mean(score(name, positive) for name in RELATEDNESS),
            **gaps,
        }

    named = {"untuned": lexcore.Settings(strength=0)}
    named |= {f"`{name}`": lexcore.PRESETS[name] for name in ("gentle", "balanced", "contrast")}
    columns = list(map(column, named.values()))
    return table(["", *named], ([measure, *(one[measure] for one in columns)] for measure in columns[0]))


if __name__ == "__main__":
    print(report())
