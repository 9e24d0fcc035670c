"""Typed words: finding their rows, and offering suggestions for the ones that have none."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from lexcore.language.matching import match_seeds, match_words, with_entry_replaced
from lexcore.language.spelling import suggestions
from lexcore.ui.shell import controls
from lexcore.ui.shell.session import workspace
from lexcore.ui.shell.text import literal
from lexcore.wording import quoted

_MOST_NAMED = 20
_MOST_SUGGESTED_FOR = 3


def word_input(label: str, key: str, default: int, **options: object) -> int:
    """The row of one typed word. An unknown word gets suggestions, and the default row meanwhile."""
    vectors = workspace().vectors
    typed = controls.text(label, key, vectors.words[default], placeholder=vectors.words[default], **options)
    row = vectors.vocabulary.find(typed)
    if row is None and typed.strip():
        _suggest(key, [typed.strip()], lambda _, suggestion: suggestion, [vectors.words[default]])
    return default if row is None else row


def words_input(
    label: str, key: str, default: Sequence[str], most: int | None = None, needed: bool = False, **options: object
) -> list[int]:
    """The rows of any number of typed words. Unknown ones are named, and the rest still count.

    If words are `needed` and none is known, the default ones stand in. `most` is only for a view that computes nothing
    from the words taken together.
    """
    vectors = workspace().vectors
    typed = controls.text(label, key, joined(default), **{"placeholder": joined(default)} | options)
    known, unknown = (list(default), []) if typed == joined(default) else match_words(vectors, typed)
    stand_ins = list(default) if needed and not known else []
    if unknown:
        _suggest(key, unknown, partial(with_entry_replaced, typed), stand_ins)
    if most and len(known) > most:
        st.warning(literal(f"Only {most} words fit, so these are left out: {_listed(known[most:])}."))
    return vectors.vocabulary.rows(known[:most] or stand_ins).tolist()


def seeds_input(
    label: str, key: str, default: Sequence[str], on_text: controls.OnText | None = None, **options: object
) -> None:
    """A box for seeds, which names those that have no vector and cannot be composed from words that do."""
    typed = controls.text_area(label, key, joined(default), on_text=on_text, **options)
    unknown = [] if typed == joined(default) else match_seeds(workspace().vectors, typed)[2]
    if unknown:
        _suggest(key, unknown, partial(with_entry_replaced, typed), on_text=on_text)


def joined(words: Sequence[str]) -> str:
    return ", ".join(words)


def _listed(words: Sequence[str]) -> str:
    named = joined([quoted(word) for word in words[:_MOST_NAMED]])
    return named if len(words) <= _MOST_NAMED else f"{named} and {len(words) - _MOST_NAMED:,} more"


def _suggest(
    key: str,
    unknown: Sequence[str],
    mend: Callable[[str, str], str],
    stand_ins: Sequence[str] = (),
    on_text: controls.OnText | None = None,
) -> None:
    """`mend` gives the box's text with an unknown word replaced by a suggestion."""
    meanwhile = f" Showing {_listed(stand_ins)} instead." if stand_ins else ""
    st.warning(literal(f"Not in the vectors: {_listed(unknown)}.{meanwhile}"))
    store = on_text or (lambda text: controls.assign(**{key: text}))
    with st.container(horizontal=True, gap="xxsmall"):
        for word in list(dict.fromkeys(unknown))[:_MOST_SUGGESTED_FOR]:
            for suggestion in suggestions(workspace().vectors.vocabulary, word, most=4):
                button_key = f"suggestion-{key}-{word}-{suggestion}"
                st.button(literal(suggestion), button_key, on_click=store, args=(mend(word, suggestion),), size="small")
