"""What a row of headings says about the columns of numbers below it."""

from lexcore.io.tables.labels import TALLY_NAMES, plain, role_named
from lexcore.io.vectors.layout import Layout

WORD_HEADINGS = ("word", "words", "token", "tokens", "term", "label", "name", "key", "text", "vocab")
_SCORES = {"score", "rating", "avg", "mean", "similarity"}


def tally_columns(headings: bytes, layout: Layout, numbers: int) -> tuple[int, ...]:
    """Which of a row's numbers are counts or ids, and so no dimensions."""
    names = [plain(field.decode(errors="replace")) for field in layout.split(headings)[1]]
    tallies = tuple(at for at, name in enumerate(names) if name in TALLY_NAMES)
    return tallies if len(tallies) < len(names) == numbers else ()


def name_scores(headings: bytes, layout: Layout) -> bool:
    """Whether they name a score, or two words, as those of a lexicon or a test set do."""
    names = [plain(name.decode(errors="replace")) for name in headings.split(layout.delimiter)]
    pairs = sum(role_named(name) == "word" for name in names) == 2
    return len(names) > 2 and (pairs or any(_SCORES & set(name.split()) for name in names))
