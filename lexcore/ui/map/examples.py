"""What the Map page shows before the user has typed anything: familiar English, or else the table's own words."""

from collections.abc import Sequence

from lexcore.data import Links, Vectors
from lexcore.inspection.examples import example_opposite, example_row

Sides = tuple[Sequence[str], Sequence[str]]

QUESTIONS: tuple[Sequence[str], ...] = (
    ("king", "man", "woman"),
    ("paris", "france", "japan"),
    ("walked", "walk", "swim"),
    ("better", "good", "bad"),
    ("summer", "hot", "cold"),
)
_POLES = {
    "good – bad": (
        "good lovely excellent fortunate pleasant delightful perfect loved love happy",
        "bad horrible poor unfortunate unpleasant disgusting evil hated hate unhappy",
    ),
    "rich – poor": ("rich wealthy affluent expensive luxurious", "poor impoverished needy cheap shabby"),
    "she – he": ("she her woman girl", "he him man boy"),
    "big – small": ("big large huge enormous", "small little tiny minuscule"),
}
POLES: dict[str, Sides] = {name: (high.split(), low.split()) for name, (high, low) in _POLES.items()}
_GROUPS = (
    "nurse dancer librarian receptionist hairdresser nanny secretary therapist",
    "engineer carpenter mechanic pilot plumber programmer surgeon architect",
)
_WORDS = "holiday friend champagne puppy garden honest debt lawyer rain tax lazy hospital prison funeral war"


def example_place(vectors: Vectors) -> int:
    return vectors.vocabulary.find("music") or 0


def example_questions(vectors: Vectors) -> list[str]:
    known = [words for words in QUESTIONS if _has(vectors, words)] or [vectors.words[:3]]
    return [" + ".join([" - ".join(words[:2]), *words[2:]]) for words in known]


def example_poles(vectors: Vectors) -> dict[str, Sides]:
    """The ready-made scales, with those of their words that the vectors have."""
    poles = {name: (_known(vectors, high), _known(vectors, low)) for name, (high, low) in POLES.items()}
    return {name: sides for name, sides in poles.items() if all(sides)}


def first_poles(vectors: Vectors, links: Links) -> Sides:
    ready = example_poles(vectors)
    if ready:
        return next(iter(ready.values()))
    row = example_row(vectors, links)
    return [vectors.words[row]], [vectors.words[example_opposite(vectors, links, row)]]


def example_words(vectors: Vectors) -> list[str]:
    return _known(vectors, _WORDS.split()) or list(vectors.words[:12])


def example_groups(vectors: Vectors) -> Sides:
    first, second = (_known(vectors, group.split()) for group in _GROUPS)
    return (first, second) if first and second else (vectors.words[:12:2], vectors.words[1:12:2])


def _known(vectors: Vectors, words: Sequence[str]) -> list[str]:
    return [vectors.words[row] for row in vectors.vocabulary.rows(words) if row >= 0]


def _has(vectors: Vectors, words: Sequence[str]) -> bool:
    return len(_known(vectors, words)) == len(words)
