"""The words that several pages show before the user has typed any."""

from lexcore.compute.pairs import partners_in
from lexcore.data import Links, Vectors
from lexcore.inspection.examples import example_row
from lexcore.space.neighbours import cosines
from lexcore.space.search import best_rows

PAPER_IRRELEVANT = ("tiger", "bear", "pear", "apple")
PAPER_SEEDS = (
    ("acquire", "win", "gain"),  # first, since plain cosine answers it with “lose”
    ("beijing", "shanghai", "nanjing"),
    ("son", "woman", "lady"),
    ("sorry", "sad", "upset"),
    ("sad", "sorrow", "low"),
    ("animal", "creature"),
    ("distressing", "sad", "pitiful"),
)


def example_irrelevant(vectors: Vectors) -> list[str]:
    """The paper's four, if the vectors have them all."""
    return list(PAPER_IRRELEVANT) if (vectors.vocabulary.rows(PAPER_IRRELEVANT) >= 0).all() else []


def example_seed_sets(vectors: Vectors) -> list[tuple[str, ...]]:
    """The paper's examples that these vectors can run."""
    return [seeds for seeds in PAPER_SEEDS if (vectors.vocabulary.rows(seeds) >= 0).all()]


def example_seeds(vectors: Vectors, links: Links) -> tuple[str, ...]:
    """The first of the paper's examples that runs, or else a word and its nearest neighbours, less its opposites."""
    runnable = example_seed_sets(vectors)
    if runnable:
        return runnable[0]
    row = example_row(vectors, links)
    left_out = [row, *partners_in(links.opposites, row).tolist()]
    nearest = best_rows(cosines(vectors, vectors.matrix[row]), 2, left_out)[: max(0, len(vectors) - 2)]
    return tuple(vectors.words[one] for one in (row, *nearest))
