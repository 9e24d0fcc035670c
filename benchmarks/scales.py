"""Print the table of scales in docs/results.md: python -m benchmarks.scales VALENCE_RATINGS"""

import sys

from scipy.stats import kendalltau

import lexcore
from benchmarks.markdown import table
from lexcore.ui.map.examples import POLES

VALENCE = {"ten seeds at each pole": POLES["good – bad"], "*good* against *bad*": (["good"], ["bad"])}
NOT_OPPOSITES = (
    "table apple dog hammer car shoe tree bottle chair stone",
    "idea justice freedom theory belief truth hope concept virtue wisdom",
)

if __name__ == "__main__":
    vectors, ratings = lexcore.starter_vectors(), lexcore.load_ratings(sys.argv[1])
    tuned = lexcore.tune(vectors, lexcore.starter_lexicon()).vectors
    # The method's settings were chosen on the even rows.
    held_out = dict([pair for pair in ratings.items() if pair[0] in vectors.vocabulary.index][1::2])
    rows = []
    for name, poles in VALENCE.items():
        found = lexcore.agreement(lexcore.scale(vectors, *poles, tuned=tuned), held_out)
        rows.append([name, *(f"{found.taus[column]:.3f}" for column in ("before", "after", "score"))])
    print(table(["poles", "before", "after", "score"], rows), f"\n\n{len(found.words):,} words.")
    concrete = lexcore.scale(vectors, *NOT_OPPOSITES, tuned=tuned)
    print(f"Things against ideas: τ {kendalltau(concrete.scores, concrete.before).statistic:.3f} with the plain line.")
