"""The table of docs/results.md on what tuning keeps and whom it reaches: python -m benchmarks.results_everyday"""

from statistics import mean

import numpy as np

import lexcore
from benchmarks.markdown import table
from lexcore import Lexicon, Vectors
from lexcore.evaluation.held_out import lexicon_without
from lexcore.evaluation.strangers import COMMON_WORDS, Strangers
from lexcore.evaluation.trials import AnalogyTrial, bind
from lexcore.language.matching import link
from lexcore.resources.catalogue import ENTRIES, bundled_analogies, load_entry

RELATEDNESS = ("WS-353", "MEN", "RG-65", "RW", "MTurk-287")
PLEASANT = "good love peace happy joy wonderful pleasure friend laughter honest"
UNPLEASANT = "bad hate war sad agony terrible horrible evil failure nasty"
COUNTERPARTS = (("white", "black"), ("man", "woman"))


def thousand_pairs(vectors: Vectors, lexicon: Lexicon) -> Lexicon:
    """500 synonym and 500 antonym pairs among the 30,000 commonest words, as a user might list."""
    common, random = set(vectors.words[:30_000]), np.random.default_rng(0)
    candidates = ([pair for pair in pairs if common.issuperset(pair)] for pairs in (lexicon.synonyms, lexicon.antonyms))
    return Lexicon(*(random.choice(pairs, 500, replace=False).tolist() for pairs in candidates))


def gaps(unit: Vectors) -> list[float]:
    good, bad = (np.mean([unit[word] for word in pole.split()], axis=0) for pole in (PLEASANT, UNPLEASANT))
    spread = np.std(unit.matrix[:20_000] @ (good - bad))
    return [float(abs((unit[first] - unit[second]) @ (good - bad)) / spread) for first, second in COUNTERPARTS]


def report() -> str:
    vectors, lexicon = lexcore.starter_vectors(), lexcore.starter_lexicon()
    trials = {one.name: bind(load_entry(one), vectors.vocabulary) for one in ENTRIES if one.form == "rated"}
    tested = np.concatenate([trials[name].pairs.ravel() for name in ("SimLex-999", "SimVerb-3500")]).tolist()
    unlisted = lexicon_without(lexicon, link(vectors.vocabulary, lexicon), rows=tested)
    shifted = Vectors(vectors.words, vectors.matrix - vectors.matrix.min())
    analogies, strangers = (
        AnalogyTrial(bundled_analogies(), vectors.vocabulary),
        Strangers(vectors.matrix, COMMON_WORDS),
    )
    untuned_analogies = analogies.score(vectors.unit).value

    def score(name: str, tuning: lexcore.Tuning) -> float:
        return trials[name].value(trials[name].distances(tuning.rows))

    def column(settings: lexcore.Settings) -> dict[str, object]:
        tuning, unseen = (lexcore.tune(vectors, pairs, settings) for pairs in (lexicon, unlisted))
        few, positive = (
            lexcore.tune(vectors, thousand_pairs(vectors, unlisted), settings),
            lexcore.tune(shifted, lexicon, settings),
        )
        white_black, man_woman = gaps(tuning.vectors)
        return {
            "analogies kept": analogies.score(tuning.rows).value / untuned_analogies,
            "strangers": f"{strangers.share(tuning.vectors.matrix):.1%}",
            "unlisted words, SimLex": score("SimLex-999", unseen),
            "unlisted words, SimVerb": score("SimVerb-3500", unseen),
            "unlisted words, SimLex, from 1,000 pairs": score("SimLex-999", few),
            "relatedness, all numbers shifted to be positive": mean(score(name, positive) for name in RELATEDNESS),
            "gap, *white* and *black*": white_black,
            "gap, *man* and *woman*": man_woman,
        }

    named = {"untuned": lexcore.Settings(strength=0)} | {
        f"`{name}`": lexcore.PRESETS[name] for name in ("gentle", "balanced", "contrast")
    }
    columns = list(map(column, named.values()))
    return table(["", *named], ([measure, *(one[measure] for one in columns)] for measure in columns[0]))


if __name__ == "__main__":
    print(report())
