"""Phrases that notes and messages share."""

from collections.abc import Iterable
from itertools import islice

_LONGEST_QUOTE = 40
_MOST_PLACES = 2


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """`1 word`, `1,200 words`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def quoted(word: str) -> str:
    """A user's word for a one-line message, cut short if it is long."""
    shown = word if len(word) <= _LONGEST_QUOTE else word[:_LONGEST_QUOTE] + "…"
    return "“" + " ".join(shown.splitlines()) + "”"


def examples(words: Iterable[str], most: int = 3) -> str:
    """The first few words, quoted, with a sign that there are more."""
    first = list(islice(words, most + 1))
    return ", ".join(map(quoted, first[:most])) + (", …" if len(first) > most else "")


def percent(share: float, places: int = 0) -> str:
    """`59%`. Only none is `0%` and only all is `100%`: a share that would round to either gets more places."""
    for shown in range(places, max(places, _MOST_PLACES) + 1):
        number = f"{100 * share:.{shown}f}"
        if float(number) not in (0, 100) or not 0 < share < 1:
            return f"{number}%"
    return "under 0.01%" if share < 0.5 else "over 99.99%"
