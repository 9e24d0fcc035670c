"""Write docs/results.md: lexcore download && python -m benchmarks.results"""

from statistics import mean

from scipy.stats import spearmanr

import lexcore
from benchmarks import results_everyday, results_expansion
from benchmarks.markdown import table
from benchmarks.results_everyday import RELATEDNESS
from benchmarks.running import ROOT
from lexcore.data.settings import NAMED, SYMBOLS
from lexcore.evaluation import findings
from lexcore.evaluation.report import Evaluation
from lexcore.evaluation.scorer import OWN_WORDS
from lexcore.evaluation.study import DAMAGE_POOL
from lexcore.resources.catalogue import ENTRIES, load_entry

HEADLINE = ("GRE", "Adjectives", "Verbs", "Nouns", "SimLex-999", "SimVerb-3500")
# Liu, Liu and Chen, Tables I to III: before and after LWET, on CBOW, skip-gram and GloVe.
PUBLISHED = {
    "GRE (development)": ((0.16, 0.10, 0.15), (0.59, 0.61, 0.56)),
    "GRE": ((0.13, 0.12, 0.13), (0.63, 0.65, 0.60)),
    "RG-65": ((0.63, 0.68, 0.60), (0.64, 0.70, 0.62)),
    "WS-353": ((0.60, 0.65, 0.49), (0.61, 0.66, 0.50)),
    "MEN": ((0.68, 0.72, 0.61), (0.68, 0.73, 0.61)),
    "SCWS": ((0.63, 0.63, 0.62), (0.64, 0.64, 0.62)),
    "RW": ((0.44, 0.46, 0.43), (0.45, 0.46, 0.44)),
    "MTurk-287": ((0.65, 0.66, 0.65), (0.67, 0.67, 0.65)),
    "Adjectives": ((0.54, 0.54, 0.56), (0.78, 0.77, 0.77)),
    "Verbs": ((0.53, 0.58, 0.55), (0.68, 0.69, 0.66)),
    "Nouns": ((0.43, 0.51, 0.53), (0.55, 0.55, 0.63)),
}


def values(evaluation: Evaluation, stage: str) -> dict[str, float]:
    """A stage's scores. `nearest` falls back on `before` for tests that are not questions."""
    return {result.test: (result.scores[stage] or result.before).value for result in evaluation.results}


def headline(name: str, evaluation: Evaluation, stage: str) -> list[object]:
    scores = values(evaluation, stage)
    kept = {"before": 1.0, "after": 1 - evaluation.damage.lost}.get(stage)
    return [name, *(scores[test] for test in HEADLINE), mean(scores[test] for test in RELATEDNESS), kept]


def beside_the_paper(by_cosine: dict[str, Evaluation], by_euclidean: Evaluation) -> str:
    ours = [values(by_euclidean, "nearest"), values(by_euclidean, "after"), values(by_cosine["paper"], "nearest")]
    ours += [values(by_cosine[name], "after") for name in ("paper", "balanced", "retrofitting", "counter-fitting")]

    def span(scores: tuple[float, ...]) -> str:
        return "–".join(dict.fromkeys(f"{score:.2f}"[1:] for score in (min(scores), max(scores))))

    header = ["test", "published: untuned", "published: LWET", "Euclidean: untuned", "Euclidean: `paper`"]
    header += ["cosine: untuned", "cosine: `paper`", "`balanced`", "retrofitting", "counter-fitting"]
    return table(header, ([test, *map(span, both), *(one[test] for one in ours)] for test, both in PUBLISHED.items()))


def sensitivity(vectors: lexcore.Vectors, lexicon: lexcore.Lexicon) -> str:
    sampled = lexcore.Study(vectors, lexicon)
    whole = lexcore.Study(vectors, lexicon, pool=len(vectors))
    gre = lexcore.Study(vectors, lexicon, lexcore.gre_questions())
    rows = []
    for name in ("balanced", "paper"):
        plan = lexcore.PLANS["curves"](NAMED[name])
        in_sample, in_whole, on_gre = (
            [point for point in study.run(plan) if not point.diverged] for study in (sampled, whole, gre)
        )
        agreement = spearmanr([point.damage for point in in_sample], [point.damage for point in in_whole]).statistic
        for questions, some in (("lexicon", in_sample), ("GRE", on_gre)):
            ranking = findings.influence(some, NAMED[name])
            effect = {record["parameter"]: record["score"] for record in ranking}
            verdict = "holds" if findings.paper_claim_holds(ranking) else "does not hold"
            rows.append(
                [f"`{name}`", questions, *(effect[weight] for weight in list(SYMBOLS)[:4]), verdict, f"{agreement:.3f}"]
            )
    return table(["from", "questions", "α", "β", "γ", "δ", "the paper's claim", "ρ, sampled damage"], rows)


def main() -> None:
    vectors = lexcore.starter_vectors()
    lexicon = lexcore.starter_lexicon()
    public = {entry.key: load_entry(entry) for entry in ENTRIES if entry.key in ("gre-dev", "fallows")}
    development = [public["gre-dev"]]
    named = lexcore.compare(vectors, lexicon, NAMED, development, damage_words=2000)
    presets = {name: NAMED[name] for name in ("balanced", "contrast")}
    fallows = lexcore.compare(vectors, lexicon | public["fallows"], presets, development, damage_words=2000)
    euclidean = lexcore.evaluate(vectors, lexicon, NAMED["paper"], development, distance="euclidean")
    balanced = {result.test: result for result in named["balanced"].results}
    runs = {f"`{name}`": one for name, one in named.items()}
    runs |= {f"`{name}` + Fallows": one for name, one in fallows.items()}
    header = ["", *HEADLINE, "relatedness", "neighbours kept"]
    page = (ROOT / "benchmarks" / "results_template.md").read_text(encoding="utf-8")
    filled = page.format(
        after=table(
            header,
            [headline("untuned", named["balanced"], "before"), *(headline(*run, "after") for run in runs.items())],
        ),
        held_out=table(header[:-1], (headline(*run, "held out")[:-1] for run in runs.items())),
        gre=balanced["GRE"],
        simlex=balanced["SimLex-999"],
        words=balanced[OWN_WORDS],
        least_covered=min(balanced.values(), key=lambda result: result.coverage),
        paper=beside_the_paper(named, euclidean),
        sensitivity=sensitivity(vectors, lexicon),
        pool=DAMAGE_POOL,
        everyday=results_everyday.report(),
        expansion=results_expansion.report(),
    )
    (ROOT / "docs" / "results.md").write_text(filled.rstrip() + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
